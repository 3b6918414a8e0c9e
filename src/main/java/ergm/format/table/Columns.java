package ergm.format.table;

import ergm.format.table.Cell.Kind;
import ergm.limit.Remedy;
import ergm.limit.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Whether an edge list has a header, and which two of its columns are the ends of an edge.
 *
 * @param first the first row of edges: 1 below a header, and otherwise 0
 * @param headings one for each column, in lower case and without punctuation; # stands for row
 *     numbers, and {} for the attributes that networkx appends
 */
record Columns(Table table, int first, List<String> headings, int from, int to) {
  /** Pairs of headings that name the ends, in order of precedence. */
  static final String ENDS =
      "source|src target|tgt|dst|dest|destination,from to,ego alter,sender|snd receiver|rec|recipient,tail head,"
          + "(source|src|from|ego|sender|start)_ (target|dst|dest|destination|to|alter|receiver|end)_,"
          + "(_|actor|person)[1a] (_|actor|person)[2b],i j,u v";

  /** Pairs of headings that show a header. */
  private static final String PAIRS =
      ENDS + ",(v|x|var|column)1 (v|x|var|column)2,start end,row col";

  /** Headings that programs make up. */
  private static final String MADE_UP = "(v|x|var|column)?\\d*";

  /** Whether the first row has an empty corner, is words above numbers, or has usual headings. */
  static boolean hasHeader(Table table) {
    return isNoEdge(table) || !pair(table, PAIRS).isEmpty() || table.headsNumbers(0);
  }

  /** Among three columns, no edge has an empty row name, or a word for its weight. */
  private static boolean isNoEdge(Table table) {
    boolean words = table.shift() == 0 || table.row(0).stream().skip(1).allMatch(Cell::isWord);
    boolean corner = table.headings().get(0).isEmpty() && words;
    return table.width() > 2 && (corner || table.headsNumbers(0));
  }

  /** The columns from row {@code first} down. The caller may have chosen some, counting from 1. */
  static Columns of(Table table, int first, List<Integer> chosen) {
    int width = table.width();
    long valid = chosen.stream().distinct().filter(c -> c >= 1 && c <= width).count();
    if (valid < chosen.size() || valid == 1 || valid > 3) {
      throw table.error(0, "the columns must be two or three different numbers from 1 to " + width);
    }
    List<String> headings = new ArrayList<>(table.headings());
    headings.replaceAll(heading -> first == 1 ? Names.letters(heading) : "");
    if (table.cell(0, width - 1).text().matches("\\{('.*)?}")) {
      headings.set(width - 1, "{}");
    } else if ((first == 1 || width > 2 && isOdd(table, 0, 0, 1)) && table.hasRowNumbers(first)) {
      headings.set(0, "#");
    }
    return valid == 0
        ? find(table, first, headings)
        : new Columns(table, first, headings, chosen.get(0) - 1, chosen.get(1) - 1);
  }

  /**
   * The ends are the pair that the header names, or the only two columns besides row numbers and a
   * weight. Without headings, those are known by holding another kind of value than both ends.
   */
  private static Columns find(Table table, int first, List<String> headings) {
    table.requireAligned();
    List<Integer> rest = new ArrayList<>(matching(headings, "(?!(#|\\{}|" + Ties.WEIGHT + ")$).*"));
    if (rest.size() == 3
        && headings.stream().allMatch(heading -> heading.matches("#|" + MADE_UP))
        && isOdd(table, first, rest.get(2), rest.get(0))
        && table.kind(rest.get(2), first).compareTo(Kind.NUMBER) <= 0) {
      headings.set(rest.remove(2), "weight");
    }
    List<Integer> ends = first == 1 && !pair(table, ENDS).isEmpty() ? pair(table, ENDS) : rest;
    // A header that is one cell short may lack its last heading, unless row names show otherwise.
    boolean shifted =
        table.shift() == 1
            && !table.cell(1, 0).quoted()
            && !VertexMatching.count(Names.of(table.column(0, 1)));
    if (table.width() < 2) {
      throw table.error(0, "an edge needs two ends; use one separator throughout");
    } else if (ends.size() != 2
        || first == 1 && (shifted || table.headings().get(ends.get(0)).isEmpty())) {
      Remedy remedy = Setting.COLUMNS.to("I,J").when("those columns, from 1, are the ends");
      String cause = "no header says which two of the " + table.width() + " columns are an edge";
      throw table.error(0, cause, remedy);
    }
    return new Columns(table, first, headings, ends.get(0), ends.get(1));
  }

  /** Whether column c holds another kind of value than two alike, {@code end} and the next. */
  private static boolean isOdd(Table table, int first, int c, int end) {
    Kind kind = table.kind(end, first);
    return table.kind(end + 1, first) == kind && table.kind(c, first) != kind;
  }

  /** The columns of the first of these pairs that the first row has, each once; or none. */
  static List<Integer> pair(Table table, String pairs) {
    List<String> headings = table.headings().stream().map(Names::letters).toList();
    for (String pair : pairs.replace("_", "((node|vertex)(id|name)?|id|name)").split(",")) {
      List<Integer> tails = matching(headings, pair.split(" ")[0]);
      List<Integer> heads = matching(headings, pair.split(" ")[1]);
      if (tails.size() == 1 && heads.size() == 1) {
        return List.of(tails.get(0), heads.get(0));
      }
    }
    return List.of();
  }

  private static List<Integer> matching(List<String> headings, String pattern) {
    IntStream all = IntStream.range(0, headings.size());
    return all.filter(c -> headings.get(c).matches(pattern)).boxed().toList();
  }

  /** Whether cells have the headings that no two vertices have: from and to, source and target. */
  static boolean areFromAndTo(List<Cell> cells) {
    List<String> all = cells.stream().map(cell -> cell.text().toLowerCase(Locale.ROOT)).toList();
    return all.contains("from") && all.contains("to")
        || all.contains("source") && all.contains("target");
  }

  /**
   * Refuses a header that is like one of the names read, and an edge whose names are neither in
   * another row nor {@code listed}. Numbers above numbers are an edge, unless they may count the
   * vertices and edges, or the columns as pandas does.
   */
  void requireClearFirstRow(List<String> names, Predicate<String> listed) {
    String a = table.cell(0, from).text();
    String b = table.cell(0, to).text();
    Predicate<String> word = name -> new Cell(name, false).isWord();
    boolean doubt;
    if (first == 1) {
      Pattern like = Pattern.compile(like(a) + "|" + like(b));
      doubt = names.stream().anyMatch(like.asMatchPredicate()) && !isNoEdge(table);
    } else if (names.stream().anyMatch(word)) {
      boolean aboveNumbers = names.size() > 2 && names.stream().skip(2).noneMatch(word);
      doubt = !(listed.test(a) && listed.test(b) || recurs(0) && !aboveNumbers);
    } else if (table.width() > 2) {
      doubt = !table.isSpaced() && VertexMatching.count(table.headings());
    } else {
      Predicate<String> within = name -> name.equals(b) || Names.NUMERICALLY.compare(name, a) <= 0;
      boolean edges = table.rows() > 2 && b.equals(Integer.toString(table.rows() - 1));
      doubt = edges && names.stream().allMatch(within);
    }
    if (doubt && table.rows() > 1) {
      String cause = Input.quote(a + " " + b) + " may be an edge or a header";
      throw table.error(0, cause, Setting.HEADER.remedy(), Setting.NO_HEADER.remedy());
    }
  }

  /** The pattern of names like a heading: any letter for a letter, and V7 for V1. */
  private static String like(String heading) {
    String stem = heading.replaceFirst("\\d++$", "");
    String number = stem.equals(heading) ? "" : "\\d+";
    return heading.length() == 1 ? "\\p{L}" : Pattern.quote(stem) + number;
  }

  /** Whether a row below the first is a header: "from, to", a copy, or words above numbers. */
  boolean isHeaderAgain(int r) {
    return areFromAndTo(ends(r))
        || ends(r).equals(ends(0)) && !headings.get(from).matches(MADE_UP + "|.")
        || r == 1 && table.rows() > 3 && table.headsNumbers(r) && !recurs(r);
  }

  /** Whether a name of a row occurs below it. A copy of the row shows nothing. */
  private boolean recurs(int row) {
    List<Cell> own = ends(row);
    IntStream others = IntStream.range(row + 1, table.rows()).filter(r -> !ends(r).equals(own));
    return others.anyMatch(r -> !Collections.disjoint(ends(r), own));
  }

  /** The ends in a row. */
  List<Cell> ends(int r) {
    return List.of(table.cell(r, from), table.cell(r, to));
  }

  /** The columns besides the ends, row names and ids. */
  List<Integer> further() {
    List<Integer> values = matching(headings, "(?!(#|e?id|edgeid|key|unnamed0)$).*");
    return values.stream()
        .filter(c -> c != from && c != to && (c > 0 || !table.headings().get(0).isEmpty()))
        .toList();
  }

  /** What the ends and the first row were taken to be, in words. */
  String describe() {
    String pair = "the ends are columns " + (from + 1) + " and " + (to + 1);
    if (first == 1 && pair(table, PAIRS).isEmpty()) {
      String two =
          Input.quote(ends(0).get(0).text()) + " and " + Input.quote(ends(0).get(1).text());
      pair += ", so " + two + " both name vertices of one set";
    }
    return pair + "; line " + table.line(0) + (first == 1 ? " is a header" : " is an edge");
  }
}
