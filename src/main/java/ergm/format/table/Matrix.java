package ergm.format.table;

import ergm.format.table.VertexTable.Key;
import ergm.format.table.VertexTable.Order;
import ergm.format.table.VertexTable.Role;
import ergm.graph.Graph;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A symmetric matrix of exact numbers with a row and a column for each vertex: an adjacency matrix,
 * or a covariate. Rows, columns, both or neither may have names. The diagonal is not a value.
 */
public final class Matrix {
  private static final String TOTALS = "(?i)(grand )?totals?|sum";

  private final VertexTable vertices;

  /** The entries below the diagonal. */
  private final BigDecimal[][] values;

  /** Reads a table, which must hold only 0 and 1, and no loop, if it is for {@code adjacency}. */
  private Matrix(Table table, boolean adjacency) {
    int top = top(table);
    int n = table.rows() - top;
    int left = table.width() - n;
    List<Cell> down = left > 0 ? table.column(0, top).toList() : List.of();
    List<Cell> across = top > 0 ? table.row(0).subList(left > 0 ? 1 : 0, table.width()) : down;
    List<String> beside = Names.of(down.stream());
    List<String> above = Names.of(across.stream());
    boolean missing = Stream.concat(down.stream(), across.stream()).anyMatch(Cell::isMissing);
    boolean named = !missing && Names.areDistinct(above) && Names.areDistinct(beside);
    if (n == 0 || left < 0 || left > 1 || !named) {
      String size = table.rows() + " rows and " + table.width() + " columns; look for totals";
      throw table.error(
          0, "a matrix is square, with different names and none missing; this has " + size);
    } else if (table.cell(0, table.width() - 1).text().matches(TOTALS)
        || table.cell(table.rows() - 1, 0).text().matches(TOTALS)) {
      throw table.error(table.rows() - 1, "remove the row and the column of totals");
    }
    int[] places = Names.find(beside, above);
    boolean same = left == 1 && IntStream.of(places).allMatch(place -> place >= 0);
    int[] columns = IntStream.range(0, n).map(i -> left + (same ? places[i] : i)).toArray();
    List<String> names = same ? beside : left == 0 ? above : names(table, beside, above);
    Key key = new Key("name", Names.count(names) ? Role.COUNTING : Role.NAMES, names);
    List<Key> keys = names.isEmpty() ? List.of() : List.of(key);
    vertices = new VertexTable(table.input().name(), n, Order.FROM_ONE, keys, Map.of());
    Map<Cell, BigDecimal> shared = new HashMap<>();
    values = new BigDecimal[n][];
    for (int i = 0; i < n; i++) {
      if (adjacency && !isZero(table.cell(top + i, columns[i]))) {
        throw table.error(top + i, "the diagonal has a loop, but graphs here are simple");
      }
      values[i] = new BigDecimal[i];
      for (int j = 0; j < i; j++) {
        BigDecimal value = entry(table, top + j, columns[i], shared);
        if (adjacency && value.signum() != 0 && value.compareTo(BigDecimal.ONE) != 0) {
          throw table.error(top + j, "an adjacency matrix holds only 0 and 1, not " + value);
        } else if (value.compareTo(entry(table, top + i, columns[j], shared)) != 0) {
          throw table.error(top + i, "the matrix is not symmetric in column " + (columns[j] + 1));
        }
        values[i][j] = value;
      }
    }
  }

  /** Reads a matrix. One that is not square, not symmetric or not complete is refused. */
  public static Matrix read(Input input) {
    return new Matrix(Table.of(input, Dialect.of(input, false).withoutComments()), false);
  }

  /** 1 if row 0 has names: it is extra, has a word, counts, or begins unlike the diagonal. */
  private static int top(Table table) {
    Cell corner = table.cell(0, 0);
    List<Cell> rest = table.row(0).subList(1, table.width());
    boolean counts = rest.size() > 2 && Names.count(Names.of(rest.stream()));
    boolean unlike = counts && corner.text().isEmpty() || !corner.equals(table.cell(1, 1));
    boolean named = unlike && (corner.isWord() || corner.text().isEmpty()) || table.shift() == 1;
    named |= rest.stream().anyMatch(Cell::isWord);
    return table.rows() > table.width() || table.rows() == table.width() && named ? 1 : 0;
  }

  /** The names, where rows and columns differ. R rewrites the columns', or counts on one side. */
  private static List<String> names(Table table, List<String> beside, List<String> above) {
    boolean columnsCount = Names.count(above);
    if (Names.count(beside)) {
      boolean madeUp = columnsCount && beside.get(0).equals("1"); // as in data.frame(A)
      return madeUp ? List.of() : columnsCount ? beside : above;
    }
    for (int i = 0; i < beside.size() && !columnsCount; i++) {
      if (!Names.letters(above.get(i)).matches("x?" + Names.letters(beside.get(i)))) {
        throw table.error(i + 1, "the rows and columns must name the same vertices");
      }
    }
    return beside;
  }

  /** Whether a table is square but for names, and holds only 0 and 1, or has no ends but a 0. */
  static boolean resembles(Columns columns) {
    Table table = columns.table();
    if (Math.abs(table.rows() - table.width()) > 1) {
      return false;
    } else if (columns.ends().size() != 2) {
      return table.column(Math.min(1, table.width() - 1), 0).anyMatch(Matrix::isZero);
    }
    int top = top(table);
    int n = table.rows() - top;
    Stream<Integer> rows = IntStream.range(top, Math.min(table.rows(), 9)).boxed();
    Stream<Cell> cells = rows.flatMap(r -> table.row(r).stream().skip(table.width() - n));
    return n > (columns.areHeaded() ? 2 : 1)
        && cells.allMatch(c -> isZero(c) || Answer.of(c) == Answer.YES);
  }

  private static boolean isZero(Cell cell) {
    return cell.isMissing() || cell.text().equals("-") || Answer.of(cell) == Answer.NO;
  }

  /** An entry. Equal ones are {@code shared}, since a few values may fill a large matrix. */
  private static BigDecimal entry(Table table, int r, int c, Map<Cell, BigDecimal> shared) {
    Cell cell = table.cell(r, c);
    BigDecimal value = shared.get(cell);
    if (value == null) {
      value = table.number(r, c);
      if (shared.size() < 4096) {
        shared.put(cell, value);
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
    Matrix matrix = new Matrix(table, true);
    Graph graph = Graph.where(matrix.values.length, (u, v) -> matrix.value(u, v).signum() != 0);
    String first = table.line(0) + (top(table) > 0 ? " is a header" : " is its first row");
    return new Network(graph, matrix.vertices, "an adjacency matrix; line " + first);
  }
}
