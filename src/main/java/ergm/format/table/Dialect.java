package ergm.format.table;

import ergm.limit.Limits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a table is written.
 *
 * @param mark the decimal mark: what a number shows, or else a comma only among semicolons
 * @param comments the lines above the first row
 * @param rows the text as CSV, with those lines left empty
 */
record Dialect(char separator, char mark, String comments, String rows) {
  /** A number whose mark may be a decimal mark, or may mark thousands. */
  static final String THOUSANDS = "-?[1-9]\\d{0,2}[.,]\\d{3}";

  /** Excel's way to name the separator. */
  private static final String HINT = "\"?(?i:sep)=(.)\"?(?=[\\r\\n])";

  /** What networkx appends to an edge, such as {@code {'weight': 2}}. */
  private static final Pattern DICTIONARY = Pattern.compile("(?m)^([^{\"\\r\\n]*+)(\\{'.*})\\h*+$");

  /** A quoted cell; or else, as readr writes it among tabs, a bare one with its quotes doubled. */
  private static final Pattern UNENCLOSED =
      Pattern.compile(
          "(?<![^\\t\\r\\n])(?:(?=\"*+[^\"\\t\\r\\n])((?:[^\"\\t\\r\\n]*+\"\")++[^\"\\t\\r\\n]*+)"
              + "|(?:\"[^\"]*+\")++)(?![^\\t\\r\\n])");

  private static final Pattern COMMENT = Pattern.compile("(?m)^ *+[#%].*+|(?<= )# [^\"\\r\\n]*+$");

  /** The dialect of a text, which {@code mayBeList} of names with spaces in them. */
  static Dialect of(Input input, boolean mayBeList) {
    String text = Names.composed(input.text());
    Matcher hint = Pattern.compile(HINT).matcher(text);
    char separator = hint.lookingAt() ? text.charAt(hint.start(1)) : separator(input, mayBeList);
    if (" \t;,|:".indexOf(separator) < 0) {
      throw input.error(1, "the separator must be a space, a tab or one of ; , | :");
    }
    // Where spaces do not separate cells, #java,Ana is a row.
    String opener = separator == ' ' ? "[#%]" : "[#%](?![^\\s#%].*?[" + separator + "])";
    String line = "(?:\\h*+(?:" + HINT + "|" + opener + ".*+)?(?:\\R|\\z))*+";
    Matcher above = Pattern.compile(line).matcher(text);
    String comments = text.substring(0, above.lookingAt() ? above.end() : 0);
    text = comments.replaceAll(".", "").concat(text.substring(comments.length()));
    if (separator == '\t' && text.contains("\"\"")) {
      text = UNENCLOSED.matcher(text).replaceAll(m -> m.group(1) == null ? "$0" : "\"$1\"");
    }
    text = separator <= ' ' ? text.replace("\\\"", "\"\"") : text; // as R's write.table escapes it
    if (text.contains("{'")) {
      text = DICTIONARY.matcher(text).replaceAll(m -> "$1" + quoted(String.valueOf(m.group(2))));
    }
    text = separator == ' ' ? text.replace('\t', ' ').replace('\u00A0', ' ') : text;
    boolean comma = separator != ',' && (shows(text, ',') || separator == ';' && !shows(text, '.'));
    return new Dialect(separator, comma ? ',' : '.', comments, text);
  }

  private static boolean shows(String text, char mark) {
    String decimal = "(?<![^;\\s\"])(?!" + THOUSANDS + "\\b)-?\\d++[" + mark + "]\\d";
    return text.indexOf(mark) >= 0 && Pattern.compile(decimal).matcher(text).find();
  }

  private static String quoted(String cell) {
    return Matcher.quoteReplacement('"' + cell.replace("\"", "\"\"") + '"');
  }

  /** Among spaces, and without a header, comments stand anywhere. */
  Dialect withoutComments() {
    boolean marked = separator == ' ' && (rows.contains("#") || rows.contains("%"));
    return marked ? new Dialect(' ', mark, comments, COMMENT.matcher(rows).replaceAll("")) : this;
  }

  /** The tab, semicolon or comma that most of the first 40 lines have, or else the space. */
  private static char separator(Input input, boolean mayBeList) {
    List<String> lines =
        input.text().lines().map(Dialect::bare).filter(s -> !s.isEmpty()).limit(40).toList();
    List<String> tabbed = lines.stream().dropWhile(line -> !line.contains("\t")).toList();
    long semicolons = count(lines, ";");
    long commas = count(lines, ",");
    boolean decimal = count(lines, "(?<!\\d),|,(?!\\d++(?!,))") == 0;
    if (count(lines, "[ \\t;,]\\{}$") == Math.max(1, lines.size())) {
      return lines.get(0).charAt(lines.get(0).length() - 3);
    } else if (2 * tabbed.size() > lines.size() && count(tabbed, "\\t") == tabbed.size()) {
      return '\t';
    } else if (2 * Math.max(semicolons, commas) < Math.max(1, lines.size())) {
      return mayBeList && count(lines, "^[^\\s\"]++$") > 0 ? '\t' : ' ';
    } else if (semicolons > commas || semicolons == commas && decimal) {
      return ';';
    } else if (semicolons == commas || decimal && count(lines, "^(?=.*,).* ") > 0) {
      String cause = "its cells may be separated by commas or by semicolons or spaces";
      throw input.error(cause + "; quote them, or begin the file with a line such as 'sep=,'");
    }
    return ',';
  }

  private static long count(List<String> lines, String regex) {
    return lines.stream().filter(Pattern.compile(regex).asPredicate()).count();
  }

  /** A line without the content of its quoted cells and its dictionary. A comment is empty. */
  private static String bare(String line) {
    Limits.ROW_LENGTH.check(line.length());
    String row = DICTIONARY.matcher(line.strip()).replaceFirst("$1{}");
    return row.matches("[#%]++(\\s.*+)?") ? "" : row.replaceAll("\"[^\"]*+\"", "\"\"");
  }
}
