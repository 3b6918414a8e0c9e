package ergm.sample;

/** A floating-point sum that knows how much cancellation may have cost it. */
final class RoughSum {
  private double value;
  private double magnitude;
  private double radius;
  private double terms;

  void clear() {
    value = 0;
    magnitude = 0;
    radius = 0;
    terms = 0;
  }

  /** Adds a term whose own relative error is below 2^−50. */
  void add(double term) {
    add(term, Math.abs(term), 1);
  }

  /** Adds the sum of {@code count} such terms, whose absolute values add up to {@code size}. */
  void add(double sum, double size, int count) {
    value += sum;
    magnitude += size;
    terms += count;
  }

  /** Adds a number that is within {@code distance} of a term, both to that relative error. */
  void addNear(double term, double distance) {
    add(term, Math.abs(term) + distance, 1);
    radius += distance;
  }

  double value() {
    return value;
  }

  /**
   * A bound on the error of {@link #value}; infinite or NaN after an overflow. Each addition errs
   * by at most 2^−53 of the magnitude, and the terms together by 8 times that. This is twice their
   * total, which leaves room for a few more roundings by the caller.
   */
  double error() {
    return radius + (magnitude + radius) * (terms + 8) * 0x1p-52;
  }
}
