package ergm.sample;

import static ergm.testing.SeededModels.assertDrawnFrom;
import static ergm.testing.SeededModels.probabilities;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.graph.Graph;
import ergm.graph.Patterns;
import ergm.limit.BadInputException;
import ergm.limit.TooLargeException;
import ergm.model.Base;
import ergm.model.Count;
import ergm.model.Ergm;
import ergm.model.Feature;
import ergm.model.Indicator;
import ergm.model.Sampler;
import ergm.model.Weight;
import ergm.term.Formula;
import ergm.term.Vertices;
import ergm.testing.SeededModels;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetropolisHastingsTest {
  private static final String ALL_KINDS = "edges + edgecov(W) + triangle + degree(1) + cycle(4)";

  private static Ergm allKinds(int n) {
    return SeededModels.ofTerms(n, ALL_KINDS, -0.3, 1.1, 0.5, 0.7, -0.6);
  }

  @Test
  void eachChangeIsTheDifferenceOfTwoLogDensities() {
    Random random = new Random(1);
    for (int n = 2; n <= 7; n++) {
      assertChanges(allKinds(n), 6, random);
      for (Base base : Base.values()) {
        assertChanges(SeededModels.random(n, base, 80, 6, 70, random), 3, random);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {64, 70, 130})
  void largePatternsAreCountedAcrossWords(int n) {
    Random random = new Random(n);
    // On the 11 graphs with 4 vertices, weighting each by its edges counts each edge C(n − 2, 2)
    // times.
    List<Feature> counts = new ArrayList<>();
    List<Graph> seen = new ArrayList<>();
    for (int mask = 0; mask < 64; mask++) {
      Graph pattern = Graph.fromMask(4, mask);
      if (seen.stream().noneMatch(other -> Patterns.isomorphic(other, pattern))) {
        seen.add(pattern);
        counts.add(new Count(pattern, Weight.bits(pattern.size())));
      }
    }
    Graph start = Graph.where(n, (u, v) -> u != 3 && random.nextBoolean());
    assertChange(
        Weight.bits(Graph.dyadCount(n - 2)),
        Changes.of(Ergm.of(n, counts)).make(),
        ChainGraph.of(start, false),
        n - 1,
        3);
  }

  /** Sizes on both sides of each switch of method, with a few busy vertices among idle ones. */
  @ParameterizedTest
  @ValueSource(ints = {9, 20, 600, 4200})
  void theChangeOfEachStatnetTermIsTheDifferenceOfTwoValues(int n) {
    Random random = new Random(n);
    Vertices vertices =
        Vertices.of(n)
            .withAttribute("g", IntStream.range(0, n).mapToObj(v -> "g" + v % 3).toList())
            .withAttribute("small", IntStream.range(0, n).mapToObj(v -> (v - 99) + "e-4").toList())
            .withAttribute("x", IntStream.range(0, n).mapToObj(v -> v + ".37").toList());
    for (String terms :
        List.of(
            "triangle + kstar(2:3) + degree(0:2) + gwdegree(0.5, TRUE) + cycle(4:6)",
            "gwesp(0.25, TRUE) + esp(0:2) + gwdsp(0.5, TRUE) + dsp(1)",
            "nodecov('small') + absdiff('small', 1.5)",
            "nodematch('g') + nodecov('x') + absdiff('x', 2) + absdiff('x', 0.5) + triangle")) {
      Formula formula = Formula.parse(terms);
      List<BigDecimal> coefficients =
          formula.statistics(vertices).stream()
              .map(unused -> BigDecimal.valueOf(random.nextInt(-300, 300), 2))
              .toList();
      assertChanges(formula.model(vertices, coefficients).ergm(), 4, random);
    }
  }

  /** Toggles dyads among nine vertices, and compares each change with the definition. */
  private static void assertChanges(Ergm model, int cases, Random random) {
    int n = model.vertices();
    int[] busy = random.ints(0, n).distinct().limit(Math.min(n, 9)).toArray();
    List<Change> changes = Changes.of(model).make();
    ChainGraph graph = ChainGraph.of(Graph.of(n), changes.stream().anyMatch(Change::followsPaths));
    for (int i = -60; i < cases; i++) {
      int[] ends = random.ints(0, busy.length).distinct().limit(2).map(j -> busy[j]).toArray();
      Weight before = i < 0 ? null : model.logDensity(graph.bits().toGraph());
      graph.toggle(ends[0], ends[1]);
      if (before != null) {
        Weight change = model.logDensity(graph.bits().toGraph()).plus(before.negate());
        boolean added = graph.edge(ends[0], ends[1]) == 1;
        assertChange(added ? change : change.negate(), changes, graph, ends[0], ends[1]);
      }
    }
  }

  private static void assertChange(
      Weight expected, List<Change> changes, ChainGraph graph, int u, int v) {
    BigDecimal exact = BigDecimal.ZERO;
    RoughSum quick = new RoughSum();
    RoughSum rough = new RoughSum();
    for (Change change : changes) {
      RoughSum ceiling = new RoughSum();
      change.addCeiling(graph.partners(u, v) == 0, ceiling);
      assertFalse(change.exactly(graph, u, v).doubleValue() > ceiling.value() + ceiling.error());
      exact = exact.add(change.exactly(graph, u, v));
      change.addQuickly(graph, u, v, quick);
      change.addRoughly(graph, u, v, rough);
    }
    assertEquals(expected, new Weight(expected.base(), exact));
    assertEquals(exact.doubleValue(), quick.value(), quick.error());
    assertEquals(exact.doubleValue(), rough.value(), rough.error());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gwesp(0.25, TRUE)",
        "gwdsp(0.5, TRUE)",
        "gwdegree(0.5, TRUE)",
        "nodematch('g')",
        "cycle(4)"
      })
  void theCeilingChangesNoStep(String term) {
    int n = 30;
    Vertices vertices =
        Vertices.of(n)
            .withAttribute("g", IntStream.range(0, n).mapToObj(v -> "g" + v % 3).toList());
    String weight = term.matches("gwdsp.*|cycle.*") ? "-0.3" : "0.6";
    Ergm model =
        Formula.parse("edges + " + term)
            .model(vertices, List.of(new BigDecimal("-3.3"), new BigDecimal(weight)))
            .ergm();
    List<Change> changes = Changes.of(model).make();
    // No indicators add nothing, but give no ceiling.
    List<Change> unbounded = new ArrayList<>(changes);
    unbounded.add(new IndicatorChange(n, List.of()));
    ChainGraph graph = ChainGraph.of(Graph.of(n), true);
    assertTrue(Ceiling.of(changes, graph, 1).probability() < 1);
    assertEquals(1, Ceiling.of(unbounded, graph, 1).probability());
    Chain with = new Chain(Base.E, changes, Graph.of(n), 1);
    Chain without = new Chain(Base.E, unbounded, Graph.of(n), 1);
    with.run(50_000);
    without.run(50_000);
    assertEquals(without.accepted(), with.accepted());
    assertEquals(without.graph(), with.graph());
  }

  @Test
  void drawsFollowTheModel() {
    Random random = new Random(2);
    for (Ergm model :
        List.of(
            allKinds(4),
            SeededModels.random(4, Base.TWO, 20, 4, 1, random),
            SeededModels.random(4, Base.E, 20, 4, 3, random))) {
      Sampler sampler = new MetropolisHastings(model).sampler(1000, 60);
      assertDrawnFrom(probabilities(model), sampler.draw(3000, 5));
    }
  }

  @Test
  void aChainThatAcceptsEveryToggleStillReachesBothParities() {
    Ergm uniform = Ergm.of(3, List.of());
    assertDrawnFrom(
        probabilities(uniform), new MetropolisHastings(uniform).sampler(64, 64).draw(2000, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 1020, 5000})
  void hugeWeightsThatCancelLeaveTheSmallOnesIntact(int bits) {
    BigInteger huge = BigInteger.ONE.shiftLeft(bits);
    List<Feature> features = new ArrayList<>();
    features.add(new Count(Patterns.EDGE, Weight.bits(huge.add(BigInteger.ONE))));
    features.addAll(new Count(Patterns.EDGE, Weight.bits(huge.negate())).indicators(3));
    features.add(Indicator.of(Patterns.TRIANGLE, Weight.bits(huge.negate()), 0, 1, 2));
    Ergm model = Ergm.of(3, features);
    assertDrawnFrom(
        probabilities(model), new MetropolisHastings(model).sampler(99, 25).draw(600, 3));
  }

  @Test
  void theSeedFixesTheRunAndTheSamplerFollowsIt() {
    MetropolisHastings method = new MetropolisHastings(allKinds(7));
    List<Graph> draws = method.sampler(30, 20).draw(3, 9);
    assertNotEquals(draws, method.sampler(30, 20).draw(3, 10));
    Chain chain = method.chain(9);
    int moves = 0;
    for (int i = 0; i < 70; i++) {
      moves += chain.step() ? 1 : 0;
    }
    assertEquals(draws.get(2), chain.graph());
    assertEquals(draws.get(2).size(), chain.edges());
    assertEquals(moves, chain.accepted());
  }

  @Test
  void modelsWithoutDyadsHaveOneGraph() {
    for (int n = 0; n < 2; n++) {
      Sampler sampler = new MetropolisHastings(Ergm.of(n, List.of())).sampler(5, 5);
      assertEquals(List.of(Graph.of(n)), sampler.draw(1, 0));
    }
  }

  @Test
  void badAndEndlessRunsAreRefused() {
    MetropolisHastings method = new MetropolisHastings(allKinds(5));
    assertThrows(BadInputException.class, () -> method.sampler(-1, 1));
    assertThrows(BadInputException.class, () -> method.sampler(0, 0));
    assertThrows(BadInputException.class, () -> method.chain(Graph.of(4), 0));
    Sampler endless = method.sampler(Long.MAX_VALUE, Long.MAX_VALUE);
    String message = assertThrows(TooLargeException.class, () -> endless.draw(9, 0)).getMessage();
    assertTrue(message.contains("years"), message);
  }
}
