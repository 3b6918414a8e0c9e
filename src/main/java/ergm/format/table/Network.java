package ergm.format.table;

import ergm.format.table.VertexTable.Order;
import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import java.util.List;

/**
 * A graph with all that its file says about the vertices.
 *
 * @param graph the graph, whose vertex v is row v of {@code vertices}
 * @param reading how the file was read, in words
 */
public record Network(Graph graph, VertexTable vertices, String reading) {
  /** A graph from a source that has no names, such as graph6. */
  public static Network unnamed(Graph graph, String source, String reading) {
    return new Network(graph, VertexTable.unnamed(source, graph.order()), reading);
  }

  /** The graph with the names to show. */
  public NamedGraph named() {
    List<String> names = vertices.names();
    boolean one = names.isEmpty() ? vertices.order == Order.FROM_ONE : names.get(0).endsWith("1");
    return vertices.isNamed()
        ? new NamedGraph(graph, names)
        : NamedGraph.numbered(graph, one ? 1 : 0);
  }

  /** One line that says what was read from a source. */
  public static String summary(String source, List<Network> networks) {
    Network first = networks.get(0);
    int n = first.graph.order();
    int m = first.graph.size();
    String several = networks.size() == 1 ? "" : networks.size() + " graphs, the first with ";
    String sizes = n + (n == 1 ? " vertex, " : " vertices, ") + m + (m == 1 ? " edge" : " edges");
    return source + ": " + several + sizes + "; " + first.reading;
  }
}
