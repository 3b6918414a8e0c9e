package ergm.sample;

import java.util.List;

/**
 * A bound on the probability that a new edge is accepted, whatever the graph. In a sparse graph
 * most steps propose a new edge and draw a U above it, so they end before any change is computed.
 *
 * @param probability the bound
 * @param apart whether it holds only for dyads whose ends have no shared partner
 */
record Ceiling(double probability, boolean apart) {
  /** A higher bound rejects too few steps to pay for its test. */
  private static final double USEFUL = 0.25;

  /** Shared partners are asked for only where they are looked up, and the bound needs them. */
  static Ceiling of(List<Change> changes, ChainGraph graph, double bitsPerUnit) {
    double ofAny = probability(changes, false, bitsPerUnit);
    return ofAny == 1 && graph.hasTable()
        ? new Ceiling(probability(changes, true, bitsPerUnit), true)
        : new Ceiling(ofAny, false);
  }

  private static double probability(List<Change> changes, boolean apart, double bitsPerUnit) {
    RoughSum sum = new RoughSum();
    changes.forEach(change -> change.addCeiling(apart, sum));
    // The added 2^−20 covers the rounding of the power. An overflow, even to NaN, gives 1.
    double bound = Math.pow(2, bitsPerUnit * (sum.value() + sum.error()) + 0x1p-20);
    return bound < USEFUL ? bound : 1;
  }

  /** Whether the bound alone shows that the toggle of uv is rejected under this U. */
  boolean rejects(ChainGraph graph, int u, int v, double uniform) {
    return uniform > probability && (graph.edge(u, v) | (apart ? graph.partners(u, v) : 0)) == 0;
  }
}
