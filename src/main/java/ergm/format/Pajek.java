package ergm.format;

import ergm.format.table.Cell;
import ergm.format.table.GraphDraft;
import ergm.format.table.Input;
import ergm.format.table.Network;
import ergm.limit.Limits;
import ergm.number.Decimals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Pajek's network file: {@code *Vertices}, then edges as pairs, as lists or as a matrix. */
final class Pajek {
  private final Source source;
  private final Lines lines;
  private final List<Network> graphs = new ArrayList<>();
  private final boolean undirected;

  /** The entries of a matrix so far, row by row, and which of them are 1. */
  private int entries;

  private final BitSet ones = new BitSet();
  private GraphDraft draft;
  private String section = "";

  /** The number of vertices, which is negative between networks. */
  private int n = -1;

  /** In a two-mode network, the number of vertices of the first mode; and otherwise 0. */
  private int firstMode;

  /** The number of the relation, such as ":1", if the network's sections have one. */
  private String relation = "";

  private Pajek(Source source, boolean undirected) {
    this.undirected = undirected;
    this.source = source;
    this.lines = new Lines(source);
    this.draft = new GraphDraft(source, undirected);
  }

  static List<Network> read(Source source, boolean undirected) {
    Pajek pajek = new Pajek(source, undirected);
    while (pajek.lines.next()) {
      if (pajek.lines.word(0).startsWith("*")) {
        pajek.heading();
      } else {
        pajek.entry();
      }
    }
    pajek.finishNetwork();
    return pajek.graphs;
  }

  private void heading() {
    finishMatrix();
    String heading = lines.word(0).toLowerCase(Locale.ROOT);
    switch (heading) {
      case "*network", "*partition", "*vector", "*permutation", "*cluster" -> {
        finishNetwork();
        section = heading.equals("*network") ? "" : "attributes";
      }
      case "*vertices" -> {
        if (!section.equals("attributes")) {
          finishNetwork();
          n = lines.declareVertices(1, draft);
          firstMode =
              lines.word(2).matches("\\d+") ? Math.min(n, lines.count(2, Limits.VERTICES)) : 0;
          relation = "";
          section = heading;
        }
      }
      case "*edges", "*edgeslist", "*arcs", "*arcslist", "*matrix" -> {
        if (n < 0) {
          throw source.error(lines.number(), "*Vertices must come before " + lines.word(0));
        } else if (!relation.isEmpty() && !relation.equals(lines.word(1))) {
          throw source.error(
              lines.number(), "this starts a second relation; give one graph a file");
        }
        relation = lines.word(1).startsWith(":") ? lines.word(1) : "";
        section = heading;
      }
      default ->
          throw source.error(lines.number(), "unknown section " + Input.quote(lines.word(0)));
    }
  }

  private void entry() {
    long line = lines.number();
    if (section.startsWith("*arcs")) {
      draft.directed(line, "it lists arcs");
    }
    switch (section) {
      case "*vertices" ->
          draft.attribute(
              lines.vertex(0, n),
              "label",
              new Cell(Gml.unescaped(lines.word(1), source, line), false));
      case "*edges", "*arcs" -> {
        if (lines.size() > 2
            && (Decimals.isNumber(lines.word(2)) || new Cell(lines.word(2), false).isMissing())) {
          draft.requirePresent(lines.word(2), line);
        }
        draft.edge(lines.vertex(0, n), lines.vertex(1, n), line);
      }
      case "*edgeslist", "*arcslist" -> {
        for (int i = 1; i < lines.size(); i++) {
          draft.edge(lines.vertex(0, n), lines.vertex(i, n), line);
        }
      }
      case "*matrix" -> lines.words().forEach(this::matrixEntry);
      case "attributes" -> {}
      default -> throw source.error(line, "expected *Vertices");
    }
  }

  private void matrixEntry(String word) {
    if (!word.matches("[01](\\.0*)?")) {
      throw source.error(
          lines.number(), "an adjacency matrix holds only 0 and 1, not " + Input.quote(word));
    }
    ones.set(entries++, word.startsWith("1"));
  }

  /** A two-mode matrix has a row for each vertex of the first mode, and a column for each other. */
  private void finishMatrix() {
    if (!section.equals("*matrix")) {
      return;
    }
    int rows = firstMode > 0 ? firstMode : n;
    int columns = n - firstMode;
    if (entries != (long) rows * columns) {
      throw source.error(
          lines.number(), "the matrix must have " + rows + " rows of " + columns + " numbers");
    }
    for (int at = ones.nextSetBit(0); at >= 0; at = ones.nextSetBit(at + 1)) {
      if (firstMode == 0 && !ones.get(at % n * n + at / n)) {
        draft.directed(lines.number(), "the matrix is not symmetric");
      }
      draft.edge(at / columns, firstMode + at % columns, lines.number());
    }
    ones.clear();
    entries = 0;
    section = "";
  }

  private void finishNetwork() {
    finishMatrix();
    if (n >= 0) {
      graphs.add(draft.finish(true, "Pajek"));
      draft = new GraphDraft(source, undirected);
      n = -1;
    }
  }
}
