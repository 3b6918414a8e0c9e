package ergm.proof.inventory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import ergm.audit.proof.ContractSource;
import ergm.proof.Effort;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each canary is one edit that would make a sound class's proofs worthless. */
class InventoryTest {
  private static final String SOUND =
      """
      public final class Sample {
        static final int MOST = 7;

        /*@
        static model \\bigint twice(\\bigint k) { return k <= 0 ? 0 : 2 + twice(k - 1); }

        ensures twice(0) == 0;
        static model void base(\\bigint j) { }

        ensures twice(0) <= 0;
        static model void other() { base(0); }
        @*/

        private Sample() {}

        /*@ public normal_behavior
        @   requires 0 <= n;
        @   ensures \\result == n;
        @   assignable \\nothing;
        @*/
        public static int count(int n) {
          int k = 0;
          /*@ loop_invariant k <= n; decreases n - k; @*/
          while (k < n) {
            k++;
          }
          return k;
        }
      }
      """;
  private static final String CONSTRUCTOR = "private Sample() {}";
  private static final String RETURN = "return k;";
  private static final String PROOF = "j) { }";
  private static final String STEP = "2 + twice(k - 1)";

  static Stream<Arguments> specifications() {
    return Stream.of(
        arguments("no normal_behavior", CONSTRUCTOR, "static int bare() { return 1; }"),
        arguments("no normal_behavior", "public normal_behavior", ""),
        arguments("unlisted clause", "\\nothing;", "\\nothing; also behavior ensures true;"),
        arguments("no postcondition", "ensures \\result == n;", ""),
        arguments("no postcondition", "requires 0 <= n;", "requires_free false;"),
        arguments("no postcondition", "requires 0 <= n;", "diverges true;"),
        arguments("no frame", "assignable \\nothing;", ""),
        arguments("no variant", "decreases n - k;", ""),
        arguments("no variant", PROOF, "j) { while (true) { } }"),
        arguments("unlisted statement", RETURN, "/*@ assume false; @*/ return k;"),
        arguments("cannot be assigned", PROOF, "j) { assume false; }"),
        arguments("cannot be assigned", PROOF, "j) { j = 0; }"),
        arguments("cannot be assigned", RETURN, "/*@ set k = n; @*/ return k;"),
        arguments("declared twice", RETURN, "/*@ ghost \\bigint k = n; @*/ return k;"),
        arguments("declared twice", RETURN, "/*@ ghost \\bigint MOST = n; @*/ return k;"),
        arguments("inside a statement", "k++;", "if (k < 0) /*@ assert true; @*/ k++;"),
        arguments("no loop follows", RETURN, "/*@ loop_invariant false; @*/ return k;"),
        arguments("not a lemma", RETURN, "/*@ set count(n); @*/ return k;"),
        arguments("not a definition", STEP, "count(1)"),
        arguments("expected {", "static model \\bigint", "ensures false; static model \\bigint"),
        arguments("two bodies", "static model \\bigint", "{ return 0; } static model \\bigint"),
        arguments("a result of type int", "model \\bigint twice", "model int twice"),
        arguments("write \\bigint", "twice(0) == 0", "(\\forall int i; i < 0)"),
        arguments("range of a fold", STEP, "(\\sum \\bigint i; 0 <= i < i + k; 1)"),
        arguments("ill-founded", PROOF, "j) { base(j); }"),
        arguments("ill-founded", PROOF, "j) { other(); }"),
        arguments(
            "ill-founded",
            "static model void base(\\bigint j) { }",
            "measured_by j; static model void base(\\bigint j) { other(); }"),
        arguments("ill-founded", RETURN, "return Sample.count(n);"),
        arguments("ill-founded", STEP, "(\\sum \\bigint i; 0 <= i < k + 1; twice(i))"));
  }

  static Stream<Arguments> java() {
    return Stream.of(
        arguments("an escape", RETURN, "// \\" + "u000a k = 0;\nreturn k;"),
        arguments("control character", RETURN, "// \r k = 0;\nreturn k;"),
        arguments("unlisted Java", RETURN, "String a = \"/*\"; k = 0; a = \"*/\"; return k;"),
        arguments("would read", CONSTRUCTOR, "// static final int MOST = 5;"),
        arguments("not a decimal", "MOST = 7", "MOST = 010"),
        arguments("a shift", RETURN, "return k << 32;"),
        arguments("narrow type", RETURN, "return (short) k;"),
        arguments("unlisted import", "public final", "import ergm.units.Math; public final"),
        arguments("one class", "public final", "class Other {} public final"),
        arguments("library call", RETURN, "return Math.abs(k);"),
        arguments("library call", RETURN, "return BigInteger.valueOf(k).bitCount();"),
        arguments("outside a kernel contract", CONSTRUCTOR, "static { count(1); }"),
        arguments("outside a kernel contract", CONSTRUCTOR, "static int changing = 1;"),
        arguments("outside a kernel contract", CONSTRUCTOR, "static class Inner {}"),
        arguments("share this name", "void other()", "void base()"));
  }

  @Test
  void theSoundClassPasses() {
    assertEquals(List.of(), breaches("Sample", SOUND, Map.of()));
  }

  @ParameterizedTest
  @MethodSource({"specifications", "java"})
  void anEditIsCaught(String complaint, String before, String after) {
    List<String> breaches = breaches("Sample", SOUND.replace(before, after), Map.of());
    assertTrue(breaches.stream().anyMatch(line -> line.contains(complaint)), breaches.toString());
  }

  @Test
  void noClassTakesALibrarysName() {
    assertEquals(
        List.of("Math: two classes share this name"),
        breaches("Math", SOUND.replace("Sample", "Math"), Map.of()));
  }

  @Test
  void aHintMustNameAContract() {
    for (String hint : List.of("Sample.cuont.key.effort", "Sample.count.openjml.open")) {
      assertEquals(
          List.of(hint + ": a hint for no contract"), breaches("Sample", SOUND, Map.of(hint, "2")));
    }
  }

  @Test
  void aHintMayOnlySteerTheSearch() {
    String hint = "Sample.count.openjml.z3";
    assertEquals(List.of(), breaches("Sample", SOUND, Map.of(hint, "smt.random_seed=1")));
    assertEquals(1, breaches("Sample", SOUND, Map.of(hint, "other.smt2")).size());
  }

  private static List<String> breaches(String className, String text, Map<String, String> hints) {
    Properties properties = new Properties();
    properties.putAll(hints);
    Map<String, String> files =
        Map.of(
            ContractSource.KERNEL + className + ".java",
            text,
            ContractSource.STUB,
            "class BigInteger { static BigInteger valueOf(long v); }");
    return Inventory.breaches(
        new ContractSource(new TreeMap<>(files)), new Effort(true, properties));
  }
}
