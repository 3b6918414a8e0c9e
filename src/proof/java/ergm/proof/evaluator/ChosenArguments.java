package ergm.proof.evaluator;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ergm.proof.jml.Member;
import ergm.proof.jml.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads arguments for lemmas from a text in the form of lemma-arguments.txt. */
final class ChosenArguments {
  private static final ObjectReader VALUES =
      new JsonMapper()
          .readerForMapOf(Object.class)
          .with(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES);

  private final Map<String, Map<String, Object>> values = new LinkedHashMap<>();

  /** A paragraph has the names of lemmas, and then the indented members of a JSON object. */
  ChosenArguments(String text) throws JsonProcessingException {
    for (String paragraph : text.split("\\n\\r?\\n")) {
      List<String> indented = paragraph.lines().filter(line -> line.startsWith(" ")).toList();
      Map<String, Object> named = VALUES.readValue("{" + String.join("", indented) + "}");
      paragraph.lines().filter(line -> line.matches("\\w.*")).forEach(l -> values.put(l, named));
    }
  }

  Set<String> lemmas() {
    return values.keySet();
  }

  List<Object> of(Member lemma) {
    List<Object> arguments = new ArrayList<>();
    for (Variable parameter : lemma.parameters()) {
      Object value = values.get(lemma.name()).get(parameter.name());
      if (value == null || !Values.fits(Values.of(value), parameter.type())) {
        throw new IllegalArgumentException(
            "%s cannot take %s as %s".formatted(lemma.name(), value, parameter.name()));
      }
      arguments.add(Values.of(value));
    }
    return arguments;
  }
}
