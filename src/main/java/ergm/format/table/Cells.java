package ergm.format.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import ergm.limit.Limits;
import ergm.limit.TooLargeException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.BitSet;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The rows that FastCSV finds in a text, without the empty ones. Cells are trimmed, and packed end
 * to end, since a table may have tens of millions.
 */
final class Cells extends AbstractBaseCsvCallbackHandler<@Nullable Object> {
  int rows;

  /** The line on which each row starts. */
  int[] lines = new int[16];

  private final boolean spaced;
  private final StringBuilder characters;
  private final BitSet quoted = new BitSet();
  private int[] cellStarts = new int[16];
  private int[] rowStarts = new int[16];
  private int cells;

  private Cells(boolean spaced, int capacity) {
    this.spaced = spaced;
    this.characters = new StringBuilder(capacity);
  }

  /** Splits a text. A run of spaces is one separator. */
  static Cells split(Input input, String text, char separator) {
    Cells cells = new Cells(separator == ' ', text.length());
    try {
      CsvReader.builder()
          .fieldSeparator(separator)
          .trimWhitespacesAroundQuotes(separator != ' ' && text.indexOf('"') >= 0)
          .allowUnclosedQuote(false)
          .build(cells, new StringReader(text))
          .forEach(none -> {});
    } catch (CsvParseException e) {
      throw e.getCause() instanceof TooLargeException limit
          ? limit
          : input.error(cells.getStartingLineNumber(), "a quotation mark is unclosed or misplaced");
    }
    return cells;
  }

  int size(int row) {
    return rowStarts[row + 1] - rowStarts[row];
  }

  /** The number of cells in a row, up to the last that is not empty. */
  int used(int row) {
    int end = rowStarts[row + 1];
    while (cellStarts[end - 1] == cellStarts[end]) {
      end--;
    }
    return end - rowStarts[row];
  }

  /** A cell, which is empty outside its row. */
  Cell cell(int row, int column) {
    int cell = rowStarts[row] + column;
    return column < 0 || column >= size(row)
        ? Cell.EMPTY
        : new Cell(characters.substring(cellStarts[cell], cellStarts[cell + 1]), quoted.get(cell));
  }

  @Override
  protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
    int from = offset;
    int to = offset + length;
    while (from < to && isBlank(buffer[from])) {
      from++;
    }
    while (from < to && isBlank(buffer[to - 1])) {
      to--;
    }
    if (from < to || inQuotes || !spaced) {
      characters.append(buffer, from, to - from);
      quoted.set(cells, inQuotes);
      cellStarts = withRoom(cellStarts, ++cells);
      cellStarts[cells] = characters.length();
      Limits.ROW_LENGTH.check(characters.length() - cellStarts[rowStarts[rows]] + index);
    }
  }

  /** Keeps the row here, and hands FastCSV nothing, so rows may differ in length. */
  @Override
  protected @Nullable Object buildRecord() {
    if (characters.length() == cellStarts[rowStarts[rows]]) {
      cells = rowStarts[rows];
    } else {
      Limits.EDGES.check(rows);
      lines[rows] = (int) getStartingLineNumber();
      rowStarts = withRoom(rowStarts, ++rows);
      lines = withRoom(lines, rows);
      rowStarts[rows] = cells;
    }
    return null;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
  }

  /** The array, or a longer copy if it has no such index. */
  static int[] withRoom(int[] array, int index) {
    return index < array.length ? array : Arrays.copyOf(array, index + index / 2);
  }
}
