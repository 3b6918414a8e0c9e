package ergm.proof.evaluator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.proof.jml.Specification;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The evaluator gives the right value or none, and the checks that use it can fail. */
class EvaluatorTest {
  private static final long MOST_STEPS = 100_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          true  # -7 / 2 == -3 && -7 % 2 == -1 && 7 % -2 == 1
          true  # 9223372036854775807 + 1 == pow2(63) && pow2(64) / pow2(63) == 2
          true  # 3037000500 * 3037000500 > 9223372036854775807 && -pow2(63) / -1 == pow2(63)
          true  # (\\sum \\bigint i; 2 <= i < 5; i) == 9 && (\\product \\bigint i; 5 <= i < 2; 0) == 1
          true  # (\\exists \\bigint u, v, w; 0 <= u < v < w < 3; true)
          false # (\\exists \\bigint u, v, w; 0 <= u < v < w < 2; true)
          false # (\\forall \\bigint u, v; 3 >= u && u > v && v >= 2; u != 3)
          true  # (\\forall \\bigint u; 0 <= u && u < 9 ==> u * u < 65)
          true  # (\\choose \\bigint u; 0 <= u < 9; u * u == 49) == 7
          true  # (\\forall \\bigint a, b; 0 <= a < b && (b < 3 || b == 3 && a < 2); a < 2)
          false # (\\forall \\bigint a, b; 0 <= a < b && (b < 3 || b == 3 && a < 2); b < 3)
          true  # (\\forall \\bigint a, b; 0 <= a && 0 <= b && (a < 2 && b < 6 / (2 - a) || a == 2 && b < 9); b < 9)
          false # (\\forall \\bigint a, b; 0 <= a && 0 <= b && (a < 2 && b < 6 / (2 - a) || a == 2 && b < 9); b < 8)
          false # (\\forall \\bigint a, b; 0 <= a && 0 <= b && (a < 2 && b < 6 / (2 - a) || a == 2 && b < 1); b < 5)
                # (\\forall \\bigint a, b; 0 <= a && 0 <= b && (a < 3 && b < 6 / (2 - a) || a == 2 && b < 9); b < 9)
          true  # (\\num_of \\bigint i; 0 <= i && 3 + i < 50; true) == 47
          true  # (\\forall \\bigint u; u == 500 || 700 == u ==> u % 100 == 0)
          false # (\\forall \\bigint u; u == 500 || 701 == u ==> u % 100 == 0)
                # (\\forall \\bigint u, v; u == v ==> u < 5000)
          true  # (\\exists \\bigint u; 100 < u; u % 7 == 0)
          false # (\\forall \\bigint u; u < 5)
                # (\\forall \\bigint u; u < 5000)
                # (\\exists \\bigint u; u * u == 2)
                # (\\forall \\bigint u; 0 <= u < pow2(40); 0 <= u)
                # (\\num_of \\bigint u; 0 <= u < pow2(40); u < 0) == 0
                # (\\forall \\bigint u, v; 0 <= u < 999 && 0 <= v < 999; true)
                # 1 / 0 == 0
                # 1 / 0 == 0 && true
          false # 1 / 0 == 0 && false
          true  # 1 / 0 == 0 ==> true
                # \\seq.<\\bigint>empty().append(4)[1] == 4
          true  # \\seq.<\\bigint>empty().append(4).append(5)[1] == 5
          """)
  void aFormulaHasItsValueOrNone(Boolean expected, String formula) {
    Specification made =
        MadeUp.lemmas(Map.of("Made", "static model boolean f() { return " + formula + "; }"));
    assertEquals(
        Optional.ofNullable(expected),
        new Evaluator(made::written, MOST_STEPS)
            .truth(made.written("Made.f").value().orElseThrow(), Map.of()));
  }

  @Test
  void theQuickFunctionsAreThoseOfPaper() {
    Specification paper = MadeUp.lemmas(Map.of());
    Evaluator equations = new Evaluator(paper::written, MOST_STEPS);
    Values.QUICK.keySet().forEach(name -> equations.standIn(name, null));
    List<Object> numbers =
        Stream.of(0, 1, 2, 3, 5, 31, 32, 62, 63, 64, 70)
            .map(BigInteger.TWO::pow)
            .flatMap(power -> Stream.of(power, power.subtract(BigInteger.ONE), power.negate()))
            .map(Values::of)
            .toList();
    for (long k = -2; k <= 72; k++) {
      for (Object x : numbers) {
        Map.of(
                "Paper.pow2", Values.all(k),
                "Paper.power", Values.all(x, k),
                "Paper.bit", Values.all(x, k),
                "Paper.entry", Values.all(x, k % 2 == 0 ? 3 : -2, k))
            .forEach(
                (name, arguments) ->
                    assertEquals(
                        equations.unfold(name, arguments),
                        Values.QUICK.get(name).apply(arguments.toArray()),
                        name + arguments));
      }
    }
    assertEquals(4, Values.QUICK.size());
  }

  /** The method that the contracts below are checked against. */
  static int[] shift(int[] cells, int by) {
    cells[0] += by;
    return cells;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
                  # 0 < cells.length # cells[0] == \\old(cells[0]) + by  # cells[0]
                  # 0 < cells.length # \\result == cells                 # cells[*]
          fails   # 0 < cells.length # cells[0] == \\old(cells[0])       # cells[0]
          fails   # 0 < cells.length # \\fresh(\\result)                 # cells[0]
          frame   # 0 < cells.length # true                              # cells[1]
          throws  # true             # true                              # cells[0]
          without # 3 < cells.length # true                              # cells[0]
          """)
  void aBreachOfAContractIsFound(String breach, String requires, String ensures, String frame) {
    Specification made =
        MadeUp.kernel(
            "Made",
            "/*@ normal_behavior requires %s; ensures %s; assignable %s; @*/\n"
                    .formatted(requires, ensures, frame)
                + "static int[] shift(int[] cells, int by) {}");
    KernelCheck check = new KernelCheck(made.written("Made.shift"), made::written);
    List<Object[]> real = List.<Object[]>of(new Object[] {new int[] {1, 2}, 0});
    Optional<String> found = check.run(KernelCheck.method(EvaluatorTest.class, "shift"), real);
    assertEquals(breach != null, found.isPresent(), found.toString());
    found.ifPresent(text -> assertTrue(text.contains(breach), text));
  }

  @Test
  void onlyASatisfiableLemmaHasAWitnessAndAFalseOneIsRefuted() {
    Specification made =
        MadeUp.lemmas(
            Map.of(
                "Made",
                """
                requires x * x == 2; ensures false; static model void vacuous(\\bigint x) {}
                requires x == 1000; ensures x < 0; static model void untrue(\\bigint x) {}
                requires 2 < x; ensures true;
                static model void caller(\\bigint x) { vacuous(x); untrue(1000); }
                """));
    LemmaWitnesses lemmas = new LemmaWitnesses(made, new SeenValues());
    List.of("Made.vacuous", "Made.caller").forEach(lemmas::search);
    assertEquals(List.of("Made.caller", "Made.untrue"), List.copyOf(lemmas.witnessed()));
    assertEquals(List.of("Made.untrue[1000]"), List.copyOf(lemmas.refuted()));
  }

  @Test
  void chosenArgumentsAreCheckedLikeAnyOthers() throws IOException {
    Specification made =
        MadeUp.lemmas(
            Map.of(
                "Made",
                """
                requires x == 7; ensures true; static model void unmet(\\bigint x) {}
                requires (\\forall \\bigint u; x < u; 0 < u); ensures true;
                static model void undecided(\\bigint x) {}
                requires L[1] == x; ensures x < 0;
                static model void untrue(\\bigint x, \\seq<\\bigint> L) {}
                """));
    LemmaWitnesses lemmas = new LemmaWitnesses(made, new SeenValues());
    String text =
        "# Both.\nMade.unmet\nMade.undecided\n  x: 8\n\nMade.untrue\n  L: [1, 9],\n  x: 9";
    assertEquals(List.of("Made.unmet", "Made.undecided"), lemmas.take(new ChosenArguments(text)));
    assertEquals(List.of("Made.untrue"), List.copyOf(lemmas.witnessed()));
    assertEquals(List.of("Made.untrue[9, [1, 9]]"), List.copyOf(lemmas.refuted()));
    for (String wrong : List.of("y: 7", "x: [7]")) {
      ChosenArguments chosen = new ChosenArguments("Made.unmet\n  " + wrong);
      assertThrows(IllegalArgumentException.class, () -> lemmas.take(chosen));
    }
  }
}
