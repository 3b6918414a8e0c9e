package ergm.exact.internal.product;

import ergm.exact.spi.Precision;
import ergm.limit.Cost;
import ergm.limit.Progress;
import ergm.model.Base;
import ergm.number.Enclosure;
import ergm.number.Exponential;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Lemma 3's product Y · Π (1 + b^x′), planned but not yet computed. */
public final class DyadProduct {
  /** Planning looks at the weights only if that takes no longer than this. */
  private static final double GLANCE_SECONDS = 1;

  /** An exact product this short is given even when bounds would do. */
  private static final int SHORT_BITS = 4096;

  /** With no more factors than this, 64 bits cost no more than fewer. */
  private static final int FEW_PIECES = 10_000;

  private final DyadWeights weights;
  private final int bits;
  private final @Nullable ExactProduct exact;
  private final double seconds;

  private DyadProduct(DyadWeights weights, int bits, @Nullable ExactProduct exact) {
    this.weights = weights;
    this.bits = bits;
    this.exact = exact;
    seconds = exact != null ? 0 : weights.visitSeconds() + multiplyingSeconds(weights, bits);
  }

  /** The product within 1 + 2^−bits, or nothing if it must be exact and cannot be written down. */
  public static Optional<DyadProduct> of(DyadWeights weights, int bits) {
    boolean mayBeExact =
        bits == Precision.NO_ERROR
            ? weights.visitSeconds() <= GLANCE_SECONDS
            : weights.pieces() <= Math.min(bits + (double) SHORT_BITS, DyadWeights.MOST_GATHERED);
    if (weights.base == Base.TWO && mayBeExact) {
      ExactProduct exact = new ExactProduct(weights.constant());
      weights.forEachGroup(exact, Progress.NONE.begin("planning", 0));
      if (exact.fits() && exact.bits() <= Math.max(bits, SHORT_BITS)) {
        return Optional.of(new DyadProduct(weights, bits, exact));
      }
    }
    int given = weights.pieces() <= FEW_PIECES ? Math.max(bits, Long.SIZE) : bits;
    return bits == Precision.NO_ERROR
        ? Optional.empty()
        : Optional.of(new DyadProduct(weights, given, null));
  }

  /** The estimated cost of {@link #value}, and of writing it in decimal. */
  public Cost cost() {
    double length = exact != null ? exact.bits() : bits;
    return new Cost(seconds + 30 * Exponential.productSeconds(length), 4 * length);
  }

  /** Dyads of equal log-odds share one factor, so a long estimate is checked by counting those. */
  private static double multiplyingSeconds(DyadWeights weights, int bits) {
    double most = BoundedProduct.seconds(weights, bits, weights.pieces());
    if (most <= GLANCE_SECONDS || weights.visitSeconds() > GLANCE_SECONDS) {
      return most;
    }
    long[] groups = {0};
    weights.forEachGroup((logOdds, dyads) -> groups[0]++, Progress.NONE.begin("planning", 0));
    return BoundedProduct.seconds(weights, bits, groups[0]);
  }

  /** The product. */
  public Enclosure value(Progress progress) {
    if (exact != null) {
      return Enclosure.exactly(exact.value());
    }
    BoundedProduct product = new BoundedProduct(weights, bits);
    try (Progress.Task task = progress.begin("multiplying", 1 + (long) weights.pieces())) {
      weights.forEachGroup(product, task);
    }
    return product.value();
  }
}
