package ergm.format.table;

import ergm.limit.Remedy;
import ergm.limit.Setting;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table with one edge a row. It has one plain reading, or is refused. */
public final class EdgeList {
  private static final Pattern HASHTAG = Pattern.compile("(?mi)^#(?!from|source)\\p{L}");
  private static final Pattern DIRECTED =
      Pattern.compile("(?i)(?<!non-|not )\\bdirected\\b|^% *asym");

  private final Table table;
  private final Columns columns;
  private final Settings settings;
  private final GraphDraft draft;
  private final BitSet edgeRows = new BitSet();

  /** The two vertices of each row. */
  private final int[] ends;

  private EdgeList(Columns columns, Settings settings) {
    this.table = columns.table();
    this.columns = columns;
    this.settings = settings;
    this.draft = new GraphDraft(table.input(), settings.undirected());
    this.ends = new int[2 * table.rows()];
  }

  /** The graph in an edge list or an adjacency matrix, whose vertices another file may list. */
  public static Network read(
      Input input, Optional<Boolean> isMatrix, Settings settings, Optional<VertexTable> vertices) {
    Dialect dialect = Dialect.of(input, false);
    Table table = Table.of(input, dialect.withoutComments());
    Columns columns = Columns.of(table, settings);
    if (isMatrix.orElse(settings.columns().isEmpty() && Matrix.resembles(columns))) {
      return Matrix.network(table);
    } else if (columns.first() == 1 && !table.dialect().equals(dialect)) {
      Table whole = Table.of(input, dialect); // Below a header, # and % are data.
      whole.requireAligned();
      IntStream.range(1, whole.rows()).forEach(r -> whole.requireName(r, 0));
      columns = Columns.of(whole, settings);
    }
    columns.requireEnds(settings.columns());
    return new EdgeList(columns, settings).read(vertices);
  }

  private Network read(Optional<VertexTable> vertices) {
    Input input = table.input();
    VertexTable listed = vertices.orElse(VertexTable.unnamed("", 0));
    if (DIRECTED.matcher(table.dialect().comments()).find()) {
      draft.directed(1, "its opening comment says so");
    } else if (table.dialect().comments().startsWith("% bip")) {
      throw input.error(1, "each column numbers its own vertices; give them different names");
    }
    List<Integer> further = columns.further();
    further.forEach(this::requireNoDenial);
    readRows();
    // Without a header, only numbers show that a title or a comment is no edge.
    boolean words = columns.first() == 0 && !draft.hasIntegerIds();
    if (words && table.top() > 0) {
      throw table.error(-1, "this may be a title; put '# ' before one, and use one separator");
    } else if (words && table.isSpaced() && HASHTAG.matcher(input.text()).find()) {
      throw input.error("'#a b' may be a comment or an edge; write '# a b', or quote the name");
    } else if (settings.header().isEmpty()) {
      columns.requireClearFirstRow(draft.ids, listed);
    }
    if (!settings.exactNames() && !listed.isNamed()) {
      NameDoubts.requireOneEach(draft);
    }
    int dropped = table.rows() - columns.first() - draft.edges();
    String others = dropped > 0 ? "; rows left out: " + dropped : "; other columns are ignored";
    String reading = columns.describe() + (further.isEmpty() ? "" : others);
    if (vertices.isEmpty() && NameDoubts.leavesGaps(table, draft, settings.isolates())) {
      reading += "; skipped numbers are no vertices";
    }
    Network network = draft.finish(false, reading);
    if (!settings.undirected() && network.graph().size() < table.rows() - columns.first()) {
      requireUndirected(further, network.graph().size());
    }
    return network;
  }

  /** Refuses a column that may deny a tie. If the caller chose the ends, only a weight can. */
  private void requireNoDenial(int c) {
    String heading = table.heading(columns.first(), c);
    Map<Answer, Integer> firstRows = new EnumMap<>(Answer.class);
    for (int r = columns.first(); r < table.rows(); r++) {
      firstRows.putIfAbsent(Answer.of(table.cell(r, c)), r);
      draft.edgeMark(heading, table.cell(r, c), table.line(r));
    }
    String two = (columns.ends().get(0) + 1) + "," + (columns.ends().get(1) + 1);
    Remedy some = Setting.COLUMNS.to(two + "," + (c + 1)).when("a 0 or a no marks such rows");
    Remedy all = Setting.COLUMNS.to(two).when("every row is an edge");
    for (Answer answer : firstRows.keySet()) {
      boolean weight = answer.isWeight(heading);
      if (settings.columns().size() < (weight ? 3 : 2)
          && answer.mayDeny(heading, firstRows.keySet())) {
        int r = firstRows.get(answer);
        String cause = Input.quote(table.cell(r, c).text()) + " in column " + (c + 1);
        cause += " may say that this is no edge";
        throw weight ? table.error(r, cause, some) : table.error(r, cause, some, all);
      }
    }
  }

  /** Reads the rows. A third chosen column says which are edges. */
  private void readRows() {
    int decider = settings.columns().size() > 2 ? settings.columns().get(2) : 0;
    Predicate<Integer> isWhole = c -> table.column(c, columns.first()).allMatch(Cell::isWhole);
    boolean whole = columns.ends().stream().allMatch(isWhole);
    for (int r = columns.first(); r < table.rows(); r++) {
      ends[2 * r] = vertex(r, columns.ends().get(0), whole);
      ends[2 * r + 1] = vertex(r, columns.ends().get(1), whole);
      Answer answer = decider == 0 ? Answer.YES : Answer.of(table.cell(r, decider - 1));
      if (answer == Answer.GAP || answer == Answer.WORD || answer == Answer.BAD_WEIGHT) {
        throw table.error(r, "column " + decider + " must say yes, no, 0 or a positive number");
      } else if (answer.affirms()) {
        draft.edge(ends[2 * r], ends[2 * r + 1], table.line(r));
        edgeRows.set(r);
      }
    }
  }

  /** The vertex at one end of a row. A name is examined where it first appears. */
  private int vertex(int r, int c, boolean whole) {
    Cell cell = table.cell(r, c);
    int known = draft.size();
    int vertex = draft.vertex(cell.name(whole), table.line(r));
    if (whole || vertex < known && !cell.isMissing()) {
      return vertex;
    } else if (r > 0 && columns.isHeader(r)) {
      throw table.error(r, "the header appears again, or below a title; put '# ' before a title");
    }
    table.requireName(r, c);
    return vertex;
  }

  /** An edge may be listed again with the same values; and backwards too, if every edge is. */
  private void requireUndirected(List<Integer> further, int edges) {
    IntStream rows = IntStream.range(columns.first(), table.rows());
    int[] firstRows = new int[draft.size()]; // by the larger end, for the smaller end at hand
    BitSet bothWays = new BitSet();
    for (long sorted : rows.mapToLong(r -> (long) smaller(r) << 32 | r).sorted().toArray()) {
      int r = (int) sorted;
      int larger = Math.max(ends[2 * r], ends[2 * r + 1]);
      int above = firstRows[larger] - 1;
      if (above < 0 || smaller(above) != smaller(r)) {
        firstRows[larger] = r + 1;
      } else if (further.stream().anyMatch(c -> !table.cell(r, c).equals(table.cell(above, c)))) {
        String cause = "this pair is listed again with other values, as arcs or waves are";
        throw table.error(r, cause, Setting.UNDIRECTED.remedy());
      } else if (edgeRows.get(r) && ends[2 * r] != ends[2 * above]) {
        bothWays.set(above);
      }
    }
    if (!bothWays.isEmpty() && bothWays.cardinality() < edges) {
      String cause = "this tie is listed both ways and some are not, as arcs are";
      throw table.error(bothWays.nextSetBit(0), cause, Setting.UNDIRECTED.remedy());
    }
  }

  private int smaller(int r) {
    return Math.min(ends[2 * r], ends[2 * r + 1]);
  }
}
