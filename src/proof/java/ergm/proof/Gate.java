package ergm.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.inventory.Inventory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** One prover's run over all its duties. It reads nothing from the proof record. */
final class Gate {
  /**
   * The report in target/proofs.
   *
   * @param definitions listed apart, since they claim nothing
   */
  record Report(String prover, long millis, List<Outcome> contracts, List<Outcome> definitions) {}

  private Gate() {}

  /** Proves everything afresh, and gives one test for each outcome. */
  static Stream<DynamicTest> run(Tool tool) throws IOException {
    long start = System.currentTimeMillis();
    ContractSource source = Sources.real();
    Effort effort = Effort.full();
    assertEquals(List.of(), Inventory.breaches(source, effort));
    List<Contract> duties = tool.duties(source);
    assertFalse(duties.isEmpty(), "no contract was found");
    Prover prover = tool.load(source, "all", effort);
    List<Outcome> outcomes = prover.prove(duties);

    List<Outcome> contracts = new ArrayList<>();
    List<Outcome> definitions = new ArrayList<>();
    for (int i = 0; i < duties.size(); i++) {
      (duties.get(i).kind() == Contract.Kind.DEFINITION ? definitions : contracts)
          .add(outcomes.get(i));
    }
    long millis = System.currentTimeMillis() - start;
    Report report = new Report(prover.version(), millis, contracts, definitions);
    Staging.write(
        Path.of("target/proofs", tool.fileName() + ".json"),
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(report));
    System.out.printf(
        "%s proved %d of %d contracts in %d s%n",
        prover.version(),
        contracts.stream().filter(Outcome::proved).count(),
        source.contracts().size(),
        millis / 1000);
    if (Boolean.getBoolean("proofs.record")) {
      RecordFile.update(source, tool, prover.version(), outcomes);
    }
    return outcomes.stream()
        .map(
            o -> DynamicTest.dynamicTest(o.contract(), () -> assertTrue(o.proved(), o.toString())));
  }
}
