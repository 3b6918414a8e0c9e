package ergm.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.graph.BitGraph;
import ergm.graph.Graph;
import ergm.limit.BadInputException;
import ergm.limit.TooLargeException;
import ergm.number.Dyadic;
import ergm.testing.Residues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Weights, the four kinds of feature, and the models that hold them. */
class ModelTest {
  private static final Weight THREE = Weight.bits(3);
  private static final Graph EDGE = Graph.complete(2);
  private static final Graph PATH = graph(3, 5);
  private static final Indicator ON_PATH = Indicator.of(PATH, THREE, 3, 0, 1);
  private static final Count PATHS = new Count(PATH, Weight.bits(-2));
  private static final Covariate BY_PARITY = new Covariate(new Residues(4, 2), THREE);
  private static final Tally EDGES = new Tally(Base.TWO, new Edges(), List.of(THREE));

  private record Edges() implements Invariant {
    @Override
    public int length(int vertices) {
      return 1;
    }

    @Override
    public long most(int vertices) {
      return Graph.dyadCount(vertices);
    }

    @Override
    public long[] of(Graph graph) {
      return new long[] {graph.edges().size()};
    }

    @Override
    public void addEdge(BitGraph graph, int u, int v, long[] change) {
      change[0]++;
    }
  }

  private static Graph graph(int n, int code) {
    return Graph.ofCode(n, BigInteger.valueOf(code));
  }

  private static String refusal(Runnable bad) {
    return assertThrows(BadInputException.class, bad::run).getMessage();
  }

  @Test
  void aWeightKeepsItsBase() {
    Weight half = Weight.nats(0.5);
    assertEquals(Weight.nats(new BigDecimal("0.50")), half);
    assertEquals(Weight.nats(new BigDecimal("0.50")).hashCode(), half.hashCode());
    assertNotEquals(Weight.nats(3), THREE);
    assertNotEquals(THREE.negate(), THREE);
    assertEquals(Weight.bits(-3), THREE.negate());
    assertEquals(List.of(1, -1), List.of(half.signum(), half.negate().signum()));
    assertEquals(0.5, half.toNats());
    assertEquals(Math.log(8), THREE.toNats(), 1e-12);
    assertEquals("0.5", half.toString());
    assertEquals(BigInteger.TEN, new Weight(Base.TWO, new BigDecimal("1E1")).toBits());
    assertEquals("2 e", Base.TWO + " " + Base.E);
    refusal(() -> THREE.plus(half));
    refusal(half::toBits);
    refusal(() -> Weight.nats(Double.NaN));
    refusal(() -> new Weight(Base.TWO, half.value()));
  }

  @Test
  void everyFormOfAModelHasTheSameDensities() {
    Ergm model = Ergm.of(4, List.of(ON_PATH, PATHS, BY_PARITY));
    Ergm patterns = Ergm.of(4, model.patternFeatures());
    BigInteger[][] table = FeatureTable.of(patterns);
    assertEquals(patterns, FeatureTable.model(4, table));
    List<Ergm> forms =
        List.of(
            patterns,
            Ergm.of(4, model.indicators()),
            FeatureTable.model(4, IndicatorTable.of(table, 4)));
    for (int code = 0; code < 64; code++) {
      Graph graph = graph(4, code);
      forms.forEach(form -> assertEquals(model.density(graph), form.density(graph)));
    }
    // The path 3-0-1 has ends of unlike types on both its edges.
    assertEquals(Dyadic.of(1, 3 - 2 + 2 * 3), model.density(graph(4, 0b1001)));
    assertEquals(BigInteger.valueOf(1 + 4 * 3 + 6), model.indicatorCount());
    assertEquals(List.of(7, 18), List.of(table.length, model.indicators().size()));
    assertEquals(6, model.dyads());
    assertTrue(model.isExpandable());
    refusal(() -> FeatureTable.of(model));
  }

  @Test
  void aFeatureScalesAndSaysWhatItDependsOn() {
    Graph graph = graph(4, 0b1001);
    BigDecimal two = BigDecimal.valueOf(2);
    List<Feature> features =
        List.of(
            ON_PATH,
            Indicator.of(EDGE, THREE, 0, 1),
            Indicator.of(graph(1, 0), THREE, 2),
            PATHS,
            BY_PARITY,
            new Covariate(new Residues(4, 1), THREE),
            EDGES);
    Statistic all = new Statistic("all", features);
    assertEquals(BigDecimal.valueOf(3 + 3 + 3 - 2 + 6 + 6), all.value(graph));
    assertEquals(Weight.bits(38), Ergm.of(4, all.features(two)).logDensity(graph));
    assertEquals(
        List.of(false, false, true, true, false, true, true),
        features.stream().map(Feature::isHomogeneous).toList());
    assertEquals(
        List.of(false, true, true, false, true, true, false),
        features.stream().map(Feature::isDyadIndependent).toList());
    assertEquals(List.of(false, true), List.of(all.isOffset(), all.asOffset().isOffset()));
    assertEquals(1, PATHS.value(graph));
    assertEquals(3, BY_PARITY.values().roughlyBetween(1, 2));
    assertEquals(Double.POSITIVE_INFINITY, BY_PARITY.values().range()[1]);
    assertEquals(BigInteger.ZERO, EDGES.indicatorCount(4));
    assertFalse(Ergm.of(4, features).isExpandable());
    refusal(() -> EDGES.indicators(4));
  }

  @Test
  void anIndicatorIsItsPatternItsVerticesAndItsWeight() {
    Indicator same = Indicator.of(PATH, THREE, 3, 0, 1);
    assertEquals(same, ON_PATH);
    assertEquals(same.hashCode(), ON_PATH.hashCode());
    assertArrayEquals(new int[] {3, 0, 1}, same.on());
    assertNotEquals(Indicator.of(PATH, THREE, 1, 0, 3), same);
    assertNotEquals(Indicator.of(Graph.complete(3), THREE, 3, 0, 1), same);
    assertNotEquals(same.withWeight(THREE.negate()), same);
    assertTrue(same.toString().contains("[3, 0, 1]"));
    refusal(() -> Indicator.of(PATH, THREE, 0, 1));
    refusal(() -> Indicator.of(PATH, THREE, 0, 1, 1));
  }

  @Test
  void aFeatureMustFitItsModel() {
    assertEquals(Dyadic.ONE, Ergm.of(0, List.of()).density(graph(0, 0)));
    refusal(() -> Ergm.of(-1, List.of()));
    assertTrue(refusal(() -> Ergm.of(3, List.of(ON_PATH))).endsWith("0 to 2"));
    refusal(() -> Ergm.of(3, List.of(Indicator.of(EDGE, THREE, -1, 0))));
    refusal(() -> Ergm.of(5, List.of(BY_PARITY)));
    refusal(() -> Ergm.of(4, List.of(new Tally(Base.TWO, new Edges(), List.of()))));
    refusal(() -> new Ergm(4, Base.E, List.of(PATHS)));
    refusal(() -> Ergm.of(4, List.of()).logDensity(PATH));
  }

  @Test
  void onlyPatternsOnThreeVerticesAreCountedInAnyGraph() {
    Graph large = graph(1000, 0);
    assertEquals(0, PATHS.value(large));
    assertThrows(TooLargeException.class, () -> new Count(Graph.complete(4), THREE).value(large));
    assertThrows(
        TooLargeException.class,
        () -> IndicatorTable.of(FeatureTable.of(Ergm.of(1000, List.of(PATHS))), 1000));
    assertEquals(
        List.of(0, 0, 0, 3),
        IntStream.range(0, 4).mapToObj(n -> PATHS.indicators(n).size()).toList());
  }
}
