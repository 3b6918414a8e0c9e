package ergm.proof;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.inventory.Inventory;
import ergm.proof.jml.JmlException;
import ergm.proof.jml.Specification;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The command src/build/prove: {@code key|cvc5|openjml [--once] [--changed] Class[.member]...|all}.
 * With {@code --once}, a goal that resists is not retried. With {@code --changed}, what this
 * command has proved before, from the same text, is passed over. {@code --record} in place of the
 * names proves what is stale in the proof record, and is the only form that writes to it.
 */
public final class Prove {
  private static final long SLOW_MILLIS = 3000;

  private Prove() {}

  /** Exits with 1 unless all were proved. */
  public static void main(String[] args) throws IOException {
    System.exit(run(List.of(args), System.out) ? 0 : 1);
  }

  /** Prints a line for each contract that fails or is slow, and tells whether all were proved. */
  public static boolean run(List<String> args, PrintStream out) throws IOException {
    if (args.size() < 2 || !args.get(0).matches("key|cvc5|openjml")) {
      out.println("usage: prove key|cvc5|openjml [--once] Class[.member]...|all|--record");
      return false;
    }
    Tool tool = Tool.valueOf(args.get(0).toUpperCase(Locale.ROOT));
    ContractSource source = Sources.real();
    return args.contains("--record") ? record(tool, source, out) : named(tool, source, args, out);
  }

  private static boolean record(Tool tool, ContractSource source, PrintStream out)
      throws IOException {
    Effort effort = Effort.full();
    List<String> breaches = Inventory.breaches(source, effort);
    if (!breaches.isEmpty()) {
      breaches.forEach(out::println);
      return false;
    }
    List<Contract> stale = RecordFile.stale(RecordFile.read(source), tool);
    Set<Contract> due = new HashSet<>(stale);
    stale.stream()
        .flatMap(contract -> source.reachedFrom(contract).stream())
        .filter(member -> member.kind() == Contract.Kind.DEFINITION)
        .forEach(due::add);
    Prover prover = tool.load(source, "record", effort);
    List<Contract> chosen = tool.duties(source).stream().filter(due::contains).toList();
    List<Outcome> outcomes = chosen.isEmpty() ? List.of() : prover.prove(chosen);
    RecordFile.update(source, tool, prover.version(), outcomes);
    outcomes.stream().filter(Prove::isNotable).forEach(out::println);
    int left = RecordFile.stale(RecordFile.read(source), tool).size();
    out.printf(
        "%s: %d of %d stale proofs recorded%n",
        tool.recordName(), stale.size() - left, stale.size());
    return left == 0;
  }

  private static boolean isNotable(Outcome outcome) {
    return !outcome.proved() || outcome.millis() > SLOW_MILLIS;
  }

  private static boolean named(Tool tool, ContractSource source, List<String> args, PrintStream out)
      throws IOException {
    List<String> unknown = new ArrayList<>(args.subList(1, args.size()));
    unknown.removeAll(List.of("--once", "--changed", "all"));
    tool.duties(source).forEach(duty -> unknown.removeAll(List.of(duty.name(), duty.className())));
    if (!unknown.isEmpty()) {
      out.println("nothing to prove is called " + String.join(" or ", unknown));
      return false;
    }
    Specification specification = new Specification(source);
    Path seen = Files.createDirectories(Path.of("target/proofs", tool.fileName() + "-seen"));
    Map<String, String> texts = new HashMap<>();
    List<Contract> chosen = new ArrayList<>();
    int asked = 0;
    int failed = 0;
    for (Contract member : tool.duties(source)) {
      String name = member.name();
      if (args.contains(name) || args.contains(member.className()) || args.contains("all")) {
        asked++;
        try {
          texts.put(
              name, "" + specification.readBy(List.of(name)) + specification.unfoldedBy(name));
          Path last = seen.resolve(name);
          boolean same = Files.exists(last) && Files.readString(last).equals(texts.get(name));
          if (!(same && args.contains("--changed"))) {
            chosen.add(member);
          }
        } catch (JmlException e) {
          out.println("UNREAD " + name + ": " + e.getMessage());
          failed++;
        }
      }
    }
    Effort effort = args.contains("--once") ? Effort.full().once() : Effort.full();
    List<Outcome> outcomes =
        chosen.isEmpty() ? List.of() : tool.load(source, "chosen", effort).prove(chosen);
    for (Outcome outcome : outcomes) {
      if (outcome.proved()) {
        Files.writeString(seen.resolve(outcome.contract()), texts.get(outcome.contract()));
      } else {
        failed++;
      }
      if (isNotable(outcome)) {
        out.println(outcome);
      }
    }
    out.printf("%s: %d of %d proved%n", tool.recordName(), asked - failed, asked);
    return asked > 0 && failed == 0;
  }
}
