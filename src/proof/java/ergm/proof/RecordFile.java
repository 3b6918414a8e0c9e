package ergm.proof;

import com.fasterxml.jackson.databind.ObjectMapper;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps specs/proof-record.json. Nothing in an entry varies from run to run. */
final class RecordFile {
  private RecordFile() {}

  static ProofRecord read(ContractSource source) throws IOException {
    try (InputStream json = Files.newInputStream(Path.of(ProofRecord.FILE))) {
      return ProofRecord.read(source, json);
    }
  }

  /** The contracts for which the record has no current entry of a prover. */
  static List<Contract> stale(ProofRecord record, Tool tool) {
    return record.source().contracts().stream()
        .filter(
            contract ->
                record.entries(contract.name()).stream()
                    .noneMatch(e -> e.prover().equals(tool.recordName()) && record.isCurrent(e)))
        .toList();
  }

  /** Writes the entries that {@link #after} gives. */
  static void update(ContractSource source, Tool tool, String version, List<Outcome> outcomes)
      throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<String> lines = new ArrayList<>();
    for (ProofRecord.Entry entry : after(read(source), tool, version, outcomes)) {
      lines.add(json.writeValueAsString(entry));
    }
    Files.writeString(Path.of(ProofRecord.FILE), "[\n" + String.join(",\n", lines) + "\n]\n");
  }

  /**
   * The entries after a run. Stale ones go, and so do the prover's own for what it has just tried.
   * A proof that rests on a definition is recorded only if that definition's recursion ends.
   */
  static List<ProofRecord.Entry> after(
      ProofRecord old, Tool tool, String version, List<Outcome> outcomes) {
    ContractSource source = old.source();
    Set<String> tried = outcomes.stream().map(Outcome::contract).collect(Collectors.toSet());
    Set<Contract> illFounded =
        outcomes.stream()
            .filter(outcome -> !outcome.proved())
            .map(outcome -> source.find(outcome.contract()).orElseThrow())
            .filter(member -> member.kind() == Contract.Kind.DEFINITION)
            .collect(Collectors.toSet());
    List<ProofRecord.Entry> entries = new ArrayList<>(old.entries());
    entries.removeIf(
        entry ->
            !old.isCurrent(entry)
                || entry.prover().equals(tool.recordName()) && tried.contains(entry.contract()));
    for (Outcome outcome : outcomes) {
      Contract member = source.find(outcome.contract()).orElseThrow();
      if (outcome.proved()
          && member.kind() != Contract.Kind.DEFINITION
          && source.reachedFrom(member).stream().noneMatch(illFounded::contains)) {
        entries.add(
            new ProofRecord.Entry(member.name(), tool.recordName(), version, old.hash(member)));
      }
    }
    entries.sort(
        Comparator.comparing(ProofRecord.Entry::contract).thenComparing(ProofRecord.Entry::prover));
    return entries;
  }
}
