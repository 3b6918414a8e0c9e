package ergm.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.limit.BadInputException;
import ergm.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No output replaces an input, another output or a read-only file. */
class OutputsTest {
  private static final String EDGES = "from,to\na,b\n";
  private static final String NO_LINKS = "Windows needs a privilege to make a symbolic link";

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_LINKS)
  void norTheFileToWhichTheResultIsRedirected(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("report"));
    Path redirected = Files.createSymbolicLink(folder.resolve("stdout"), file);
    Outputs outputs = new Outputs();
    outputs.add("--junit", file);
    assertThrows(BadInputException.class, () -> outputs.requireOtherThanResult(redirected));
    outputs.add("--out", folder.resolve("other"));
    assertDoesNotThrow(() -> outputs.requireOtherThanResult(redirected));
  }

  @ParameterizedTest
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_LINKS)
  @CsvSource({
    "count matchings g.csv --out soft, would replace the input",
    "audit lemma-1 --junit soft --out hard, would replace the file of --"
  })
  void norThroughASymbolicLink(String command, String cause, @TempDir Path folder)
      throws IOException {
    Files.createSymbolicLink(folder.resolve("soft"), folder.resolve("g.csv"));
    isRefusedBeforeAnyWork(command, cause, folder);
  }

  /** K900,900 is too large, so a refusal with status 2 shows that no work had started. */
  @ParameterizedTest
  @CsvSource({
    "count matchings g.csv --out g.csv, would replace the input",
    "count matchings g.csv --picture ./g.csv, would replace the input",
    "count matchings hard --out g.csv, would replace the input",
    "stats K2 --nodes g.csv --terms edges --out g.csv, would replace the input",
    "stats K2 --matrix W=g.csv --terms edges --out g.csv, would replace the input",
    "partition g.csv -o g.csv, would replace the input",
    "'count matchings K900,900 --out new --picture ./new', would replace the file of --",
    "'count matchings K900,900 --out kept', read-only",
    "'count matchings K900,900 --picture kept', read-only",
    "audit lemma-1 --junit new --out ./new, would replace the file of --",
    "audit lemma-1 --junit kept, read-only",
    "audit lemma-1 --junit ., is a directory",
    "'count matchings K900,900 --picture .', is a directory",
    "'count matchings K900,900 --picture nowhere/p', no such file"
  })
  void isRefusedBeforeAnyWork(String command, String cause, @TempDir Path folder)
      throws IOException {
    Path graph = Files.writeString(folder.resolve("g.csv"), EDGES);
    Files.createLink(folder.resolve("hard"), graph);
    Path kept = Files.writeString(folder.resolve("kept"), "old");
    assertTrue(kept.toFile().setReadOnly());
    Run.in(folder, "", command.split(" ")).assertRefused(Main.BAD_INPUT, cause);
    assertEquals(EDGES, Files.readString(graph));
    assertEquals("old", Files.readString(kept));
    assertFalse(Files.exists(folder.resolve("new")));
  }
}
