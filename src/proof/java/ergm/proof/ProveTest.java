package ergm.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProveTest {
  @Test
  void aMisspeltNameIsNotPassedOverBesideARightOne() throws IOException {
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(said, true, StandardCharsets.UTF_8);
    assertFalse(Prove.run(List.of("key", "--once", "Edges.column", "Edges.colum"), out));
    assertEquals(
        "nothing to prove is called Edges.colum", said.toString(StandardCharsets.UTF_8).strip());
  }
}
