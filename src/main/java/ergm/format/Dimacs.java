package ergm.format;

import ergm.format.table.GraphDraft;
import ergm.format.table.Network;
import ergm.limit.Limits;
import java.util.Locale;

/** DIMACS: a line {@code p edge N M}, then a line {@code e U V} for each edge. */
final class Dimacs {
  private Dimacs() {}

  static Network read(Source source, boolean undirected) {
    GraphDraft draft = new GraphDraft(source, undirected);
    Lines lines = new Lines(source);
    long problemLine = 0;
    int n = 0;
    int promised = 0;
    while (lines.next()) {
      String kind = lines.word(0).toLowerCase(Locale.ROOT);
      if (kind.equals("p") && problemLine == 0) {
        problemLine = lines.number();
        n = lines.declareVertices(2, draft);
        promised = lines.count(3, Limits.EDGES);
      } else if ((kind.equals("e") || kind.equals("a")) && problemLine > 0) {
        if (kind.equals("a")) {
          draft.directed(lines.number(), "'a' lines are arcs");
        }
        draft.requirePresent(lines.size() > 3 ? lines.word(3) : "1", lines.number());
        draft.edge(lines.vertex(1, n), lines.vertex(2, n), lines.number());
      } else if (!kind.startsWith("c") && !kind.equals("n")) {
        throw source.error(
            lines.number(), "expected one 'p edge N M' line, and then 'e U V' lines");
      }
    }
    if (problemLine == 0) {
      throw source.error("there is no 'p edge N M' line");
    }
    Network named = draft.finish(true, "DIMACS");
    // Files that list each edge in both directions count either the lines or the edges.
    if (promised != draft.edges() && promised != named.graph().size()) {
      throw source.error(
          problemLine, promised + " edges are announced, but " + draft.edges() + " follow");
    }
    return named;
  }
}
