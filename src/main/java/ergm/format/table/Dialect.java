package ergm.format.table;

import ergm.limit.Limits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a table is written: its separator, and the comments above it.
 *
 * @param mark the decimal mark: what a number shows, or else a comma only among semicolons
 * @param comments the lines above the first row
 * @param rows the text, with those lines left empty
 */
record Dialect(char separator, char mark, String comments, String rows) {
  /** A number whose mark may be a decimal mark, or may mark thousands. */
  static final String THOUSANDS = "-?[1-9]\\d{0,2}[.,]\\d{3}";

  /** The number of lines that decide the separator. */
  private static final int SAMPLE = 40;

  /** Excel's way to name the separator. */
  private static final Pattern HINT = Pattern.compile("(?i)\"?sep=(.)\"?(?=[\\r\\n])");

  /** What networkx appends to an edge, such as {@code {}} or {@code {'weight': 2}}. */
  private static final Pattern DICTIONARY =
      Pattern.compile("(?m)^([^{\"\\r\\n]*+)(\\{(?:'.*)?})[ \\t]*+$");

  /** A quoted cell; or else, as readr writes it among tabs, a bare one with its quotes doubled. */
  private static final Pattern DOUBLED_QUOTES =
      Pattern.compile(
          "(?<![^\\t\\r\\n])(?:(?=\"*+[^\"\\t\\r\\n])((?:[^\"\\t\\r\\n]*+\"\")++[^\"\\t\\r\\n]*+)"
              + "|(?:\"[^\"]*+\")++)(?![^\\t\\r\\n])");

  private static final Pattern COMMENT = Pattern.compile("(?m)^ *+[#%].*+|(?<= )# [^\"\\r\\n]*+$");
  private static final String DECIMAL_COMMAS = "(?:[^,]|(?<=\\d),(?=\\d++(?!,)))*+";

  static Dialect of(Input input) {
    Matcher hint = HINT.matcher(input.text());
    boolean hinted = hint.lookingAt();
    String text = hinted ? input.text().substring(hint.end()) : input.text();
    char separator = hinted ? input.text().charAt(hint.start(1)) : separator(input);
    if (" \t;,|:".indexOf(separator) < 0) {
      throw input.error(1, "the separator must be a space, a tab or one of ; , | :");
    }
    // Where spaces do not separate cells, #java,Ana is a row.
    String opener = separator == ' ' ? "[#%]" : "[#%](?![^\\s#%].*?[" + separator + "])";
    Matcher above = Pattern.compile("(?:\\s++|" + opener + ".*+)*+").matcher(text);
    String comments = text.substring(0, above.lookingAt() ? above.end() : 0);
    if (!comments.isBlank()) {
      text = comments.replaceAll(".", "") + text.substring(comments.length());
    }
    if (separator == '\t' && text.contains("\"\"")) {
      text = DOUBLED_QUOTES.matcher(text).replaceAll(m -> m.group(1) == null ? "$0" : "\"$1\"");
    }
    if (separator == ' ' || separator == '\t') {
      text = text.replace("\\\"", "\"\""); // as R's write.table escapes it
    }
    if (text.contains("{'")) {
      text = DICTIONARY.matcher(text).replaceAll(m -> "$1" + quoted(String.valueOf(m.group(2))));
    }
    text = separator == ' ' ? text.replace('\t', ' ').replace('\u00A0', ' ') : text;
    boolean comma = separator != ',' && (shows(text, ',') || separator == ';' && !shows(text, '.'));
    return new Dialect(separator, comma ? ',' : '.', comments, text);
  }

  private static boolean shows(String text, char mark) {
    String decimal = "(?<![^;\\s])(?!" + THOUSANDS + "\\b)-?\\d++[" + mark + "]\\d";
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

  /**
   * A tab, if every line from the first tab on has one. Otherwise whichever of semicolon and comma
   * is in more lines, if that is at least half of them. Otherwise spaces.
   */
  private static char separator(Input input) {
    List<String> lines =
        input.text().lines().map(Dialect::bare).filter(s -> !s.isEmpty()).limit(SAMPLE).toList();
    List<String> tabbed = lines.stream().dropWhile(line -> !line.contains("\t")).toList();
    List<String> commas = lines.stream().filter(line -> line.contains(",")).toList();
    long semicolons = lines.stream().filter(line -> line.contains(";")).count();
    boolean decimal = commas.stream().allMatch(line -> line.matches(DECIMAL_COMMAS));
    if (!lines.isEmpty() && lines.stream().allMatch(line -> line.matches(".*[ \\t;,]\\{}"))) {
      return lines.get(0).charAt(lines.get(0).length() - 3);
    } else if (2 * tabbed.size() > lines.size()
        && tabbed.stream().allMatch(s -> s.contains("\t"))) {
      return '\t';
    } else if (2 * Math.max(semicolons, commas.size()) < lines.size()) {
      return ' ';
    } else if (semicolons > commas.size() || semicolons == commas.size() && decimal) {
      return ';';
    } else if (semicolons == commas.size()
        || decimal && commas.stream().anyMatch(line -> line.contains(" "))) {
      String other = semicolons == commas.size() ? "semicolons" : "spaces";
      String cause = "its cells may be separated by commas or by " + other;
      throw input.error(cause + "; quote them, or begin the file with a line such as 'sep=,'");
    }
    return ',';
  }

  /** A line without the content of its quoted cells and its dictionary. A comment is empty. */
  private static String bare(String line) {
    Limits.ROW_LENGTH.check(line.length());
    String row = DICTIONARY.matcher(line.strip()).replaceFirst("$1{}");
    return row.matches("[#%]++(\\s.*+)?") ? "" : row.replaceAll("\"[^\"]*+\"", "q");
  }
}
