package ergm.format.table;

import ergm.format.table.VertexMatching.Keys;
import ergm.limit.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What one file says about the vertices: how many they are, their names and their attributes. */
public final class VertexTable {
  final String source;
  final int size;

  /** The columns by which {@link VertexMatching} finds the same vertices in another file. */
  final Keys keys;

  private final Map<String, Supplier<List<Cell>>> attributes;

  VertexTable(String source, int size, Keys keys, Map<String, Supplier<List<Cell>>> attributes) {
    this.source = source;
    this.size = size;
    this.keys = keys;
    this.attributes = Collections.unmodifiableMap(attributes);
  }

  /** Vertices that are known only by their positions. */
  public static VertexTable unnamed(String source, int size) {
    return new VertexTable(source, size, Keys.none(0), Map.of());
  }

  /** Vertices with these names, in this order. */
  public static VertexTable named(String source, List<String> names) {
    return new VertexTable(source, names.size(), Keys.of(names), Map.of());
  }

  /** Reads a table with a row for each vertex. Only a list of names alone may lack a header. */
  public static VertexTable read(Input input) {
    Dialect dialect = Dialect.of(input);
    // If some line is one bare word, each line is one name, spaces and all.
    if (dialect.separator() == ' '
        && Pattern.compile("(?m)^ *+[^\\s\"]++ *+$").matcher(dialect.rows()).find()) {
      dialect = new Dialect('\t', '.', dialect.comments(), dialect.rows());
    }
    Table table = Table.of(input, dialect);
    if (table.rows() == 0) {
      throw input.error("the table of vertices is empty");
    }
    table.requireAligned();
    List<String> headings = table.headings();
    int first = isHeader(table, headings) ? 1 : 0;
    if (first == 0 && table.width() > 1) {
      throw table.error(0, "the table of vertices needs a header that names its columns");
    }
    int size = Limits.VERTICES.check(table.rows() - first);
    Map<String, Supplier<List<Cell>>> attributes = new LinkedHashMap<>();
    for (String heading : first == 1 ? headings : List.<String>of()) {
      attributes.put(heading, () -> values(table, heading));
    }
    attributes.remove("");
    return new VertexTable(input.name(), size, Keys.ofTable(table, first), attributes);
  }

  /** A header has a heading for names, or else words that do not occur again in their columns. */
  private static boolean isHeader(Table table, List<String> headings) {
    if (headings.get(0).isEmpty() || headings.stream().anyMatch(VertexMatching.NAME_HEADING)) {
      return true;
    } else if (table.width() == 1) {
      return table.headsNumbers(0);
    }
    return IntStream.range(0, table.width())
        .filter(c -> !headings.get(c).isEmpty())
        .allMatch(c -> table.cell(0, c).isWord() && !table.column(c, 1).contains(table.cell(0, c)));
  }

  private static List<Cell> values(Table table, String heading) {
    int column = table.headings().indexOf(heading);
    if (table.headings().lastIndexOf(heading) != column) {
      throw table.error(0, "there is more than one column " + Input.quote(heading));
    }
    List<Cell> values = new ArrayList<>();
    for (int r = 1; r < table.rows(); r++) {
      Cell value = table.value(r, column);
      if (value.isMissing()) {
        throw table.error(r, "the value of " + Input.quote(heading) + " is missing");
      }
      values.add(new Cell(Names.composed(value.text()), value.quoted()));
    }
    return values;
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
    return List.of(size, keys, attributes);
  }
}
