package ergm.sample;

import ergm.graph.BitGraph;
import ergm.limit.Cost;
import ergm.model.Tally;
import ergm.term.Partners;
import java.math.BigDecimal;

/**
 * The change in all terms that weight the edges, or all the dyads, by their shared partners. The
 * edge uv makes v a partner of u and w for each other neighbour w of v, and the reverse. Where only
 * edges count, w must be a neighbour of both, and uv itself starts to count.
 */
final class PartnerChange implements Change {
  private final boolean edgewise;
  private final double[] roughWeights;
  private final Increments increments;
  private final TallyChange byDefinition;

  /** The change in a tally of {@link Partners}. */
  PartnerChange(int vertices, Tally tally) {
    BigDecimal[] weights = tally.weights().stream().map(w -> w.value()).toArray(BigDecimal[]::new);
    edgewise = tally.invariant() == Partners.EDGEWISE;
    increments = new Increments(weights);
    byDefinition = new TallyChange(vertices, tally);
    roughWeights = byDefinition.roughWeights;
  }

  @Override
  public void addQuickly(ChainGraph graph, int u, int v, RoughSum sum) {
    int promoted;
    if (edgewise) {
      int common = graph.partners(u, v);
      sum.add(roughWeights[common]);
      promoted = 2 * common;
    } else {
      promoted = graph.degree(u) + graph.degree(v) - 2 * graph.edge(u, v);
    }
    sum.addNear(promoted * increments.centre, promoted * increments.radius);
  }

  @Override
  public int fetch(ChainGraph graph, int[] firsts, int[] seconds) {
    int read = 0;
    for (int i = 0; i < firsts.length && edgewise && graph.hasTable(); i++) {
      read += graph.partners(firsts[i], seconds[i]);
    }
    return read;
  }

  @Override
  public void addRoughly(ChainGraph graph, int u, int v, RoughSum sum) {
    if (!edgewise) {
      promote(graph, u, v, sum);
      promote(graph, v, u, sum);
      return;
    }
    int common = graph.partners(u, v);
    sum.add(roughWeights[common]);
    BitGraph bits = graph.bits();
    int edge = graph.edge(u, v);
    double total = 0;
    double size = 0;
    for (int word = 0, left = common; left > 0; word++) {
      for (long both = bits.row(u, word) & bits.row(v, word); both != 0; both &= both - 1) {
        int w = 64 * word + Long.numberOfTrailingZeros(both);
        double atU = increments.rough[graph.partners(u, w) - edge];
        double atV = increments.rough[graph.partners(v, w) - edge];
        total += atU + atV;
        size += Math.abs(atU) + Math.abs(atV);
        left--;
      }
    }
    sum.add(total, size, 2 * common);
  }

  /** Gives the partner v to the pairs of u with each other neighbour of v. */
  private void promote(ChainGraph graph, int u, int v, RoughSum sum) {
    int[] neighbours = graph.neighbours(v);
    int degree = graph.degree(v);
    int edge = graph.edge(u, v);
    double total = 0;
    double size = 0;
    for (int i = 0; i < degree; i++) {
      if (neighbours[i] != u) {
        double increment = increments.rough[graph.partners(u, neighbours[i]) - edge];
        total += increment;
        size += Math.abs(increment);
      }
    }
    sum.add(total, size, degree);
  }

  @Override
  public void addCeiling(boolean apart, RoughSum sum) {
    if (edgewise && apart) {
      sum.add(roughWeights[0]);
    } else {
      sum.add(edgewise || increments.hasGain() ? Double.POSITIVE_INFINITY : 0);
    }
  }

  @Override
  public BigDecimal exactly(ChainGraph graph, int u, int v) {
    return byDefinition.exactly(graph, u, v);
  }

  @Override
  public boolean followsPaths() {
    return true;
  }

  /** Assumes that few toggles are close to being accepted, as in a sparse graph. */
  @Override
  public Cost cost() {
    return new Cost(2e-8, 0);
  }
}
