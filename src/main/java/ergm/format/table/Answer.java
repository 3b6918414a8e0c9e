package ergm.format.table;

import java.util.Set;
import java.util.regex.Pattern;

/** What a value beside the ends of an edge says of the tie: the first of these that fits. */
enum Answer {
  YES("1([.,]0*+)?(e\\+?0++)?|true|yes|y|t|x|[✓✔]|present|ja|oui|si|sí|wahr|vrai"),
  POSITIVE("\\+?(?=[0.,]*+[1-9])[\\d.,]++(e[-+]?\\d++)?"),
  NO(
      "[-+]?0*+[.,]?0*+(?<=0|0[.,])(e[-+]?\\d++|%)?|false|no|none|never|not? [a-z ]++|absent|[✗✘]|nein|non|nee|falsch|faux"),
  /** networkx's attributes, with a weight of 0. */
  ZERO_WEIGHT("\\{.*'weight': (np\\.\\w++\\(|')?(" + NO.pattern + ")_?[')]?[,}].*"),
  /** networkx's attributes, with a weight that is negative or missing. */
  BAD_WEIGHT("\\{.*'weight': (np\\.\\w++\\(|')?+(?![0.]*+[1-9]|true).*"),
  /** networkx's attributes, of which another says no. */
  NO_AMONG("\\{.*': (np\\.\\w++\\(|')?(" + NO.pattern + ")_?[')]?[,}].*"),
  /** A no beside a yes. Elsewhere it may be a sex or a grade. */
  SHORT_NO("n|f|-"),
  /** A missing value, or a negative number. */
  GAP(""),
  ATTRIBUTES("\\{.*}"),
  WORD("");

  /** Headings of a number that must be positive, even if the caller chose the ends. */
  static final String WEIGHT = "weight|value|val|freq|count";

  /** Headings that programs make up, or none. */
  static final String MADE_UP = "(v|x|var|column)?\\d*";

  /** Headings under which only 1 or yes is surely a tie; and all under which a gap may be none. */
  static final String FLAG = "tie|(is|has)(tie|edge|link)|present|exists";

  static final String TIE = WEIGHT + "|" + FLAG + "|.*(weight|strength)s?|frequency|sign|edge|link";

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

  boolean affirms() {
    return this == YES || this == POSITIVE || this == ATTRIBUTES;
  }

  /** Whether this is a weight, under a heading or among networkx's attributes. */
  boolean isWeight(String heading) {
    return heading.matches(WEIGHT) || this == ZERO_WEIGHT || this == BAD_WEIGHT;
  }

  /** Whether this may deny a tie, under a heading and among all the answers of its column. */
  boolean mayDeny(String heading, Set<? extends Answer> all) {
    boolean strength = heading.matches(TIE) || heading.matches(MADE_UP) && !all.contains(WORD);
    return switch (this) {
      case ZERO_WEIGHT, BAD_WEIGHT -> true;
      case NO, NO_AMONG -> !heading.matches("directed|na");
      case SHORT_NO -> heading.matches(TIE) || all.stream().anyMatch(Answer::affirms);
      case GAP -> strength || all.equals(Set.of(YES, GAP));
      case POSITIVE -> heading.matches(FLAG);
      case YES, ATTRIBUTES, WORD -> false;
    };
  }
}
