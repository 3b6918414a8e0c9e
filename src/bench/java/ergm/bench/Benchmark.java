package ergm.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times whole {@code ergm} processes beside their peers, and prints a Markdown table. */
@Command(
    name = "benchmark",
    description = "Time ./ergm beside statnet and SharpSAT-TD, and check that the answers agree.",
    footer = {
      "%nPeers are found on the PATH, or named by RSCRIPT and SHARPSAT_TD.",
      "'benchmark jmh [JMH options]' times the inner loops.",
      "Exit status: 1 if an answer disagrees or a process fails; a missed target is only shown."
    })
public final class Benchmark implements Callable<Integer> {
  @Parameters(paramLabel = "ROW", description = "Rows by name, or by prefix such as census.")
  private List<String> names = List.of();

  @Option(names = "--list", description = "List the rows, and run none.")
  private boolean list;

  @Option(names = "--slow", description = "Add the peer runs that take minutes and gigabytes.")
  private boolean slow;

  @Option(
      names = "--yardstick",
      paramLabel = "SECONDS",
      description = "Take Y, the time of statnet's census on 8 vertices, as given.")
  private double givenY = Double.NaN;

  @Option(names = "--ergm", paramLabel = "FILE", description = "The launcher (default: ./ergm).")
  private Path launcher = Path.of("ergm");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  /** Runs the benchmark from the project's root. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  private static List<Row> rows() {
    return Stream.of(
            CensusRows.ROWS,
            PartitionRows.ROWS,
            BoundRows.ROWS,
            CountRows.ROWS,
            CertifiedRows.ROWS,
            ChainRows.ROWS,
            TermRows.ROWS,
            ReadingRows.ROWS,
            FitRows.ROWS)
        .flatMap(List::stream)
        .toList();
  }

  private static List<Row> named(String name) {
    List<Row> exact = rows().stream().filter(row -> row.name().equals(name)).toList();
    return exact.isEmpty()
        ? rows().stream().filter(row -> row.name().startsWith(name)).toList()
        : exact;
  }

  @Override
  public Integer call() {
    for (String name : names) {
      if (named(name).isEmpty()) {
        System.err.println("benchmark: no row is named '" + name + "'; see --list");
        return 2;
      }
    }
    List<Row> rows =
        names.isEmpty() ? rows() : names.stream().flatMap(name -> named(name).stream()).toList();
    if (list) {
      rows.forEach(row -> System.out.printf("%-26s %s%n", row.name(), row.work()));
      return 0;
    }
    try (Workspace workspace = new Workspace(launcher)) {
      workspace.ergmOnce("--version"); // builds the jar, if that is needed, outside any timing
      Bench bench = new Bench(workspace, slow, givenY);
      System.out.println(bench.conditions() + "\n\n" + Result.HEADER);
      boolean right = true;
      for (Row row : rows) {
        right &= run(row, bench);
      }
      return right ? 0 : 1;
    } catch (IOException e) {
      System.err.println("benchmark: " + e.getMessage());
      return 1;
    }
  }

  private static boolean run(Row row, Bench bench) {
    try {
      Result result = row.job().run(bench);
      System.out.println(result.line(row, bench.y()));
      return result.isRight();
    } catch (IOException e) {
      System.out.println(Result.failure(row, String.valueOf(e.getMessage())));
      return false;
    }
  }
}
