package ergm.format.table;

import ergm.format.table.Cell.Kind;
import ergm.limit.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The likely ends of edges that begin in row {@code first}, and whether headings name ends. */
record Columns(Table table, int first, List<Integer> ends, boolean areHeaded) {
  /** Pairs of headings that name the ends, in order of precedence. _ is node, id or the like. */
  private static final String ENDS =
      "source|src target|tgt|dst|dest|destination,from to,ego alter,sender|snd receiver|rec|recipient,tail head,"
          + "(source|src|from|ego|sender|start)_ (target|dst|dest|destination|to|alter|receiver|end)_,"
          + "(_|actor|person)[1a] (_|actor|person)[2b],i j,u v";

  /** Further pairs that show a header. */
  private static final String VAGUE = "(v|x|var|column)1 (v|x|var|column)2,start end,row col";

  /** The chosen columns, or the pair that the header names, or all but row numbers and a weight. */
  static Columns of(Table table, Settings settings) {
    List<Integer> headed = pair(table, ENDS);
    boolean usual = !headed.isEmpty() || !pair(table, VAGUE).isEmpty() || table.headsNumbers(0);
    int first = settings.header().orElse(usual || isNoEdge(table)) ? 1 : 0;
    List<Integer> ends = settings.columns().stream().limit(2).map(c -> c - 1).toList();
    ends = ends.isEmpty() && first == 1 ? headed : ends;
    return new Columns(table, first, ends.isEmpty() ? rest(table, first) : ends, !headed.isEmpty());
  }

  /** Without headings, row numbers and a weight are known by looking unlike the ends. */
  private static List<Integer> rest(Table table, int first) {
    List<Integer> rest = new ArrayList<>(table.headed(first, "(?!(" + Answer.WEIGHT + ")$).*"));
    int last = table.width() - 1;
    boolean bare =
        table.headed(first, Answer.MADE_UP).containsAll(List.of(last - 2, last - 1, last));
    boolean odd = bare && isOdd(table, first, last, last - 2);
    boolean weight = odd && table.kind(last, first).compareTo(Kind.NUMBER) <= 0;
    rest.removeIf(c -> c == last && (weight || table.cell(0, c).text().matches("\\{('.*)?}")));
    boolean beside = first == 1 || rest.size() > 2 && isOdd(table, 0, 0, 1);
    rest.removeIf(c -> c == 0 && beside && table.hasRowNumbers(first));
    return rest;
  }

  /** Among three columns, no edge has an empty row name, or a word for its weight. */
  private static boolean isNoEdge(Table table) {
    boolean corner =
        table.shift() == 1 ? table.cell(0, 1).isWord() : table.cell(0, 0).text().isEmpty();
    return table.width() > 2 && (corner || table.headsNumbers(0));
  }

  /** Whether column c holds another kind of value than two alike, {@code end} and the next. */
  private static boolean isOdd(Table table, int first, int c, int end) {
    Kind kind = table.kind(end, first);
    return table.kind(end + 1, first) == kind && table.kind(c, first) != kind;
  }

  /** The columns of the first of these pairs that row 0 has, each once; or none. */
  private static List<Integer> pair(Table table, String pairs) {
    for (String pair : pairs.replace("_", "((node|vertex)(id|name)?|id|name)").split(",")) {
      List<Integer> tails = table.headed(1, pair.split(" ")[0]);
      List<Integer> heads = table.headed(1, pair.split(" ")[1]);
      if (tails.size() == 1 && heads.size() == 1) {
        return List.of(tails.get(0), heads.get(0));
      }
    }
    return List.of();
  }

  /** Refuses ends that are not two. A header one cell short is trusted above R's row names only. */
  void requireEnds(List<Integer> chosen) {
    int width = table.width();
    long valid = chosen.stream().distinct().filter(c -> c >= 1 && c <= width).count();
    if (valid < chosen.size() || valid == 1 || valid > 3) {
      throw table.error(0, "the columns must be two or three different numbers from 1 to " + width);
    } else if (valid == 0) {
      table.requireAligned();
      boolean shifted = table.shift() == 1 && !table.cell(1, 0).quoted();
      shifted = shifted && !Names.count(Names.of(table.column(0, 1)));
      if (ends.size() != 2 || shifted || first == 1 && of(0).contains("")) {
        String cause = "no header says which two of the " + width + " columns are an edge";
        cause += width < 3 ? "; use one separator throughout" : "";
        throw table.error(0, cause, Setting.COLUMNS.to("I,J").when("those, from 1, are the ends"));
      }
    }
  }

  /** The columns besides the ends, row names and ids, unless they are empty. */
  List<Integer> further() {
    List<Integer> all = new ArrayList<>(table.headed(first, "(?!(e?id|edgeid|key|unnamed0)$).*"));
    all.removeIf(c -> ends.contains(c) || table.isEmpty(c));
    all.removeIf(c -> c == 0 && (table.cell(0, 0).text().isEmpty() || table.hasRowNumbers(first)));
    return all;
  }

  /** The ends in a row, as they are written. */
  private List<String> of(int r) {
    return List.of(table.cell(r, ends.get(0)).text(), table.cell(r, ends.get(1)).text());
  }

  /**
   * Refuses a header that is like one of the names read, and an edge whose names are neither in
   * another row nor {@code listed}. Numbers above numbers are an edge, unless they may count the
   * vertices and edges, or the columns as pandas does.
   */
  void requireClearFirstRow(List<String> names, VertexTable listed) {
    String a = of(0).get(0);
    String b = of(0).get(1);
    Predicate<String> word = name -> new Cell(name, false).isWord();
    boolean doubt;
    if (first == 1) {
      Pattern like = Pattern.compile(like(a) + "|" + like(b));
      doubt = names.stream().anyMatch(like.asMatchPredicate()) && !isNoEdge(table);
    } else if (names.stream().anyMatch(word)) {
      doubt = !recurs(0) || names.size() > 2 && names.stream().skip(2).noneMatch(word);
      doubt &= listed.keys.stream().noneMatch(key -> key.values().containsAll(of(0)));
    } else if (table.width() > 2) {
      doubt = !table.isSpaced() && Names.count(Names.of(table.row(0).stream()));
    } else {
      doubt = table.rows() > 2 && b.equals(Integer.toString(table.rows() - 1));
      doubt &= names.stream().allMatch(v -> v.equals(b) || Names.NUMERICALLY.compare(v, a) <= 0);
    }
    if (doubt && table.rows() > 1) {
      String cause = Input.quote(a + " " + b) + " may be an edge or a header";
      throw table.error(0, cause, Setting.HEADER.remedy(), Setting.NO_HEADER.remedy());
    }
  }

  /** The pattern of names like a heading: any letter for a letter, and V7 for V1. */
  private static String like(String heading) {
    String pattern = Pattern.quote(heading).replaceFirst("\\d++\\\\E$", "\\\\E\\\\d+");
    return heading.length() == 1 ? "\\p{L}" : pattern;
  }

  /** Whether a row below the first is a header: "from, to", a copy, or words above numbers. */
  boolean isHeader(int r) {
    boolean like = r == 1 && table.rows() > 3 && table.headsNumbers(1);
    return table.hasFromAndTo(r) || (like || first == 1 && of(r).equals(of(0))) && !recurs(r);
  }

  /** Whether a name of a row is in another. A copy of the row shows nothing. */
  private boolean recurs(int row) {
    IntStream others = IntStream.range(first, table.rows()).filter(r -> !of(r).equals(of(row)));
    return others.anyMatch(r -> !Collections.disjoint(of(r), of(row)));
  }

  /** What the ends and the first row were taken to be, in words. */
  String describe() {
    String pair = "the ends are columns " + (ends.get(0) + 1) + " and " + (ends.get(1) + 1);
    String set = ", so '" + String.join("' and '", of(0)) + "' both name vertices of one set";
    pair += first == 1 && !areHeaded && pair(table, VAGUE).isEmpty() ? set : "";
    return pair + "; line " + table.line(0) + (first == 1 ? " is a header" : " is an edge");
  }
}
