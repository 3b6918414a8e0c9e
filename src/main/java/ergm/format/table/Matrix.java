package ergm.format.table;

import ergm.format.table.VertexMatching.Keys;
import ergm.graph.Graph;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A symmetric matrix of exact numbers with a row and a column for each vertex: an adjacency matrix,
 * or a covariate. Rows, columns, both or neither may have names. The diagonal is not a value.
 */
public final class Matrix {
  private static final int MOST_SHARED_VALUES = 4096;
  private static final Predicate<Cell> ZERO = isMissingOr("(?i)-|-?0([.,]0*+)?(e[-+]?0++)?|false");
  private static final Predicate<Cell> BINARY =
      ZERO.or(isMissingOr("(?i)1([.,]0*+)?(e[-+]?0++)?|true"));
  private static final String TOTALS = "(?i)(grand )?totals?|sum";

  private final VertexTable vertices;

  /** The entries below the diagonal. */
  private final BigDecimal[][] values;

  /** Where the n × n numbers start: below a row of names or not, and beside a column or not. */
  private record Frame(int n, int top, int left) {}

  private Matrix(VertexTable vertices, BigDecimal[][] values) {
    this.vertices = vertices;
    this.values = values;
  }

  /** Reads a matrix. One that is not square, not symmetric or not complete is refused. */
  public static Matrix read(Input input) {
    return read(Table.of(input, Dialect.of(input).withoutComments()), false);
  }

  /** The square of numbers in a table, unless it has none or its names repeat. */
  private static Optional<Frame> frame(Table table) {
    int extra = table.rows() - table.width();
    // Above names that are numbers, only the corner tells: it is unlike the diagonal.
    Cell corner = table.cell(0, 0);
    boolean unlike =
        (corner.text().isEmpty() || corner.isWord()) && !corner.equals(table.cell(1, 1));
    boolean named =
        unlike || table.shift() == 1 || table.row(0).stream().skip(1).anyMatch(Cell::isWord);
    int top = extra > 0 || extra == 0 && named ? 1 : 0;
    int left = extra < 0 || extra == 0 && named ? 1 : 0;
    List<Cell> names = left == 1 ? table.column(0, top) : top == 1 ? table.row(0) : List.of();
    boolean alike = names.stream().anyMatch(Cell::isWord) || names.stream().allMatch(Cell::isWhole);
    return Optional.of(new Frame(table.rows() - top, top, left))
        .filter(f -> f.n > 0 && f.n == table.width() - left && alike && Names.areDistinct(names));
  }

  /**
   * Whether a table is an adjacency matrix and no edge list: it is square, and holds only 0 and 1.
   * Unless its header names two ends, a diagonal of zeros will do, or more than four columns.
   */
  static boolean resembles(Table table) {
    Frame f = frame(table).orElse(new Frame(0, 0, 0));
    boolean binary =
        IntStream.range(f.top, f.top + Math.min(f.n, 9))
            .allMatch(r -> table.row(r).stream().skip(f.left).allMatch(BINARY));
    boolean hollow =
        IntStream.range(0, f.n).allMatch(i -> ZERO.test(table.cell(f.top + i, f.left + i)));
    boolean wide = table.width() > 4 && Math.abs(table.rows() - table.width()) <= 1;
    return !Columns.pair(table, Columns.ENDS).isEmpty()
        ? f.n > 2 && binary
        : wide || f.n > 2 && hollow || f.n >= Math.min(2, table.width()) && binary;
  }

  private static Predicate<Cell> isMissingOr(String regex) {
    return cell -> cell.isMissing() || cell.text().matches(regex);
  }

  /** Reads a table, which must hold only 0 and 1, and no loop, if it is for {@code adjacency}. */
  private static Matrix read(Table table, boolean adjacency) {
    String size = table.rows() + " rows and " + table.width() + " columns; look for totals";
    String cause = "a matrix is square, with any names first and all different; this has " + size;
    Frame f = frame(table).orElseThrow(() -> table.input().error(cause));
    List<String> above =
        Names.of(f.top == 0 ? List.of() : table.row(0).subList(f.left, table.row(0).size()));
    List<String> beside = Names.of(f.left == 0 ? List.of() : table.column(0, f.top));
    if (table.cell(0, table.width() - 1).text().matches(TOTALS)
        || table.cell(table.rows() - 1, 0).text().matches(TOTALS)) {
      throw table.error(table.rows() - 1, "remove the row and the column of totals");
    }
    boolean same = f.top == 1 && Set.copyOf(above).equals(Set.copyOf(beside));
    int[] columns = new int[f.n];
    Arrays.setAll(columns, i -> f.left + (same ? above.indexOf(beside.get(i)) : i));
    Keys keys = Keys.ofMatrix(table, beside, same ? beside : above);
    VertexTable vertices = new VertexTable(table.input().name(), f.n, keys, Map.of());
    return new Matrix(vertices, values(table, f.top, columns, adjacency));
  }

  private static BigDecimal[][] values(Table table, int top, int[] columns, boolean adjacency) {
    BigDecimal[][] values = new BigDecimal[columns.length][0];
    Map<String, BigDecimal> shared = new HashMap<>();
    for (int i = 0; i < columns.length; i++) {
      if (adjacency && !ZERO.test(table.cell(top + i, columns[i]))) {
        throw table.error(top + i, "the diagonal has a loop, but graphs here are simple");
      }
      values[i] = new BigDecimal[i];
      for (int j = 0; j < i; j++) {
        values[i][j] = entry(table, top + j, columns[i], adjacency, shared);
        if (values[i][j].compareTo(entry(table, top + i, columns[j], adjacency, shared)) != 0) {
          String where = "column " + (columns[j] + 1) + " differs from line " + table.line(top + j);
          throw table.error(
              top + i, "the matrix is not symmetric: " + where + ", column " + (columns[i] + 1));
        }
      }
    }
    return values;
  }

  private static BigDecimal entry(
      Table table, int r, int c, boolean adjacency, Map<String, BigDecimal> shared) {
    Cell cell = table.value(r, c);
    BigDecimal value = shared.get(cell.text());
    if (value == null) {
      String cause =
          cell.isMissing() ? " is missing; write 0 if that is meant" : " is not a number";
      value =
          cell.number().orElseThrow(() -> table.error(r, "the entry in column " + (c + 1) + cause));
      if (adjacency && value.signum() != 0 && value.compareTo(BigDecimal.ONE) != 0) {
        throw table.error(r, "an adjacency matrix holds only 0 and 1, not " + value);
      } else if (shared.size() < MOST_SHARED_VALUES) {
        shared.put(cell.text(), value);
      }
    }
    return value;
  }

  /** The vertices, in the order of the rows. */
  public VertexTable vertices() {
    return vertices;
  }

  /** The entry for two different vertices. */
  BigDecimal value(int i, int j) {
    return i > j ? values[i][j] : values[j][i];
  }

  /** The graph whose adjacency matrix is in a table. */
  static Network network(Table table) {
    Matrix matrix = read(table, true);
    int n = matrix.values.length;
    String first =
        "line " + table.line(0) + (table.rows() > n ? " is a header" : " is its first row");
    Graph graph = Graph.where(n, (u, v) -> matrix.value(u, v).signum() != 0);
    return new Network(graph, matrix.vertices, "an adjacency matrix; " + first);
  }
}
