package ergm.format;

import ergm.format.table.GraphDraft;
import ergm.format.table.Input;
import ergm.limit.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of each line, for the formats whose vertices are numbered 1 to n. */
final class Lines {
  private static final Pattern WORD = Pattern.compile("\"((?:\\\\\"|[^\"])*+)\"|\\S++");

  private final Source source;
  private final Iterator<String> lines;
  private final List<String> words = new ArrayList<>();
  private long number;

  Lines(Source source) {
    this.source = source;
    this.lines = source.text().lines().iterator();
  }

  /** Moves to the next line that is neither blank nor a comment, if there is one. */
  boolean next() {
    words.clear();
    while (words.isEmpty() && lines.hasNext()) {
      number++;
      String line = lines.next().replace('\u00A0', ' ').strip();
      Matcher word = WORD.matcher(line.startsWith("%") || line.startsWith("#") ? "" : line);
      while (word.find()) {
        words.add(
            word.group(1) == null
                ? word.group()
                : String.valueOf(word.group(1)).replace("\\\"", "\""));
      }
    }
    return !words.isEmpty();
  }

  long number() {
    return number;
  }

  int size() {
    return words.size();
  }

  List<String> words() {
    return List.copyOf(words);
  }

  /** A word of this line, which is empty past its end. */
  String word(int index) {
    return index < words.size() ? words.get(index) : "";
  }

  /** The whole number at {@code index}, within a limit. */
  int count(int index, Limits limit) {
    if (!word(index).matches("\\d{1,99}")) {
      throw source.error(number, "expected a whole number, not " + Input.quote(word(index)));
    }
    return limit.check(new BigInteger(word(index)));
  }

  /** Declares the vertices 1 to n, where n is the word at {@code index}, and returns n. */
  int declareVertices(int index, GraphDraft draft) {
    int n = count(index, Limits.VERTICES);
    draft.declareNumbers(n, number);
    return n;
  }

  /** The vertex at {@code index}, from 0. The file counts it from 1 to n. */
  int vertex(int index, int n) {
    int vertex = word(index).matches("\\d{1,9}") ? Integer.parseInt(word(index)) : 0;
    if (vertex < 1 || vertex > n) {
      throw source.error(
          number, "expected a vertex from 1 to " + n + ", not " + Input.quote(word(index)));
    }
    return vertex - 1;
  }
}
