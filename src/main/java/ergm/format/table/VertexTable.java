package ergm.format.table;

import ergm.format.table.Cell.Kind;
import ergm.limit.BadInputException;
import ergm.limit.Limits;
import ergm.limit.Remedy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one file says about the vertices: how many they are, their names and their attributes. */
public final class VertexTable {
  private static final String NAME = "(name|id|label|node|vertex|vertices)s?((name|id)s?)?";

  final String source;
  final int size;
  final Order order;
  final List<Key> keys;
  private final Map<String, Supplier<List<Cell>>> attributes;

  /** A column by which {@link VertexMatching} may find the vertices, and what messages call it. */
  record Key(String label, Role role, List<String> values) {}

  /**
   * How firmly a key names vertices. POSSIBLE may be a mere attribute. COUNTING ids are what a
   * program gives to vertices without names. A RIVAL matches nothing, but can contradict a match.
   */
  enum Role {
    NAMES,
    POSSIBLE,
    ROW_NUMBERS,
    COUNTING,
    RIVAL
  }

  /** The vertices are numbered; or come as edges name them; or the first may be a header. */
  enum Order {
    FROM_ZERO,
    FROM_ONE,
    ACCIDENTAL,
    UNCLEAR_START
  }

  VertexTable(
      String source, int size, Order order, List<Key> keys, Map<String, Supplier<List<Cell>>> all) {
    this.source = source;
    this.size = size;
    this.order = order;
    this.keys = keys.stream().sorted(Comparator.comparing(Key::role)).toList();
    this.attributes = Collections.unmodifiableMap(all);
  }

  /** Vertices that are known only by their positions. */
  public static VertexTable unnamed(String source, int size) {
    return new VertexTable(source, size, Order.FROM_ZERO, List.of(), Map.of());
  }

  /** Vertices with these names, in this order. */
  public static VertexTable named(String source, List<String> names) {
    return unnamed(source, names.size()).with(names.stream().map(Names::composed).toList());
  }

  /** These vertices with names that come before any others. */
  VertexTable with(List<String> names) {
    Stream<Key> all = Stream.concat(Stream.of(new Key("name", Role.NAMES, names)), keys.stream());
    return new VertexTable(source, size, order, all.toList(), attributes);
  }

  /** Reads a table with a row for each vertex. Only a list of names alone may lack a header. */
  public static VertexTable read(Input input) {
    Table table = Table.of(input, Dialect.of(input, true));
    table.requireAligned();
    int first = hasHeader(table) ? 1 : 0;
    int size = Limits.VERTICES.check(table.rows() - first);
    Map<String, Supplier<List<Cell>>> attributes = new LinkedHashMap<>();
    for (int c : first == 1 ? table.headed(1, ".*") : List.<Integer>of()) {
      attributes.put(table.cell(0, c).text(), () -> values(table, c));
    }
    attributes.remove("");
    boolean unclear = first > 0 ? size > 1 && table.headsNumbers(1) : table.kind(0, 0) == Kind.WORD;
    Order order = unclear ? Order.UNCLEAR_START : Order.FROM_ZERO;
    return new VertexTable(input.name(), size, order, keys(table, first), attributes);
  }

  /** A header has a heading for names, an empty corner, or words that do not occur below. */
  private static boolean hasHeader(Table table) {
    boolean usual = !table.headed(1, NAME).isEmpty() || table.cell(0, 0).text().isEmpty();
    for (int c : usual || table.width() == 1 ? List.<Integer>of() : table.headed(1, ".+")) {
      if (!table.cell(0, c).isWord() || table.column(c, 1).anyMatch(table.cell(0, c)::equals)) {
        throw table.error(0, "the table of vertices needs a header that names its columns");
      }
    }
    return usual || table.width() > 1 || table.headsNumbers(0);
  }

  /** The columns headed as names, the first after any row numbers, and others that may be ids. */
  private static List<Key> keys(Table table, int first) {
    int lead = first == 1 && table.hasRowNumbers(1) ? 1 : 0;
    List<Integer> headed = table.headed(first, NAME);
    Map<Integer, Role> roles = new LinkedHashMap<>();
    headed.forEach(c -> roles.put(c, Role.NAMES));
    roles.putIfAbsent(lead, lead > 0 && !table.cell(1, 1).isWord() ? Role.POSSIBLE : Role.NAMES);
    roles.putIfAbsent(0, Role.ROW_NUMBERS);
    String ids = headed.isEmpty() ? ".*" : ".*(id|number|no|nr)";
    table.headed(first, ids).forEach(c -> roles.putIfAbsent(c, Role.RIVAL));
    List<Key> keys = new ArrayList<>();
    for (int c : roles.keySet()) {
      List<String> values = Names.of(table.column(c, first));
      String heading = first == 0 ? "name" : table.cell(0, c).text();
      String label = heading.matches("|name") ? "name" : "the column " + Input.quote(heading);
      if (keys.isEmpty() && (c == 0 || headed.contains(c)) || Names.areDistinct(values)) {
        keys.add(new Key(c < lead ? "row numbers" : label, roles.get(c), values));
        if (keys.size() == 1 && roles.get(c) == Role.NAMES) {
          requireNames(table, first, c, values);
        }
      }
    }
    return keys;
  }

  /** Refuses the column of names unless each of its cells names another vertex. */
  private static void requireNames(Table table, int first, int c, List<String> names) {
    Set<String> seen = new HashSet<>(first == 1 ? List.of(table.cell(0, c).text()) : List.of());
    for (int r = first; r < table.rows(); r++) {
      table.requireName(r, c);
      if (!seen.add(names.get(r - first))) {
        String name = Input.quote(names.get(r - first));
        throw table.error(r, name + " is listed twice; head the column of names 'name', once");
      }
    }
  }

  private static List<Cell> values(Table table, int c) {
    if (Collections.frequency(table.row(0), table.cell(0, c)) > 1) {
      throw table.error(0, "there is more than one column " + Input.quote(table.cell(0, c).text()));
    }
    return IntStream.range(1, table.rows()).mapToObj(r -> table.value(r, c)).toList();
  }

  /** The number of vertices. */
  public int size() {
    return size;
  }

  /** The attributes by their names. Each is read, and can be refused, only when it is asked for. */
  public Map<String, Supplier<List<Cell>>> attributes() {
    return attributes;
  }

  /** A value that is equal for tables whose names and attributes are the same. */
  public Object identity() {
    return List.of(size, order, keys, attributes);
  }

  /** Whether the vertices have names, other than ids that only count. */
  boolean isNamed() {
    return keys.stream().anyMatch(key -> key.role == Role.NAMES || key.role == Role.ROW_NUMBERS);
  }

  /** The names to show. */
  List<String> names() {
    Stream<Key> firm = keys.stream().filter(key -> key.role != Role.POSSIBLE);
    return firm.findFirst().map(Key::values).orElse(List.of());
  }

  BadInputException error(String cause, Remedy... remedies) {
    return new BadInputException(source + ": " + cause, remedies);
  }
}
