package ergm.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ProofRecord;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * The gate of {@code mvn verify -Dproofs.fresh}. It reads the record that was built into the jar,
 * so a prover that rewrites the file during the same build cannot hide that it was stale.
 */
@EnabledIfSystemProperty(
    named = "proofs.fresh",
    matches = "true",
    disabledReason = "needs -Dproofs.fresh")
class FreshRecordIT {
  @Test
  void everyProverLastRanOnTheseSources() throws IOException {
    ProofRecord record = ProofRecord.bundled();
    for (Tool tool : Tool.values()) {
      assertEquals(
          List.of(),
          RecordFile.stale(record, tool).stream().map(Contract::name).toList(),
          "the proof record is stale: run src/build/prove " + tool.fileName() + " --record");
    }
  }
}
