package ergm.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A proof stands only for the text that was proved. */
class ProofRecordTest {
  private static final String CALLER = ContractSource.KERNEL + "Caller.java";
  private static final String CALLEE = ContractSource.KERNEL + "Callee.java";
  private static final String ONE = "Caller.one";
  private static final Map<String, String> FILES =
      Map.of(
          CALLER,
          """
          class Caller {
            /*@
            // Twice k.
            static model \\bigint twice(\\bigint k) { return 2 * k; }
            @*/

            /** Says {one}. */
            /*@ ensures twice(\\result) == 2; @*/
            static int one(int[] unused) { return Callee.one(); }
          }
          """,
          CALLEE,
          """
          class Callee {
            static final int UNIT = 1;
            /*@ ensures \\result == UNIT; @*/
            static int one() { return 3 - 2; }
          }
          """,
          ContractSource.STUB,
          "class BigInteger {}");

  @Test
  void membersAreReadWithTheirText() {
    List<Contract> members = new ContractSource(new TreeMap<>(FILES)).members();
    assertEquals(
        List.of("Callee.one", "Caller.twice", ONE), members.stream().map(Contract::name).toList());
    assertEquals(Contract.Kind.DEFINITION, members.get(1).kind());
    assertEquals("Twice k.", members.get(1).javadoc());
    assertEquals(
        new Contract(
            "Caller",
            "one",
            Contract.Kind.CODE,
            CALLER,
            8,
            "Says {one}.",
            "ensures twice(\\result) == 2;",
            "static int one(int[] unused)",
            "{ return Callee.one(); }"),
        members.get(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 * k",
        "== 2",
        "int[] unused",
        "Callee.one()",
        "== UNIT",
        "UNIT = 1",
        "class BigInteger"
      })
  void anEditToAnythingThatAProofReadMakesItStale(String text) {
    ProofRecord record = afterEditing(text, Tool.KEY);
    assertTrue(record.proofs(ONE).isEmpty());
    assertTrue(stale(record, Tool.KEY).contains(ONE));
    assertEquals(List.of(), RecordFile.after(record, Tool.CVC5, "any", List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3 - 2", "Twice k"})
  void anEditToARemarkOrToAnotherBodyDoesNot(String text) {
    ProofRecord record = afterEditing(text, Tool.KEY);
    assertEquals(1, record.proofs(ONE).size());
    assertEquals(List.of("Callee.one"), stale(record, Tool.KEY));
    assertTrue(stale(record, Tool.OPENJML).contains(ONE));
  }

  @Test
  void nothingIsProvedWithoutKey() {
    ProofRecord record = afterEditing("Twice k", Tool.OPENJML);
    assertFalse(stale(record, Tool.OPENJML).contains(ONE));
    assertTrue(record.proofs(ONE).isEmpty());
  }

  @Test
  void aFailureIsNotRecordedNorAProofOnAnIllFoundedDefinition() {
    ProofRecord record = afterEditing("Twice k", Tool.KEY);
    Outcome proved = new Outcome(ONE, Outcome.Verdict.PROVED, 0, "");
    for (List<Outcome> run :
        List.of(List.of(failed(ONE)), List.of(proved, failed("Caller.twice")))) {
      assertEquals(List.of(), RecordFile.after(record, Tool.KEY, "any", run));
    }
    assertEquals(
        record.entries(),
        RecordFile.after(record, Tool.KEY, "any", List.of(proved, failed("Callee.one"))));
  }

  @Test
  void theBundledSourcesAreThoseOfTheRepository() throws IOException {
    assertEquals(Sources.real().files(), ContractSource.bundled().files());
  }

  private static Outcome failed(String member) {
    return new Outcome(member, Outcome.Verdict.EXHAUSTED, 0, "");
  }

  private static List<String> stale(ProofRecord record, Tool tool) {
    return RecordFile.stale(record, tool).stream().map(Contract::name).toList();
  }

  /** A record of one proof, after a digit has been added to some text. */
  private static ProofRecord afterEditing(String text, Tool tool) {
    ContractSource before = new ContractSource(new TreeMap<>(FILES));
    String hash = new ProofRecord(before, List.of()).hash(before.find(ONE).orElseThrow());
    TreeMap<String, String> edited = new TreeMap<>(FILES);
    edited.replaceAll((file, old) -> old.replace(text, text + "0"));
    return new ProofRecord(
        new ContractSource(edited),
        List.of(new ProofRecord.Entry(ONE, tool.recordName(), "any", hash)));
  }
}
