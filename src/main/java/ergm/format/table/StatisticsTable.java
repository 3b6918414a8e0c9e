package ergm.format.table;

import ergm.limit.Limits;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A table with a row for each draw, as R writes statnet's {@code simulate(output = "stats")}. */
public final class StatisticsTable {
  private StatisticsTable() {}

  /** For each row below the header, the values of these statistics. Other columns are ignored. */
  public static List<List<BigDecimal>> read(Input input, List<String> statistics) {
    Table table = Table.of(input, Dialect.of(input, false));
    if (table.rows() < 2) {
      throw input.error("a table of statistics needs a header, and a row for each draw");
    }
    Limits.DRAWS.check(table.rows() - 1L);
    table.requireAligned();
    List<String> headings = table.row(0).stream().map(Cell::text).toList();
    int[] columns = statistics.stream().mapToInt(name -> column(table, headings, name)).toArray();
    List<List<BigDecimal>> rows = new ArrayList<>();
    for (int r = 1; r < table.rows(); r++) {
      int row = r;
      rows.add(IntStream.of(columns).mapToObj(c -> table.number(row, c)).toList());
    }
    return rows;
  }

  /** The column with this heading or, failing that, the only one that R may have made of it. */
  private static int column(Table table, List<String> headings, String name) {
    if (headings.contains(name)) {
      return headings.indexOf(name);
    }
    List<String> near = headings.stream().filter(h -> plain(h).equals(plain(name))).toList();
    if (near.size() != 1) {
      throw table.error(0, "the header has no column for the statistic " + Input.quote(name));
    }
    return headings.indexOf(near.get(0));
  }

  /** A name without offset(), and with dots for the signs that a data frame replaces. */
  private static String plain(String name) {
    return name.replaceFirst("^offset[(.](.*)[).]$", "$1").replaceAll("[^\\p{L}\\p{N}_]", ".");
  }
}
