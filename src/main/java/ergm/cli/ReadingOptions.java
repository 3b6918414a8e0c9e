package ergm.cli;

import ergm.format.Graph6;
import ergm.format.GraphFile;
import ergm.format.GraphFormat;
import ergm.format.ReadOptions;
import ergm.format.table.Network;
import ergm.format.table.VertexTable;
import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.limit.BadInputException;
import ergm.limit.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** Turns a GRAPH argument into graphs, with the options that settle an ambiguous file. */
final class ReadingOptions {
  @Option(
      names = "--input-format",
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default: told from the content).")
  private @Nullable GraphFormat format;

  @Option(
      names = "--header",
      negatable = true,
      description = "Whether the first row of an edge list is a header.")
  private @Nullable Boolean header;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "I",
      description =
          "The columns, from 1, of an edge's two ends; a third says whether the tie exists.")
  private List<Integer> columns = new ArrayList<>();

  @Option(
      names = "--undirected",
      description = "Every tie is an edge, whichever way and however often it is listed.")
  private boolean undirected;

  @Option(
      names = "--isolates",
      negatable = true,
      description = "Whether the numbers that an edge list skips are isolated vertices.")
  private @Nullable Boolean isolates;

  @Option(
      names = "--exact-names",
      description =
          "Names that differ only in case, accents or punctuation are different vertices.")
  private boolean exactNames;

  @Option(
      names = "--pick",
      paramLabel = "N",
      description = "Take only graph N, from 1, of a file that holds several.")
  private @Nullable Integer pick;

  /**
   * Every graph of an argument. The user is told what was read from a file, and how it was matched.
   *
   * @param vertices all vertices, if another file lists them
   * @param matched puts a graph on those vertices
   */
  List<Network> read(
      ErgmCommand command,
      String argument,
      Optional<VertexTable> vertices,
      UnaryOperator<Network> matched)
      throws IOException {
    Optional<Graph> graph = Graph6.fromArgument(argument);
    boolean isFile =
        graph.isEmpty()
            && (argument.equals("-")
                || Files.exists(command.path(argument))
                    && !Files.isDirectory(command.path(argument)));
    List<Network> graphs;
    if (isFile) {
      if (Catalogue.NAMES.contains(argument)) {
        command.note(argument + ": reading the file, and not the catalogue's graph of that name");
      }
      ReadOptions options =
          new ReadOptions(
              Optional.ofNullable(format),
              Optional.ofNullable(header),
              columns,
              exactNames,
              command::note,
              undirected,
              Optional.ofNullable(isolates));
      graphs = GraphFile.readNetworks(command.source(argument), options, vertices);
    } else {
      graphs =
          List.of(
              Network.unnamed(
                  graph.orElseGet(() -> known(command, argument)), argument, "no names"));
    }
    graphs = picked(argument, graphs).stream().map(matched).toList();
    if (isFile || vertices.isPresent()) {
      command.note(
          Network.summary(argument.equals("-") ? ErgmCommand.STANDARD_INPUT : argument, graphs));
    }
    return graphs;
  }

  private List<Network> picked(String argument, List<Network> graphs) {
    Integer chosen = pick;
    if (chosen != null && (chosen < 1 || chosen > graphs.size())) {
      throw new BadInputException("--pick must be 1 to " + graphs.size() + " for " + argument);
    }
    return chosen == null ? graphs : List.of(graphs.get(chosen - 1));
  }

  private static Graph known(ErgmCommand command, String argument) {
    Optional<Graph> graph = Catalogue.find(argument);
    if (graph.isEmpty()) {
      command.inputPath(argument);
      throw new BadInputException(
          "'"
              + argument
              + "' is neither a file nor a known graph; the names are Kn, Km,n, Cn, Wn, "
              + String.join(", ", Catalogue.NAMES));
    }
    return graph.get();
  }

  static Network only(String argument, List<Network> graphs) {
    if (graphs.size() != 1) {
      throw new BadInputException(
          argument + " holds " + graphs.size() + " graphs, where one is wanted",
          Setting.PICK.to("N"));
    }
    return graphs.get(0);
  }
}
