package ergm.format.table;

import ergm.number.Decimals;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One value of a table, or one attribute in a graph file.
 *
 * @param text the value, without quotation marks
 * @param quoted whether the file marks it as text, so that "NA" is not missing, nor "1.10" 1.1
 */
public record Cell(String text, boolean quoted) {
  /** A cell with nothing in it. */
  public static final Cell EMPTY = new Cell("", false);

  /** What programs write for a missing value, and spreadsheets for a formula that has none. */
  private static final Set<String> MISSING =
      Set.of(
          ("NA na NaN nan NAN N/A n/a NULL null <NA> NaT \\N . ?"
                  + " #N/A #NA #N/V #NV #NAME? #DIV/0! #REF! #VALUE! #NUM! #NULL! #SPILL!")
              .split(" "));

  private static final Pattern WHOLE =
      Pattern.compile("-?\\d{1,15}\\.0++|\\d(\\.\\d{1,20})?(e\\+[01]|E\\+0)\\d");
  private static final Pattern FLAG_OR_INFINITY = Pattern.compile("(?i)true|false|[-+]?inf");

  /** What a cell holds. That of a column is the last among its cells. */
  enum Kind {
    MISSING,
    INTEGER,
    /** A whole number saved as a decimal, such as 3.0 or 3.000e+00. */
    WHOLE,
    NUMBER,
    QUOTED_NUMBER,
    WORD
  }

  /** Whether the cell says that its value is unknown. */
  public boolean isMissing() {
    return text.isEmpty()
        || !quoted && (text.length() <= 4 || text.startsWith("#")) && MISSING.contains(text);
  }

  Kind kind() {
    if (Names.isInteger(text)) {
      return quoted ? Kind.QUOTED_NUMBER : Kind.INTEGER;
    } else if (!Decimals.isNumber(text.replace(',', '.'))) {
      return isMissing()
          ? Kind.MISSING
          : FLAG_OR_INFINITY.matcher(text).matches() ? Kind.NUMBER : Kind.WORD;
    }
    boolean whole =
        WHOLE.matcher(text).matches() && new BigDecimal(text).stripTrailingZeros().scale() <= 0;
    return quoted ? Kind.QUOTED_NUMBER : whole ? Kind.WHOLE : Kind.NUMBER;
  }

  boolean isWord() {
    return kind() == Kind.WORD;
  }

  /** Whether the cell is an integer, or a whole number saved as a decimal. */
  boolean isWhole() {
    return Names.isInteger(text) || kind() == Kind.WHOLE;
  }

  /** The number in the cell, which is 1 for TRUE and 0 for FALSE. */
  Optional<BigDecimal> number() {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> Optional.of(BigDecimal.ONE);
      case "false" -> Optional.of(BigDecimal.ZERO);
      default -> Decimals.parse(text);
    };
  }
}
