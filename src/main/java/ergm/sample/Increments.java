package ergm.sample;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What a histogram with a weight for each entry gains when one item moves from k to k + 1. */
final class Increments {
  private final BigDecimal[] weights;

  /** Entry k is {@link #exactly} k, rounded. */
  final double[] rough;

  /** Every increment is within {@link #radius} of this. */
  final double centre;

  final double radius;

  Increments(BigDecimal[] weights) {
    this.weights = weights;
    rough = new double[Math.max(0, weights.length - 1)];
    Arrays.setAll(rough, k -> weights[k + 1].subtract(weights[k]).doubleValue());
    double least = Arrays.stream(rough).min().orElse(0);
    double most = Arrays.stream(rough).max().orElse(0);
    centre = (least + most) / 2;
    radius = (most - least) / 2 + 0x1p-50 * (Math.abs(least) + Math.abs(most));
  }

  /** Whether any increment is positive. */
  boolean hasGain() {
    return IntStream.range(0, rough.length).anyMatch(k -> exactly(k).signum() > 0);
  }

  BigDecimal exactly(int k) {
    return weights[k + 1].subtract(weights[k]);
  }
}
