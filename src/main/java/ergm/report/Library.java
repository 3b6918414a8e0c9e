package ergm.report;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** All members of the specifications and the kernel, as the pages look them up. */
public final class Library {
  /**
   * The formal side of a claim, in the order of its page.
   *
   * @param theorem the one that states it, or none
   * @param preliminaries the definitions of graphs and models that the theorem uses
   * @param definitions the others that it uses, in the order of their file
   * @param companions its other theorems, each after the further definitions that it needs
   */
  public record Statement(
      List<ContractView> theorem,
      List<ContractView> preliminaries,
      List<ContractView> definitions,
      List<ContractView> companions) {}

  /** The last member of Section 2. What precedes it is common to all claims. */
  private static final String END_OF_PRELIMINARIES = "Paper.section2Expands";

  private final ProofRecord record;
  private final SourceHtml html;
  private final Map<String, ContractView> members = new LinkedHashMap<>();
  private final Map<String, List<Contract>> users = new HashMap<>();

  Library(ProofRecord record, SourceHtml html) {
    this.record = record;
    this.html = html;
    for (Contract member : record.source().members()) {
      members.put(member.name(), new ContractView(member, record, html, Set.of()));
      for (Contract used : record.source().uses(member)) {
        if (!used.equals(member) && !isHidden(used, member)) {
          users.computeIfAbsent(used.name(), name -> new ArrayList<>()).add(member);
        }
      }
    }
  }

  /**
   * Whether a call that could be to a definition of Paper is to a namesake in the caller's class.
   */
  private boolean isHidden(Contract used, Contract caller) {
    ContractView view = new ContractView(caller, record, html, Set.of());
    return used.file().equals(ContractSource.PAPER)
        && record
            .source()
            .find(caller.className() + "." + used.member())
            .filter(own -> !own.equals(used))
            .isPresent()
        && !(view.statement() + view.body()).contains(SourceHtml.address(used.name()) + '"');
  }

  /** Every member, by its name. */
  Map<String, ContractView> members() {
    return members;
  }

  /** The lemmas and methods: what a prover has to close. */
  public List<ContractView> contracts() {
    return members.values().stream()
        .filter(view -> view.contract().kind() != Contract.Kind.DEFINITION)
        .toList();
  }

  /** The names of the members that name this one. */
  public List<String> users(String name) {
    return users.getOrDefault(name, List.of()).stream().map(Contract::name).toList();
  }

  /** The number of contracts that each version of each prover has closed, as the source stands. */
  public Map<String, Integer> versions() {
    Map<String, Integer> closed = new TreeMap<>();
    record.entries().stream()
        .filter(record::isCurrent)
        .forEach(entry -> closed.merge(entry.version(), 1, Integer::sum));
    return closed;
  }

  /** The files that are not stubs, each with its members. */
  List<ClassView> classes() {
    ContractSource source = record.source();
    return source.files().keySet().stream()
        .filter(file -> !ContractSource.isStub(file))
        .map(file -> ClassView.of(file, membersOf(file), source))
        .toList();
  }

  private List<ContractView> membersOf(String file) {
    return members.values().stream().filter(view -> view.contract().file().equals(file)).toList();
  }

  /** The statement that these theorems make. The first is the main one. */
  Statement statement(List<String> theorems) {
    Set<String> onPage = new HashSet<>();
    List<ContractView> main = new ArrayList<>();
    List<ContractView> preliminaries = new ArrayList<>();
    List<ContractView> definitions = new ArrayList<>();
    int end = record.source().find(END_OF_PRELIMINARIES).orElseThrow().line();
    List<ContractView> companions = new ArrayList<>();
    for (String name : theorems) {
      for (Contract theorem : record.source().find(name).stream().toList()) {
        boolean first = name.equals(theorems.get(0));
        List<Contract> reached = new ArrayList<>(record.source().reachedFrom(theorem));
        reached.sort(Comparator.comparingInt(Contract::line));
        for (Contract member : reached) {
          if (onPage.add(member.name())) {
            List<ContractView> used = member.line() < end ? preliminaries : definitions;
            List<ContractView> part = !first ? companions : member.equals(theorem) ? main : used;
            part.add(new ContractView(member, record, html, onPage));
          }
        }
      }
    }
    return new Statement(main, preliminaries, definitions, companions);
  }
}
