package ergm.reduction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.exact.Engines;
import ergm.exact.internal.reference.ReferenceEngine;
import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.graph.Patterns;
import ergm.model.Ergm;
import ergm.model.Indicator;
import ergm.model.Weight;
import ergm.number.Dyadic;
import ergm.number.Enclosure;
import ergm.testing.RandomModels;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatureReplacementTest {
  private static Ergm oneEdge(int weight) {
    return Ergm.of(2, List.of(Indicator.of(Patterns.EDGE, Weight.bits(weight), 0, 1)));
  }

  @Test
  void thePrintedDecoderMisreadsWhatTheRepairedOneReads() {
    FeatureReplacement printed =
        FeatureReplacement.printed(oneEdge(1), Patterns.EDGE, Patterns.TRIANGLE);
    assertEquals(Dyadic.of(3804, 0), ReferenceEngine.partition(printed.model()));
    assertEquals(Dyadic.of(59, 0), printed.read(Dyadic.of(3804, 0)));
    for (int weight = -5; weight <= 5; weight++) {
      FeatureReplacement repaired = FeatureReplacement.repaired(oneEdge(weight), Patterns.TRIANGLE);
      assertEquals(
          Dyadic.ONE.plus(Dyadic.of(1, weight)),
          repaired.read(ReferenceEngine.partition(repaired.model())));
    }
  }

  /** With no weights, C = 1 and q = 7, γ is ⌈(9 + ⌈log₂ m⌉) / 2⌉. */
  @ParameterizedTest
  @CsvSource({"1, 5", "2, 5", "3, 6", "8, 6", "9, 7", "32, 7", "33, 8"})
  void gammaGrowsWithTheLogarithmOfTheNumberOfGadgets(int m, int gamma) {
    Ergm old = Ergm.of(2, Collections.nCopies(m, oneEdge(0).features().get(0)));
    assertEquals(gamma, FeatureReplacement.repaired(old, Patterns.TRIANGLE).gamma().intValue());
  }

  @Property(seed = "4", tries = 60)
  void decodedBoundsHoldTheOldPartitionFunction(
      @ForAll @IntRange(max = 3) int n,
      @ForAll @IntRange(max = 12) int fractionBits,
      @ForAll long seed) {
    Random random = new Random(seed + n);
    Ergm old = RandomModels.model(n, 3, random);
    Graph host = RandomModels.graph(3 + random.nextInt(2), random);
    FeatureReplacement replacement = FeatureReplacement.repaired(old, host, fractionBits);
    Enclosure decoded = replacement.decode(new Engines().partition(replacement.model(), 40).z());
    Dyadic z = ReferenceEngine.partition(old);
    assertTrue(decoded.contains(z));
    Dyadic slack = z.shiftLeft(BigInteger.valueOf(-38)).plus(Dyadic.of(4, -fractionBits));
    assertTrue(decoded.upper().minus(decoded.lower()).compareTo(slack) <= 0);
  }

  @Property(seed = "5", tries = 60)
  void complementingMirrorsEveryDensity(@ForAll @IntRange(max = 5) int n, @ForAll long seed) {
    Random random = new Random(seed + n);
    Ergm model = RandomModels.model(n, 4, random);
    Graph graph = RandomModels.graph(n, random);
    assertEquals(model.density(graph), Complement.of(model).density(graph.complement()));
  }

  @Test
  void complementingKeepsEachOfManyFeaturesInItsPlace() {
    Graph graph = Catalogue.named("C150");
    Ergm model = TriFreeErgm.of(graph).model();
    Ergm complemented = Complement.of(model);
    assertEquals(model.logDensity(graph), complemented.logDensity(graph.complement()));
    assertEquals(model, Complement.of(complemented));
  }

  @Test
  void theChainLeavesOnlyThePatternThatWasAskedFor() {
    Graph host = Catalogue.named("K4");
    Ergm target = MatchingReduction.using(Catalogue.named("k33"), host).target();
    assertEquals(3894, target.vertices());
    assertEquals(4692, target.features().size());
    assertTrue(target.indicators().stream().allMatch(f -> f.pattern().equals(host)));
  }
}
