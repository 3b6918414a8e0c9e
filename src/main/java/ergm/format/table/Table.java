package ergm.format.table;

import ergm.format.table.Cell.Kind;
import ergm.limit.BadInputException;
import ergm.limit.Remedy;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rectangle of cells, without titles, empty rows and margins. Row 0 may be a header.
 *
 * @param top the number of titles
 * @param shift 1 if row 0 is one cell short, as R's write.table leaves it above row names
 */
record Table(Input input, Dialect dialect, Cells cells, int top, int left, int width, int shift) {
  /** Words for nobody, footers, pieces of another notation, and a spreadsheet's rounded id. */
  private static final Pattern NOBODY =
      Pattern.compile(
          "(?i:none|missing|unknown|undefined|<?null>?|n\\.a\\.?|\\(blank\\)|-?inf)|nil|NA_\\w+_|\\p{Pd}++"
              + "|[#%]( .*)?|(Grand )?Totals?|TOTAL|Sum|Mean|Average|(Source|Note)s?: .*|\\(\\d+ rows\\)"
              + "|[(\\[{][^)\\]}]*+|.*:|\\w++(--|->)\\w++|\\d\\.\\d++E\\+\\d\\d");

  /** The table in a text, below up to three titles. */
  static Table of(Input input, Dialect dialect) {
    Cells cells = Cells.split(input, dialect.rows(), dialect.separator());
    if (cells.rows == 0) {
      throw input.error("there is no graph or table in it");
    }
    Table all = below(input, dialect, cells, 0);
    long titles = IntStream.range(0, Math.min(3, cells.rows - 1)).takeWhile(all::isTitle).count();
    return titles == 0 ? all : below(input, dialect, cells, (int) titles);
  }

  private static Table below(Input input, Dialect dialect, Cells cells, int top) {
    int right = IntStream.range(top, cells.rows).map(cells::used).max().orElseThrow();
    IntStream rest = IntStream.range(top + 1, cells.rows);
    int shift = right == cells.size(top) + 1 && rest.allMatch(r -> cells.size(r) == right) ? 1 : 0;
    Table wide = new Table(input, dialect, cells, top, 0, right, shift);
    int left = (int) IntStream.range(0, right).takeWhile(wide::isEmpty).count();
    return new Table(input, dialect, cells, top, left, right - left, shift);
  }

  /** A title is above "from, to" and unlike it; or is words, too many or too few for a row. */
  private boolean isTitle(int r) {
    List<Cell> filled = row(r).stream().filter(cell -> !cell.text().isEmpty()).toList();
    int size = cells.size(r) - left;
    int usual = cells.used(rows() - 1) - left;
    // R and pandas may write one heading above row names and a column.
    boolean heading =
        size == usual - 1 ? filled.get(0).quoted() : size == 2 && cell(r, 0).text().isEmpty();
    boolean misfit = filled.size() == 1 || isSpaced() && (size > usual || size < usual - 1);
    int header = IntStream.range(0, Math.min(4, rows())).filter(this::hasFromAndTo).min().orElse(0);
    return r < header && cells.size(r) != cells.size(header)
        || usual > 1 && misfit && !heading && filled.get(0).isWord();
  }

  /** Whether a row has the headings that no two vertices have. */
  boolean hasFromAndTo(int r) {
    List<String> all = row(r).stream().map(cell -> cell.text().toLowerCase(Locale.ROOT)).toList();
    return all.containsAll(List.of("from", "to")) || all.containsAll(List.of("source", "target"));
  }

  BadInputException error(int r, String cause, Remedy... remedies) {
    return input.error(line(r), cause, remedies);
  }

  boolean isSpaced() {
    return dialect.separator() == ' ';
  }

  int rows() {
    return cells.rows - top;
  }

  /** The line of the file on which a row starts. */
  int line(int r) {
    return cells.lines[top + r];
  }

  /** A cell as it is written. */
  Cell cell(int r, int c) {
    return cells.cell(top + r, left + c - (r == 0 ? shift : 0));
  }

  /** A value, which must be there. 1.250 or 1,250 is read only with the table's decimal mark. */
  Cell value(int r, int c) {
    Cell cell = cell(r, c);
    String text = cell.text();
    if (cell.isMissing()) {
      throw error(r, "the entry in column " + (c + 1) + " is missing");
    } else if (dialect.mark() == '.' && (cell.quoted() || text.indexOf(',') < 0) || cell.isWord()) {
      return cell;
    } else if (text.indexOf(dialect.mark()) < 0 && text.matches(Dialect.THOUSANDS)) {
      throw error(r, "the mark in '" + text + "' may mark thousands; remove it, or add a final 0");
    }
    return cell.quoted() ? cell : new Cell(text.replace(',', '.'), false);
  }

  BigDecimal number(int r, int c) {
    return value(r, c).number().orElseThrow(() -> error(r, "column " + (c + 1) + " has no number"));
  }

  /** The letters of a column's heading, if the data begin below it in row {@code first}. */
  String heading(int first, int c) {
    return first == 0 ? "" : Names.letters(cell(0, c).text());
  }

  /** The columns whose heading matches a pattern. */
  List<Integer> headed(int first, String regex) {
    Predicate<String> fits = Pattern.compile(regex).asMatchPredicate();
    return IntStream.range(0, width).filter(c -> fits.test(heading(first, c))).boxed().toList();
  }

  List<Cell> row(int r) {
    return IntStream.range(0, width).mapToObj(c -> cell(r, c)).toList();
  }

  /** The cells of a column, from row {@code first} down. */
  Stream<Cell> column(int c, int first) {
    return IntStream.range(first, rows()).mapToObj(r -> cell(r, c));
  }

  boolean isEmpty(int c) {
    return column(c, 0).allMatch(cell -> cell.text().isEmpty());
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
    Stream<Kind> below = IntStream.range(0, width).mapToObj(c -> kind(c, r + 1));
    return row(r).stream().allMatch(Cell::isWord)
        && below.anyMatch(kind -> kind != Kind.WORD && kind != Kind.MISSING);
  }

  /** Whether the first column holds different integers, and no heading says what else they are. */
  boolean hasRowNumbers(int first) {
    Stream<String> integers = column(0, first).map(Cell::text).takeWhile(Names::isInteger);
    return (first == 0 || width > 1 && cell(0, 0).text().matches("|X|Unnamed: 0|\\.\\.\\.1|index"))
        && integers.mapToLong(Long::parseLong).sorted().distinct().count() == rows() - first;
  }

  /** Refuses a cell that should name a vertex, if it is missing or may stand for none. */
  void requireName(int r, int c) {
    Cell cell = cell(r, c);
    if (cell.text().isEmpty()) {
      throw error(r, "a vertex is missing in column " + (c + 1) + "; use one separator");
    } else if (Names.hasControl(cell.text())) {
      throw error(r, "a vertex name has a line break or another control character");
    } else if (cell.isMissing() || !cell.quoted() && NOBODY.matcher(cell.text()).matches()) {
      String cause = cell.isMissing() ? " is a missing value" : " may be no vertex";
      throw error(r, Input.quote(cell.text()) + cause + "; quote it if it is a name");
    }
  }

  /** Refuses a row whose cells may not be under their headings. */
  void requireAligned() {
    int size = cells.size(top) + shift;
    for (int r = 1; r < rows(); r++) {
      if (isSpaced() ? cells.size(top + r) != size : cells.used(top + r) > size) {
        String cause = "this row has " + cells.size(top + r) + " cells, but the first has " + size;
        throw error(r, cause + "; check separators and quotes, and put '# ' before titles");
      }
    }
  }
}
