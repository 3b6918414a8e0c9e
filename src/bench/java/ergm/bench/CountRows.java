package ergm.bench;

import com.fasterxml.jackson.databind.JsonNode;
import ergm.format.Graph6;
import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.reduction.Snub;
import ergm.testing.RandomModels;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** The rows that time {@code count --no-certify}: the paper's reductions, and the engines. */
final class CountRows {
  private static final int CYCLE = 700;

  static final List<Row> ROWS =
      List.of(
          new Row(
              "matchings-cube",
              "`count matchings cube`",
              bench -> matchings(bench, "cube", Target.times(1 / 40.0, bench.y()))),
          new Row("matchings-foster", "`count matchings foster`", CountRows::foster),
          new Row(
              "matchings-foster-shuffled",
              "the Foster graph with its vertices shuffled",
              bench -> matchings(bench, named(shuffled(Catalogue.named("foster"))), large(bench))),
          new Row(
              "matchings-random",
              "a random cubic bipartite graph of the same size",
              bench -> matchings(bench, named(randomCubicBipartite(45)), large(bench))),
          new Row(
              "tri-free-tutte-coxeter",
              "all digits of `count tri-free` for Snub(Tutte–Coxeter)",
              bench -> digits(bench, Snub.of(Catalogue.named("tutte-coxeter")), false)),
          new Row(
              "tri-free-shuffled",
              "the same, with random ports and shuffled vertices",
              bench ->
                  digits(
                      bench,
                      Snub.withRandomPorts(Catalogue.named("tutte-coxeter"), new Random(2)),
                      true)),
          new Row("tri-free-cycle", "`count tri-free C700`", CountRows::subgraphsOfCycle),
          new Row("clusters-cycle", "`count clusters C700`", CountRows::clustersOfCycle));

  private CountRows() {}

  private static Target large(Bench bench) throws IOException {
    return Target.times(1.5, bench.y()).in(4e9);
  }

  private static Result matchings(Bench bench, String argument, Target target) throws IOException {
    Graph graph = Graph6.fromArgument(argument).orElseGet(() -> Catalogue.named(argument));
    Timing ours = bench.workspace().ergm("count", "matchings", argument, "--no-certify", "--json");
    return new Result(ours, target)
        .check("a direct count", ours.json().get("count").asLong() == perfectMatchings(graph));
  }

  private static Result foster(Bench bench) throws IOException {
    Result result = matchings(bench, "foster", large(bench));
    Optional<SharpSat> peer = bench.sharpSat(true);
    if (peer.isPresent()) {
      Timing theirs = peer.get().triangleFree(Snub.of(Catalogue.named("foster")).graph());
      result.peer(theirs.beside(result.ours(), SharpSat.NAME + ", for the sum of all digits"));
    }
    return result;
  }

  private static Result digits(Bench bench, Snub snub, boolean shuffle) throws IOException {
    Graph graph = shuffle ? shuffled(snub.graph()) : snub.graph();
    Timing ours =
        bench.workspace().ergm("count", "tri-free", named(graph), "--no-certify", "--json");
    JsonNode digits = ours.json().get("digits");
    boolean top =
        digits.size() == snub.maximumEdges() + 1
            && digits.get(snub.maximumEdges()).asLong() == perfectMatchings(snub.source());
    Result result = new Result(ours, Target.times(1 / 5.0, bench.y())).check("Lemma 2", top);
    Optional<SharpSat> peer = bench.sharpSat(false);
    if (peer.isPresent()) {
      Timing theirs = peer.get().triangleFree(graph);
      BigInteger sum = BigInteger.ZERO;
      for (JsonNode digit : digits) {
        sum = sum.add(new BigInteger(digit.asText()));
      }
      result
          .peer(theirs.beside(ours, SharpSat.NAME + ", for their sum alone"))
          .check(SharpSat.NAME, sum.toString().equals(theirs.out()));
    }
    return result;
  }

  private static Timing ofCycle(Bench bench, String kind) throws IOException {
    return bench.workspace().ergm("count", kind, "C" + CYCLE, "--no-certify", "--json");
  }

  private static Result subgraphsOfCycle(Bench bench) throws IOException {
    Timing ours = ofCycle(bench, "tri-free");
    String all = BigInteger.ONE.shiftLeft(CYCLE).toString();
    return new Result(ours, Target.seconds("2 s", 2))
        .check("2^700", ours.json().get("total").asText().equals(all));
  }

  /** These are the cycle's matchings, which a Lucas number counts. */
  private static Result clustersOfCycle(Bench bench) throws IOException {
    Timing ours = ofCycle(bench, "clusters");
    BigInteger[] lucas = {BigInteger.TWO, BigInteger.ONE};
    for (int i = 0; i < CYCLE; i++) {
      lucas = new BigInteger[] {lucas[1], lucas[0].add(lucas[1])};
    }
    return new Result(ours, Target.FINISH)
        .check("a Lucas number", ours.json().get("total").asText().equals(lucas[0].toString()));
  }

  static String named(Graph graph) {
    return "g6:" + Graph6.encode(graph);
  }

  static Graph shuffled(Graph graph) {
    return graph.relabel(RandomModels.permutation(graph.order(), new Random(1)));
  }

  /** The union of three random perfect matchings between two sides, redrawn until it is simple. */
  static Graph randomCubicBipartite(int side) {
    Random random = new Random(1);
    while (true) {
      Graph.Builder builder = new Graph.Builder(2 * side);
      for (int matching = 0; matching < 3; matching++) {
        int[] partner = RandomModels.permutation(side, random);
        IntStream.range(0, side).forEach(v -> builder.add(v, side + partner[v]));
      }
      if (builder.build().isRegular(3)) {
        return shuffled(builder.build());
      }
    }
  }

  /** Counts, vertex by vertex, the ways to reach each set of later vertices already matched. */
  static long perfectMatchings(Graph graph) {
    Map<BigInteger, Long> ways = Map.of(BigInteger.ZERO, 1L);
    List<Integer> left = new ArrayList<>(IntStream.range(0, graph.order()).boxed().toList());
    boolean[] reached = new boolean[graph.order()];
    // Taking the vertex that reaches fewest new ones keeps the sets few.
    Comparator<Integer> byGrowth =
        Comparator.comparingLong(
            v ->
                Arrays.stream(graph.neighbours(v)).filter(w -> !reached[w]).count()
                    + (reached[v] ? 0 : 1));
    while (!left.isEmpty()) {
      Integer v = left.stream().min(byGrowth).orElseThrow();
      left.remove(v);
      reached[v] = true;
      int[] later = Arrays.stream(graph.neighbours(v)).filter(left::contains).toArray();
      Arrays.stream(later).forEach(w -> reached[w] = true);
      Map<BigInteger, Long> next = new HashMap<>();
      ways.forEach(
          (matched, count) -> {
            if (matched.testBit(v)) {
              next.merge(matched.clearBit(v), count, Math::addExact);
            } else {
              Arrays.stream(later)
                  .filter(w -> !matched.testBit(w))
                  .forEach(w -> next.merge(matched.setBit(w), count, Math::addExact));
            }
          });
      ways = next;
    }
    return ways.getOrDefault(BigInteger.ZERO, 0L);
  }
}
