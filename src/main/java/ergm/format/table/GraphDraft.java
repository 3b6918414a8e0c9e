package ergm.format.table;

import ergm.format.table.VertexTable.Key;
import ergm.format.table.VertexTable.Order;
import ergm.format.table.VertexTable.Role;
import ergm.graph.Graph;
import ergm.limit.BadInputException;
import ergm.limit.Limits;
import ergm.limit.Setting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Collects the vertices and edges that a reader finds, and holds every format to the same rules.
 */
public final class GraphDraft {
  /** The attributes that name the vertices, in order of precedence. */
  private static final List<String> LABELS = List.of("name", "vertex.names", "label");

  private final VertexIds index = new VertexIds();

  /** The id of each vertex. */
  final List<String> ids = index.all;

  private final Input input;
  private final boolean undirected;
  private final Map<String, Map<Integer, Cell>> attributes = new LinkedHashMap<>();
  private final BitSet declared = new BitSet();
  private int[] firstLines = new int[16];
  private int[] ends = new int[16];
  private int length;
  private boolean numbered;

  /** An empty graph, in which arcs are edges if {@code undirected}, and are refused if not. */
  public GraphDraft(Input input, boolean undirected) {
    this.input = input;
    this.undirected = undirected;
  }

  /** The number of the vertex with this id, which is added if it is new. */
  public int vertex(String id, long line) {
    int known = index.find(id);
    String name = known < 0 ? Names.composed(id) : id;
    known = name.equals(id) ? known : index.find(name);
    if (known >= 0) {
      return known;
    } else if (Names.hasControl(name)) {
      throw input.error(line, "a vertex name has a line break or another control character");
    }
    int vertex = Limits.VERTICES.check(ids.size() + 1L) - 1;
    index.add(name);
    firstLines = Cells.withRoom(firstLines, vertex);
    firstLines[vertex] = (int) line;
    return vertex;
  }

  /** The number of vertices so far. */
  public int size() {
    return ids.size();
  }

  /** Lists a vertex, which an edge may have named already, and returns its number. */
  public int declare(String id, long line) {
    int v = vertex(id, line);
    if (declared.get(v)) {
      throw input.error(line, "vertex " + Input.quote(id) + " is listed twice");
    }
    declared.set(v);
    return v;
  }

  /** Lists the vertices 1 to n, for a format in which these are positions and never names. */
  public void declareNumbers(int n, long line) {
    IntStream.rangeClosed(1, n).forEach(v -> declare(Integer.toString(v), line));
    numbered = true;
  }

  /** Refuses an edge to a vertex that was never listed, which is more likely a slip than meant. */
  public void requireDeclared() {
    int stray = declared.nextClearBit(0);
    if (stray < ids.size()) {
      throw input.error(
          firstLines[stray],
          "an edge names " + Input.quote(ids.get(stray)) + ", which is not a listed vertex");
    }
  }

  boolean has(String id) {
    return index.find(id) >= 0;
  }

  /** A doubt about a name, at the line where it first appears. */
  BadInputException doubt(String id, String predicate) {
    String cause = Input.quote(id) + " " + predicate;
    return input.error(firstLines[index.find(id)], cause, Setting.EXACT_NAMES.remedy());
  }

  boolean hasIntegerIds() {
    return index.areIntegers();
  }

  /**
   * Gives a vertex an attribute. One called name or label names it, if all vertices differ in it.
   */
  public void attribute(int vertex, String name, Cell value) {
    attributes.computeIfAbsent(name, unseen -> new HashMap<>()).put(vertex, value);
  }

  /** The number of edges added, repeats included. */
  public int edges() {
    return length / 2;
  }

  /** Adds an edge. One that is listed again, in either direction, is the same edge. */
  public void edge(int u, int v, long line) {
    if (u == v) {
      throw input.error(
          line, "vertex " + Input.quote(ids.get(u)) + " has a loop, but graphs here are simple");
    }
    Limits.EDGES.check(edges() + 1L);
    ends = Cells.withRoom(ends, length + 1);
    ends[length++] = u;
    ends[length++] = v;
  }

  /** An edge's weight is ignored if it is positive. Any other leaves the edge itself in doubt. */
  public void requirePresent(String weight, long line) {
    if (new Cell(weight, false).number().filter(number -> number.signum() > 0).isEmpty()) {
      throw input.error(
          line,
          "with weight "
              + Input.quote(weight)
              + " this may or may not be an edge; list only the edges");
    }
  }

  /** Hears of an edge's attribute, which matters if it may deny the edge or mark it as missing. */
  public void edgeAttribute(String name, String value, long line) {
    Cell cell = new Cell(value, false);
    if (name.equalsIgnoreCase("weight")) {
      requirePresent(value, line);
    } else if (Answer.of(cell) == Answer.NO && Names.letters(name).matches(Answer.TIE)) {
      String mark = Input.quote(name + " " + value);
      throw input.error(line, "with " + mark + " this may be no edge; list only the edges");
    }
    edgeMark(name, cell, line);
  }

  /** Hears of an edge's attribute that may mark it as missing, as statnet does, or as an arc. */
  void edgeMark(String name, Cell value, long line) {
    if (name.equals("na") && Answer.of(value).affirms()) {
      throw input.error(
          line, "this dyad is marked as missing, so it is neither present nor absent");
    } else if (name.equals("directed")
        ? Answer.of(value).affirms()
        : name.equals("type") && value.text().equalsIgnoreCase("directed")) {
      directed(line, "its '" + name + "' says so");
    }
  }

  /** Hears that the graph is directed, which is refused unless arcs are to be edges. */
  public void directed(long line, String evidence) {
    if (!undirected) {
      throw input.error(
          line,
          "this graph is directed (" + evidence + "), but graphs here are undirected",
          Setting.UNDIRECTED.remedy());
    }
  }

  /**
   * The graph, with its vertices in order of appearance, or in numerical order if all are integers.
   *
   * @param listed whether the format lists every vertex, and so gives them an order
   * @param reading how the file was read, for the user
   */
  public Network finish(boolean listed, String reading) {
    int n = ids.size();
    int[] order = index.order();
    int[] places = new int[n];
    IntStream.range(0, n).forEach(i -> places[order[i]] = i);
    Graph.Builder graph = new Graph.Builder(n);
    for (int i = 0; i < length; i += 2) {
      graph.add(places[ends[i]], places[ends[i + 1]]);
    }
    ends = new int[0]; // so that a large graph is not held three times
    return new Network(graph.build(), vertices(order, listed), reading);
  }

  /** Vertices go by a label, else by their ids, and possibly by any attribute that is words. */
  private VertexTable vertices(int[] order, boolean listed) {
    List<String> own = IntStream.of(order).mapToObj(ids::get).toList();
    Map<String, Supplier<List<Cell>>> columns = new LinkedHashMap<>();
    List<Key> keys = new ArrayList<>();
    for (Map.Entry<String, Map<Integer, Cell>> attribute : attributes.entrySet()) {
      String name = attribute.getKey();
      List<Cell> cells =
          IntStream.of(order)
              .mapToObj(v -> attribute.getValue().getOrDefault(v, Cell.EMPTY))
              .toList();
      columns.put(name, () -> cells);
      boolean label = LABELS.contains(name.toLowerCase(Locale.ROOT));
      if (label || cells.stream().allMatch(Cell::isWord)) {
        List<String> names = labels(cells, own);
        Role firm = Names.count(names) ? Role.COUNTING : Role.NAMES;
        boolean distinct = Names.areDistinct(names);
        if (label || distinct) {
          keys.add(new Key(name, label && distinct ? firm : Role.POSSIBLE, names));
        }
      }
    }
    keys.sort(Comparator.comparing(key -> LABELS.indexOf(key.label().toLowerCase(Locale.ROOT))));
    boolean ordered = listed ? own.equals(ids) : hasIntegerIds() && Names.count(own);
    Role role = listed && ordered && Names.count(own) ? Role.COUNTING : Role.NAMES;
    if (!numbered) {
      keys.add(new Key("name", role, own));
    }
    Order kind = ordered ? Order.FROM_ONE : Order.ACCIDENTAL;
    return new VertexTable(input.name(), size(), kind, keys, columns);
  }

  /** A vertex without a label goes by its id. */
  private static List<String> labels(List<Cell> cells, List<String> ids) {
    IntFunction<Cell> label =
        v -> cells.get(v).text().isEmpty() ? new Cell(ids.get(v), false) : cells.get(v);
    List<String> names = Names.of(IntStream.range(0, ids.size()).mapToObj(label));
    return names.stream().map(Names::composed).toList();
  }
}
