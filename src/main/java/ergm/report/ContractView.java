package ergm.report;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ProofRecord;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** A definition, theorem, lemma or kernel method, as a page shows it. */
public final class ContractView {
  private static final Pattern NUMBERED = Pattern.compile("<ol(?: start=\"(\\d+)\")?>");
  private static final Pattern ITEM = Pattern.compile("<li>");

  private final Contract contract;
  private final ProofRecord record;
  private final SourceHtml html;
  private final Set<String> onPage;

  ContractView(Contract contract, ProofRecord record, SourceHtml html, Set<String> onPage) {
    this.contract = contract;
    this.record = record;
    this.html = html;
    this.onPage = onPage;
  }

  /** Its text, from the source. */
  public Contract contract() {
    return contract;
  }

  /** Where a link to it leads. */
  public String address() {
    return SourceHtml.address(contract.name());
  }

  /** One of "theorem", "definition", "lemma" and "method". */
  public String kind() {
    return switch (contract.kind()) {
      case CODE -> "method";
      case LEMMA -> "lemma";
      case DEFINITION -> contract.isTheorem() ? "theorem" : "definition";
    };
  }

  /** What a prover closes for it: for a theorem the lemma of its name, and otherwise itself. */
  public Optional<Contract> obligation() {
    return contract.isTheorem()
        ? record.source().proofOf(contract)
        : Optional.of(contract).filter(own -> own.kind() != Contract.Kind.DEFINITION);
  }

  /** The entries of the proof record for that, whose hash matches the source. */
  public List<ProofRecord.Entry> proofs() {
    return obligation().map(closed -> record.proofs(closed.name())).orElse(List.of());
  }

  /** Whether it claims something, and no prover has closed that. */
  public boolean isOpen() {
    return !kind().equals("definition") && proofs().isEmpty();
  }

  /** The contracts with no current proof that a theorem's proof can use. */
  public long openBelow() {
    return below().filter(List::isEmpty).count();
  }

  /** The contracts that a theorem's proof can use, and that this prover has not closed. */
  public long leftBelow(String prover) {
    return below()
        .filter(proofs -> proofs.stream().noneMatch(proof -> proof.prover().equals(prover)))
        .count();
  }

  private Stream<List<ProofRecord.Entry>> below() {
    return obligation().stream()
        .flatMap(proof -> record.source().reachedFrom(proof).stream().skip(1))
        .filter(used -> used.kind() != Contract.Kind.DEFINITION)
        .map(used -> record.proofs(used.name()));
  }

  /** A definition whole, or else the specification and the signature, as HTML. */
  public String statement() {
    String owner = contract.className();
    if (contract.kind() == Contract.Kind.DEFINITION) {
      return html.of(owner, contract.signature() + " " + outdented(), true, onPage);
    }
    return html.of(owner, contract.jml(), true, onPage)
        + html.of(
            "",
            contract.signature().replaceFirst("@SuppressWarnings\\(.*?\\) ", ""),
            false,
            onPage);
  }

  /** The first postcondition that names a predicate, as HTML. */
  public String postcondition(String predicate) {
    String clause =
        Pattern.compile("ensures [^;]*\\b" + predicate + "\\([^;]*;")
            .matcher(contract.jml())
            .results()
            .map(found -> found.group().replaceAll("\\s+", " ").replace("( ", "("))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException(contract.name() + " lacks " + predicate));
    return html.of(contract.className(), clause, true, onPage);
  }

  /** A lemma's proof or a method's code, as HTML. */
  public String body() {
    return html.of(
        contract.className(), outdented(), contract.kind() != Contract.Kind.CODE, onPage);
  }

  private String outdented() {
    return contract.body().replace("\n  ", "\n");
  }

  /** The comment above it, as plain text. */
  public String comment() {
    return plain(contract.javadoc());
  }

  /** Javadoc without its markup. Each item of a list becomes a paragraph. */
  static String plain(String javadoc) {
    Optional<MatchResult> numbered = NUMBERED.matcher(javadoc).results().findFirst();
    AtomicInteger next =
        new AtomicInteger(
            numbered.map(ol -> Integer.parseInt(Objects.toString(ol.group(1), "1"))).orElse(0));
    String text =
        ITEM.matcher(NUMBERED.matcher(javadoc).replaceAll(""))
            .replaceAll(
                li -> numbered.isPresent() ? "\n\n" + next.getAndIncrement() + ". " : "\n\n• ");
    return StringEscapeUtils.unescapeHtml4(
        text.replaceAll("\\{@\\w+\\s+#?([^}]*)}", "$1")
            .replaceAll("(?<=\\w)#(?=\\w)", ".")
            .replaceAll("</?[a-z]+>", ""));
  }
}
