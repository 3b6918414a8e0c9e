package ergm.format.table;

import ergm.limit.Remedy;
import ergm.limit.Setting;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether a value beside the ends of an edge may say that the tie does not exist. */
final class Ties {
  /** Headings of a number that must be positive, even if the caller chose the ends. */
  static final String WEIGHT = "weight|value|val|freq|count";

  /** Headings of a column that must say yes, unless it is words. */
  private static final String EXISTS = "tie|(is|has)(tie|edge|link)|present|exists";

  /** Headings of a column that must say yes or be positive, unless it is words. */
  private static final String TIE =
      WEIGHT + "|" + EXISTS + "|.*(weight|strength)s?|frequency|sign|edge|link";

  private static final String ZERO =
      "[-+]?0*+[.,]?0*+(?<=0|0[.,])(e[-+]?\\d++|%)?|false|no|none|never|not? [a-z ]++|absent|[✗✘]|nein|non|nee|falsch|faux";

  /** What a cell says of its tie: the first of these that fits. */
  private enum Answer {
    YES("1([.,]0++)?|true|yes|y|t|x|[✓✔]|present|ja|oui|si|sí|wahr|vrai"),
    POSITIVE("\\+?(?=[0.,]*+[1-9])[\\d.,]++(e[-+]?\\d++)?"),
    /** networkx's attributes, with a weight that is not positive. */
    NO_WEIGHT("\\{.*'weight': (np\\.\\w++\\(|')?+(?![0.]*+[1-9]|true).*"),
    NO(ZERO + "|\\{.*': (np\\.\\w++\\(|')?(" + ZERO + ")_?[')]?[,}].*"),
    /** A no beside a yes. Elsewhere it may be a sex or a grade. */
    SHORT_NO("n|f|-"),
    /** A missing value, or a negative number. */
    GAP(""),
    WORD("");

    private final Pattern pattern;

    Answer(String regex) {
      pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    static Answer of(Cell cell) {
      for (Answer answer : values()) {
        if (answer.pattern.matcher(cell.text()).matches()) {
          return answer;
        }
      }
      return cell.isWord() ? WORD : GAP;
    }
  }

  private Ties() {}

  /** Whether an edge's attribute in a graph file says that there is no edge. */
  static boolean denies(String name, String value) {
    return Answer.of(new Cell(value, false)) == Answer.NO && Names.letters(name).matches(TIE);
  }

  /** Whether a value says yes, or is positive. */
  static boolean affirms(String value) {
    return Set.of(Answer.YES, Answer.POSITIVE).contains(Answer.of(new Cell(value, false)));
  }

  /** Whether a row is an edge, by a column that the caller chose to say so. */
  static boolean exists(Table table, int r, int c) {
    Answer answer = Answer.of(table.cell(r, c));
    if (answer == Answer.GAP || answer == Answer.WORD || answer == Answer.NO_WEIGHT) {
      throw table.error(r, "column " + (c + 1) + " must say yes, no, 0 or a positive number");
    }
    return answer == Answer.YES || answer == Answer.POSITIVE;
  }

  /** Refuses a column that may deny a tie. If the ends were {@code chosen}, only a weight can. */
  static void check(Columns columns, int c, int chosen, GraphDraft draft) {
    Table table = columns.table();
    String heading = columns.headings().get(c);
    Map<Answer, Integer> firstRows = new EnumMap<>(Answer.class);
    for (int r = columns.first(); r < table.rows(); r++) {
      Cell cell = table.cell(r, c);
      firstRows.putIfAbsent(Answer.of(cell), r);
      draft.edgeMark(heading, cell.text(), table.line(r));
    }
    boolean unused =
        chosen == 3
            || heading.matches("directed|na")
            || table.column(c, columns.first()).stream().allMatch(cell -> cell.text().isEmpty());
    for (Map.Entry<Answer, Integer> seen : firstRows.entrySet()) {
      boolean weight = heading.matches(WEIGHT) || seen.getKey() == Answer.NO_WEIGHT;
      if (!unused
          && (weight || chosen == 0)
          && mayDeny(seen.getKey(), heading, firstRows.keySet())) {
        String ends = (columns.from() + 1) + "," + (columns.to() + 1);
        Remedy some = Setting.COLUMNS.to(ends + "," + (c + 1)).when("a 0 or a no marks such rows");
        Remedy all = Setting.COLUMNS.to(ends).when("every row is an edge");
        int r = seen.getValue();
        String cause = Input.quote(table.cell(r, c).text()) + " in column " + (c + 1);
        cause += " may say that this is no edge";
        if (heading.equals("{}")) { // No column can be chosen from among these attributes.
          throw weight
              ? table.error(r, cause + "; list only the edges")
              : table.error(r, cause, all);
        }
        throw weight ? table.error(r, cause, some) : table.error(r, cause, some, all);
      }
    }
  }

  /** Whether an answer may deny a tie, under this heading and among all those of its column. */
  private static boolean mayDeny(Answer answer, String heading, Set<? extends Answer> all) {
    return switch (answer) {
      case NO, NO_WEIGHT -> true;
      case SHORT_NO ->
          heading.matches(TIE) || all.contains(Answer.YES) || all.contains(Answer.POSITIVE);
      case GAP -> heading.matches(TIE) || all.equals(Set.of(Answer.YES, Answer.GAP));
      case POSITIVE -> heading.matches(EXISTS);
      case YES, WORD -> false;
    };
  }
}
