package ergm.proof.evaluator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.Sources;
import ergm.proof.Staging;
import ergm.proof.jml.Expr;
import ergm.proof.jml.Member;
import ergm.proof.jml.Specification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Runs the whole specification. The lemmas come last: they start from the others' witnesses. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class EvaluationIT {
  /** The theorems' witnesses from which each proof is run, spread over them all. */
  private static final int STARTS = 40;

  private static final Path CHOSEN = Path.of("src/proof/resources/ergm/proof/lemma-arguments.txt");
  private static final Path WITHOUT_WITNESS = Path.of("specs/lemmas-without-witness.txt");

  private final ContractSource source = Sources.real();
  private final Specification specification = new Specification(source);
  private final SeenValues seen = new SeenValues();
  private final LemmaWitnesses lemmas = new LemmaWitnesses(specification, seen);
  private final SortedSet<String> witnessed = new TreeSet<>();
  private final List<String> report = new ArrayList<>();

  EvaluationIT() throws IOException {}

  private Stream<Contract> members(Contract.Kind kind) {
    return source.members().stream().filter(member -> member.kind() == kind);
  }

  @TestFactory
  @Order(1)
  Stream<DynamicTest> eachDefinitionAgreesWithTheOracles() {
    Examples examples = new Examples();
    Evaluator evaluator = Theorems.evaluator(specification::written);
    report.add(
        "%d definitions at %d examples"
            .formatted(
                examples.names().size(),
                examples.names().stream().mapToInt(n -> examples.arguments(n).size()).sum()));
    return members(Contract.Kind.DEFINITION)
        .filter(member -> member.file().equals(ContractSource.PAPER) && !member.isTheorem())
        .map(Contract::name)
        .map(name -> DynamicTest.dynamicTest(name, () -> definition(name, examples, evaluator)));
  }

  private void definition(String name, Examples examples, Evaluator evaluator) {
    assertTrue(examples.names().contains(name), "no oracle gives " + name + " a meaning");
    assertTrue(
        examples.differentValues(name) > 1 || specification.written(name).parameters().isEmpty(),
        "the examples of " + name + " all have one value");
    assertEquals(Optional.empty(), examples.disagreement(name, evaluator));
  }

  @TestFactory
  @Order(2)
  Stream<DynamicTest> eachTheoremHasWitnessesAndNoCounterexample() {
    Theorems theorems = new Theorems(specification::written);
    return members(Contract.Kind.DEFINITION)
        .filter(Contract::isTheorem)
        .map(theorem -> DynamicTest.dynamicTest(theorem.name(), () -> theorem(theorem, theorems)));
  }

  private void theorem(Contract theorem, Theorems theorems) throws IOException {
    String name = theorem.name();
    Member member = specification.written(name);
    Theorems.Tally tally =
        theorems.tally(
            name, member.value().orElseThrow(), Theorems.evaluator(specification::written));
    assertEquals(List.of(), tally.counterexamples().stream().limit(1).toList(), name + " is false");
    List<Arguments> witnesses = tally.witnesses();
    assertFalse(witnesses.isEmpty(), "no input meets the hypotheses of " + name);
    witnessed.add(name);
    Optional<String> proof = source.proofOf(theorem).map(Contract::name);
    for (int i = 0; i < STARTS && proof.filter(lemmas::isWanted).isPresent(); i++) {
      List<Object> values = witnesses.get((int) (i * 7919L % witnesses.size())).values();
      lemmas.start(proof.orElseThrow(), values.subList(0, member.parameters().size()));
    }
    assertTrue(
        Theorems.recorded().contains(tally.counts()),
        "if %s is meant to say something else, its line in %s is now%n%s"
            .formatted(name, Theorems.COUNTS, tally.counts()));
  }

  @TestFactory
  @Order(3)
  Stream<DynamicTest> eachKernelMethodMeetsItsContract() throws IOException {
    Map<String, List<Object[]>> calls = KernelCalls.record();
    return members(Contract.Kind.CODE)
        .map(Contract::name)
        .map(
            name ->
                DynamicTest.dynamicTest(
                    name, () -> method(name, calls.getOrDefault(name, List.of()))));
  }

  private void method(String name, List<Object[]> calls) throws ClassNotFoundException {
    Member contract = specification.written(name);
    KernelCheck check = new KernelCheck(contract, specification::written);
    assertEquals(Optional.empty(), check.run(KernelCheck.shipped(contract), calls));
    assertFalse(check.witnesses().isEmpty(), "no input meets the precondition of " + name);
    witnessed.add(name);
    check.states().stream().limit(Math.max(1, calls.size())).forEach(seen::addCall);
    report.add(
        "%s: %d real calls, %d inputs".formatted(name, calls.size(), check.witnesses().size()));
    for (Expr clause : check.undecided()) {
      report.add("NOT DECIDED in " + name + ": " + clause);
    }
  }

  @Test
  @Order(4)
  void eachLemmaHoldsAtAWitnessOrIsListed() throws IOException {
    List<String> all = members(Contract.Kind.LEMMA).map(Contract::name).toList();
    Snubs.all().stream()
        .filter(snub -> snub.n() == 6)
        .forEach(snub -> snub.largestSubgraphs().forEach(seen::addCall));
    all.forEach(lemmas::search);
    List<String> unmet = lemmas.take(new ChosenArguments(Files.readString(CHOSEN)));
    witnessed.addAll(lemmas.witnessed());
    report.add("%d of %d lemmas have a witness".formatted(lemmas.witnessed().size(), all.size()));
    List<String> without = all.stream().filter(name -> !witnessed.contains(name)).sorted().toList();
    without.forEach(name -> report.add("NO WITNESS for " + name));
    Staging.write(Path.of("target/proofs/evaluation.txt"), String.join("\n", report) + "\n");
    Staging.write(
        Path.of("target/proofs/witnessed.json"),
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(witnessed));
    report.stream().filter(line -> !line.contains("real calls")).forEach(System.out::println);
    assertEquals(List.of(), List.copyOf(lemmas.refuted()));
    assertEquals(List.of(), unmet, "the arguments in " + CHOSEN + " must meet the preconditions");
    assertEquals(
        Files.readAllLines(WITHOUT_WITNESS).stream()
            .filter(line -> line.matches("\\w.*"))
            .sorted()
            .toList(),
        without,
        "add arguments to " + CHOSEN + ", or mend " + WITHOUT_WITNESS);
  }
}
