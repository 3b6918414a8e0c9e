package ergm.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page of {@code --picture} says what the terminal says. */
class WalkthroughTest {
  @TempDir private Path directory;

  private Run run(String input, String command) {
    return Run.in(directory, input, (command + " --picture page.html").split(" "));
  }

  /** The words of the page, one space apart. */
  private String page() throws IOException {
    String html = Files.readString(directory.resolve("page.html"));
    String main = html.substring(html.indexOf("<main>"), html.indexOf("</main>"));
    return words(
        StringEscapeUtils.unescapeHtml4(main.replace("<sub>", "_").replaceAll("<[^>]*>", " ")));
  }

  private static String words(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count tri-free K4 --at-least 3",
        "count clusters C4",
        "count matchings cube",
        "count matchings k33 --certify",
        "count matchings C4 --using C4"
      })
  void everyLineOfACountIsOnItsPage(String command) throws IOException {
    Run run = run("", command);
    String page = page();
    (run.text() + run.err()).lines().forEach(line -> assertTrue(page.contains(words(line)), line));
  }

  @Test
  void jsonLeavesThePageAsItIs() throws IOException {
    run("", "count tri-free K4 --at-least 3 --json").text();
    assertTrue(page().contains("Total with 3 or more edges: 19"));
  }

  @Test
  void aWarningIsOnThePage() throws IOException {
    Run run = run("", "reduce matching K3");
    assertTrue(run.err().contains("triangle"));
    assertTrue(page().contains(words(run.err())));
  }

  @Test
  void thePrintedReplacementIsCalledWrong() throws IOException {
    String model = Run.of("reduce", "matching", "edge").text();
    run(model, "reduce replace - --with triangle --printed").text();
    assertTrue(page().contains("wrong numbers") && page().contains("the printed decoder reads"));
    run(model, "reduce replace - --with triangle").text();
    assertFalse(page().contains("printed"));
  }

  @Test
  void thePickerSaysHowManyMatchingsItLeavesOut() throws IOException {
    run("", "reduce snub heawood").text();
    assertTrue(page().contains("12 of 24"));
  }

  @Test
  void aSnubWithNoPickerSaysWhy() throws IOException {
    run("", "reduce snub K4").text();
    assertTrue(page().contains("Lemma 2 does not apply"));
    run("", "reduce snub foster").text();
    assertTrue(page().contains("only up to 40 vertices"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void afterAReplacementTheDigitsAreThoseOfTheOldZ(boolean using) throws IOException {
    run("", "count matchings C4" + (using ? " --using C4" : "")).text();
    assertEquals(using, page().contains("The digits of Z_old"));
  }
}
