package ergm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script {@code ergm}, alone in a checkout whose Maven fails at once. */
class LauncherTest {
  private static final String NO_SHELL = "it runs sh with a POSIX PATH, which Windows lacks";

  @TempDir private Path checkout;

  /** A file in the way stops even the superuser, who ignores a read-only mode. */
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SHELL)
  void saysWhyItCannotBuild() throws IOException, InterruptedException {
    Files.createFile(checkout.resolve("target"));
    String said = launch();
    assertTrue(said.contains("cannot be written"), said);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SHELL)
  void buildsWhereLinksCannotBeMade() throws IOException, InterruptedException {
    String said = launch();
    assertTrue(said.contains("the build failed"), said);
    assertFalse(Files.exists(checkout.resolve("target/launcher/building")));
  }

  private String launch() throws IOException, InterruptedException {
    for (String failing : new String[] {"mvn", "ln"}) {
      assertTrue(
          Files.writeString(checkout.resolve(failing), "#!/bin/sh\nexit 1\n")
              .toFile()
              .setExecutable(true));
    }
    Path script = Files.copy(Path.of("ergm"), checkout.resolve("ergm"));
    Path log = checkout.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder("sh", script.toString()).redirectError(log.toFile());
    builder.environment().merge("PATH", checkout.toString(), (old, first) -> first + ":" + old);
    Process process = builder.start();
    try {
      assertTrue(process.waitFor(60, TimeUnit.SECONDS));
    } finally {
      process.destroy();
    }
    assertEquals(70, process.exitValue());
    return Files.readString(log);
  }
}
