package ergm.reduction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.graph.Patterns;
import ergm.limit.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SnubTest {
  private static final Graph CUBE = Catalogue.named("cube");
  private static final Graph MATCHING = Graph.of(8, 0, 1, 2, 3, 4, 6, 5, 7);

  @Property(seed = "3", tries = 50)
  void theWitnessMapsAreInverseUnderAnyPorts(@ForAll long seed) {
    Snub snub = Snub.withRandomPorts(CUBE, new Random(seed));
    assertEquals(CUBE, snub.source());
    assertEquals(
        Map.of(
            Snub.EdgeKind.VERTEX_TRIANGLE,
            24L,
            Snub.EdgeKind.CONNECTING,
            24L,
            Snub.EdgeKind.CROSS,
            12L),
        snub.graph().edges().stream()
            .collect(Collectors.groupingBy(snub::kind, Collectors.counting())));
    Graph subgraph = snub.subgraphOf(MATCHING);
    assertEquals(List.of(44, 44), List.of(subgraph.size(), snub.maximumEdges()));
    assertEquals(snub.graph(), Snub.withPorts(snub.ports()).graph());
    assertTrue(subgraph.isSubgraphOf(snub.graph()) && Patterns.triangle(subgraph).isEmpty());
    assertEquals(MATCHING, snub.matchingOf(subgraph));
  }

  @Test
  void randomPortsDifferFromTheSortedOnes() {
    assertNotEquals(Snub.of(CUBE).graph(), Snub.withRandomPorts(CUBE, new Random(1)).graph());
  }

  @Test
  void theStepCitesLemma2OnlyWhereItApplies() {
    assertTrue(Snub.of(Catalogue.named("cube")).step().toString().contains("leaves 44"));
    assertTrue(Snub.of(Graph.complete(4)).step().toString().contains("does not apply"));
  }

  @Test
  void whatIsNotAWitnessIsRefused() {
    Snub snub = Snub.of(CUBE);
    assertThrows(
        BadInputException.class, () -> snub.subgraphOf(Graph.of(8, 0, 3, 1, 2, 4, 6, 5, 7)));
    assertThrows(BadInputException.class, () -> snub.subgraphOf(Graph.of(8, 0, 1)));
    assertThrows(BadInputException.class, () -> snub.matchingOf(snub.graph()));
    assertThrows(BadInputException.class, () -> snub.matchingOf(Graph.of(24)));
    assertThrows(BadInputException.class, () -> Snub.of(Catalogue.named("C4")));
    assertThrows(BadInputException.class, () -> Snub.withPorts(1, 1, 1, 0, 0, 0));
  }
}
