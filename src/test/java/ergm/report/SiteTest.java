package ergm.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.audit.SharedAudit;
import ergm.audit.ledger.Claim;
import ergm.audit.ledger.Ledger;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import ergm.audit.result.AuditResult;
import ergm.audit.result.ClaimResult;
import ergm.audit.result.Evidence;
import ergm.audit.result.FindingResult;
import ergm.exact.Engines;
import ergm.limit.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteTest {
  private static final Pattern LINK = Pattern.compile("<a href=\"([^\"#]*)#?([^\"]*)\"");
  private static final Pattern ID = Pattern.compile(" id=\"([^\"]*)\"");

  private static Site withNoProofs;
  private static Path written;

  @BeforeAll
  static void build(@TempDir Path directory) throws IOException {
    ProofRecord empty = new ProofRecord(ContractSource.bundled(), List.of());
    withNoProofs = Site.of(SharedAudit.result(), empty, new Engines());
    withNoProofs.writeTo(directory);
    written = directory;
  }

  private static Map<String, String> pages() throws IOException {
    Map<String, String> pages = new HashMap<>();
    try (Stream<Path> files = Files.list(written)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".html")).toList()) {
        pages.put(page.getFileName().toString(), Files.readString(page));
      }
    }
    return pages;
  }

  @Test
  void everyLinkLeadsSomewhereAndEveryPageAndMemberIsLedTo() throws IOException {
    Map<String, String> pages = pages();
    Set<String> places = new HashSet<>();
    Set<String> targets = new HashSet<>();
    pages.forEach(
        (name, page) -> {
          assertFalse(page.contains("<a>"), name);
          places.add(name + "#");
          ID.matcher(page)
              .results()
              .forEach(id -> assertTrue(places.add(name + "#" + id.group(1)), id.group()));
          LINK.matcher(page)
              .results()
              .filter(link -> !link.group(1).startsWith("https://"))
              .map(link -> (link.group(1).isEmpty() ? name : link.group(1)) + "#" + link.group(2))
              .forEach(targets::add);
        });
    assertEquals(List.of(), targets.stream().filter(target -> !places.contains(target)).toList());
    pages.keySet().forEach(name -> assertTrue(targets.contains(name + "#"), name));
    for (Contract member : ContractSource.bundled().members()) {
      assertTrue(targets.contains(SourceHtml.address(member.name())), member.name());
    }
  }

  @Test
  void everyCallInAContractADefinitionOrAProofIsALink() {
    ProofRecord record = SharedAudit.allProved();
    Pattern unlinked = Pattern.compile("(?<![\\w\\\\.])[\\w.]+(?=\\()");
    for (ContractView view :
        new Library(record, new SourceHtml(record.source())).members().values()) {
      String html = (view.statement() + view.body()).replaceAll("<em>.*?</em>", "");
      Set<String> calls = new HashSet<>();
      unlinked.matcher(html).results().forEach(call -> calls.add(call.group()));
      calls.removeAll(Set.of(view.contract().member(), "Math.min", "Math.max"));
      assertEquals(Set.of(), calls, view.contract().name());
    }
  }

  @Test
  void aNameThatAMethodSharesWithPaperMeansPapersInJmlAndTheMethodInJava() {
    String body =
        new SourceHtml(ContractSource.bundled())
            .of("Digits", "{ /*@ assert digit(z); @*/ return digit(z); }", false, Set.of());
    assertEquals(
        List.of("Paper.digit", "Digits.digit"),
        LINK.matcher(body).results().map(link -> link.group(2)).toList());
  }

  @Test
  void ourClaimIsMarkedAsOursAndARestatedOneHasThePrintedOneBesideIt() throws IOException {
    Map<String, String> pages = pages();
    assertTrue(pages.get("extension-1.html").contains("This claim and its proof are ours"));
    assertFalse(pages.get("extension-1.html").contains("holds as printed"));
    for (ClaimResult result : SharedAudit.result().claims()) {
      assertEquals(
          result.verdict() == ClaimResult.Verdict.REPAIRED,
          pages.get(result.claim().id() + ".html").contains("What the paper prints"),
          result.claim().id());
    }
  }

  @Test
  void eachClaimShowsThePostconditionThatMeetsEachPredicateOfItsTheorems() throws IOException {
    ContractSource source = ContractSource.bundled();
    Map<String, Guide.Construction> constructions = Guide.bundledConstructions();
    Map<String, Guide> guides = Guide.bundled();
    for (Claim claim : Ledger.bundled().claims()) {
      List<String> listed = guides.get(claim.id()).constructions();
      claim.theorems().stream()
          .flatMap(theorem -> source.reachedFrom(source.find(theorem).orElseThrow()).stream())
          .map(Contract::member)
          .filter(constructions::containsKey)
          .forEach(used -> assertTrue(listed.contains(used), claim.id() + " " + used));
      String text =
          Files.readString(written.resolve(claim.id() + ".html")).replaceAll("<[^>]*>", "");
      for (String predicate : listed) {
        String row =
            constructions.get(predicate).method()
                + ", under its preconditions, is not proved to give:\\s*ensures .*"
                + predicate;
        assertTrue(Pattern.compile(row).matcher(text).find(), claim.id() + " " + predicate);
      }
    }
  }

  @Test
  void theGuideToTheSpecificationsHasTheSameConstructions() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("specs/README.md"));
    Guide.bundledConstructions()
        .forEach(
            (predicate, construction) ->
                assertTrue(
                    lines.stream()
                        .anyMatch(
                            row ->
                                row.startsWith("| `" + predicate + "`")
                                    && row.contains(construction.method())),
                    predicate));
  }

  @Test
  void aTheoremHasNoTickFromAProverThatLeavesALemmaUnderIt(@TempDir Path directory)
      throws IOException {
    ProofRecord all = SharedAudit.allProved();
    List<ProofRecord.Entry> entries = new ArrayList<>(all.entries());
    all.entries().stream()
        .filter(entry -> !entry.contract().equals("Lemma1.readOff"))
        .forEach(
            entry ->
                entries.add(
                    new ProofRecord.Entry(
                        entry.contract(), "Second", "Second 1.0", entry.sha256())));
    Site.of(SharedAudit.result(), new ProofRecord(all.source(), entries), new Engines())
        .writeTo(directory);
    assertTrue(
        Files.readString(directory.resolve("lemma-1.html")).contains(">Second 1.0: all but 1 of"));
    assertFalse(Files.readString(directory.resolve("definition-2.html")).contains("all but 1 of"));
  }

  @Test
  void theTrustedContractsLinkToPaperAndANamesakeIsNoUser() throws IOException {
    assertTrue(pages().get("source-BigInteger.html").contains(SourceHtml.address("Paper.pow2")));
    ProofRecord record = SharedAudit.allProved();
    List<String> users =
        new Library(record, new SourceHtml(record.source())).users("Paper.between");
    assertTrue(users.contains("Paper.picks"));
    assertFalse(users.contains("ListSearch.noneDistinct"));
  }

  @Test
  void aContractNamesNoProverThatTheRecordDoesNot() throws IOException {
    assertTrue(pages().get("jml-Lemma1.html").contains("not proved"));
    pages().forEach((name, page) -> assertFalse(page.contains("✓"), name));
  }

  @Test
  void theFrontPageAndTheErrataGiveTheLedgersVerdict() throws IOException {
    for (String name : List.of("index.html", "errata.html")) {
      String page = Files.readString(written.resolve(name)).replace("&#39;", "'");
      assertTrue(page.replaceAll("\\s+", " ").contains(Ledger.bundled().verdict()), name);
    }
  }

  @Test
  void noRemarkHasAValueByTheText() throws IOException {
    for (ClaimResult claim : SharedAudit.result().claims()) {
      String page = Files.readString(written.resolve(claim.claim().id() + ".html"));
      for (FindingResult result : claim.results()) {
        int start = page.indexOf("id=\"" + result.finding().id());
        String card = page.substring(start, page.indexOf("</section>", start));
        assertEquals(result.mismatch().isPresent(), card.contains("By the text"), card);
        assertTrue(card.contains("most charitable reading"), card);
      }
    }
  }

  @Test
  void aFailedAuditIsShownEvenIfAContractIsGone(@TempDir Path directory) throws IOException {
    AuditResult good = SharedAudit.result();
    List<Evidence> gone =
        List.of(new Evidence.Specified("", List.of(new Evidence.Closure("A.b", List.of()))));
    List<ClaimResult> claims = new ArrayList<>(good.claims());
    claims.set(0, new ClaimResult(claims.get(0).claim(), List.of(), gone, List.of()));
    AuditResult bad = new AuditResult("", good.verdict(), good.depth(), claims, List.of(), gone);
    Site.of(bad, SharedAudit.allProved(), new Engines()).writeTo(directory);
    assertTrue(Files.readString(directory.resolve("index.html")).contains("gives no verdict"));
    assertTrue(Files.readString(directory.resolve("definition-1.html")).contains("A.b"));
  }

  @Test
  void aReportReplacesAnEarlierReportButNothingElse(@TempDir Path directory) throws IOException {
    withNoProofs.writeTo(directory.resolve("site"));
    withNoProofs.writeTo(directory.resolve("site"));
    Files.writeString(directory.resolve("index.html"), "mine");
    assertThrows(BadInputException.class, () -> withNoProofs.writeTo(directory));
    assertEquals("mine", Files.readString(directory.resolve("index.html")));
  }

  @Test
  void theSiteCarriesTheLicencesOfKatexAndOfItsFonts() throws IOException {
    assertTrue(Files.readString(written.resolve("assets/katex-LICENSE")).contains("MIT License"));
    assertTrue(
        Files.readString(written.resolve("assets/fonts/LICENSE"))
            .contains("SIL OPEN FONT LICENSE"));
  }
}
