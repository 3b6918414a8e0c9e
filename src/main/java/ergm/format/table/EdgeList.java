package ergm.format.table;

import ergm.format.table.VertexMatching.Keys;
import ergm.limit.Setting;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table with one edge a row. It has one plain reading, or is refused. */
public final class EdgeList {
  /** A comment that may be an edge, such as "#java Ana". */
  private static final Pattern HASHTAG = Pattern.compile("(?mi)^#(?!from|source)\\p{L}");

  /** The number of vertices, as SNAP's files give it. */
  private static final Pattern STATED_COUNT = Pattern.compile("# Nodes: (\\d{1,9})\\b");

  private static final Pattern DIRECTED =
      Pattern.compile("(?i)(?<!non-|not )\\bdirected\\b|^% *asym");

  private final Table table;
  private final Columns columns;
  private final GraphDraft draft;

  /** The two vertices of each row. */
  private final int[] ends;

  /** The rows that are edges, and are not yet known to be listed again or backwards. */
  private final BitSet oneWay = new BitSet();

  private EdgeList(Columns columns, Settings settings) {
    this.table = columns.table();
    this.columns = columns;
    this.draft = new GraphDraft(table.input(), settings.undirected());
    this.ends = new int[2 * table.rows()];
  }

  /**
   * Reads a table as a graph.
   *
   * @param matrix whether it is an adjacency matrix, if that is not to be told from its looks
   * @param vertices all vertices, if another file lists them
   */
  public static Network read(
      Input input, Optional<Boolean> matrix, Settings settings, Optional<VertexTable> vertices) {
    Dialect dialect = Dialect.of(input);
    Table table = Table.of(input, dialect.withoutComments());
    if (table.rows() == 0) {
      throw input.error("there is no graph in it");
    } else if (matrix.orElse(settings.columns().isEmpty() && Matrix.resembles(table))) {
      return Matrix.network(table);
    }
    int first = settings.header().orElse(Columns.hasHeader(table)) ? 1 : 0;
    if (first == 1 && !table.dialect().equals(dialect)) {
      table = Table.of(input, dialect); // Below a header, # and % are data.
      table.requireAligned();
    }
    Columns columns = Columns.of(table, first, settings.columns());
    return new EdgeList(columns, settings).read(input, settings, vertices);
  }

  private Network read(Input input, Settings settings, Optional<VertexTable> vertices) {
    String comments = table.dialect().comments();
    if (DIRECTED.matcher(comments).find()) {
      draft.directed(1, "its opening comment says so");
    } else if (comments.startsWith("% bip")) {
      throw input.error(1, "each column numbers its own vertices; give them different names");
    }
    readRows(settings.columns());
    // Without a header, only numbers show that a title or a comment is no edge.
    boolean words = columns.first() == 0 && !draft.hasIntegerIds();
    if (words && table.top() > 0) {
      throw table.error(
          -1, "this may be a title or an edge; put '# ' before a title, and use one separator");
    } else if (words && table.isSpaced() && HASHTAG.matcher(input.text()).find()) {
      throw input.error(
          "a line like '#a b' may be a comment or an edge; write '# a b', or quote #a");
    }
    Keys listed = vertices.map(t -> t.keys).orElse(Keys.none(0));
    if (settings.header().isEmpty()) {
      columns.requireClearFirstRow(draft.ids, listed::has);
    }
    if (!settings.exactNames() && !listed.isNamed()) {
      draft.requireUnlikeNames();
    }
    int dropped = table.rows() - columns.first() - oneWay.cardinality();
    String others =
        settings.columns().size() > 2
            ? "; rows that are no edges: " + dropped
            : "; other columns are ignored";
    String reading = columns.describe() + (columns.further().isEmpty() ? "" : others);
    Matcher count = STATED_COUNT.matcher(comments);
    int stated = count.find() ? Integer.parseInt(String.valueOf(count.group(1))) : 0;
    if (vertices.isEmpty() && draft.leavesGaps(settings.isolates(), stated == draft.size())) {
      reading += "; skipped numbers are no vertices";
    }
    if (vertices.isEmpty() && stated > draft.size() && settings.isolates().orElse(true)) {
      String cause = "its comment counts " + stated + " vertices, but it names " + draft.size();
      throw input.error(cause, Setting.NODES.to("FILE"), Setting.NO_ISOLATES.remedy());
    }
    Network network = draft.finish(false, reading);
    if (!settings.undirected() && network.graph().size() < table.rows() - columns.first()) {
      requireUndirected();
    }
    return network;
  }

  /** Reads the rows. A third chosen column says which are edges. */
  private void readRows(List<Integer> chosen) {
    columns.further().forEach(c -> Ties.check(columns, c, chosen.size(), draft));
    boolean whole = isWhole(columns.from()) && isWhole(columns.to());
    for (int r = columns.first(); r < table.rows(); r++) {
      ends[2 * r] = vertex(r, columns.from(), whole);
      ends[2 * r + 1] = vertex(r, columns.to(), whole);
      if (chosen.size() < 3 || Ties.exists(table, r, chosen.get(2) - 1)) {
        draft.edge(ends[2 * r], ends[2 * r + 1], table.line(r));
        oneWay.set(r);
      }
    }
  }

  private boolean isWhole(int c) {
    return table.column(c, columns.first()).stream().allMatch(Cell::isWhole);
  }

  private int vertex(int r, int column, boolean whole) {
    Cell cell = table.cell(r, column);
    String name = whole ? Names.integer(cell) : cell.text();
    int known = draft.size();
    int vertex = draft.vertex(name, table.line(r));
    if (whole) {
      return vertex;
    } else if (cell.isMissing()) {
      String cure = name.isEmpty() ? "use one separator" : "quote " + name + " if it is a name";
      throw table.error(r, "one end of this edge is missing; " + cure);
    } else if (vertex == known && Names.mayBeNobody(cell)) {
      throw table.error(r, "with " + Input.quote(name) + " this row may be no edge; quote a name");
    } else if (vertex == known && r > 0 && columns.isHeaderAgain(r)) {
      throw table.error(r, "the header appears again; give one header and one graph a file");
    }
    return vertex;
  }

  /** An edge may be listed again with the same values; and backwards too, if every edge is. */
  private void requireUndirected() {
    // For each vertex, a linked list of the rows in which it is the smaller end.
    int[] head = new int[draft.size()];
    int[] next = new int[table.rows()];
    Arrays.fill(head, -1);
    for (int r = table.rows() - 1; r >= columns.first(); r--) {
      next[r] = head[Math.min(ends[2 * r], ends[2 * r + 1])];
      head[Math.min(ends[2 * r], ends[2 * r + 1])] = r;
    }
    List<Integer> further = columns.further();
    int both = -1;
    for (int u = 0; u < head.length; u++) {
      Map<Integer, Integer> firstRows = new HashMap<>();
      for (int r = head[u]; r >= 0; r = next[r]) {
        Integer above = firstRows.putIfAbsent(ends[2 * r] + ends[2 * r + 1], r);
        if (above != null && !areAlike(r, above, further)) {
          String cause =
              "this pair is listed again with other values, so the rows may be arcs or waves";
          throw table.error(r, cause, Setting.UNDIRECTED.remedy());
        } else if (above != null && oneWay.get(r) && ends[2 * r] != ends[2 * above]) {
          both = above;
          oneWay.clear(above);
        }
        oneWay.set(r, oneWay.get(r) && above == null);
      }
    }
    if (both >= 0 && !oneWay.isEmpty()) {
      String cause = "this tie goes both ways and that on line " + table.line(oneWay.nextSetBit(0));
      throw table.error(
          both, cause + " does not, so the rows may be arcs", Setting.UNDIRECTED.remedy());
    }
  }

  private boolean areAlike(int r, int other, List<Integer> further) {
    return further.stream().allMatch(c -> table.cell(r, c).equals(table.cell(other, c)));
  }
}
