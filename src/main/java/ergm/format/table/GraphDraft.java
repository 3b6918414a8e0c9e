package ergm.format.table;

import ergm.format.table.VertexMatching.Keys;
import ergm.graph.Graph;
import ergm.limit.Limits;
import ergm.limit.Setting;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Collects the vertices and edges that a reader finds, and holds every format to the same rules.
 */
public final class GraphDraft {
  /** A name that is its own {@link #key}. */
  private static final Pattern PLAIN = Pattern.compile("0|[a-z1-9][a-z0-9]*+");

  private static final Pattern WHOLE = Pattern.compile("\\+?\\d{1,18}(\\.0*+|e\\+0\\d)?");
  private static final Pattern CODE = Pattern.compile("\\d[^\\p{L}\\d]|[-.]\\d");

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

  /** Refuses names that may be one vertex typed twice, several vertices, or a code for none. */
  void requireUnlikeNames() {
    List<String> odd = ids.stream().filter(PLAIN.asMatchPredicate().negate()).toList();
    Map<String, String> seen = new HashMap<>();
    for (String id : odd) {
      String key = key(id);
      String other = !key.equals(id) && index.find(key) >= 0 ? key : seen.put(key, id);
      List<String> parts = List.of(id.split(id.contains(";") ? ";" : ",", -1));
      String doubt;
      if (other != null) {
        doubt = Input.quote(other) + " and " + Input.quote(id) + " may be one vertex";
      } else if (parts.size() > 1
          && parts.stream().allMatch(part -> index.find(part.strip()) >= 0)) {
        doubt = Input.quote(id) + " may be a list of vertices";
      } else if (odd.size() == 1 && id.startsWith("-") && hasIntegerIds()) {
        doubt = id + " may be a code for a missing end";
      } else {
        continue;
      }
      throw input.error(firstLines[vertex(id, 0)], doubt, Setting.EXACT_NAMES.remedy());
    }
  }

  /** What two spellings of a name share. a and A, or 1-12 and 11-2, differ on purpose. */
  private static String key(String name) {
    if (WHOLE.matcher(name).matches()) {
      return new BigDecimal(name).toBigInteger().toString();
    }
    String letters = Names.letters(name);
    boolean code = letters.length() < 2 || CODE.matcher(name).find();
    return code ? name.replaceFirst("^['‘“](.+)['’”]$", "$1") : letters;
  }

  boolean hasIntegerIds() {
    return index.areIntegers();
  }

  /**
   * Adds the numbers that integer names skip, counting from 0 or 1, if they are {@code isolates}.
   * That must be said if the names begin below 10, and skip no more numbers than they use.
   *
   * @param counted whether the file says that it has as many vertices as names
   * @return whether any number is skipped and left out
   */
  boolean leavesGaps(Optional<Boolean> isolates, boolean counted) {
    if (!hasIntegerIds()) {
      return false;
    }
    long[] used = ids.stream().mapToLong(Long::parseLong).sorted().toArray();
    long first = Math.min(1, used[0]);
    long last = used[used.length - 1];
    long skipped = first < 0 ? 0 : last - first + 1 - used.length;
    LongStream gaps =
        LongStream.rangeClosed(first, last).filter(k -> Arrays.binarySearch(used, k) < 0);
    boolean few = skipped <= used.length && used[0] < 10;
    if (skipped > 0 && isolates.orElse(false)) {
      Limits.VERTICES.check(used.length + skipped);
      gaps.forEach(number -> vertex(Long.toString(number), 0));
      return false;
    } else if (skipped > 0 && few && isolates.isEmpty() && !counted) {
      String cause = "the names count from " + first + " to " + last + " but skip ";
      cause += gaps.findFirst().orElseThrow() + ", which may be an isolated vertex";
      throw input.error(cause, Setting.ISOLATES.remedy(), Setting.NO_ISOLATES.remedy());
    }
    return skipped > 0;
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
    if (name.equalsIgnoreCase("weight")) {
      requirePresent(value, line);
    } else if (Ties.denies(name, value)) {
      String mark = Input.quote(name + " " + value);
      throw input.error(line, "with " + mark + " this may be no edge; list only the edges");
    }
    edgeMark(name, value, line);
  }

  /** Hears of an edge's attribute that may mark it as missing, as statnet does, or as an arc. */
  void edgeMark(String name, String value, long line) {
    if (name.equals("na") && Ties.affirms(value)) {
      throw input.error(
          line, "this dyad is marked as missing, so it is neither present nor absent");
    } else if (name.equals("directed")
        ? Ties.affirms(value)
        : name.equals("type") && value.equalsIgnoreCase("directed")) {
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
    List<String> names = Arrays.stream(order).mapToObj(ids::get).toList();
    Map<String, List<Cell>> columns = new LinkedHashMap<>();
    attributes.forEach(
        (name, values) ->
            columns.put(
                name,
                Arrays.stream(order).mapToObj(v -> values.getOrDefault(v, Cell.EMPTY)).toList()));
    boolean inOrder = IntStream.range(0, n).allMatch(i -> order[i] == i);
    Keys keys = Keys.ofGraph(names, columns, listed, inOrder);
    keys = numbered ? keys.withoutIds() : keys;
    Map<String, Supplier<List<Cell>>> values = new LinkedHashMap<>();
    columns.forEach((name, cells) -> values.put(name, () -> cells));
    return new Network(graph.build(), new VertexTable(input.name(), n, keys, values), reading);
  }
}
