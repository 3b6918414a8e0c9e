package ergm.reduction;

import ergm.graph.Edge;
import ergm.graph.Graph;
import ergm.graph.SharedPartners;
import ergm.kernel.SnubGraph;
import ergm.kernel.SnubWitness;
import ergm.limit.BadInputException;
import ergm.limit.Limits;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Definition 2: Snub(G) for a cubic graph G, with Lemma 2's maps between the perfect matchings of G
 * and the triangle-free subgraphs of Snub(G) that keep 11n/2 edges. The maps are a bijection
 * whenever G is triangle-free, bipartite or not.
 *
 * <p>Vertex v of G becomes the triangle 3v, 3v + 1, 3v + 2, in that cyclic order. These are its
 * ports, and port p faces the neighbour {@code ports[p]}. The order in which each vertex lists its
 * neighbours thus fixes all of the paper's arbitrary choices.
 */
public final class Snub {
  /** The three kinds of edge in Definition 2. */
  public enum EdgeKind {
    VERTEX_TRIANGLE,
    CONNECTING,
    CROSS
  }

  private final int[] ports;
  private final int order;

  /** For each port, the ends of its vertex triangle edge, cross edge and connecting edge. */
  private final int[] snub;

  private final Graph graph;

  private Snub(int[] ports) {
    this.ports = ports;
    this.order = ports.length / 3;
    this.snub = SnubGraph.build(ports, order);
    this.graph = graphOf(snub);
  }

  /** Snub(G) with each vertex's neighbours in rising order. */
  public static Snub of(Graph cubic) {
    return withPorts(sortedPorts(cubic));
  }

  /** Snub(G) with each vertex's neighbours in a random order. */
  public static Snub withRandomPorts(Graph cubic, RandomGenerator random) {
    int[] ports = sortedPorts(cubic);
    for (int p = 0; p < ports.length; p++) {
      int q = p - random.nextInt(p % 3 + 1);
      int neighbour = ports[p];
      ports[p] = ports[q];
      ports[q] = neighbour;
    }
    return withPorts(ports);
  }

  /** Snub(G), where entries 3v, 3v + 1 and 3v + 2 are the neighbours of v in the chosen order. */
  public static Snub withPorts(int... ports) {
    int[] copy = ports.clone();
    Limits.VERTICES.check(copy.length);
    if (!SnubGraph.isCubic(copy, copy.length / 3)) {
      throw new BadInputException("the ports do not list three neighbours for each vertex");
    }
    return new Snub(copy);
  }

  private static int[] sortedPorts(Graph cubic) {
    int[] ports = new int[3 * cubic.order()];
    for (int v = 0; v < cubic.order(); v++) {
      if (cubic.degree(v) != 3) {
        throw new BadInputException(
            "Snub needs a cubic graph (Definition 2), but a vertex has degree " + cubic.degree(v));
      }
      System.arraycopy(cubic.neighbours(v), 0, ports, 3 * v, 3);
    }
    return ports;
  }

  /** The graph of the kernel's array, which has three entries for each vertex, and -1 for none. */
  private static Graph graphOf(int[] triples) {
    Graph.Builder builder = new Graph.Builder(triples.length / 3);
    for (int i = 0; i < triples.length; i++) {
      if (triples[i] >= 0) {
        builder.add(i / 3, triples[i]);
      }
    }
    return builder.build();
  }

  /** The kernel's array for a subgraph of the graph of {@code triples}. */
  private static int[] triplesOf(Graph subgraph, int[] triples) {
    int[] kept = new int[triples.length];
    Arrays.setAll(kept, i -> subgraph.adjacent(i / 3, triples[i]) ? triples[i] : -1);
    return kept;
  }

  /** Snub(G), with 3n vertices and 15n/2 edges. */
  public Graph graph() {
    return graph;
  }

  /** G. */
  public Graph source() {
    return graphOf(ports);
  }

  /** The neighbour that each port faces. */
  public int[] ports() {
    return ports.clone();
  }

  /** The kind of an edge of {@link #graph}. */
  public EdgeKind kind(Edge edge) {
    if (!graph.adjacent(edge.u(), edge.v())) {
      throw new BadInputException(edge + " is not an edge of Snub(G)");
    } else if (edge.u() / 3 == edge.v() / 3) {
      return EdgeKind.VERTEX_TRIANGLE;
    }
    return snub[3 * edge.u() + 1] == edge.v() ? EdgeKind.CROSS : EdgeKind.CONNECTING;
  }

  /** Lemma 2's k = 11n/2: no triangle-free subgraph of Snub(G) has more edges. */
  public int maximumEdges() {
    return 11 * order / 2;
  }

  /** Lemma 2, forwards: the subgraph for a perfect matching, given as a subgraph of G. */
  public Graph subgraphOf(Graph matching) {
    if (!matching.isRegular(1) || !matching.isSubgraphOf(source())) {
      throw new BadInputException("that is not a perfect matching of G");
    }
    return graphOf(SnubWitness.subgraphOf(ports, order, triplesOf(matching, ports)));
  }

  /** Lemma 2, backwards: the perfect matching for a triangle-free subgraph with 11n/2 edges. */
  public Graph matchingOf(Graph subgraph) {
    if (subgraph.isSubgraphOf(graph)) {
      Graph matching = graphOf(SnubWitness.matchingOf(ports, order, triplesOf(subgraph, snub)));
      if (matching.isRegular(1) && subgraphOf(matching).equals(subgraph)) {
        return matching;
      }
    }
    throw new BadInputException(
        "that is not a triangle-free subgraph of Snub(G) with " + maximumEdges() + " edges");
  }

  /** This construction, as a step of a chain. */
  public Step step() {
    return new Step(
        "Definition 2",
        "Snub(G)",
        graph.order()
            + " vertices, "
            + graph.size()
            + " edges; "
            + (SharedPartners.triangles(source()) == 0
                ? "a perfect matching leaves " + maximumEdges()
                : "G has a triangle, so Lemma 2 does not apply"));
  }
}
