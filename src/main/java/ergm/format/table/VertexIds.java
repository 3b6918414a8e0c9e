package ergm.format.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbers the ids of vertices as they appear. A {@code HashMap} takes five cache misses for each
 * end of an edge where this takes one, and doubles the time to read a large graph.
 */
final class VertexIds {
  private static final int PACKED_LENGTH = 9;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** The id of each vertex. */
  final List<String> all = new ArrayList<>();

  /** One more than the vertex whose id is a small number. */
  private int[] byNumber = new int[16];

  /** For the other ids, by open addressing: the {@link #key}, and one more than the vertex. */
  private long[] slots = new long[32];

  private int hashed;

  /** The number of the vertex with this id, or −1. */
  int find(String id) {
    int number = small(id);
    if (number >= 0) {
      return number < byNumber.length ? byNumber[number] - 1 : -1;
    }
    return (int) slots[slot(id, key(id)) + 1] - 1;
  }

  /** Adds an id that is new. */
  void add(String id) {
    all.add(id);
    boolean full = small(id) < 0 && ++hashed > slots.length / 3;
    slots = full ? new long[2 * slots.length] : slots;
    for (int v = full ? 0 : all.size() - 1; v < all.size(); v++) {
      int number = small(all.get(v));
      if (number >= 0) {
        byNumber = Cells.withRoom(byNumber, number);
        byNumber[number] = v + 1;
      } else {
        long key = key(all.get(v));
        int slot = slot(all.get(v), key);
        slots[slot] = key;
        slots[slot + 1] = v + 1;
      }
    }
  }

  /** The value of an id that is a number of at most seven digits with no 0 in front; or −1. */
  private static int small(String id) {
    boolean plain =
        id.length() < 8 && Names.isInteger(id) && (id.charAt(0) > '0' || id.equals("0"));
    return plain ? Integer.parseInt(id) : -1;
  }

  private int slot(String id, long key) {
    int slot = (int) (key * SPREAD >>> Long.numberOfLeadingZeros(slots.length - 1)) & ~1;
    while (slots[slot + 1] > 0
        && (slots[slot] != key || key < 0 && !all.get((int) slots[slot + 1] - 1).equals(id))) {
      slot = (slot + 2) % slots.length;
    }
    return slot;
  }

  /** A short id in ASCII is its own key. That of any other is negative, and only a hash. */
  private static long key(String id) {
    long packed = 0;
    long hash = 0;
    boolean fits = id.length() <= PACKED_LENGTH;
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      fits &= c > 0 && c < 0x80;
      packed = packed << 7 | c;
      hash = Long.rotateLeft((hash ^ c) * SPREAD, 29);
    }
    return fits ? packed : hash | Long.MIN_VALUE;
  }

  boolean areIntegers() {
    return !all.isEmpty() && (hashed == 0 || all.stream().allMatch(Names::isInteger));
  }

  /** The vertices in numerical order if all ids are integers, and else in order of appearance. */
  int[] order() {
    IntStream vertices = IntStream.range(0, all.size());
    if (hashed == 0) {
      return Arrays.stream(byNumber).filter(v -> v > 0).map(v -> v - 1).toArray();
    } else if (!areIntegers()) {
      return vertices.toArray();
    }
    long[] values = all.stream().mapToLong(Long::parseLong).toArray();
    return vertices
        .boxed()
        .sorted(Comparator.comparingLong(v -> values[v]))
        .mapToInt(v -> v)
        .toArray();
  }
}
