package ergm.term;

import ergm.format.table.Cell;
import ergm.limit.BadInputException;
import ergm.model.Covariate;
import ergm.number.Decimals;
import java.math.BigDecimal;
import java.text.Collator;
import java.text.ParseException;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** A vertex attribute as R's factor: its distinct values in order, and the one of each vertex. */
final class Attribute {
  /** The signs of ASCII in the order of the Unicode Collation Algorithm, which R uses. */
  private static final String SIGNS = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

  private static final String STROKED_LETTERS = "&D;đ,Đ&H;ħ,Ħ&I<ı&L;ł,Ł&O;ø,Ø";
  private static final Set<String> FLAGS =
      Set.of("TRUE True true T FALSE False false F".split(" "));

  private final String name;

  /** The spellings of each level. */
  private final List<List<String>> levels;

  private final boolean numeric;
  private final int[] levelOf;

  private Attribute(String name, List<List<String>> levels, boolean numeric, int[] levelOf) {
    this.name = name;
    this.levels = levels;
    this.numeric = numeric;
    this.levelOf = levelOf;
  }

  /**
   * Reads a column. Its levels are numbers if every value is a number or a flag and none is quoted,
   * unless two are codes such as 01 and 1. Otherwise they are text.
   *
   * @param others values from elsewhere that are levels too
   */
  static Attribute of(String name, List<Cell> values, List<Cell> others) {
    List<Cell> cells = new ArrayList<>(values);
    cells.addAll(others);
    if (cells.stream().anyMatch(Cell::isMissing)) {
      throw new BadInputException("attribute '" + name + "' has missing values (NA or empty)");
    }
    List<String> texts = cells.stream().map(Cell::text).distinct().toList();
    boolean numeric =
        texts.stream().allMatch(text -> FLAGS.contains(text) || Decimals.isNumber(text));
    Map<BigDecimal, List<String>> byNumber = new TreeMap<>();
    for (String text :
        numeric && cells.stream().noneMatch(Cell::quoted) ? texts : List.<String>of()) {
      byNumber.computeIfAbsent(number(name, text), x -> new ArrayList<>()).add(text);
    }
    boolean numbers =
        !byNumber.isEmpty() && byNumber.values().stream().noneMatch(Attribute::areCodes);
    List<List<String>> spellings =
        numbers ? List.copyOf(byNumber.values()) : sorted(texts).stream().map(List::of).toList();
    Map<String, Integer> position = new HashMap<>();
    for (int i = 0; i < spellings.size(); i++) {
      for (String text : spellings.get(i)) {
        position.put(text, i);
      }
    }
    int[] levelOf =
        values.stream().mapToInt(cell -> position.getOrDefault(cell.text(), 0)).toArray();
    return new Attribute(name, spellings, numbers, levelOf);
  }

  private static boolean areCodes(List<String> spellings) {
    return spellings.size() > 1 && spellings.stream().anyMatch(text -> text.matches("0\\d.*"));
  }

  /** English order as R has it. Java's own passes over spaces and hyphens, and lacks ø and ł. */
  private static List<String> sorted(List<String> texts) {
    StringBuilder rules =
        new StringBuilder(((RuleBasedCollator) Collator.getInstance(Locale.ENGLISH)).getRules());
    rules.append("&'¯'"); // Every sign goes after this one, which comes before the digits.
    for (char sign : SIGNS.toCharArray()) {
      rules.append("<'").append(sign).append("'");
    }
    try {
      Collator dictionary = new RuleBasedCollator(rules + STROKED_LETTERS);
      dictionary.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
      // The rules know only the Latin letters' cases.
      return texts.stream()
          .sorted(
              Comparator.<String, String>comparing(
                      text -> text.toLowerCase(Locale.ROOT), dictionary::compare)
                  .thenComparing(dictionary::compare)
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (ParseException e) {
      throw new IllegalStateException(e);
    }
  }

  private static BigDecimal number(String name, String text) {
    if (FLAGS.contains(text)) {
      return isTrue(text) ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    return Decimals.parse(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    "attribute '" + name + "' must be numeric, but has the value '" + text + "'"));
  }

  private static boolean isTrue(String flag) {
    return Character.toUpperCase(flag.charAt(0)) == 'T';
  }

  String name() {
    return name;
  }

  /** The levels as R spells them, unless its 15 digits would give two of them one name. */
  List<String> levels() {
    List<String> written = levels.stream().map(spellings -> spellings.get(0)).toList();
    if (!numeric) {
      return written;
    }
    List<String> spelled = levels.stream().map(this::spelled).toList();
    return new HashSet<>(spelled).size() == levels.size() ? spelled : written;
  }

  /** 1 and 1.0 are one level, but 1.1 and 1.10 may be two versions or chapters. */
  private String spelled(List<String> spellings) {
    String text = spellings.get(0);
    BigDecimal number = number(name, text);
    if (spellings.size() > 1 && number.stripTrailingZeros().scale() > 0) {
      throw new BadInputException(
          "attribute '%s' has %s and %s, which may be one number or two codes; spell them alike, or quote them"
              .formatted(name, text, spellings.get(1)));
    }
    return !FLAGS.contains(text) ? Numerals.format(number) : isTrue(text) ? "TRUE" : "FALSE";
  }

  /** The value of each level. These rise only if the levels are numbers, and not text. */
  List<BigDecimal> numbers() {
    List<BigDecimal> numbers = levels.stream().map(texts -> number(name, texts.get(0))).toList();
    numbers.forEach(number -> Numerals.requireModerate(number, name));
    return numbers;
  }

  int vertices() {
    return levelOf.length;
  }

  /** The position in {@link #levels} of the value of a vertex. */
  int level(int vertex) {
    return levelOf[vertex];
  }

  /** A small whole number on each dyad, which depends on the groups of the levels of its ends. */
  Covariate.Values byGroups(int groups, IntUnaryOperator groupOfLevel, IntBinaryOperator value) {
    return new Covariate.Values() {
      @Override
      public int vertices() {
        return levelOf.length;
      }

      @Override
      public int types() {
        return groups;
      }

      @Override
      public int type(int vertex) {
        return groupOfLevel.applyAsInt(levelOf[vertex]);
      }

      @Override
      public BigDecimal between(int a, int b) {
        return BigDecimal.valueOf(value.applyAsInt(a, b));
      }

      @Override
      public double roughlyBetween(int a, int b) {
        return value.applyAsInt(a, b);
      }
    };
  }
}
