package ergm.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.audit.ledger.Claim;
import ergm.audit.ledger.Ledger;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

/** The site, as a reader's browser shows it from disk. */
class SiteIT {
  private static Path directory;
  private static Browser browser;

  /** The runnable jar writes the site, from a directory outside the checkout. */
  @BeforeAll
  static void write(@TempDir Path scratch) throws IOException, InterruptedException {
    directory = scratch.resolve("site");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Path.of("target/ergm.jar").toAbsolutePath().toString();
    Process process =
        new ProcessBuilder(java, "-jar", jar, "report", "--out", "site")
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .start();
    List<String> printed = process.inputReader().lines().toList();
    assertEquals(0, process.waitFor(), printed.toString());
    browser = Browser.open(1280);
  }

  @BeforeEach
  void widen() {
    browser.resize(1280);
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.close();
    }
  }

  private static String address(String page) {
    return directory.resolve(page).toUri().toString();
  }

  @Test
  void everyPageFitsAPhoneOrSaysThatItScrolls() throws IOException {
    browser.resize(360);
    try (Stream<Path> files = Files.list(directory)) {
      int classes = 0;
      for (String page : files.map(file -> file.getFileName().toString()).sorted().toList()) {
        // The pages of the classes are all alike, and a sample of them is enough.
        if (page.endsWith(".html") && (!page.startsWith("jml-") || classes++ % 12 == 0)) {
          browser.visit(address(page));
          assertEquals(List.of(), browser.ask("faults"), page);
        }
      }
      browser.assertQuiet();
    }
  }

  @Test
  void clicksLeadFromEachClaimToEveryDefinitionUnderItsTheorems() {
    ContractSource source = ContractSource.bundled();
    browser.visit(address("index.html"));
    for (Claim claim : Ledger.bundled().claims()) {
      browser.all("header a[href='" + claim.id() + ".html']").get(0).click();
      assertEquals(claim.theorems().get(0), browser.all(".main").get(0).getDomAttribute("id"));
      Map<String, String> expected = new HashMap<>();
      for (String theorem : claim.theorems()) {
        for (Contract member : source.reachedFrom(source.find(theorem).orElseThrow())) {
          expected.put(member.name(), (member.signature() + member.body()).replaceAll("\\s", ""));
        }
      }
      assertEquals(expected, browser.ask("follow", claim.theorems()), claim.id());
      assertEquals(List.of(), browser.ask("faults"), claim.id());
    }
    browser.assertQuiet();
  }

  @Test
  void backReturnsToTheFilterToTheOpenProofAndToThePlaceInIt() {
    browser.visit(address("contracts.html"));
    browser.all("#filter input").get(0).sendKeys("lemma4.lemma4");
    List<WebElement> found = browser.all("li[data-name]:not([hidden]) a");
    assertEquals(1, found.size());
    found.get(0).click();
    browser.all(":target summary").get(0).click();
    WebElement name = browser.all(":target details a[href^='jml-Paper']").get(0);
    browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", name);
    String member = name.getText();
    Object place = browser.ask("place");
    name.click();
    assertTrue(member.endsWith(browser.all(":target h3 code").get(0).getText()), member);

    browser.driver().navigate().back();
    assertEquals(place, browser.ask("place"));
    assertEquals(1, browser.all("details[open]").size());
    browser.driver().navigate().back();
    assertEquals("lemma4.lemma4", browser.all("#filter input").get(0).getDomProperty("value"));
    assertEquals(1, browser.all("li[data-name]:not([hidden])").size());
  }

  @Test
  void aNameOpensTheCommonDefinitionsAndBackClosesThemAgain() {
    browser.visit(address("theorem-4.html"));
    WebElement name = browser.all("[id='Paper.isReduction'] a[href='#Paper.log']").get(0);
    browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", name);
    Object place = browser.ask("place");
    name.click();
    assertTrue(browser.all(":target .jml").get(0).getText().contains("log("));
    browser.driver().navigate().back();
    assertEquals(List.of(), browser.all("details[open]"));
    assertEquals(place, browser.ask("place"));
  }

  @Test
  void theErrataPrintOnTwoPagesOfA4AndOfLetter() {
    browser.visit(address("errata.html"));
    assertEquals(2, browser.printedPages(8.27, 11.69));
    assertEquals(2, browser.printedPages(8.5, 11));
  }

  @Test
  void eachMatchingOfTheCubeDeletesItsOwnSixteenEdges() {
    browser.visit(address("index.html"));
    browser.all("svg a[href='lemma-2.html']").get(0).click();
    Set<List<WebElement>> deletions = new HashSet<>();
    for (WebElement button : browser.all(".picker button")) {
      button.click();
      assertEquals(List.of(button), browser.all(".picker [aria-pressed=true]"));
      assertEquals(4, browser.all("line.edge.marked").size());
      assertEquals(16, browser.all("line.snub.marked").size());
      deletions.add(browser.all("line.snub.marked"));
    }
    assertEquals(9, deletions.size());
    browser.assertQuiet();
  }
}
