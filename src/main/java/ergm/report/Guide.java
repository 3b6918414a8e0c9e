package ergm.report;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ergm.audit.ledger.Bundled;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * What a claim's page tells a reader beyond the ledger. All text is plain Unicode.
 *
 * @param where its place in the paper
 * @param ours whether the paper has no such claim
 * @param printed what the paper says, in our words, if we state the claim otherwise; or else empty
 * @param scope which part of the claim its main theorem states, and where the rest is
 * @param constructions the predicates by which its theorems speak of what the kernel builds
 * @param code the classes of {@code ergm.reduction} that carry it out
 * @param notation the meaning of each symbol in its words and in its theorem
 */
public record Guide(
    String where,
    boolean ours,
    String printed,
    String scope,
    List<String> constructions,
    List<String> code,
    Map<String, String> notation) {

  /**
   * The link from a predicate of specs/Paper.java to the shipped code.
   *
   * @param meaning what the predicate says
   * @param method the kernel method that has it as a postcondition
   */
  public record Construction(String meaning, String method) {}

  /** "ours", "restated", or nothing if we state the claim as the paper does. */
  public String origin() {
    return ours ? "ours" : printed.isEmpty() ? "" : "restated";
  }

  /** The guide to each claim, by the claim's id. */
  static Map<String, Guide> bundled() throws IOException {
    return read("guide", new TypeReference<Map<String, Guide>>() {});
  }

  /** Each construction, by the name of its predicate. */
  static Map<String, Construction> bundledConstructions() throws IOException {
    return read("constructions", new TypeReference<Map<String, Construction>>() {});
  }

  private static <T> Map<String, T> read(String name, TypeReference<Map<String, T>> type)
      throws IOException {
    return JsonMapper.builder()
        .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
        .build()
        .readValue(Bundled.text("report/" + name + ".json"), type);
  }
}
