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

  /** What a cell holds; WHOLE is 3.0 or 3.000e+00. That of a column is the last among its cells. */
  enum Kind {
    MISSING,
    INTEGER,
    WHOLE,
    NUMBER,
    QUOTED_NUMBER,
    WORD
  }

  /** Whether the cell says that its value is unknown. */
  public boolean isMissing() {
    return text.isEmpty() || !quoted && MISSING.contains(text);
  }

  Kind kind() {
    if (Names.isInteger(text)) {
      return quoted ? Kind.QUOTED_NUMBER : Kind.INTEGER;
    } else if (!Decimals.isNumber(text.replace(',', '.'))) {
      Kind other = FLAG_OR_INFINITY.matcher(text).matches() ? Kind.NUMBER : Kind.WORD;
      return isMissing() ? Kind.MISSING : other;
    }
    boolean whole =
        WHOLE.matcher(text).matches() && new BigDecimal(text).stripTrailingZeros().scale() <= 0;
    return quoted ? Kind.QUOTED_NUMBER : whole ? Kind.WHOLE : Kind.NUMBER;
  }

  boolean isWord() {
    return kind() == Kind.WORD;
  }

  boolean isWhole() {
    return Names.isInteger(text) || kind() == Kind.WHOLE;
  }

  /** The cell as a name. If all names are {@code whole}, then 3.0 is 3. */
  String name(boolean whole) {
    return whole && !Names.isInteger(text) ? new BigDecimal(text).toBigInteger().toString() : text;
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
