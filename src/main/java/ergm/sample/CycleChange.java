package ergm.sample;

import ergm.limit.Cost;
import java.math.BigDecimal;

/**
 * The change in the number of cycles of one length, at least 4. Each new cycle is the edge uv and a
 * path between its ends. The path's last inner vertex is not visited, but counted as a shared
 * partner. It keeps scratch space, so each chain needs its own.
 */
final class CycleChange implements Change {
  private final BigDecimal weight;
  private final double roughWeight;

  /** The path so far, which stops two edges short of its end. */
  private final int[] path;

  CycleChange(int length, BigDecimal weight) {
    this.weight = weight;
    roughWeight = weight.doubleValue();
    path = new int[length - 2];
  }

  /** A path leaves each end by one of its other edges, and has a choice at each further step. */
  @Override
  public void addQuickly(ChainGraph graph, int u, int v, RoughSum sum) {
    int edge = graph.edge(u, v);
    double most = (graph.degree(u) - edge) * (graph.degree(v) - edge);
    for (int step = 2; step < path.length; step++) {
      most *= graph.degreeBound();
    }
    double half = roughWeight * most / 2;
    sum.addNear(half, Math.abs(half) * (1 + 0x1p-40));
  }

  @Override
  public void addRoughly(ChainGraph graph, int u, int v, RoughSum sum) {
    sum.add(roughWeight * gained(graph, u, v));
  }

  @Override
  public void addCeiling(boolean apart, RoughSum sum) {
    sum.add(weight.signum() > 0 ? Double.POSITIVE_INFINITY : 0);
  }

  @Override
  public BigDecimal exactly(ChainGraph graph, int u, int v) {
    return weight.multiply(BigDecimal.valueOf(gained(graph, u, v)));
  }

  private long gained(ChainGraph graph, int u, int v) {
    path[0] = graph.degree(u) < graph.degree(v) ? u : v;
    return paths(graph, 1, u + v - path[0]);
  }

  /** The paths to {@code end} that start with the first {@code placed} vertices of the path. */
  private long paths(ChainGraph graph, int placed, int end) {
    int last = path[placed - 1];
    int[] neighbours = graph.neighbours(last);
    long count = 0;
    for (int i = graph.degree(last) - 1; i >= 0; i--) {
      int next = neighbours[i];
      if (next == end || isOnPath(next, placed - 1)) {
        continue;
      } else if (placed + 1 < path.length) {
        path[placed] = next;
        count += paths(graph, placed + 1, end);
        continue;
      }
      int partners = graph.partners(next, end);
      for (int j = 0; partners > 0 && j < placed; j++) {
        partners -= graph.edge(end, path[j]) & graph.edge(path[j], next);
      }
      count += partners;
    }
    return count;
  }

  private boolean isOnPath(int vertex, int placed) {
    for (int j = 0; j < placed; j++) {
      if (path[j] == vertex) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean followsPaths() {
    return true;
  }

  /** Assumes a sparse graph. */
  @Override
  public Cost cost() {
    return new Cost(1e-8 * path.length, 0);
  }
}
