package ergm.proof.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.Effort;
import ergm.proof.Outcome;
import ergm.proof.Sources;
import ergm.proof.Tool;
import ergm.proof.evaluator.KernelCalls;
import ergm.proof.evaluator.KernelCheck;
import ergm.proof.evaluator.SmallCommands;
import ergm.proof.jml.JmlException;
import ergm.proof.jml.Specification;
import ergm.proof.mutation.Fates.Fate;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Seeds bugs across the kernel, and judges them by the contracts. An input on which a mutant breaks
 * its contract shows that no sound prover accepts it. KeY sees the other mutants. The checker's
 * contracts let it refuse, so a mutant that KeY proves must make a small command fail.
 */
@EnabledIfSystemProperty(
    named = "proofs.mutants",
    matches = "true",
    disabledReason = "needs -Dproofs.mutants")
class KernelMutationIT {
  private final ContractSource source = Sources.real();
  private final Specification specification = new Specification(source);
  private final Fates fates = new Fates();

  KernelMutationIT() throws IOException {}

  @Test
  void everyMutantThatChangesTheResultIsRejected() throws IOException, ClassNotFoundException {
    Map<Contract, List<Mutant>> mutants = new LinkedHashMap<>();
    source.contracts().stream()
        .filter(method -> method.kind() == Contract.Kind.CODE && Fates.isChosen(method.name()))
        .forEach(method -> mutants.put(method, Mutator.of(method, source)));
    Map<String, List<Object[]>> calls = KernelCalls.record();
    Map<String, List<Mutant>> open = new TreeMap<>();
    try (CompiledMutants compiled =
        CompiledMutants.of(source, mutants.values().stream().flatMap(List::stream).toList())) {
      for (Contract method : mutants.keySet()) {
        var contract = specification.written(method.name());
        KernelCheck check = new KernelCheck(contract, specification::written);
        List<Object[]> real = calls.getOrDefault(method.name(), List.of());
        assertEquals(Optional.empty(), check.run(KernelCheck.shipped(contract), real));
        for (Mutant mutant : mutants.get(method)) {
          Fate fate = compiled.method(mutant).map(m -> evaluate(m, check)).orElse(Fate.ILL_FORMED);
          if (fates.evaluated(mutant.id(), fate)) {
            open.computeIfAbsent(method.file(), file -> new ArrayList<>()).add(mutant);
          }
        }
      }
    }
    for (Map.Entry<String, List<Mutant>> file : open.entrySet()) {
      fates.write("kernel");
      if (!Boolean.getBoolean("proofs.evaluateOnly")) {
        prove(file.getKey(), file.getValue());
      }
    }
    fates.conclude("kernel", false);
  }

  /** A mutant that is stopped may only be slow, so it is left to the prover. */
  private static Fate evaluate(Method mutant, KernelCheck check) {
    for (Object[] input : check.witnesses()) {
      boolean breaks = check.breach(mutant, input).isPresent();
      if (Rounds.ranOut()) {
        return Fate.SURVIVED;
      } else if (breaks) {
        return Fate.EVALUATION;
      }
    }
    return Fate.SURVIVED;
  }

  /** A mutant that KeY has proved is known to end, so it is safe to run in its original's place. */
  private static boolean refuses(Mutant mutant) throws IOException {
    return SmallCommands.firstFailure(CompiledMutants.inPlace(mutant), () -> {}).isPresent();
  }

  /** Proofs are modular, so a mutant is added beside its original and only it is proved. */
  private void prove(String file, List<Mutant> mutants) throws IOException {
    StringBuilder added = new StringBuilder();
    for (int i = 0; i < mutants.size(); i++) {
      added.append('\n').append(mutants.get(i).declaration("Mutant" + i)).append('\n');
    }
    SortedMap<String, String> files = new TreeMap<>(source.files());
    files.compute(file, (name, text) -> text.substring(0, text.lastIndexOf('}')) + added + "}\n");
    ContractSource mutated = new ContractSource(files);
    Specification parser = new Specification(mutated);
    List<Contract> duties =
        new ArrayList<>(mutants.stream().map(Mutant::original).distinct().toList());
    Map<String, Mutant> byName = new LinkedHashMap<>();
    for (int i = 0; i < mutants.size(); i++) {
      String name = mutants.get(i).original().name() + "Mutant" + i;
      try {
        parser.expanded(name);
        duties.add(mutated.find(name).orElseThrow());
        byName.put(name, mutants.get(i));
      } catch (JmlException e) {
        fates.put(mutants.get(i).id(), Fate.ILL_FORMED);
      }
    }
    for (Outcome outcome : Tool.KEY.load(mutated, "mutants", Effort.full().once()).prove(duties)) {
      if (byName.containsKey(outcome.contract())) {
        Mutant mutant = byName.get(outcome.contract());
        fates.put(
            mutant.id(), outcome.proved() && refuses(mutant) ? Fate.REFUSES : Fate.of(outcome));
      } else {
        // Rejecting a mutant shows nothing unless the same prover accepts its original.
        assertTrue(outcome.proved(), outcome.toString());
      }
    }
  }
}
