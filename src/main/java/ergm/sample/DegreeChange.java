package ergm.sample;

import ergm.limit.Cost;
import java.math.BigDecimal;

/** The change in all terms that give each vertex a weight by its degree. */
final class DegreeChange implements Change {
  private final Increments increments;

  DegreeChange(BigDecimal[] weightOfDegree) {
    increments = new Increments(weightOfDegree);
  }

  @Override
  public void addRoughly(ChainGraph graph, int u, int v, RoughSum sum) {
    int edge = graph.edge(u, v);
    double atU = increments.rough[graph.degree(u) - edge];
    double atV = increments.rough[graph.degree(v) - edge];
    sum.add(atU + atV, Math.abs(atU) + Math.abs(atV), 2);
  }

  @Override
  public void addCeiling(boolean apart, RoughSum sum) {
    sum.addNear(2 * increments.centre, 2 * increments.radius);
  }

  @Override
  public BigDecimal exactly(ChainGraph graph, int u, int v) {
    int edge = graph.edge(u, v);
    return increments
        .exactly(graph.degree(u) - edge)
        .add(increments.exactly(graph.degree(v) - edge));
  }

  @Override
  public Cost cost() {
    return new Cost(5e-9, 0);
  }
}
