package ergm.proof.inventory;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.Effort;
import ergm.proof.jml.JmlException;
import ergm.proof.jml.Specification;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks, before any prover runs, that a green run would mean what it seems to. The parser admits
 * nothing that assumes; these are the rules that it cannot see.
 */
public final class Inventory {
  private static final String HINT = "\\.((key|cvc5|openjml)\\.effort|openjml\\.z3)$";
  private static final String SEARCH_OPTIONS =
      "(smt\\.(arith\\.[\\w.]+|qi\\.\\w+|case_split|random_seed|relevancy|mbqi)=\\w+\\s*)*";

  private Inventory() {}

  /** One line for each breach of the rules; empty for sound sources. */
  public static List<String> breaches(ContractSource source, Effort effort) {
    List<String> breaches = new ArrayList<>(JavaRules.breaches(source));
    Specification specification = new Specification(source);
    for (Contract member : source.members()) {
      try {
        specification.expanded(member.name());
      } catch (JmlException e) {
        breaches.add(e.getMessage());
      }
    }
    if (breaches.isEmpty()) {
      breaches.addAll(new CallGraph(specification).breaches());
    }
    for (String hint : effort.hints().stringPropertyNames()) {
      String name = hint.replaceFirst(HINT, "");
      if (name.equals(hint) || source.find(name).isEmpty()) {
        breaches.add(hint + ": a hint for no contract");
      } else if (!effort.solverOptions(name).matches(SEARCH_OPTIONS)) {
        breaches.add(name + ": a Z3 option that does more than steer the search");
      }
    }
    return breaches;
  }
}
