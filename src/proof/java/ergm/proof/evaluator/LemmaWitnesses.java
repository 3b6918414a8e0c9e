package ergm.proof.evaluator;

import ergm.audit.proof.Contract;
import ergm.proof.jml.Expr;
import ergm.proof.jml.Member;
import ergm.proof.jml.Specification;
import ergm.proof.jml.Statement;
import ergm.proof.jml.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Finds arguments that meet the preconditions of lemmas, by running the proofs that call them. It
 * evaluates each lemma's postcondition there too.
 */
final class LemmaWitnesses {
  private static final long STEPS_OF_A_CLAUSE = 100_000;
  private static final long STEPS_OF_A_START = 300_000;
  private static final int MOST_ROUNDS = 70;
  private static final int MOST_RUNS_FROM_ONE_START = 12;
  private static final int MOST_RUNS = 1500;

  private final Specification specification;
  private final Evaluator evaluator;
  private final SeenValues seen;
  private final SortedSet<String> witnessed = new TreeSet<>();
  private final SortedSet<String> refuted = new TreeSet<>();
  private final Map<String, Set<String>> reached = new HashMap<>();
  private final Map<String, Integer> runs = new HashMap<>();
  private final Map<String, Integer> runsFromStart = new HashMap<>();
  private long lastStep;

  LemmaWitnesses(Specification specification, SeenValues seen) {
    this.specification = specification;
    this.evaluator = new Evaluator(specification::written, STEPS_OF_A_CLAUSE);
    this.seen = seen;
    evaluator.suggest(seen::latest);
  }

  /** The lemmas whose preconditions were seen to hold. */
  SortedSet<String> witnessed() {
    return witnessed;
  }

  /** The lemmas whose postconditions then failed, with the arguments. */
  SortedSet<String> refuted() {
    return refuted;
  }

  /** Whether a lemma, or one that its proof leads to, has no witness yet. */
  boolean isWanted(String lemma) {
    return !witnessed.containsAll(
        reached.computeIfAbsent(
            lemma,
            name ->
                specification
                    .source()
                    .reachedFrom(specification.source().find(name).orElseThrow())
                    .stream()
                    .filter(member -> member.kind() == Contract.Kind.LEMMA)
                    .map(Contract::name)
                    .collect(Collectors.toSet())));
  }

  /** Runs a lemma's proof, if the arguments meet its precondition. */
  void start(String lemma, List<Object> arguments) {
    runsFromStart.clear();
    lastStep = evaluator.steps() + STEPS_OF_A_START;
    use(specification.written(lemma), arguments);
  }

  /** Searches for arguments, among the values that other runs have seen and small ones. */
  void search(String lemma) {
    if (!witnessed.contains(lemma)) {
      new ArgumentSearch(specification.written(lemma), evaluator, seen)
          .find()
          .ifPresent(found -> start(lemma, found));
    }
  }

  /** Takes chosen arguments as witnesses, and returns the lemmas that they are none for. */
  List<String> take(ChosenArguments chosen) {
    List<String> unmet = new ArrayList<>();
    for (String name : chosen.lemmas()) {
      Member lemma = specification.written(name);
      List<Object> arguments = chosen.of(lemma);
      if (evaluator.allHold(lemma.clauses().requires(), Evaluator.bind(lemma, arguments))) {
        witnessed.add(name);
        conclude(lemma, arguments);
      } else {
        unmet.add(name);
      }
    }
    return unmet;
  }

  private void conclude(Member lemma, List<Object> arguments) {
    for (Expr clause : lemma.clauses().ensures()) {
      if (evaluator.truth(clause, Evaluator.bind(lemma, arguments)).equals(Optional.of(false))) {
        refuted.add(lemma.name() + new Arguments(arguments));
      }
    }
  }

  private void use(Member lemma, List<Object> arguments) {
    // A later \choose may need what the proof of an ∃ builds.
    boolean builds =
        lemma.clauses().ensures().stream()
            .flatMap(Expr::parts)
            .anyMatch(part -> part.is("\\exists") && part.get(0).equals(Expr.TRUE));
    if (!builds && !isWanted(lemma.name())
        || runsFromStart.merge(lemma.name(), 1, Integer::sum) > MOST_RUNS_FROM_ONE_START
        || runs.merge(lemma.name(), 1, Integer::sum) > MOST_RUNS) {
      return;
    }
    Map<String, Object> values = Evaluator.bind(lemma, arguments);
    Map<Variable, Object> call = new LinkedHashMap<>();
    lemma.parameters().forEach(parameter -> call.put(parameter, values.get(parameter.name())));
    seen.addCall(call);
    if (evaluator.allHold(lemma.clauses().requires(), values) && witnessed.add(lemma.name())) {
      conclude(lemma, arguments);
    }
    try {
      run(lemma.body(), values);
    } catch (Undecided stuck) {
      return;
    }
  }

  private void run(List<Statement> block, Map<String, Object> values) {
    for (Statement statement : block) {
      if (evaluator.steps() > lastStep) {
        return;
      } else if (statement instanceof Statement.Assignment assignment) {
        Object value = evaluator.value(assignment.value(), values);
        values.put(assignment.target().name(), value);
        seen.add(assignment.target(), value);
      } else if (statement instanceof Statement.Use use) {
        try {
          use(
              specification.written(use.lemma()),
              use.arguments().stream().map(a -> evaluator.value(a, values)).toList());
        } catch (Undecided unknownArgument) {
          continue;
        }
      } else if (statement instanceof Statement.Branch branch) {
        boolean holds = (boolean) evaluator.value(branch.condition(), values);
        run(holds ? branch.then() : branch.otherwise(), values);
      } else if (statement instanceof Statement.Loop loop) {
        run(loop.start(), values);
        // A loop that is cut short does no harm: each witness is checked where it is found.
        for (int i = 0; i < MOST_ROUNDS && (boolean) evaluator.value(loop.guard(), values); i++) {
          run(loop.body(), values);
        }
      }
    }
  }
}
