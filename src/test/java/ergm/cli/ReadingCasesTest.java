package ergm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ergm.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Small files that are easy to misread, through the commands. */
class ReadingCasesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");

  static List<JsonNode> cases() throws IOException {
    List<JsonNode> cases = new ArrayList<>();
    new ObjectMapper().readTree(CASES.resolve("cases.json").toFile()).forEach(cases::add);
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void isReadRightlyOrRefused(JsonNode known) {
    Run run = run(known.get("run").asText().replace("'", "") + " --json");
    String refuse = known.path("refuse").asText();
    if (refuse.equals("must") || refuse.equals("may") && run.status() != Main.DONE) {
      run.assertRefused(Main.BAD_INPUT);
    } else {
      known
          .get("right")
          .properties()
          .forEach(e -> assertClose(e.getValue(), run.json().get(e.getKey())));
    }
  }

  /** The refusal names the option, and with that option the answer is the right one. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stats gap.txt --terms isolates+edges | --isolates | [1,3]",
        "stats gap.txt --terms isolates+edges | --no-isolates | [0,3]",
        "stats arcs.csv --terms edges | --undirected | [4]",
        "stats snapdir.txt --terms edges | --undirected | [2]",
        "stats dyads-yesno.csv --terms edges | --columns 1,2,3 | [2]",
        "stats dyads-ij.csv --terms edges | --columns 1,2,3 | [2]",
        "stats dyads-n.csv --terms edges | --columns 1,2 | [3]",
        "stats AB.csv --terms edges | --header | [3]",
        "stats R-V1V2.csv --terms edges | --header | [8]",
        "stats v1v2.txt --terms edges | --no-header | [4]",
        "stats order.g6 --nodes order-nodes.csv --terms nodematch(g) | --by-position | [5]"
      })
  void theOptionThatARefusalNamesSettlesIt(String command, String option, String values) {
    run(command).assertRefused(Main.BAD_INPUT, option);
    assertEquals(values, run(command + " " + option + " --json").json().get("values").toString());
  }

  @Test
  void oneLineSaysWhatWasRead() {
    assertEquals(
        List.of(
            "path-b.csv: 3 vertices, 2 edges; the ends are columns 1 and 2; line 1 is a header; matched to "
                + CASES.resolve("ages.csv")
                + " by name"),
        run("stats path-b.csv --nodes ages.csv --terms edges").err().lines().toList());
  }

  @Test
  void drawsAreNotMatchedToRowsWhoseNumbersAreOutOfOrder() {
    String model = " --nodes order-nodes.csv --terms edges+nodematch(g) --coef=-2,3.7";
    String draws = run("sample --draws 300 --seed 1" + model).text();
    String[] check = ("check-samples --samples - --by-position" + model).split(" ");
    assertTrue(Run.in(CASES, draws, check).text().startsWith("PASS"));
    Run.in(CASES, draws, ("check-samples --samples -" + model).split(" "))
        .assertRefused(Main.BAD_INPUT, "--by-position");
  }

  @Test
  void goingByPositionLeavesNamesToMatchByName(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("nodes"), "id\n3\n1\n2\n");
    Files.writeString(folder.resolve("W"), ",1,2,3\n1,0,1,20\n2,1,0,300\n3,20,300,0\n");
    String[] stats =
        "stats g6:B_ --nodes nodes --matrix W=W --terms edgecov(W) --by-position".split(" ");
    assertEquals("edgecov.W  20\n", Run.in(folder, "", stats).text());
  }

  /** igraph counts from 0 and R from 1, and vertices 1 and 2 of three fit both. */
  @Test
  void rowNumbersAreUsedOnlyIfTheListShowsWhereItCountsFrom(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("nodes"), ",name,x\n1,a,1\n2,b,20\n3,c,300\n");
    String stats = "stats - --nodes nodes --terms nodecov(x)";
    assertEquals("nodecov.x  320\n", Run.in(folder, "2 3", stats.split(" ")).text());
    Run.in(folder, "1 2", stats.split(" ")).assertRefused(Main.BAD_INPUT, "--by-position");
    Files.writeString(folder.resolve("W"), ",1,2,3\n1,0,1,0\n2,1,0,0\n3,0,0,0\n");
    String underW = "partition --probability - --matrix W=W --terms edgecov(W) --coef=1";
    Run.in(folder, "1 2", underW.split(" ")).assertRefused(Main.BAD_INPUT, "--by-position");
    assertEquals(
        "nodecov.x  21\n", Run.in(folder, "1 2", (stats + " --by-position").split(" ")).text());
  }

  /** Only the pair 1, 2 has W = 1, so ln d(G) is 1 for that edge and 0 for any other. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ",3,1,2;3,0,0,0;1,0,0,1;2,0,1,0 | 1 2",
        ",V1,V2,V3;V1,0,1,0;V2,1,0,0;V3,0,0,0 | from,to;V2,V1",
        ",1,2,3;1,0,1,0;2,1,0,0;3,0,0,0 | graph { 3; 1; 2; 1 -- 2 }"
      })
  void withoutATableTheMatrixNamesTheVertices(String matrix, String graph, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("W"), matrix.replace(';', '\n'));
    String command = "partition --probability - --matrix W=W --terms edgecov(W) --coef=1 --json";
    Run run = Run.in(folder, graph.replace(';', '\n'), command.split(" "));
    assertEquals(
        1 - Math.log(4 + 4 * Math.E), run.json().required("log_probability").asDouble(), 1e-6);
  }

  /** Under this model an edge between vertices 0 and 1 has density 8, and any other 1. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"names\": [\"Cy\", \"Bo\", \"Ana\"], | from,to;Bo,Cy | 8",
        "\"names\": [\"Cy\", \"Bo\", \"Ana\"], | from,to;Ana,Bo | 1",
        "\"names\": [\"Cy\", \"Bo\", \"Ana\"], | from,to;Ana,Di | 'Di' has no row",
        "\"names\": [\"Bo\", \"Bo\", \"Ana\"], | from,to;Ana,Bo | 'Bo' has no row",
        "\"base\": 2, | 1 0 | 8",
        "\"base\": 2, | graph { c -- a -- b } | does not say which vertex comes first",
        "\"base\": 2, | 3 2 | 1",
        "\"base\": 2, | 2 3;1 2 | 8",
        "\"base\": 2, | 1 2 | has 2 vertices, but the model has 3",
        "\"base\": 2, | from,to;Ana,Bo;Bo,Cy | does not say which vertex comes first"
      })
  void aGraphIsPutOnAModelsVertices(String keys, String graph, String outcome, @TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("m"),
        "{"
            + keys
            + "\"vertices\": 3, \"features\": [{\"indicator\": \"edge\", \"on\": [0, 1], \"weight\": 3}]}");
    Run run = Run.in(folder, graph.replace(';', '\n'), "partition", "m", "--probability", "-");
    if (outcome.length() == 1) {
      assertTrue(run.text().contains("d(G) = " + outcome + "\n"), run.out());
    } else {
      run.assertRefused(Main.BAD_INPUT, outcome);
    }
  }

  private static void assertClose(JsonNode expected, JsonNode actual) {
    assertEquals(expected.size(), actual.isObject() ? 0 : actual.size());
    for (int i = 0; i < expected.size(); i++) {
      assertClose(expected.get(i), actual.get(i));
    }
    JsonNode lower = actual.path("lower");
    double value =
        actual.isObject()
            ? Math.scalb(lower.get("mantissa").asDouble(), lower.get("exponent").asInt())
            : actual.asDouble();
    assertEquals(expected.asDouble(), value, 1e-6 * Math.abs(value));
  }

  private static Run run(String command) {
    return Run.in(CASES, "", command.split(" "));
  }
}
