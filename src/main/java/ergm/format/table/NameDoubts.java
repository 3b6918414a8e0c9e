package ergm.format.table;

import ergm.limit.Limits;
import ergm.limit.Setting;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Whether the names in an edge list are its vertices, one each, if no other file lists those. */
final class NameDoubts {
  private static final Pattern OWN_KEY = Pattern.compile("0|[a-z1-9][a-z0-9]*+");
  private static final Pattern WHOLE = Pattern.compile("\\+?\\d{1,18}(\\.0*+|e\\+0\\d)?");
  private static final Pattern CODE = Pattern.compile("\\d[^\\p{L}\\d]|[-.]\\d");

  private NameDoubts() {}

  /** Refuses names that may be one vertex typed twice, several vertices, or none. */
  static void requireOneEach(GraphDraft draft) {
    Map<String, String> seen = new HashMap<>();
    for (String id : draft.ids.stream().filter(OWN_KEY.asMatchPredicate().negate()).toList()) {
      String key = key(id);
      String other = !key.equals(id) && draft.has(key) ? key : seen.put(key, id);
      String[] parts = id.split(id.contains(";") ? ";" : ",", -1);
      if (other != null) {
        throw draft.doubt(id, "may be the same vertex as " + Input.quote(other));
      } else if (parts.length > 1 && Arrays.stream(parts).map(String::strip).allMatch(draft::has)) {
        throw draft.doubt(id, "may be a list of vertices");
      }
    }
    Predicate<String> stray = id -> id.startsWith("-") || !Names.isInteger(id);
    List<String> odd = draft.ids.stream().filter(stray).limit(3).toList();
    boolean few = odd.size() < 3 && odd.size() < draft.size() - odd.size();
    if (!odd.isEmpty() && (few || odd.size() == 1 && draft.hasIntegerIds())) {
      throw draft.doubt(odd.get(0), "may be a code for a missing end, or a heading");
    }
  }

  /** What two spellings of a name share. a and A, or 1-12 and 11-2, differ on purpose. */
  private static String key(String name) {
    String letters = Names.letters(name);
    boolean code = letters.length() < 2 || CODE.matcher(name).find();
    String word = code ? name.replaceFirst("^['‘“](.+)['’”]$", "$1") : letters;
    return WHOLE.matcher(name).matches() ? new BigDecimal(name).toBigInteger().toString() : word;
  }

  /**
   * Whether integer names skip numbers, counting from 0 or 1, that are not added as isolated. Which
   * they are must be said if the names begin below 10, and skip no more numbers than they use.
   */
  static boolean leavesGaps(Table table, GraphDraft draft, Optional<Boolean> isolates) {
    Matcher count = Pattern.compile("# Nodes: (\\d{1,9})\\b").matcher(table.dialect().comments());
    int stated = count.find() ? Integer.parseInt(String.valueOf(count.group(1))) : 0;
    List<String> integers = draft.hasIntegerIds() ? draft.ids : List.of("0");
    long[] used = integers.stream().mapToLong(Long::parseLong).sorted().toArray();
    long first = Math.min(1, used[0]);
    long last = used[used.length - 1];
    long skipped = first < 0 ? 0 : last - first + 1 - used.length;
    LongStream gaps = LongStream.range(first, last).filter(k -> Arrays.binarySearch(used, k) < 0);
    boolean few = skipped <= used.length && used[0] < 10 && stated != used.length;
    if (skipped > 0 && isolates.orElse(false)) {
      Limits.VERTICES.check(used.length + skipped);
      gaps.forEach(number -> draft.vertex(Long.toString(number), 0));
    } else if (skipped > 0 && few && isolates.isEmpty()) {
      String cause = "the names count from " + first + " to " + last + " but skip ";
      cause += gaps.findFirst().orElseThrow() + ", which may be an isolated vertex";
      throw table.input().error(cause, Setting.ISOLATES.remedy(), Setting.NO_ISOLATES.remedy());
    }
    if (stated > draft.size() && isolates.orElse(true)) {
      String cause = "its comment counts " + stated + " vertices, but it names " + draft.size();
      throw table.input().error(cause, Setting.NODES.to("FILE"), Setting.NO_ISOLATES.remedy());
    }
    return skipped > 0 && !isolates.orElse(false);
  }
}
