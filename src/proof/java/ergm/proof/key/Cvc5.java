package ergm.proof.key;

import ergm.proof.Outcome.Verdict;
import ergm.proof.Staging;
import io.github.cvc5.Command;
import io.github.cvc5.InputParser;
import io.github.cvc5.SymbolManager;
import io.github.cvc5.TermManager;
import io.github.cvc5.modes.InputLanguage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Asks cvc5 whether a script is unsatisfiable. */
final class Cvc5 implements Solver {
  /** Only for a search that stops counting resources. */
  private static final int BACKSTOP_MILLIS = 60_000;

  private record Attempt(int resources, String options) {}

  private static final List<Attempt> ATTEMPTS =
      List.of(
          new Attempt(30_000, "user-pat=strict cbqi=false"),
          new Attempt(100_000, "user-pat=strict cbqi=false inst-max-level=3 nl-ext-tplanes=true"),
          new Attempt(50_000, "user-pat=strict enum-inst=true inst-max-level=2"),
          new Attempt(200_000, "user-pat=strict multi-trigger-when-single=true inst-max-level=5"),
          new Attempt(200_000, "user-pat=strict cbqi=false decision=internal enum-inst=true"));

  private static final int ATTEMPTS_WITHOUT_RETRY = 2;

  @Override
  public String version() {
    String jar = Staging.origin(TermManager.class).getFileName().toString();
    return jar.replaceAll("-([\\d.]+)(-\\d+)?\\.jar$", " $1");
  }

  @Override
  public boolean refutesQuickly(String script) {
    return refutes(script, ATTEMPTS.get(0), 1);
  }

  @Override
  public Verdict check(String script, boolean retry, int factor) {
    return (retry ? ATTEMPTS : ATTEMPTS.subList(0, ATTEMPTS_WITHOUT_RETRY))
            .stream().anyMatch(attempt -> refutes(script, attempt, factor))
        ? Verdict.PROVED
        : Verdict.EXHAUSTED;
  }

  private static boolean refutes(String script, Attempt attempt, int factor) {
    try (Natives natives = new Natives()) {
      TermManager terms = natives.make(TermManager::new, TermManager::deletePointer);
      var solver = natives.make(() -> new io.github.cvc5.Solver(terms), s -> s.deletePointer());
      solver.setOption("rlimit-per", Integer.toString(attempt.resources() * factor));
      solver.setOption("tlimit-per", Integer.toString(BACKSTOP_MILLIS));
      for (String option : attempt.options().split(" ")) {
        solver.setOption(option.split("=")[0], option.split("=")[1]);
      }
      SymbolManager symbols =
          natives.make(() -> new SymbolManager(terms), SymbolManager::deletePointer);
      InputParser parser =
          natives.make(() -> new InputParser(solver, symbols), InputParser::deletePointer);
      // A weight is a hint to Z3, and has no meaning.
      String text = "(set-logic UFNIA)" + script.replaceAll(" :weight \\d+", " :qid w");
      parser.setStringInput(InputLanguage.SMT_LIB_2_6, text + "(check-sat)", "goal");
      String said = "";
      Command command = natives.make(parser::nextCommand, Command::deletePointer);
      while (!command.isNull() && said.isEmpty()) {
        said = command.invoke(solver, symbols).strip();
        command = natives.make(parser::nextCommand, Command::deletePointer);
      }
      return said.equals("unsat");
    }
  }

  /** cvc5 lists its native objects in one map with no lock, so they come and go under ours. */
  private static final class Natives implements AutoCloseable {
    private final Deque<Runnable> releases = new ArrayDeque<>();

    <T> T make(Supplier<T> constructor, Consumer<T> release) {
      synchronized (Natives.class) {
        T made = constructor.get();
        releases.push(() -> release.accept(made));
        return made;
      }
    }

    @Override
    public void close() {
      synchronized (Natives.class) {
        releases.forEach(Runnable::run);
      }
    }
  }
}
