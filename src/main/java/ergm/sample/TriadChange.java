package ergm.sample;

import ergm.limit.Cost;
import ergm.model.Count;
import java.math.BigDecimal;
import java.util.List;

/**
 * The change in all counts of patterns on at most three vertices.
 *
 * <p>Let g(j) be what a triple gains in weight when it goes from j edges to j + 1. If u and v have
 * c common neighbours and s neighbours in all besides each other, then c third vertices gain g(2),
 * s − 2c gain g(1), and the other n − 2 − s + c gain g(0). So the change is linear in s and c.
 */
final class TriadChange implements Change {
  /** The most vertices in a pattern that this class takes. */
  static final int PATTERN_VERTICES = 3;

  /** From this many vertices on, common neighbours are not counted unless they matter. */
  private static final int LONG_ROWS = 512;

  private static final double WIDEST_RADIUS = 4;

  private final int vertices;
  private final BigDecimal constant;
  private final BigDecimal perNeighbour;
  private final BigDecimal perCommon;
  private final double roughConstant;
  private final double roughPerNeighbour;
  private final double roughPerCommon;

  TriadChange(int vertices, List<Count> counts) {
    this.vertices = vertices;
    BigDecimal g0 = gain(counts, 3, 0);
    BigDecimal g1 = gain(counts, 3, 1);
    constant = gain(counts, 2, 0).add(g0.multiply(BigDecimal.valueOf(vertices - 2)));
    perNeighbour = g1.subtract(g0);
    perCommon = gain(counts, 3, 2).subtract(g1).subtract(perNeighbour);
    roughConstant = constant.doubleValue();
    roughPerNeighbour = perNeighbour.doubleValue();
    roughPerCommon = perCommon.doubleValue();
  }

  /** On up to three vertices, the numbers of vertices and edges determine a pattern. */
  private static BigDecimal gain(List<Count> counts, int order, int edges) {
    BigDecimal gain = BigDecimal.ZERO;
    for (Count count : counts) {
      if (count.pattern().order() == order && count.pattern().size() == edges + 1) {
        gain = gain.add(count.weight().value());
      } else if (count.pattern().order() == order && count.pattern().size() == edges) {
        gain = gain.subtract(count.weight().value());
      }
    }
    return gain;
  }

  /** In a large sparse graph, the lesser degree bounds c well enough to reject most toggles. */
  @Override
  public void addQuickly(ChainGraph graph, int u, int v, RoughSum sum) {
    if (roughPerCommon == 0 || vertices < LONG_ROWS) {
      addRoughly(graph, u, v, sum);
      return;
    }
    addWithoutCommon(graph, u, v, sum);
    int gap = graph.degree(u) - graph.degree(v);
    double half = roughPerCommon * (graph.degree(v) + (gap & gap >> 31)) / 2;
    if (Math.abs(half) < WIDEST_RADIUS && graph.degree(u) < vertices / 64) {
      sum.addNear(half, Math.abs(half));
    } else {
      sum.add(roughPerCommon * graph.partners(u, v));
    }
  }

  @Override
  public void addRoughly(ChainGraph graph, int u, int v, RoughSum sum) {
    addWithoutCommon(graph, u, v, sum);
    if (roughPerCommon != 0) {
      sum.add(roughPerCommon * graph.partners(u, v));
    }
  }

  private void addWithoutCommon(ChainGraph graph, int u, int v, RoughSum sum) {
    sum.add(roughConstant);
    if (roughPerNeighbour != 0) {
      sum.add(roughPerNeighbour * otherNeighbours(graph, u, v));
    }
  }

  @Override
  public void addCeiling(boolean apart, RoughSum sum) {
    sum.add(roughConstant);
    sum.add(Math.max(0, roughPerNeighbour) * 2 * vertices);
    sum.add(apart ? 0 : Math.max(0, roughPerCommon) * vertices);
  }

  @Override
  public BigDecimal exactly(ChainGraph graph, int u, int v) {
    return constant
        .add(perNeighbour.multiply(BigDecimal.valueOf(otherNeighbours(graph, u, v))))
        .add(perCommon.multiply(BigDecimal.valueOf(graph.partners(u, v))));
  }

  private static int otherNeighbours(ChainGraph graph, int u, int v) {
    return graph.degree(u) + graph.degree(v) - 2 * graph.edge(u, v);
  }

  @Override
  public Cost cost() {
    return new Cost(perCommon.signum() == 0 ? 0 : 1e-11 * vertices, 0);
  }
}
