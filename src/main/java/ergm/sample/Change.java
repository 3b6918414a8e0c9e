package ergm.sample;

import ergm.limit.Cost;
import java.math.BigDecimal;

/**
 * What some features add to the log-density when one dyad turns from a non-edge into an edge, in
 * the model's base: statnet's change statistics, times their coefficients. The dyad may be in
 * either state, and the graph is left as it was found.
 */
interface Change {
  /** Adds the change or, if that is much quicker, an interval that holds it. */
  default void addQuickly(ChainGraph graph, int u, int v, RoughSum sum) {
    addRoughly(graph, u, v, sum);
  }

  /** Adds the change in floating point, as terms that each have a relative error below 2^−50. */
  void addRoughly(ChainGraph graph, int u, int v, RoughSum sum);

  /** The change with no error. */
  BigDecimal exactly(ChainGraph graph, int u, int v);

  /**
   * Adds an upper bound on the change that holds in every graph: for each dyad or, if {@code
   * apart}, for each dyad whose ends have no shared partner.
   */
  default void addCeiling(boolean apart, RoughSum sum) {
    sum.add(Double.POSITIVE_INFINITY);
  }

  /** Reads what {@link #addQuickly} will for these pairs, and returns any function of it. */
  default int fetch(ChainGraph graph, int[] firsts, int[] seconds) {
    return 0;
  }

  /** Whether it needs {@link ChainGraph#neighbours}. */
  default boolean followsPaths() {
    return false;
  }

  /** The estimated cost of one evaluation. */
  Cost cost();
}
