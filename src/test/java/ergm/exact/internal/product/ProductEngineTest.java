package ergm.exact.internal.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.exact.Engines;
import ergm.graph.Graph;
import ergm.graph.Patterns;
import ergm.limit.TooLargeException;
import ergm.model.Base;
import ergm.model.Count;
import ergm.model.Covariate;
import ergm.model.Ergm;
import ergm.model.Feature;
import ergm.model.Indicator;
import ergm.model.Weight;
import ergm.number.Dyadic;
import ergm.number.Enclosure;
import ergm.number.Exponential;
import ergm.number.Logarithm;
import ergm.testing.BruteForce;
import ergm.testing.RandomModels;
import ergm.testing.Residues;
import ergm.testing.SeededModels;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ProductEngineTest {
  private final Engines product = new Engines().only("product");
  private final Random random = new Random(1);

  private Weight weight(Base base, int bits) {
    BigDecimal size = new BigDecimal(new BigInteger(bits, random), base == Base.E ? 1 : 0);
    return new Weight(base, random.nextBoolean() ? size : size.negate());
  }

  private Ergm model(int n, Base base, int bits) {
    List<Feature> features = new ArrayList<>();
    for (int f = 0; f < 6; f++) {
      Graph pattern = RandomModels.graph(Math.min(2, random.nextInt(5)), random);
      int k = pattern.order();
      if (f < 2 && random.nextBoolean()) {
        features.add(new Covariate(new Residues(n, 2 + f), weight(base, bits)));
      } else if (k > n || random.nextInt(3) == 0) {
        features.add(new Count(pattern, weight(base, bits)));
      } else {
        int[] on = k == 0 ? new int[0] : random.ints(0, n).distinct().limit(k).toArray();
        features.add(new Indicator(pattern, on, weight(base, bits)));
      }
    }
    return new Ergm(n, base, features);
  }

  @Test
  void enclosesTheSumOfAllDensitiesInBothBases() {
    for (int i = 0; i < 200; i++) {
      Ergm model = model(i % 5, Base.values()[i % 2], List.of(2, 5, 12, 90).get(random.nextInt(4)));
      int bits = random.nextInt(150);
      BruteForce.assertEncloses(product.partition(model, bits).z(), model, bits);
    }
  }

  @Test
  void manyIndicatorsOfOneWeightCostOneFactor() {
    int n = 300;
    List<Indicator> edges = new Count(Patterns.EDGE, Weight.bits(-100_000_000)).indicators(n);
    Enclosure z = product.partition(Ergm.of(n, List.<Feature>copyOf(edges)), 1_000_000).z();
    assertTrue(z.contains(Dyadic.ONE) && z.isWithin(1_000_000));
  }

  @Test
  void neverVisitsTheDyadsOfAHugeModel() {
    int n = 2_000_000;
    Ergm uniform = Ergm.of(n, List.of(Indicator.of(Patterns.EDGE, Weight.bits(1), 7, n - 1)));
    assertEquals(
        Enclosure.exactly(Dyadic.of(3, uniform.dyads() - 1)), product.partition(uniform).z());

    Ergm sparse = new Ergm(n, Base.E, List.of(new Count(Patterns.EDGE, Weight.nats(-20))));
    double expected = sparse.dyads() * Math.log1p(Math.exp(-20));
    assertEquals(expected, Logarithm.of(product.partition(sparse).z()).toDouble(), 1e-9);
  }

  @Test
  void moreWeightsThanAreGatheredStillMultiplyOut() {
    // An edge of weight x is a non-edge of weight −x, times e^x. So the models differ by e^Σx.
    int n = 70_000;
    List<Feature> up = new ArrayList<>();
    List<Feature> down = new ArrayList<>();
    BigDecimal sum = BigDecimal.ZERO;
    double log = 0;
    for (int v = 1; v < n; v++) {
      Weight weight = Weight.nats(BigDecimal.valueOf(random.nextLong(-1L << 40, 1L << 40), 11));
      up.add(Indicator.of(Patterns.EDGE, weight, 0, v));
      down.add(Indicator.of(Patterns.NON_EDGE, weight.negate(), v, 0));
      sum = sum.add(weight.value());
      log += Math.log1p(Math.exp(weight.toNats()));
    }
    BigInteger untouched = BigInteger.valueOf(n - 1 - Graph.dyadCount(n));
    Enclosure z = product.partition(new Ergm(n, Base.E, up), 30).z().shiftLeft(untouched);
    Enclosure other = product.partition(new Ergm(n, Base.E, down), 70).z().shiftLeft(untouched);
    assertEquals(log, Logarithm.of(z).toDouble(), 1e-7);
    assertTrue(z.isWithin(30) && z.overlaps(other.times(Exponential.of(sum, 99), 99)));
  }

  @Test
  void drawsFollowTheModel() {
    for (int i = 0; i < 8; i++) {
      Ergm model = model(4, Base.values()[i % 2], 2 + 2 * (i % 2));
      SeededModels.assertDrawnFrom(
          SeededModels.probabilities(model), product.sampler(model, 1).draw(5000, i));
    }
  }

  @Test
  void drawsByWindowsFollowTheModel() {
    Ergm model =
        new Ergm(
            5,
            Base.E,
            List.of(
                new Count(Patterns.EDGE, Weight.nats(-2.1)),
                new Covariate(new Residues(5, 2), Weight.nats(-0.4)),
                Indicator.of(Patterns.EDGE, Weight.nats(2), 0, 1)));
    List<Graph> draws = product.sampler(model, 1).draw(50_000, 3);
    SeededModels.assertDrawnFrom(SeededModels.probabilities(model), draws);
    assertEquals(draws.subList(0, 50), product.sampler(model, 1).draw(50, 3));
  }

  @Test
  void drawsALargeSparseGraphAndRefusesADenseOne() {
    Ergm sparse = Ergm.of(200_000, List.of(new Count(Patterns.EDGE, Weight.bits(-20))));
    double expected = sparse.dyads() / (1 + 0x1p20);
    int edges = product.sampler(sparse, 1).draw(1, 1).get(0).size();
    assertEquals(expected, edges, 4 * Math.sqrt(expected));
    assertThrows(TooLargeException.class, () -> product.sampler(Ergm.of(200_000, List.of()), 1));
  }
}
