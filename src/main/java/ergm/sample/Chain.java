package ergm.sample;

import ergm.graph.Graph;
import ergm.model.Base;
import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One run of the {@link MetropolisHastings} chain, to be followed step by step on one thread.
 *
 * <p>A toggle that changes the log-density by Δ bits is accepted when log₂ U ≤ Δ, for U uniform on
 * the multiples of 2^−53 in (0, 1]. Most toggles are settled by the {@link Ceiling} or by bounds on
 * Δ that take constant time, and nearly all others by Δ in doubles, with their error bound.
 * Otherwise Δ is summed exactly, so weights of any size neither overflow nor cancel wrongly.
 */
public final class Chain {
  /** log₂(1 + x) − x lies between 0 and this on [0, 1]. */
  private static final double CHORD_GAP = 0.0861;

  private static final double BITS_PER_NAT = 1 / StrictMath.log(2);
  private static final long ONE = Double.doubleToRawLongBits(1);
  private static final long LOW_HALF = 0xFFFF_FFFFL;
  private static final int BATCH = 64;

  /** Up to this size, a few bytes for each dyad stay in the processor's cache. */
  private static final int CACHED_VERTICES = 400;

  private final double bitsPerUnit;
  private final Change[] changes;
  private final ChainGraph graph;
  private final Ceiling ceiling;
  private final SplittableRandom random;

  /** 2^32 mod n: dropping the products whose low half is below this makes a vertex uniform. */
  private final long biased;

  /** The two ends and the number U of each coming step, from {@link #next} on. */
  private final int[] firsts = new int[BATCH];

  private final int[] seconds = new int[BATCH];
  private final double[] uniforms = new double[BATCH];
  private int next = BATCH;

  /** Kept only so that the compiler does not drop the fetches. */
  private int fetched;

  /** One for all steps: the compiler does not always avoid allocating a new one. */
  private final RoughSum sum = new RoughSum();

  private long accepted;
  private long edges;

  Chain(Base base, List<Change> changes, Graph start, long seed) {
    this.bitsPerUnit = base == Base.TWO ? 1 : BITS_PER_NAT;
    this.changes = changes.toArray(new Change[0]);
    this.graph = ChainGraph.of(start, changes.stream().anyMatch(Change::followsPaths));
    this.ceiling = Ceiling.of(changes, graph, bitsPerUnit);
    this.random = new SplittableRandom(seed);
    this.biased = (1L << 32) % Math.max(1, start.order());
    this.edges = start.size();
  }

  /** Takes one step, and tells whether the graph changed. */
  public boolean step() {
    long before = accepted;
    run(1);
    return accepted > before;
  }

  /**
   * The random numbers do not depend on the graph, so they are drawn ahead. What the steps will
   * read from large tables is then fetched from memory all at once, and not one miss after another.
   */
  private void drawProposals() {
    int n = graph.bits().order();
    for (int i = 0; i < BATCH && n > 1; ) {
      long bits = random.nextLong();
      long first = (bits >>> 32) * n;
      long second = (bits & LOW_HALF) * n;
      if ((first & LOW_HALF) >= biased && (second & LOW_HALF) >= biased) {
        int u = (int) (first >>> 32);
        int v = (int) (second >>> 32);
        firsts[i] = u;
        seconds[i] = v;
        // Each dyad is two ordered pairs, and so is the idle step: (0, 0) and (1, 1).
        if (u != v) {
          uniforms[i++] = ((random.nextLong() >>> 11) + 1) * 0x1p-53;
        } else if (u < 2) {
          i++;
        }
      }
    }
    next = 0;
    for (int c = 0; c < changes.length && n > CACHED_VERTICES; c++) {
      fetched += changes[c].fetch(graph, firsts, seconds);
    }
    for (int i = 0; i < BATCH && n > 8 * CACHED_VERTICES; i++) {
      fetched += graph.edge(firsts[i], seconds[i]);
    }
  }

  /** Takes {@code steps} steps. */
  public void run(long steps) {
    for (long left = steps; left > 0; ) {
      if (next == BATCH) {
        drawProposals();
      }
      int count = (int) Math.min(left, BATCH - next);
      propose(next, next + count);
      next += count;
      left -= count;
    }
  }

  private void propose(int from, int to) {
    for (int i = from; i < to; i++) {
      int u = firsts[i];
      int v = seconds[i];
      if (!ceiling.rejects(graph, u, v, uniforms[i]) && u != v) {
        propose(u, v, uniforms[i]);
      }
    }
  }

  private void propose(int u, int v, double uniform) {
    int sign = 1 - 2 * graph.edge(u, v);
    sum.clear();
    // Unlike one call in a loop, each of these meets one class, and so is inlined.
    if (changes.length > 0) {
      changes[0].addQuickly(graph, u, v, sum);
    }
    if (changes.length > 1) {
      changes[1].addQuickly(graph, u, v, sum);
    }
    if (changes.length > 2) {
      changes[2].addQuickly(graph, u, v, sum);
    }
    for (int i = 3; i < changes.length; i++) {
      changes[i].addQuickly(graph, u, v, sum);
    }
    // The bits of a double, read as an integer, are the chords of log₂ between the powers of two.
    double chord = (Double.doubleToRawLongBits(uniform) - ONE) * 0x1p-52;
    if (isSurelyRejected(sign, chord)
        || !isSurelyAccepted(sign, chord) && !passesCloseTest(u, v, sign, uniform, chord)) {
      return;
    }
    graph.toggle(u, v);
    edges += sign;
    accepted++;
  }

  /** After an overflow, this and {@link #isSurelyAccepted} are both false. */
  private boolean isSurelyRejected(int sign, double chord) {
    return bitsPerUnit * (sign * sum.value() + sum.error()) < chord;
  }

  private boolean isSurelyAccepted(int sign, double chord) {
    return bitsPerUnit * (sign * sum.value() - sum.error()) >= Math.min(chord + CHORD_GAP, 0);
  }

  private boolean passesCloseTest(int u, int v, int sign, double uniform, double chord) {
    sum.clear();
    for (Change change : changes) {
      change.addRoughly(graph, u, v, sum);
    }
    if (isSurelyRejected(sign, chord) || isSurelyAccepted(sign, chord)) {
      return isSurelyAccepted(sign, chord);
    }
    double needed = StrictMath.log(uniform) * BITS_PER_NAT / bitsPerUnit;
    boolean settled = Math.abs(sign * sum.value() - needed) > sum.error();
    return sign * (settled ? sum.value() : exactChange(u, v).doubleValue()) >= needed;
  }

  private BigDecimal exactChange(int u, int v) {
    BigDecimal total = BigDecimal.ZERO;
    for (Change change : changes) {
      total = total.add(change.exactly(graph, u, v));
    }
    return total;
  }

  /** The present graph. */
  public Graph graph() {
    return graph.bits().toGraph();
  }

  /** The number of edges of the present graph, without building it. */
  public long edges() {
    return edges;
  }

  /** The number of steps so far that changed the graph. */
  public long accepted() {
    return accepted;
  }
}
