package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Products and quotients of integers, where a solver needs to be told which fact to use. */
public final class Integers {
  /*@
  // A factor that is not negative keeps an inequality.
  requires a <= b && 0 <= c;
  ensures a * c <= b * c;
  static model void scale(\bigint a, \bigint b, \bigint c) {}

  // Division with remainder.
  requires 0 <= x && 0 < m;
  ensures x == x / m * m + x % m && 0 <= x % m < m && 0 <= x / m;
  static model void divide(\bigint x, \bigint m) {}

  // The quotient and the remainder are the only such pair.
  requires 0 <= q && 0 <= r < m && x == q * m + r;
  ensures x / m == q && x % m == r;
  static model void quotient(\bigint x, \bigint m, \bigint q, \bigint r) {
    scale(0, q, m);
    divide(x, m);
    if (x / m < q) {
      scale(x / m + 1, q, m);
    } else if (q < x / m) {
      scale(q + 1, x / m, m);
    }
  }

  // A quotient is below k if the number is below k times the divisor.
  requires 0 <= x < k * m && 0 < m;
  ensures 0 <= x / m < k;
  static model void quotientBelow(\bigint x, \bigint m, \bigint k) {
    divide(x, m);
    if (k <= x / m) {
      scale(k, x / m, m);
    }
  }

  // A digit is the remainder of a quotient.
  // Unfolds digit.
  requires high == z / pow2(alpha * i);
  ensures digit(z, alpha, i) == high % pow2(alpha);
  static model void digitOf(\bigint z, \bigint alpha, \bigint i, \bigint high) {}
  @*/

  private Integers() {}
}
