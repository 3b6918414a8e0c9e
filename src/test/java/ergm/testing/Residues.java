package ergm.testing;

import ergm.model.Covariate;
import java.math.BigDecimal;

/** Vertex v has the type v mod {@code types}, and a dyad's value is the sum of its ends' types. */
public record Residues(int vertices, int types) implements Covariate.Values {
  @Override
  public int type(int vertex) {
    return vertex % types;
  }

  @Override
  public BigDecimal between(int a, int b) {
    return BigDecimal.valueOf(a + b);
  }
}
