package ergm.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The formats in which graphs are read. */
public enum GraphFormat {
  GRAPH6,
  GRAPHML,
  GML,
  DOT,
  DIMACS,
  PAJEK,
  EDGES,
  MATRIX;

  /** How much of a file is looked at to tell its format. */
  private static final int OPENING = 1 << 16;

  /** White space and DOT's comments. */
  private static final String GAP = "(?:\\s|(?s:/\\*.*?\\*/)|//.*+)*+";

  /** How files that are not read begin, and what they are. */
  private static final List<List<String>> OTHERS =
      List.of(
          List.of("\\s*+(\\{\\s*+\"|\\[\\s*+[\\[{]\\s*+[\"\\d])", "JSON"),
          List.of("(<\\?[^>]*+>)?\\s*+<gexf", "GEXF"),
          List.of("%%MatrixMarket", "Matrix Market"),
          List.of("LEDA\\.GRAPH", "LEDA"),
          List.of("(?i)dl[\\s,]++n\\s*+=", "UCINET's DL"),
          List.of(
              "# \\d++\\R(\\d++( \\S++)?\\R)++# \\d++\\R|# \\S++\\R([^#\\s\\d]\\S*+ [\\d.e-]++\\R)++# \\S++\\R"
                  + "|(?ms)# \\S++\\R.{0,999}?^(\\S++)( [\\d.e-]++)?$.{0,9999}?^# \\4$",
              "LGL"),
          List.of("#.*+\\R# GMT ", "networkx's adjacency list"));

  /**
   * The format that the content announces, whatever the file is called. Tables announce nothing,
   * and come back as {@link #EDGES}.
   */
  static GraphFormat announcedBy(Source source) {
    String opening = source.text().substring(0, Math.min(OPENING, source.text().length()));
    refuseOthers(source, opening);
    String text = opening.replaceAll("(?m)^[ \\t]*+(#|%|//).*", "").strip();
    if (text.matches("(?s)<[?!a-zA-Z].*") && text.indexOf('>') > 0) {
      return GRAPHML;
    } else if (has(text, "(?m)^[ \\t]*+\\*(vertices|network)\\b")) {
      return PAJEK;
    } else if (has(text, "(?m)^[ \\t]*+p[ \\t]++[a-z]++[ \\t]++\\d++[ \\t]++\\d")) {
      return DIMACS;
    } else if (has(
        text,
        "\\A"
            + GAP
            + "(strict"
            + GAP
            + ")?(di)?graph\\b"
            + GAP
            + "(\"[^\"]*+\"|[^\\s{\\[/,;]*+)"
            + GAP
            + "\\{")) {
      return DOT;
    } else if (has(
        text, "(?m)^[ \\t]*+(\\w++\\s++(\"[^\"]*+\"|[\\d.]++)\\s++){0,9}graph\\s*+\\[")) {
      return GML;
    }
    // No table is one unbroken word of these characters a line.
    String first = text.lines().findFirst().orElse("").strip();
    boolean sixBit = first.startsWith(">>") || first.matches("[:&]?[?-~]++");
    return sixBit && text.lines().allMatch(line -> line.strip().matches("[^ \\t,;]*+"))
        ? GRAPH6
        : EDGES;
  }

  /** Names the formats that would otherwise be taken for a table. */
  private static void refuseOthers(Source source, String opening) {
    for (List<String> other : OTHERS) {
      if (Pattern.compile(other.get(0)).matcher(opening).lookingAt()) {
        throw source.error(
            "this is "
                + other.get(1)
                + ", not a graph in a format that is read; save the graph as GraphML or an edge list");
      }
    }
  }

  private static boolean has(String text, String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text).find();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
