package ergm.sample;

import ergm.exact.internal.product.VertexTypes;
import ergm.graph.Graph;
import ergm.limit.Cost;
import ergm.model.Covariate;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The change in some covariates, which is the sum of their values on the dyad. It depends on the
 * types of the two ends alone, and is remembered for each pair of types.
 */
final class CovariateChange implements Change {
  /** The table for this many types takes 34 MB. */
  private static final int MOST_TYPES = 4096;

  /** The table for this many types stays in the processor's cache. */
  static final int CACHED_TYPES = 400;

  /** An interval this narrow rejects most toggles of a sparse graph, sooner than a large table. */
  private static final double WIDEST_RADIUS = 8;

  /** An entry x of the table is within (1 + |x|) times this of the change. */
  private static final double TOLERANCE = 0x1p-20;

  private final Covariate[] covariates;
  private final double[] roughWeights;
  private final int[] types;

  /** The change is always within {@link #radius} of this. */
  private final double centre;

  private final double radius;

  /** 0 until it is known, and NaN if a float cannot say. Threads could only write equal values. */
  private final float[] table;

  /** A small table is filled at once, so that the compiled step has no code to fill it. */
  private final boolean isFilled;

  CovariateChange(int vertices, List<Covariate> covariates) {
    this.covariates = covariates.toArray(new Covariate[0]);
    roughWeights = covariates.stream().mapToDouble(c -> c.weight().value().doubleValue()).toArray();
    VertexTypes found = new VertexTypes(vertices, covariates);
    types = IntStream.range(0, vertices).map(found::of).toArray();
    double middle = 0;
    double distance = 0;
    for (int i = 0; i < roughWeights.length; i++) {
      double[] range = covariates.get(i).values().range();
      double size = Math.abs(range[0]) + Math.abs(range[1]);
      middle += roughWeights[i] * (range[0] + range[1]) / 2;
      distance += Math.abs(roughWeights[i]) * ((range[1] - range[0]) / 2 + size * TOLERANCE);
    }
    centre = middle;
    radius = distance;
    boolean isKept = found.count() <= (radius < WIDEST_RADIUS ? CACHED_TYPES : MOST_TYPES);
    table = new float[isKept ? (int) Graph.dyadCount(found.count() + 1) : 0];
    isFilled = found.count() <= CACHED_TYPES;
    for (int a = 0, at = 0; a < found.count() && isFilled; a++) {
      for (int b = 0; b <= a; b++, at++) {
        if (found.dyads(a, b) > 0) {
          int v = found.member(b, a == b ? 1 : 0);
          table[at] = entry(this.covariates, roughWeights, found.member(a, 0), v);
        }
      }
    }
  }

  @Override
  public void addQuickly(ChainGraph graph, int u, int v, RoughSum sum) {
    if (table.length == 0) {
      if (radius < WIDEST_RADIUS) {
        sum.addNear(centre, radius);
      } else {
        addRoughly(graph, u, v, sum);
      }
      return;
    }
    int at = position(u, v);
    double change = table[at];
    if (change == 0) {
      table[at] = entry(covariates, roughWeights, u, v);
      change = table[at];
    }
    sum.addNear(change, (1 + Math.abs(change)) * TOLERANCE);
  }

  private int position(int u, int v) {
    // Random types would make a branch on their order unpredictable.
    int gap = types[u] - types[v];
    int high = types[u] - (gap & gap >> 31);
    return (high * (high + 1) >>> 1) + types[u] + types[v] - high;
  }

  @Override
  public int fetch(ChainGraph graph, int[] firsts, int[] seconds) {
    int read = 0;
    for (int i = 0; i < firsts.length && table.length > CACHED_TYPES * CACHED_TYPES / 2; i++) {
      read += Float.floatToRawIntBits(table[position(firsts[i], seconds[i])]);
    }
    return read;
  }

  private static float entry(Covariate[] covariates, double[] roughWeights, int u, int v) {
    RoughSum sum = new RoughSum();
    add(covariates, roughWeights, u, v, sum);
    float rounded = (float) sum.value();
    if (!(sum.error() <= (1 + Math.abs(sum.value())) * TOLERANCE / 2)) {
      return Float.NaN;
    }
    return rounded == 0 ? Float.MIN_NORMAL : rounded;
  }

  @Override
  public void addRoughly(ChainGraph graph, int u, int v, RoughSum sum) {
    add(covariates, roughWeights, u, v, sum);
  }

  private static void add(
      Covariate[] covariates, double[] roughWeights, int u, int v, RoughSum sum) {
    for (int i = 0; i < covariates.length; i++) {
      Covariate.Values values = covariates[i].values();
      sum.add(roughWeights[i] * values.roughlyBetween(values.type(u), values.type(v)));
    }
  }

  @Override
  public void addCeiling(boolean apart, RoughSum sum) {
    if (!isFilled) {
      sum.addNear(centre, radius);
      return;
    }
    double most = 0;
    for (float entry : table) {
      most = Math.max(most, entry);
    }
    sum.addNear(most, (1 + most) * TOLERANCE);
  }

  @Override
  public BigDecimal exactly(ChainGraph graph, int u, int v) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Covariate covariate : covariates) {
      sum = sum.add(covariate.weightOf(u, v).value());
    }
    return sum;
  }

  @Override
  public Cost cost() {
    return new Cost(table.length == 0 ? 1e-8 * covariates.length : 1e-8, 4.0 * table.length);
  }
}
