package ergm.kernel;

import ergm.units.Cardinal;
import java.math.BigInteger;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Reads counts from a partition function, as Lemmas 1 and 5 and Theorem 2 do. */
public final class Digits {
  private Digits() {}

  /**
   * Lemmas 1 and 5: the integer part of a number, from the bounds low·2^lowExponent and
   * high·2^highExponent. Z often barely exceeds an integer, so that a lower bound falls short of
   * it; but its fraction is below ⅞. The result is −1 if the bounds leave two values possible, or
   * none.
   */
  /*@ public normal_behavior
  @   requires 0 <= low.value && -Integer.MAX_VALUE <= lowExponent;
  @   requires 0 <= high.value && -Integer.MAX_VALUE <= highExponent;
  @   ensures \result.value == (-1 <= Bounds.floor(8 * low.value, lowExponent)
  @       - 8 * Bounds.floor(high.value, highExponent) < 7
  @       ? Bounds.floor(high.value, highExponent) : -1);
  @   ensures -1 <= \result.value && (0 <= \result.value ==> (\forall \bigint z, e, count;
  @       reads(z, e, count) && Bounds.between(low.value, lowExponent, z, e, high.value, highExponent);
  @       \result.value == count));
  @ pure
  @*/
  @SuppressWarnings("units:return")
  public static @Cardinal BigInteger read(
      BigInteger low, int lowExponent, BigInteger high, int highExponent) {
    BigInteger eight = BigInteger.valueOf(8);
    BigInteger candidate = integerPart(high, highExponent);
    BigInteger eighths =
        integerPart(eight.multiply(low), lowExponent).subtract(eight.multiply(candidate));
    if (eighths.compareTo(BigInteger.valueOf(-1)) < 0
        || eighths.compareTo(BigInteger.valueOf(7)) >= 0) {
      return BigInteger.valueOf(-1);
    }
    /*@ set Bounds.forceAlways(low.value, lowExponent, high.value, highExponent); @*/
    return candidate;
  }

  /** Lemma 1's integer part: ⌊mantissa·2^exponent⌋. */
  /*@ public normal_behavior
  @   // Unfolds Bounds.floor.
  @   requires 0 <= mantissa.value && -Integer.MAX_VALUE <= exponent;
  @   ensures \result.value == Bounds.floor(mantissa.value, exponent) && 0 <= \result.value;
  @ pure
  @*/
  public static BigInteger integerPart(BigInteger mantissa, int exponent) {
    /*@ set Exponents.twice(exponent); set Exponents.twice(-exponent); @*/
    return exponent < 0 ? mantissa.shiftRight(-exponent) : mantissa.shiftLeft(exponent);
  }

  /** Lemma 1's d_i: digit i of z in base 2^alpha. */
  /*@ public normal_behavior
  @   requires 0 <= z.value && 0 <= alpha && 0 <= i && alpha * i <= Integer.MAX_VALUE;
  @   ensures \result.value == digit(z.value, alpha, i) && 0 <= \result.value;
  @ pure
  @*/
  @SuppressWarnings("units:return")
  public static @Cardinal BigInteger digit(BigInteger z, int alpha, int i) {
    /*@ set Integers.scale(0, i, alpha); @*/
    BigInteger high = z.shiftRight(alpha * i);
    /*@ set Integers.digitOf(z.value, alpha, i, high.value); @*/
    return lowBits(high, alpha);
  }

  /** The remainder of z by 2^bits, by shifts: a division would take more than linear time. */
  /*@ normal_behavior
  @   requires 0 <= z.value && 0 <= bits;
  @   ensures \result.value == z.value % pow2(bits) && 0 <= \result.value;
  @ pure
  @*/
  static BigInteger lowBits(BigInteger z, int bits) {
    return z.subtract(z.shiftRight(bits).shiftLeft(bits));
  }

  /** Theorem 2: the sum of the digits d_i with {@code from <= i < to}. */
  /*@ public normal_behavior
  @   requires 0 <= z.value && 0 <= alpha && 0 <= from && alpha * to <= Integer.MAX_VALUE;
  @   ensures \result.value == (\sum \bigint i; from <= i < to; digit(z.value, alpha, i));
  @ pure
  @*/
  @SuppressWarnings("units:return")
  public static @Cardinal BigInteger sum(BigInteger z, int alpha, int from, int to) {
    BigInteger sum = BigInteger.valueOf(0);
    /*@ loop_invariant sum != null
    @     && sum.value == (\sum \bigint j; from <= j < i; digit(z.value, alpha, j));
    @*/
    for (int i = from; i < to; i++) {
      /*@ set Integers.scale(i, to, alpha); @*/
      sum = sum.add(digit(z, alpha, i));
    }
    return sum;
  }
}
