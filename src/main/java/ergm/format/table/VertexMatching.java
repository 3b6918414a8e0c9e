package ergm.format.table;

import ergm.format.table.VertexTable.Key;
import ergm.format.table.VertexTable.Order;
import ergm.format.table.VertexTable.Role;
import ergm.graph.Graph;
import ergm.limit.BadInputException;
import ergm.limit.Setting;
import ergm.model.Count;
import ergm.model.Ergm;
import ergm.model.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Which vertex is which, for every file of a command. Vertices that have names match by name, and
 * an unmatched name is an error. Others match by position, unless their numbers contradict it.
 */
public final class VertexMatching {
  private final boolean byPosition;
  private VertexTable all;

  /** The row that a key gives each vertex of a file, which is negative if it gives none. */
  private record Match(Key key, int[] rows) {}

  /** Matches files to these vertices; {@code byPosition} if the order of their rows is right. */
  public VertexMatching(VertexTable vertices, boolean byPosition) {
    this.all = vertices;
    this.byPosition = byPosition;
  }

  /** The vertices, with any names that a matrix has given them. */
  public VertexTable vertices() {
    return all;
  }

  /** A graph on all these vertices, in their order. Those that it does not name are isolated. */
  public Network arrange(Network network) {
    Match match = match(network.vertices());
    Map<String, Supplier<List<Cell>>> both = new LinkedHashMap<>(network.vertices().attributes());
    both.replaceAll((name, own) -> () -> moved(own.get(), inverse(match)));
    both.putAll(all.attributes());
    Graph.Builder graph = new Graph.Builder(all.size);
    network.graph().forEachEdge((u, v) -> graph.add(match.rows[u], match.rows[v]));
    VertexTable joined = new VertexTable(all.source, all.size, all.order, all.keys, both);
    return new Network(graph.build(), joined, network.reading() + "; " + describe(match));
  }

  private static List<Cell> moved(List<Cell> cells, int[] places) {
    return IntStream.of(places).mapToObj(v -> v < 0 ? Cell.EMPTY : cells.get(v)).toList();
  }

  /** For each row, the vertex of the file that has it, or −1. */
  private int[] inverse(Match match) {
    int[] own = IntStream.range(0, all.size).map(row -> -1).toArray();
    IntStream.range(0, match.rows.length).forEach(v -> own[match.rows[v]] = v);
    return own;
  }

  /** As {@link #arrange}. Under a model without names, integers count its vertices from 0 or 1. */
  public Network place(Network network, Ergm model) {
    VertexTable own = network.vertices();
    boolean open = own.size < all.size || own.size == all.size && own.order == Order.ACCIDENTAL;
    if (!open || all.isNamed() || !own.isNamed()) {
      return arrange(network);
    } else if (model.features().stream().allMatch(f -> f instanceof Count || f instanceof Tally)) {
      String reading = network.reading() + "; the model treats all vertices alike";
      return new Network(Graph.of(all.size, network.graph().edges()), all, reading);
    }
    int first = own.names().contains("0") ? 0 : 1;
    if (first == 1 && !own.names().contains(Integer.toString(all.size))) {
      return arrange(network);
    }
    List<String> numbers = IntStream.range(first, first + all.size).mapToObj(v -> "" + v).toList();
    return new VertexMatching(all.with(numbers), byPosition).arrange(network);
  }

  /** A matrix's entries for these vertices. If those have no names, they take the matrix's. */
  public BiFunction<Integer, Integer, BigDecimal> align(Matrix matrix, Consumer<String> notes) {
    VertexTable own = matrix.vertices();
    requireSameSize(own);
    Match match = match(own);
    notes.accept(own.source + ": a matrix of " + own.size + " rows; " + describe(match));
    int[] rows = inverse(match);
    if (own.isNamed() && !all.isNamed()) {
      all = all.with(IntStream.of(rows).mapToObj(own.names()::get).toList());
    }
    return (u, v) -> matrix.value(rows[u], rows[v]);
  }

  /** Checks that graphs without names, such as draws in graph6, can follow these vertices. */
  public String follow(String source) {
    return describe(match(VertexTable.unnamed(source, all.size)));
  }

  /** Refuses a table whose length nothing else confirms, if its first vertex may be a header. */
  public void requireHeader() {
    if (all.order == Order.UNCLEAR_START) {
      String first = Input.quote(all.names().get(0));
      throw all.error(first + " may be a header or a vertex; begin with one header, 'name'");
    }
  }

  private String describe(Match match) {
    int more = all.size - match.rows.length;
    String added = more == 0 ? "" : ", which adds " + more + " isolated";
    return "matched to " + all.source + " by " + match.key.label() + added;
  }

  /** The file's firmest key that shares values with some of theirs decides. */
  private Match match(VertexTable own) {
    for (Key mine : own.keys) {
      List<Match> sharing = new ArrayList<>();
      all.keys.forEach(key -> sharing.add(new Match(key, Names.find(mine.values(), key.values()))));
      sharing.removeIf(match -> !isShared(own, mine, match));
      if (sharing.stream().anyMatch(match -> match.key.role() != Role.RIVAL)) {
        return byName(own, mine, sharing);
      }
    }
    if (own.isNamed() && all.isNamed()) {
      throw unmatched(own, own.names().get(0), "");
    }
    return byPosition(own);
  }

  /**
   * Ids that only count are names too, but beside better names they go with no other numbering.
   * Beside others that count, perhaps from another start, or by position, all must be found.
   */
  private boolean isShared(VertexTable own, Key mine, Match match) {
    boolean counting = mine.role() == Role.COUNTING || match.key.role() == Role.COUNTING;
    boolean bothCount = Names.count(mine.values()) && Names.count(match.key.values());
    boolean better = own.isNamed() || all.keys.get(0).role() == Role.NAMES;
    long found = IntStream.of(match.rows).filter(row -> row >= 0).count();
    return !(counting && better && match.key.role() == Role.ROW_NUMBERS)
        && !(mine.role() == Role.COUNTING && own.isNamed() && bothCount)
        && found >= (counting && (bothCount || byPosition) ? own.size : Math.min(1, own.size));
  }

  /** Keys with every name must agree. Numbers yield to names, and all to a name in both files. */
  private Match byName(VertexTable own, Key mine, List<Match> sharing) {
    Match first = sharing.get(0);
    List<Role> numbering = List.of(Role.ROW_NUMBERS, Role.COUNTING);
    sharing.removeIf(m -> first.key.role() == Role.NAMES && numbering.contains(m.key.role()));
    sharing.removeIf(m -> IntStream.of(m.rows).anyMatch(row -> row < 0));
    Predicate<Match> inBoth = m -> own.attributes().containsKey(m.key.label());
    if (sharing.stream().anyMatch(inBoth)) {
      sharing.removeIf(inBoth.negate());
    }
    Match best = sharing.stream().filter(m -> m.key.role() != Role.RIVAL).findFirst().orElse(first);
    boolean[] taken = new boolean[all.size + 1];
    for (int v = 0; v < own.size; v++) {
      if (best.rows[v] < 0 || taken[best.rows[v]]) {
        throw unmatched(own, mine.values().get(v), best.rows[v] == -1 ? "" : " of its own");
      }
      taken[best.rows[v]] = true;
    }
    for (Match other : sharing) {
      if (!Arrays.equals(best.rows, other.rows)) {
        String choice = " may go by " + best.key.label() + " or by " + other.key.label();
        throw all.error(own.source + choice + "; head the right one 'name', not the other");
      }
    }
    LongStream numbers =
        mine.values().stream().mapToLong(v -> Names.isInteger(v) ? Long.parseLong(v) : 0);
    boolean inner = own.size > 0 && numbers.allMatch(number -> 0 < number && number < all.size);
    if (mine.role() == Role.COUNTING) {
      requireSameSize(own);
    } else if (numbering.contains(best.key.role()) && inner && !byPosition) {
      String cause = "it may count the rows of " + all.source + " from 0 or from 1";
      throw own.error(cause, Setting.BY_POSITION.remedy().when("it uses their own numbers"));
    } else if (!taken[0]) {
      requireHeader();
    }
    all = best.key.role() == Role.POSSIBLE ? all.with(best.key.values()) : all;
    return best;
  }

  private Match byPosition(VertexTable own) {
    for (VertexTable one : byPosition ? List.<VertexTable>of() : List.of(own, all)) {
      String cause = (one == own ? all : own).source + " has no vertex names, and " + one.source;
      if (one.order == Order.ACCIDENTAL) {
        cause += " does not say which vertex comes first";
        throw new BadInputException(cause, Setting.NODES.to("FILE"));
      } else if (one.keys.stream().map(Key::values).anyMatch(Names::countOutOfOrder)) {
        cause += " has its names or row numbers out of order; sort its rows if those are right";
        throw new BadInputException(cause, Setting.BY_POSITION.remedy().when("its order is right"));
      }
    }
    requireSameSize(own);
    Key position = new Key("position", Role.COUNTING, List.of());
    return new Match(position, IntStream.range(0, own.size).toArray());
  }

  private void requireSameSize(VertexTable own) {
    if (own.size != all.size) {
      String cause = "it has " + own.size + " vertices, but " + all.source + " has " + all.size;
      throw own.size < all.size ? own.error(cause) : own.error(cause, Setting.NODES.to("FILE"));
    }
  }

  private BadInputException unmatched(VertexTable own, String name, String how) {
    return own.error("the vertex " + Input.quote(name) + " has no row" + how + " in " + all.source);
  }
}
