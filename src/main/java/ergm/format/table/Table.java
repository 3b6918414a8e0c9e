package ergm.format.table;

import ergm.format.table.Cell.Kind;
import ergm.limit.BadInputException;
import ergm.limit.Remedy;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rectangle of cells, without titles, empty rows and margins. Its users give them their meaning.
 *
 * @param top the number of titles
 * @param shift 1 if the first row is one cell short, as R's write.table leaves it above row names;
 *     it then begins with an empty cell
 */
record Table(Input input, Dialect dialect, Cells cells, int top, int left, int width, int shift) {
  private static final int MOST_TITLES = 3;

  /** The table in a text. Its titles are words unlike its rows, or rows above "from, to". */
  static Table of(Input input, Dialect dialect) {
    Cells cells = Cells.split(input, dialect.rows(), dialect.separator());
    Table all = below(input, dialect, cells, 0);
    int most = Math.min(MOST_TITLES, all.rows() - 1);
    IntStream rows = IntStream.rangeClosed(1, Columns.pair(all, Columns.ENDS).isEmpty() ? most : 0);
    int header = rows.filter(r -> Columns.areFromAndTo(all.row(r))).findFirst().orElse(0);
    int titles = 0;
    while (titles < most && all.isTitle(titles, header)) {
      titles++;
    }
    return titles == 0 ? all : below(input, dialect, cells, titles);
  }

  private static Table below(Input input, Dialect dialect, Cells cells, int top) {
    int left = Integer.MAX_VALUE;
    int right = 0;
    boolean longer = cells.rows > top + 1;
    for (int r = top; r < cells.rows; r++) {
      longer &= r == top || cells.size(r) == cells.size(top) + 1;
      for (int c = 0; c < cells.size(r); c++) {
        left = cells.isEmpty(r, c) ? left : Math.min(left, c);
        right = cells.isEmpty(r, c) ? right : Math.max(right, c + 1);
      }
    }
    int shift = longer && right > cells.size(top) ? 1 : 0;
    return new Table(input, dialect, cells, top, left, Math.max(0, right - left), shift);
  }

  private boolean isTitle(int r, int header) {
    List<Cell> filled = row(r).stream().filter(cell -> !cell.text().isEmpty()).toList();
    if (r < header) {
      IntStream edges = IntStream.range(header + 1, size(r) == size(header) ? rows() : 0);
      return edges.allMatch(edge -> Collections.disjoint(row(edge), filled));
    }
    long usual = row(rows() - 1).stream().filter(cell -> !cell.text().isEmpty()).count();
    int size = cells.size(r) - left;
    // R and pandas may write one heading above row names and a column.
    boolean heading =
        size == usual - 1 ? filled.get(0).quoted() : size == 2 && cells.isEmpty(r, left);
    boolean misfit = filled.size() == 1 || isSpaced() && (size > usual || size < usual - 1);
    return usual > 1 && misfit && !heading && filled.get(0).isWord();
  }

  /** A complaint about a row. */
  BadInputException error(int r, String cause, Remedy... remedies) {
    return input.error(line(r), cause, remedies);
  }

  boolean isSpaced() {
    return dialect.separator() == ' ';
  }

  /** The number of rows, with the header if there is one. */
  int rows() {
    return cells.rows - top;
  }

  private int size(int r) {
    return cells.size(top + r) - left + (r == 0 ? shift : 0);
  }

  /** The line of the file on which a row starts. */
  int line(int r) {
    return cells.lines[top + r];
  }

  /** A cell as it is written. */
  Cell cell(int r, int c) {
    return cells.cell(top + r, left + c - (r == 0 ? shift : 0));
  }

  /** A cell as a value. 1.250 or 1,250 is read only if its mark is the table's decimal mark. */
  Cell value(int r, int c) {
    Cell cell = cell(r, c);
    String text = cell.text();
    if (cell.quoted() || dialect.mark() == '.' && text.indexOf(',') < 0 || cell.isWord()) {
      return cell;
    } else if (text.length() > 4
        && text.indexOf(dialect.mark()) < 0
        && text.matches(Dialect.THOUSANDS)) {
      throw error(r, "the mark in '" + text + "' may mark thousands; remove it, or add a final 0");
    }
    return new Cell(text.replace(',', '.'), false);
  }

  List<Cell> row(int r) {
    return IntStream.range(0, Math.min(width, size(r))).mapToObj(c -> cell(r, c)).toList();
  }

  /** The first row, as a heading for each column. */
  List<String> headings() {
    return IntStream.range(0, width).mapToObj(c -> cell(0, c).text()).toList();
  }

  /** A view of a column, from row {@code first} down. */
  List<Cell> column(int c, int first) {
    return new AbstractList<>() {
      @Override
      public Cell get(int index) {
        return cell(first + index, c);
      }

      @Override
      public int size() {
        return rows() - first;
      }
    };
  }

  /** What a column holds, from row {@code first} down. */
  Kind kind(int c, int first) {
    Kind kind = Kind.MISSING;
    for (int r = first; r < rows() && kind != Kind.WORD; r++) {
      Kind own = cell(r, c).kind();
      kind = own.compareTo(kind) > 0 ? own : kind;
    }
    return kind;
  }

  /** Whether a row looks like a header: it is all words, and one has only numbers below it. */
  boolean headsNumbers(int r) {
    return row(r).stream().allMatch(Cell::isWord)
        && IntStream.range(0, row(r).size())
            .mapToObj(c -> kind(c, r + 1))
            .anyMatch(kind -> kind != Kind.WORD && kind != Kind.MISSING);
  }

  /** Whether the first column holds different integers, and no heading says what else they are. */
  boolean hasRowNumbers(int first) {
    Stream<String> integers = column(0, first).stream().map(Cell::text).takeWhile(Names::isInteger);
    return (first == 0 || width > 1 && cell(0, 0).text().matches("|X|Unnamed: 0|\\.\\.\\.1|index"))
        && integers.mapToLong(Long::parseLong).sorted().distinct().count() == rows() - first;
  }

  /** Refuses a row whose cells may not be under their headings. */
  void requireAligned() {
    for (int r = 1; r < rows(); r++) {
      if (isSpaced() ? size(r) != size(0) : Math.min(width, size(r)) > size(0)) {
        String cause = "this row has " + size(r) + " cells, but the first has " + size(0);
        throw error(r, cause + "; use one separator throughout, and quote cells that hold it");
      }
    }
  }
}
