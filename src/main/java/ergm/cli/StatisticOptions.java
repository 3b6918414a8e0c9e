package ergm.cli;

import ergm.format.table.Matrix;
import ergm.format.table.VertexMatching;
import ergm.format.table.VertexTable;
import ergm.limit.BadInputException;
import ergm.term.Formula;
import ergm.term.Vertices;
import java.io.IOException;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Terms on all graphs with given vertices: {@code -n}, {@code --nodes} and {@link TermOptions}. */
final class StatisticOptions {
  @Option(
      names = {"-n", "--vertices"},
      converter = Amount.OfVertices.class,
      paramLabel = "N",
      description = "The number of vertices (default: the rows of --nodes or --matrix).")
  private @Nullable Integer count;

  @Mixin private final NodesOption nodes = new NodesOption();
  @Mixin private final TermOptions termOptions = new TermOptions();

  boolean isGiven() {
    return count != null || nodes.isGiven() || termOptions.isGiven();
  }

  Formula formula() {
    return termOptions.formula();
  }

  /** The vertices, with their attributes and matrices. */
  Vertices vertices(ErgmCommand command) throws IOException {
    return vertices(command, matching(command));
  }

  Vertices vertices(ErgmCommand command, VertexMatching matching) throws IOException {
    return termOptions.vertices(command, matching);
  }

  /** Matches files to the rows of {@code --nodes}, or else to those of the first matrix, if any. */
  VertexMatching matching(ErgmCommand command) throws IOException {
    Optional<VertexTable> table = nodes.table(command);
    Optional<Integer> given = Optional.ofNullable(count);
    Optional<VertexTable> rows =
        termOptions.matrices(command).values().stream().findFirst().map(Matrix::vertices);
    int n =
        given
            .or(() -> table.or(() -> rows).map(VertexTable::size))
            .orElseThrow(() -> new BadInputException("-n is needed: the number of vertices"));
    Optional<VertexTable> listed = table.or(() -> rows.filter(matrix -> matrix.size() == n));
    VertexMatching matching = matching(listed.orElse(VertexTable.unnamed("the model", n)));
    if (matching.vertices().size() != n) {
      throw new BadInputException(
          "-n is " + n + ", but --nodes lists " + matching.vertices().size() + " vertices");
    } else if (given.isEmpty() && rows.isEmpty()) {
      matching.requireHeader();
    }
    return matching;
  }

  VertexMatching matching(VertexTable vertices) {
    return nodes.matching(vertices);
  }
}
