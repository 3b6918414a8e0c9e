package ergm.format.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of vertices, as files spell them. */
final class Names {
  /** The order of the numbers in names that differ in nothing else. */
  static final Comparator<String> NUMERICALLY =
      Comparator.comparingInt(String::length).thenComparing(name -> name);

  private static final int MOST_DIGITS = 18;
  private static final Pattern NOT_LETTER =
      Pattern.compile("[^\\p{L}\\p{N}\\p{M}]|\\p{InCombiningDiacriticalMarks}");

  /** Words for nobody, footers, pieces of another notation, and a spreadsheet's rounded id. */
  private static final Pattern NOBODY =
      Pattern.compile(
          "(?i:none|missing|unknown|undefined|<?null>?|n\\.a\\.?|\\(blank\\)|-?inf)|nil|NA_\\w+_|\\p{Pd}++"
              + "|[#%]( .*)?|(Grand )?Totals?|TOTAL|Sum|Mean|Average|(Source|Note)s?: .*|\\(\\d+ rows\\)"
              + "|[(\\[{][^)\\]}]*+|.*:|\\w++(--|->)\\w++|\\d\\.\\d++E\\+\\d\\d");

  private Names() {}

  /** The names in a column. If all are whole numbers, then 3.0 and 3.000e+00 are 3. */
  static List<String> of(List<Cell> cells) {
    boolean whole = cells.stream().allMatch(Cell::isWhole);
    return cells.stream().map(cell -> whole ? integer(cell) : composed(cell.text())).toList();
  }

  /** A name, where a whole number is spelled as an integer. */
  static String integer(Cell cell) {
    String text = cell.text();
    return cell.kind() == Cell.Kind.WHOLE ? new BigDecimal(text).toBigInteger().toString() : text;
  }

  /** One spelling for each accented letter. */
  static String composed(String name) {
    boolean plain = name.chars().allMatch(c -> c < '\u0300'); // the first combining accent
    return plain ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Whether a name is an integer that fits a long. */
  static boolean isInteger(String name) {
    int start = name.startsWith("-") ? 1 : 0;
    boolean digits = name.length() > start && name.length() <= MOST_DIGITS;
    for (int i = start; digits && i < name.length(); i++) {
      digits = name.charAt(i) >= '0' && name.charAt(i) <= '9';
    }
    return digits;
  }

  /** What is left of a name without its letter case, accents, spaces and punctuation. */
  static String letters(String name) {
    String decomposed = Normalizer.normalize(name, Normalizer.Form.NFKD);
    return NOT_LETTER.matcher(decomposed.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  /** Whether a cell may stand for no vertex, although it would do as a value. */
  static boolean mayBeNobody(Cell cell) {
    return !cell.quoted() && NOBODY.matcher(cell.text()).matches();
  }

  static boolean hasControl(String name) {
    return name.chars().anyMatch(Character::isISOControl);
  }

  /** Whether each cell names another vertex. */
  static boolean areDistinct(List<Cell> cells) {
    return cells.stream().noneMatch(cell -> cell.isMissing() || hasControl(cell.text()))
        && new HashSet<>(of(cells)).size() == cells.size();
  }
}
