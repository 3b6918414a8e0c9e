package ergm.format.table;

import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import ergm.limit.BadInputException;
import ergm.limit.Remedy;
import ergm.limit.Setting;
import ergm.model.Count;
import ergm.model.Ergm;
import ergm.model.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which vertex is which, for every file of a command. Vertices that have names match by name, and
 * an unmatched name is an error. Others match by position, unless a file's own numbers contradict
 * its order. Nothing is sorted.
 */
public final class VertexMatching {
  /** Headings of a column of names. */
  static final Predicate<String> NAME_HEADING =
      Pattern.compile("(?i)(name|id|label|node|vertex|vertices)s?([._ ]?(name|id)s?)?")
          .asMatchPredicate();

  private static final String NUMBER_HEADING = "(?i)(.*[._ ])?(id|number|no|nr)|.*(?-i:I)d";

  /** The attributes that name the vertices of a graph file, in order of precedence. */
  private static final List<String> LABELS = List.of("name", "vertex.names", "label");

  private final boolean byPosition;
  private VertexTable vertices;

  /** How firmly a column names the vertices. */
  private enum Role {
    /** It is meant to name them. */
    NAMES,
    /** It may name them, or may be an attribute that happens to differ for all. */
    POSSIBLE,
    /** R's or pandas' row numbers. */
    ROW_NUMBERS,
    /** Ids that count in order, as a program gives them to vertices that have no names. */
    COUNTING,
    /** Other numbers that differ for all. They match nothing, but can contradict a match. */
    RIVAL
  }

  /** A column by which vertices may be found. */
  private record Key(String heading, List<String> names, Role role) {
    String describe() {
      String column = heading.matches("|name") ? "name" : "the column " + Input.quote(heading);
      return role == Role.ROW_NUMBERS ? "row numbers" : column;
    }
  }

  /** For each vertex of a file, its number among all; and the key that was used, if any. */
  private record Match(int[] rows, List<Key> by) {}

  /**
   * How one file tells its vertices apart.
   *
   * @param all its keys, the firmest first
   * @param ordered whether its order is meant; that of an edge list's names is an accident
   * @param mayHaveHeader whether its first vertex may be a header instead
   * @param firstNumber the number to show for the first vertex, if they have no names
   */
  record Keys(List<Key> all, boolean ordered, boolean mayHaveHeader, int firstNumber) {
    static Keys none(int firstNumber) {
      return new Keys(List.of(), true, false, firstNumber);
    }

    static Keys of(List<String> names) {
      Key key = new Key("", names.stream().map(Names::composed).toList(), Role.NAMES);
      return new Keys(List.of(key), true, false, 0);
    }

    /**
     * Those of a table of vertices: the columns headed as names, and the first after any row
     * numbers. Other integers are rivals, if no column is headed as names or theirs as numbers.
     */
    static Keys ofTable(Table table, int first) {
      List<String> headings = first == 1 ? table.headings() : List.of("name");
      int lead = first == 1 && table.hasRowNumbers(1) ? 1 : 0;
      boolean said = headings.stream().anyMatch(NAME_HEADING);
      List<Key> all = new ArrayList<>();
      for (int c = 0; c < headings.size(); c++) {
        String heading = headings.get(c);
        List<Cell> cells = table.column(c, first);
        Role role = c < lead ? Role.ROW_NUMBERS : c == lead ? Role.POSSIBLE : Role.RIVAL;
        if (NAME_HEADING.test(heading)
            || c == lead && (c == 0 || cells.stream().anyMatch(Cell::isWord))) {
          role = Role.NAMES;
        }
        boolean rival =
            (!said || heading.matches(NUMBER_HEADING)) && cells.stream().allMatch(Cell::isWhole);
        if ((role != Role.RIVAL || rival) && Names.areDistinct(cells)) {
          all.add(new Key(heading, Names.of(cells), role));
        }
      }
      all.sort(
          Comparator.comparing(Key::role).thenComparing(key -> !NAME_HEADING.test(key.heading)));
      boolean header =
          first == 0
              ? table.kind(0, 0) == Cell.Kind.WORD
              : table.rows() > 2 && table.headsNumbers(1);
      Keys keys = new Keys(all, true, header, 0);
      boolean elsewhere = keys.isNamed() && !NAME_HEADING.test(headings.get(lead));
      requireNames(table, first, elsewhere ? headings.indexOf(all.get(0).heading) : lead);
      return keys;
    }

    /** Refuses the column of names unless each of its cells names another vertex. */
    private static void requireNames(Table table, int first, int column) {
      List<String> names = Names.of(table.column(column, first));
      Set<String> seen = new HashSet<>();
      for (int r = first; r < table.rows(); r++) {
        Cell cell = table.cell(r, column);
        String name = names.get(r - first);
        if (!seen.add(name) || cell.isMissing() || Names.hasControl(name)) {
          String cause = " is no name, or is listed twice; head the names with 'name'";
          throw table.error(r, Input.quote(name) + cause);
        } else if (Names.mayBeNobody(cell)
            || r > 0 && cell.equals(table.cell(0, column)) && table.row(r).equals(table.row(0))) {
          throw table.error(r, Input.quote(name) + " may be no vertex; quote a name");
        }
      }
    }

    /** Those of a matrix, from any names beside its rows and above its columns. */
    static Keys ofMatrix(Table table, List<String> beside, List<String> above) {
      // R rewrites column names, such as "Jean Luc" to Jean.Luc, and leaves row names alone.
      for (int i = 0; i < beside.size() && !count(above) && !count(beside); i++) {
        if (!Names.letters(above.get(i)).matches("x?" + Names.letters(beside.get(i)))) {
          String pair = Input.quote(beside.get(i)) + " faces column " + Input.quote(above.get(i));
          throw table.error(
              i + 1, "the rows and columns must name the same vertices, but row " + pair);
        }
      }
      List<String> names = beside.isEmpty() || count(beside) && !count(above) ? above : beside;
      // Rows 1, 2, 3 that face columns V1, V2, V3 are what R writes for no names.
      boolean madeUp =
          !above.isEmpty() && !above.equals(names) && count(names) && names.get(0).equals("1");
      return names.isEmpty() || madeUp ? none(1) : ofGraph(names, Map.of(), true, true);
    }

    /**
     * Those of a graph file: a label, else its ids, and possibly any attribute that is words.
     *
     * @param listed whether the format lists every vertex, and so gives them an order
     * @param inOrder whether the ids are in the order of the file
     */
    static Keys ofGraph(
        List<String> ids, Map<String, List<Cell>> attributes, boolean listed, boolean inOrder) {
      List<Key> all = new ArrayList<>();
      attributes.forEach(
          (heading, cells) -> {
            List<Cell> filled = new ArrayList<>(cells); // A vertex without a label goes by its id.
            for (int v = 0; v < ids.size(); v++) {
              filled.set(
                  v, cells.get(v).text().isEmpty() ? new Cell(ids.get(v), false) : cells.get(v));
            }
            List<String> names = Names.of(filled);
            boolean label = LABELS.contains(heading.toLowerCase(Locale.ROOT));
            boolean distinct =
                Names.areDistinct(names.stream().map(s -> new Cell(s, true)).toList());
            if (label || distinct && cells.stream().allMatch(Cell::isWord)) {
              Role firm = count(names) ? Role.COUNTING : Role.NAMES;
              all.add(new Key(heading, names, label && distinct ? firm : Role.POSSIBLE));
            }
          });
      all.sort(
          Comparator.comparingInt(key -> LABELS.indexOf(key.heading.toLowerCase(Locale.ROOT))));
      boolean ordered = listed ? inOrder : count(ids) && ids.stream().allMatch(Names::isInteger);
      all.add(new Key("", ids, listed && ordered && count(ids) ? Role.COUNTING : Role.NAMES));
      int first = !ids.isEmpty() && shown(all).get(0).endsWith("1") ? 1 : 0;
      all.sort(Comparator.comparing(Key::role));
      return new Keys(all, ordered, false, first);
    }

    private static List<String> shown(List<Key> all) {
      return all.stream().filter(key -> key.role != Role.POSSIBLE).findFirst().orElseThrow().names;
    }

    /** Whether the vertices have names, other than ids that only count. */
    boolean isNamed() {
      return all.stream().anyMatch(key -> key.role == Role.NAMES || key.role == Role.ROW_NUMBERS);
    }

    /** Whether any key calls a vertex so. */
    boolean has(String name) {
      return all.stream().anyMatch(key -> key.role != Role.RIVAL && key.names.contains(name));
    }

    /** A graph on these vertices, with the names to show. */
    NamedGraph name(Graph graph) {
      return isNamed()
          ? new NamedGraph(graph, shown(all))
          : NamedGraph.numbered(graph, firstNumber);
    }

    /** These keys, where ids are positions and never names. */
    Keys withoutIds() {
      List<Key> headed = all.stream().filter(key -> !key.heading.isEmpty()).toList();
      return new Keys(headed, ordered, false, firstNumber);
    }

    private Keys after(Stream<Key> firmer) {
      return new Keys(
          Stream.concat(firmer, all.stream()).distinct().toList(), ordered, false, firstNumber);
    }
  }

  /**
   * Matches files to these vertices.
   *
   * @param byPosition whether vertices without names follow the rows, whatever numbers those have
   */
  public VertexMatching(VertexTable vertices, boolean byPosition) {
    this.vertices = vertices;
    this.byPosition = byPosition;
  }

  /** The vertices, with any names that a matrix has given them. */
  public VertexTable vertices() {
    return vertices;
  }

  /** A graph on all these vertices, in their order. Those that it does not name are isolated. */
  public Network arrange(Network network) {
    Match match = match(network.vertices());
    int[] rows = match.rows;
    Map<String, Supplier<List<Cell>>> attributes = new LinkedHashMap<>();
    network
        .vertices()
        .attributes()
        .forEach((name, own) -> attributes.put(name, () -> moved(own.get(), rows)));
    attributes.putAll(vertices.attributes());
    Graph.Builder graph = new Graph.Builder(vertices.size);
    network.graph().forEachEdge((u, v) -> graph.add(rows[u], rows[v]));
    Stream<Key> used = match.by.stream().filter(key -> key.role == Role.POSSIBLE);
    Keys keys = vertices.keys.after(used.map(key -> new Key(key.heading, key.names, Role.NAMES)));
    int more = vertices.size - rows.length;
    String reading =
        network.reading()
            + "; "
            + how(match)
            + (more == 0 ? "" : ", which adds " + more + " isolated");
    return new Network(
        graph.build(), new VertexTable(vertices.source, vertices.size, keys, attributes), reading);
  }

  private List<Cell> moved(List<Cell> cells, int[] rows) {
    List<Cell> all = new ArrayList<>(Collections.nCopies(vertices.size, Cell.EMPTY));
    IntStream.range(0, rows.length).forEach(v -> all.set(rows[v], cells.get(v)));
    return all;
  }

  /**
   * As {@link #arrange}, for a graph under a model. If the model has no names, an edge list's
   * integers are its numbers from 0 or from 1; and if it treats all vertices alike, any names will
   * do.
   */
  public Network place(Network network, Ergm model) {
    VertexTable own = network.vertices();
    int n = vertices.size;
    if (vertices.keys.isNamed()
        || !own.keys.isNamed()
        || own.size > n
        || own.size == n && own.keys.ordered) {
      return arrange(network);
    } else if (model.features().stream().allMatch(f -> f instanceof Count || f instanceof Tally)) {
      String reading = network.reading() + "; the model treats all vertices alike";
      return new Network(Graph.of(n, network.graph().edges()), vertices, reading);
    }
    List<String> names = Keys.shown(own.keys.all);
    int first = names.contains("0") ? 0 : 1;
    if (names.contains("0") == names.contains(Integer.toString(n))) {
      return arrange(network);
    }
    List<String> numbers = IntStream.range(first, first + n).mapToObj(Integer::toString).toList();
    return new VertexMatching(VertexTable.named(vertices.source, numbers), byPosition)
        .arrange(network);
  }

  /**
   * The entries of a matrix for pairs of these vertices. If those have no names, they take the
   * matrix's, which later files must then match.
   */
  public BiFunction<Integer, Integer, BigDecimal> align(Matrix matrix, Consumer<String> notes) {
    VertexTable own = matrix.vertices();
    if (own.size > vertices.size) {
      throw sizes(own, Setting.NODES.to("FILE"));
    } else if (own.size < vertices.size) {
      throw sizes(own);
    }
    Match match = match(own);
    notes.accept(own.source + ": a matrix of " + own.size + " rows; " + how(match));
    if (match.by.isEmpty() && own.keys.isNamed()) {
      Keys keys = vertices.keys.after(own.keys.all.stream());
      vertices = new VertexTable(vertices.source, vertices.size, keys, vertices.attributes());
    }
    int[] rowOf = new int[own.size];
    IntStream.range(0, own.size).forEach(r -> rowOf[match.rows[r]] = r);
    return (u, v) -> matrix.value(rowOf[u], rowOf[v]);
  }

  /** Checks that graphs without names, such as draws in graph6, can follow these vertices. */
  public String follow(String source) {
    return how(match(VertexTable.unnamed(source, vertices.size)));
  }

  /** Refuses a table whose length nothing else confirms, if its first vertex may be a header. */
  public void requireHeader() {
    if (vertices.keys.mayHaveHeader) {
      String first = Input.quote(Keys.shown(vertices.keys.all).get(0));
      String cure =
          "; begin with one header, such as 'name', and put a vertex like this further down";
      throw error(vertices, first + " may be a header or a vertex" + cure);
    }
  }

  private String how(Match match) {
    String by = match.by.isEmpty() ? "position" : match.by.get(0).describe();
    return "matched to " + vertices.source + " by " + by;
  }

  private Match match(VertexTable own) {
    for (Key mine : own.keys.all) {
      Set<String> names = new HashSet<>(mine.names);
      List<Key> sharing =
          vertices.keys.all.stream()
              .filter(key -> areComparable(mine, key) && !Collections.disjoint(names, key.names))
              .toList();
      if (sharing.stream().anyMatch(key -> key.role != Role.RIVAL)) {
        return byName(own, mine, sharing);
      }
    }
    if (own.keys.isNamed() && own.size == 0) {
      return new Match(new int[0], own.keys.all);
    } else if (own.keys.isNamed() && vertices.keys.isNamed()) {
      throw unmatched(own, Keys.shown(own.keys.all).get(0));
    }
    return byPosition(own);
  }

  /**
   * Ids that only count are taken for names, except beside others that count, perhaps from another
   * start, and beside the row numbers of a table that has names. Told to go by position, they are
   * names only where all are found.
   */
  private boolean areComparable(Key mine, Key theirs) {
    return mine.role != Role.COUNTING && theirs.role != Role.COUNTING
        || (!byPosition || new HashSet<>(theirs.names).containsAll(mine.names))
            && !(mine.names.size() == vertices.size && count(mine.names) && count(theirs.names))
            && !(theirs.role == Role.ROW_NUMBERS && vertices.keys.all.get(0).role == Role.NAMES);
  }

  /** Keys that have all the names must agree, except that mere numbering yields to names. */
  private Match byName(VertexTable own, Key mine, List<Key> sharing) {
    Match found = null;
    String missing = "";
    for (Key theirs : sharing) {
      Map<String, Integer> rowOf = new HashMap<>();
      for (int r = 0; r < vertices.size; r++) {
        rowOf.merge(theirs.names.get(r), r, (one, another) -> -1);
      }
      int[] rows = mine.names.stream().mapToInt(name -> rowOf.getOrDefault(name, -1)).toArray();
      int stray = IntStream.range(0, rows.length).filter(v -> rows[v] < 0).findFirst().orElse(-1);
      boolean numbering = theirs.role == Role.ROW_NUMBERS || theirs.role == Role.COUNTING;
      if (stray >= 0) {
        missing = mine.names.get(stray);
        if (found == null && theirs.role == Role.NAMES) {
          break;
        }
      } else if (found == null) {
        found = theirs.role == Role.RIVAL ? null : new Match(rows, List.of(theirs));
      } else if (!Arrays.equals(rows, found.rows)
          && !(numbering && found.by.get(0).role == Role.NAMES)) {
        String choice = " may go by " + found.by.get(0).describe() + " or by " + theirs.describe();
        String cure = "; head the right column 'name', and not the other";
        throw error(vertices, "the vertices of " + own.source + choice + cure);
      }
    }
    if (found == null) {
      throw unmatched(own, missing);
    } else if (new HashSet<>(mine.names).size() < own.size) {
      throw error(own, "two vertices have the same " + mine.heading + ", so it cannot match them");
    } else if (mine.role == Role.COUNTING && own.size != vertices.size) {
      throw sizes(own);
    } else if (Arrays.stream(found.rows).noneMatch(r -> r == 0)) {
      requireHeader();
    }
    return found;
  }

  private Match byPosition(VertexTable own) {
    for (VertexTable table : byPosition ? List.<VertexTable>of() : List.of(own, vertices)) {
      String cause =
          (table == own ? vertices : own).source + " has no vertex names, and " + table.source;
      if (!table.keys.ordered) {
        cause += " does not say which vertex comes first";
        throw new BadInputException(cause, Setting.NODES.to("FILE"));
      } else if (table.keys.all.stream()
          .map(Key::names)
          .anyMatch(VertexMatching::countOutOfOrder)) {
        cause += " has its names or row numbers out of order; sort its rows if those are right";
        throw new BadInputException(cause, Setting.BY_POSITION.remedy().when("its order is right"));
      }
    }
    if (own.size != vertices.size) {
      throw sizes(own);
    }
    return new Match(IntStream.range(0, own.size).toArray(), List.of());
  }

  /** Whether names only count, from 0 or from 1, as in 1, 2, 3 or V1, V2, V3. */
  static boolean count(List<String> names) {
    for (String prefix : List.of("", "V", "X", "n")) {
      int first = !names.isEmpty() && names.get(0).equals(prefix + 0) ? 0 : 1;
      if (IntStream.range(0, names.size())
          .allMatch(v -> names.get(v).equals(prefix + (first + v)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the numbers in names such as 2, 1, 3 or P02, P01, P03 would count in another order. */
  private static boolean countOutOfOrder(List<String> names) {
    String stem = names.isEmpty() ? "" : names.get(0).replaceFirst("\\d++$", "");
    Pattern padding = Pattern.compile("^" + Pattern.quote(stem) + "0*(?=\\d)");
    List<String> numbers = names.stream().map(n -> padding.matcher(n).replaceFirst("")).toList();
    return !count(numbers) && count(numbers.stream().sorted(Names.NUMERICALLY).toList());
  }

  private BadInputException sizes(VertexTable own, Remedy... remedies) {
    String has = own.source + " has " + own.size + " vertices, but ";
    return new BadInputException(has + vertices.source + " has " + vertices.size, remedies);
  }

  private BadInputException unmatched(VertexTable own, String name) {
    return error(own, "the vertex " + Input.quote(name) + " has no row in " + vertices.source);
  }

  private static BadInputException error(VertexTable table, String cause) {
    return new BadInputException(table.source + ": " + cause);
  }
}
