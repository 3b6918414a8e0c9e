package ergm.format.table;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of vertices, as files spell them. */
final class Names {
  /** The order of the numbers in names that differ in nothing else. */
  static final Comparator<String> NUMERICALLY =
      Comparator.comparingInt(String::length).thenComparing(name -> name);

  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]|[\u0300-\u036F]");

  private Names() {}

  /** The names in a column. If all are whole numbers, then 3.0 is 3. */
  static List<String> of(Stream<Cell> column) {
    List<Cell> cells = column.toList();
    boolean whole = cells.stream().allMatch(Cell::isWhole);
    return cells.stream().map(cell -> cell.name(whole)).toList();
  }

  /** One spelling for each accented letter. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Whether a name is an integer that fits a long. */
  static boolean isInteger(String name) {
    int start = name.startsWith("-") ? 1 : 0;
    boolean digits = name.length() > start && name.length() <= 18;
    for (int i = start; digits && i < name.length(); i++) {
      digits = name.charAt(i) >= '0' && name.charAt(i) <= '9';
    }
    return digits;
  }

  /** What is left of a name without its letter case, accents, spaces and punctuation. */
  static String letters(String name) {
    String decomposed = Normalizer.normalize(name, Normalizer.Form.NFKD);
    return NO_LETTER.matcher(decomposed.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  static boolean hasControl(String name) {
    return name.chars().anyMatch(Character::isISOControl);
  }

  /** Whether texts can name one vertex each. */
  static boolean areDistinct(List<String> names) {
    Set<String> seen = new HashSet<>(List.of(""));
    return names.stream().allMatch(name -> seen.add(name) && !hasControl(name));
  }

  /** Whether names only count, from 0 or from 1, as 1, 2, 3 or V1, V2, V3 do. */
  static boolean count(List<String> names) {
    String stem = names.isEmpty() ? "" : names.get(0).replaceFirst("(?s)([VXn]?).*", "$1");
    int first = !names.isEmpty() && names.get(0).equals(stem + 0) ? 0 : 1;
    return IntStream.range(0, names.size()).allMatch(v -> names.get(v).equals(stem + (first + v)));
  }

  /** Whether the numbers in names such as 2, 1, 3 or P02, P01, P03 would count in another order. */
  static boolean countOutOfOrder(List<String> names) {
    String stem = names.isEmpty() ? "" : names.get(0).replaceFirst("\\d++$", "");
    Pattern padding = Pattern.compile("^" + Pattern.quote(stem) + "0*(?=\\d)");
    List<String> numbers = names.stream().map(n -> padding.matcher(n).replaceFirst("")).toList();
    return !count(numbers) && count(numbers.stream().sorted(NUMERICALLY).toList());
  }

  /** The place of each name among some others: −1 if it is not there, and −2 if it is twice. */
  static int[] find(List<String> names, List<String> among) {
    Map<String, Integer> places = new HashMap<>();
    IntStream.range(0, among.size()).forEach(i -> places.merge(among.get(i), i, (a, b) -> -2));
    return names.stream().mapToInt(name -> places.getOrDefault(name, -1)).toArray();
  }
}
