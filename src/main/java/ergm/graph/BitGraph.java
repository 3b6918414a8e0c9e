package ergm.graph;

import ergm.limit.Limits;

/** A mutable graph with one row of bits for each vertex, for code that toggles dyad after dyad. */
public final class BitGraph {
  private final int order;
  private final int words;
  private final long[] rows;
  private final int[] degrees;

  /** The graph on {@code order} vertices with no edges. */
  public BitGraph(int order) {
    this.order = Limits.DENSE_VERTICES.check(order);
    this.words = (order + 63) / 64;
    this.rows = new long[order * words];
    this.degrees = new int[order];
  }

  /** A mutable copy of {@code graph}. */
  public static BitGraph of(Graph graph) {
    BitGraph copy = new BitGraph(graph.order());
    graph.forEachEdge(copy::toggle);
    return copy;
  }

  /** The number of vertices. */
  public int order() {
    return order;
  }

  /** The number of longs in a row. */
  public int words() {
    return words;
  }

  /** Bit i of the result tells whether {@code v} is joined to vertex 64·{@code word} + i. */
  public long row(int v, int word) {
    return rows[v * words + word];
  }

  /** The number of neighbours of {@code v}. */
  public int degree(int v) {
    return degrees[v];
  }

  /** Whether an edge joins {@code u} and {@code v}. */
  public boolean adjacent(int u, int v) {
    return (rows[u * words + (v >>> 6)] >>> v & 1) != 0;
  }

  /** The number of vertices joined to both {@code u} and {@code v}. */
  public int commonNeighbours(int u, int v) {
    int count = 0;
    for (int w = 0; w < words; w++) {
      count += Long.bitCount(rows[u * words + w] & rows[v * words + w]);
    }
    return count;
  }

  /** Adds the edge between two different vertices if it is absent, and removes it otherwise. */
  public void toggle(int u, int v) {
    int step = 1 - 2 * (int) (row(u, v >>> 6) >>> v & 1); // a branch would be mispredicted
    rows[u * words + (v >>> 6)] ^= 1L << v;
    rows[v * words + (u >>> 6)] ^= 1L << u;
    degrees[u] += step;
    degrees[v] += step;
  }

  /** An immutable copy of the present state. */
  public Graph toGraph() {
    Graph.Builder builder = new Graph.Builder(order);
    for (int u = 0; u < order; u++) {
      for (int w = u >>> 6; w < words; w++) {
        for (long bits = row(u, w); bits != 0; bits &= bits - 1) {
          int v = 64 * w + Long.numberOfTrailingZeros(bits);
          if (u < v) {
            builder.add(u, v);
          }
        }
      }
    }
    return builder.build();
  }
}
