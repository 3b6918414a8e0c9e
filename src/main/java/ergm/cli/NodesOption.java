package ergm.cli;

import ergm.format.table.VertexMatching;
import ergm.format.table.VertexTable;
import java.io.IOException;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The table of vertices, and how files without names are matched to it. */
final class NodesOption {
  @Option(
      names = "--nodes",
      paramLabel = "FILE",
      description = "A table of all vertices, isolated ones too: names first, then attributes.")
  private @Nullable String file;

  @Option(
      names = "--by-position",
      description =
          "Vertices without names follow the rows, however numbered; an edge list uses the row numbers.")
  private boolean byPosition;

  private @Nullable VertexTable table;

  boolean isGiven() {
    return file != null;
  }

  /** The table of {@code --nodes}, if one was given. */
  Optional<VertexTable> table(ErgmCommand command) throws IOException {
    if (table == null && file != null) {
      table = VertexTable.read(command.source(file));
    }
    return Optional.ofNullable(table);
  }

  VertexMatching matching(VertexTable vertices) {
    return new VertexMatching(vertices, byPosition);
  }
}
