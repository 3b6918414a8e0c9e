package ergm.proof.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import ergm.proof.Outcome;
import ergm.proof.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of each mutant in one run. */
final class Fates {
  private static final Path EQUIVALENT = Path.of("specs/equivalent-mutants.txt");

  /** What became of a mutant. */
  enum Fate {
    /** The compiler or the JML parser rejects it. */
    ILL_FORMED,
    /** On a concrete input it contradicts an oracle, a theorem or its contract. */
    EVALUATION,
    /** No input contradicts it, but a theorem's recorded counts or digest are no longer right. */
    RECORD,
    /** Z3 found a candidate counterexample to one of KeY's goals. */
    REFUTED,
    /** Z3 ran out on one of KeY's goals. */
    EXHAUSTED,
    /** KeY proves that it keeps its contract, but a small command no longer gets an answer. */
    REFUSES,
    /** It is listed, with the reason why no answer tells it from the original. */
    EQUIVALENT,
    SURVIVED;

    static Fate of(Outcome outcome) {
      return switch (outcome.verdict()) {
        case PROVED -> SURVIVED;
        case REFUTED -> REFUTED;
        case EXHAUSTED -> EXHAUSTED;
        default -> throw new AssertionError("not tried: " + outcome);
      };
    }
  }

  private final List<String> listed;
  private final Map<String, Fate> fates = new LinkedHashMap<>();

  /** An entry of the list is one or more names of mutants, and then an indented reason. */
  Fates() throws IOException {
    listed = Files.readAllLines(EQUIVALENT).stream().filter(line -> line.matches("\\w.*")).toList();
  }

  /** Whether -Dproofs.only, a regular expression, leaves a member in the run. */
  static boolean isChosen(String member) {
    return member.matches(System.getProperty("proofs.only", ".*"));
  }

  /** Records what evaluation made of a mutant, and tells whether a prover has to see it. */
  boolean evaluated(String mutant, Fate fate) {
    fates.put(mutant, fate == Fate.SURVIVED && listed.contains(mutant) ? Fate.EQUIVALENT : fate);
    return fates.get(mutant) == Fate.SURVIVED;
  }

  void put(String mutant, Fate fate) {
    fates.put(mutant, fate);
  }

  /** Writes target/proofs/NAME-mutants.txt. */
  String write(String name) throws IOException {
    Map<Fate, Integer> counts = new EnumMap<>(Fate.class);
    StringBuilder lines = new StringBuilder();
    fates.forEach(
        (mutant, fate) -> {
          counts.merge(fate, 1, Integer::sum);
          lines.append(fate).append(' ').append(mutant).append('\n');
        });
    String summary = fates.size() + " mutants: " + counts;
    Staging.write(Path.of("target/proofs", name + "-mutants.txt"), summary + "\n" + lines);
    return summary;
  }

  /** Fails if a mutant survived, or if one is listed that is not there or can be told apart. */
  void conclude(String name, boolean ofPaper) throws IOException {
    System.out.println(write(name));
    List<String> wrong = new ArrayList<>();
    fates.forEach(
        (mutant, fate) -> {
          if (fate == Fate.SURVIVED) {
            wrong.add("survived: " + mutant);
          }
        });
    listed.stream()
        .filter(mutant -> mutant.startsWith("Paper.") == ofPaper && isChosen(mutant.split(":")[0]))
        .filter(mutant -> fates.get(mutant) != Fate.EQUIVALENT)
        .forEach(mutant -> wrong.add("listed, but " + fates.get(mutant) + ": " + mutant));
    assertFalse(fates.isEmpty(), "no mutant was made");
    assertEquals("", String.join("\n", wrong), "strengthen a check, or mend " + EQUIVALENT);
  }
}
