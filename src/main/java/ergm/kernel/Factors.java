package ergm.kernel;

import java.math.BigInteger;

/*@ model import static ergm.lemmas.Paper.*; @*/

/**
 * The checker's three steps. A factor has a number for each state of the dyads in its scope, and is
 * held as a row of mantissas and a row of exponents.
 */
final class Factors {
  private Factors() {}

  /** The densities of the features {@code from} to {@code to − 1}, over a scope. */
  /*@ normal_behavior
  @   requires CutOff.allUsable(Tables.ergm(model)) && 0 <= from <= to <= model.length;
  @   requires 0 <= scope.value && Scopes.entries(scope.value) <= Integer.MAX_VALUE;
  @   ensures \fresh(\result) && FactorBounds.isFactor(Tables.ergm(\result),
  @       Scopes.entries(scope.value));
  @   ensures (\forall \bigint x; 0 <= x < Scopes.entries(scope.value);
  @       FactorBounds.cell(Tables.ergm(\result), x) == PartialSums.density(
  @           \old(Tables.ergm(model)), penalty.value, from, to, Scopes.graph(scope.value, x)));
  @   assignable \nothing;
  @*/
  static BigInteger[][] densities(
      BigInteger[][] model, BigInteger penalty, int from, int to, BigInteger scope) {
    /*@ ghost \seq<\seq<\bigint>> D = Tables.ergm(model); @*/
    BigInteger[] logs = new BigInteger[Scope.entries(scope)];
    /*@ loop_invariant (\forall \bigint y; 0 <= y < x; logs[y] != null
    @     && PartialSums.density(D, penalty.value, from, to, Scopes.graph(scope.value, y))
    @         == (logs[y].value < 0 ? 0 : pow2(logs[y].value)));
    @ loop_writes logs[*];
    @*/
    for (int x = 0; x < logs.length; x++) {
      BigInteger graph = Scope.graph(scope, x);
      /*@ assert D == Tables.ergm(model); @*/
      logs[x] = logDensity(model, penalty, from, to, graph);
    }
    return powers(logs);
  }

  /** The factor of these powers of two, with 0 for a negative exponent. */
  /*@ normal_behavior
  @   ensures \fresh(\result) && FactorBounds.isFactor(Tables.ergm(\result), logs.length);
  @   ensures (\forall \bigint x; 0 <= x < logs.length; FactorBounds.cell(Tables.ergm(\result), x)
  @       == (\old(logs[x].value) < 0 ? 0 : pow2(\old(logs[x].value))));
  @   assignable \nothing;
  @*/
  private static BigInteger[][] powers(BigInteger[] logs) {
    BigInteger[] m = new BigInteger[logs.length];
    BigInteger[] e = new BigInteger[logs.length];
    /*@ loop_invariant (\forall \bigint y; 0 <= y < x; m[y] != null && e[y] != null);
    @ loop_invariant (\forall \bigint y; 0 <= y < x; 0 <= m[y].value && 0 <= e[y].value
    @     && Rounding.number(m[y].value, e[y].value)
    @         == (logs[y].value < 0 ? 0 : pow2(logs[y].value)));
    @ loop_writes m[*], e[*];
    @*/
    for (int x = 0; x < logs.length; x++) {
      BigInteger exponent = Floating.larger(logs[x], BigInteger.valueOf(0));
      /*@ set Rounding.natural(0, exponent.value); @*/
      m[x] = BigInteger.valueOf(logs[x].signum() < 0 ? 0 : 1);
      e[x] = exponent;
    }
    return of(m, e);
  }

  /** The logarithm of those features' density at one graph, or −1 if the graph is cut off. */
  /*@ normal_behavior
  @   // Unfolds CutOff.allUsable, PartialSums.factor.
  @   requires CutOff.allUsable(Tables.ergm(model)) && 0 <= from <= to <= model.length;
  @   requires 0 <= graph.value;
  @   ensures PartialSums.density(Tables.ergm(model), penalty.value, from, to, graph.value)
  @       == (\result.value < 0 ? 0 : pow2(\result.value));
  @ pure
  @*/
  private static BigInteger logDensity(
      BigInteger[][] model, BigInteger penalty, int from, int to, BigInteger graph) {
    BigInteger log = BigInteger.valueOf(0);
    /*@ ghost \seq<\seq<\bigint>> D = Tables.ergm(model);
    @ set Tables.tabled(model);
    @ set Exponents.twice(0);
    @ set PartialSums.extended(D, penalty.value, from, from, graph.value);
    @*/
    /*@ loop_invariant log != null && 0 <= log.value;
    @ loop_invariant PartialSums.density(D, penalty.value, from, r, graph.value) == pow2(log.value);
    @*/
    for (int r = from; r < to; r++) {
      /*@ set PartialSums.extended(D, penalty.value, from, r, graph.value); @*/
      BigInteger weight = IndicatorRow.weight(model[r]);
      if (!IndicatorRow.holds(model[r], graph)) {
        weight = weight.negate();
      } else if (IndicatorRow.isForbidden(model[r], penalty)) {
        /*@ set PartialSums.twoRuns(D, penalty.value, from, r + 1, to, graph.value); @*/
        return BigInteger.valueOf(-1);
      }
      /*@ set CutOff.raised(log.value, weight.value); @*/
      log = Floating.larger(log, log.add(weight));
    }
    return log;
  }

  /** The product of two factors, each over the part of a scope that its mask picks. */
  /*@ normal_behavior
  @   requires 0 <= scope.value && Scopes.entries(scope.value) <= Integer.MAX_VALUE;
  @   requires Tables.ergm(left).length == 2 && Tables.ergm(right).length == 2;
  @   requires 0 <= leftMask < Scopes.entries(scope.value)
  @       && 0 <= rightMask < Scopes.entries(scope.value);
  @   requires FactorBounds.isFactor(Tables.ergm(left),
  @       Scopes.entries(Scopes.part(scope.value, leftMask)));
  @   requires FactorBounds.isFactor(Tables.ergm(right),
  @       Scopes.entries(Scopes.part(scope.value, rightMask)));
  @   ensures \fresh(\result) && FactorBounds.isFactor(Tables.ergm(\result),
  @       Scopes.entries(scope.value));
  @   ensures (\forall \bigint x; 0 <= x < Scopes.entries(scope.value);
  @       FactorBounds.cell(Tables.ergm(\result), x) == FactorBounds.times(
  @           \old(Tables.ergm(left)), leftMask, \old(Tables.ergm(right)), rightMask, x));
  @   assignable \nothing;
  @*/
  static BigInteger[][] product(
      BigInteger[][] left, int leftMask, BigInteger[][] right, int rightMask, BigInteger scope) {
    /*@ ghost \seq<\seq<\bigint>> L = Tables.ergm(left);
    @ ghost \seq<\seq<\bigint>> M = Tables.ergm(right);
    @*/
    BigInteger[] leftMantissas = row(left, 0);
    BigInteger[] leftExponents = row(left, 1);
    BigInteger[] rightMantissas = row(right, 0);
    BigInteger[] rightExponents = row(right, 1);
    int size = Scope.entries(scope);
    BigInteger[] m = new BigInteger[size];
    BigInteger[] e = new BigInteger[size];
    /*@ loop_invariant (\forall \bigint y; 0 <= y < x; m[y] != null && e[y] != null);
    @ loop_invariant (\forall \bigint y; 0 <= y < x;
    @     0 <= m[y].value && 0 <= e[y].value && Rounding.number(m[y].value, e[y].value)
    @         == FactorBounds.times(L, leftMask, M, rightMask, y));
    @ loop_writes m[*], e[*];
    @*/
    for (int x = 0; x < size; x++) {
      int i = Scope.project(x, leftMask);
      int j = Scope.project(x, rightMask);
      /*@ set FactorBounds.entryOfPart(L, scope.value, leftMask, x);
      @ set FactorBounds.entryOfPart(M, scope.value, rightMask, x);
      @ set FactorBounds.multiplied(L, leftMask, M, rightMask, x, i, j);
      @ assert leftMantissas[i].value == L[0][i] && leftExponents[i].value == L[1][i];
      @ assert rightMantissas[j].value == M[0][j] && rightExponents[j].value == M[1][j];
      @*/
      BigInteger mantissa = Floating.times(leftMantissas[i], rightMantissas[j]);
      BigInteger exponent = leftExponents[i].add(rightExponents[j]);
      /*@ assert 0 <= mantissa.value && 0 <= exponent.value
      @     && FactorBounds.times(L, leftMask, M, rightMask, x)
      @     == Rounding.number(mantissa.value, exponent.value);
      @*/
      m[x] = mantissa;
      e[x] = exponent;
    }
    return of(m, e);
  }

  /**
   * A factor over one more dyad than a scope, with that one summed out, rounded to so many bits.
   */
  /*@ normal_behavior
  @   requires Tables.ergm(factor).length == 2;
  @   requires 0 <= scope.value && 2 * Scopes.entries(scope.value) <= Integer.MAX_VALUE;
  @   requires FactorBounds.isFactor(Tables.ergm(factor), 2 * Scopes.entries(scope.value));
  @   ensures \fresh(\result) && FactorBounds.isFactor(Tables.ergm(\result),
  @       Scopes.entries(scope.value));
  @   ensures (\forall \bigint x; 0 <= x < Scopes.entries(scope.value);
  @       Rounding.bounds(FactorBounds.cell(Tables.ergm(\result), x),
  @       FactorBounds.plus(\old(Tables.ergm(factor)), x), side));
  @   assignable \nothing;
  @*/
  static BigInteger[][] sum(BigInteger[][] factor, BigInteger scope, int bits, int side) {
    int size = Scope.entries(scope);
    /*@ ghost \seq<\seq<\bigint>> U = Tables.ergm(factor); @*/
    BigInteger[] mantissas = row(factor, 0);
    BigInteger[] exponents = row(factor, 1);
    BigInteger[] m = new BigInteger[size];
    BigInteger[] e = new BigInteger[size];
    /*@ loop_invariant (\forall \bigint y; 0 <= y < x; m[y] != null && e[y] != null);
    @ loop_invariant (\forall \bigint y; 0 <= y < x;
    @     0 <= m[y].value && 0 <= e[y].value
    @     && Rounding.bounds(Rounding.number(m[y].value, e[y].value), FactorBounds.plus(U, y),
    @         side));
    @ loop_writes m[*], e[*];
    @*/
    for (int x = 0; x < size; x++) {
      /*@ set FactorBounds.twoEntries(U, size, x); @*/
      BigInteger a = mantissas[2 * x];
      BigInteger f = exponents[2 * x];
      BigInteger b = mantissas[2 * x + 1];
      BigInteger g = exponents[2 * x + 1];
      BigInteger unit = Floating.unit(a, f, b, g, bits, side);
      BigInteger mantissa = Floating.sum(a, f, b, g, unit, side);
      /*@ assert 0 <= mantissa.value && 0 <= unit.value && Rounding.bounds(
      @     Rounding.number(mantissa.value, unit.value), FactorBounds.plus(U, x), side);
      @*/
      m[x] = mantissa;
      e[x] = unit;
    }
    return of(m, e);
  }

  /** The mantissas (row 0) or the exponents (row 1). */
  /*@ normal_behavior
  @   requires 0 <= r < Tables.ergm(factor).length;
  @   ensures r < factor.length && \result == factor[r]
  @       && \result.length == Tables.ergm(factor)[r].length;
  @   ensures (\forall \bigint x; 0 <= x < \result.length;
  @       \result[x].value == Tables.ergm(factor)[r][x]);
  @ pure
  @*/
  static BigInteger[] row(BigInteger[][] factor, int r) {
    /*@ set Tables.tabled(factor); set Tables.listed(factor[r]); @*/
    return factor[r];
  }

  /*@ normal_behavior
  @   // Unfolds FactorBounds.isFactor, FactorBounds.cell.
  @   requires m.length == e.length;
  @   requires (\forall \bigint x; 0 <= x < m.length; 0 <= m[x].value && 0 <= e[x].value);
  @   ensures \fresh(\result) && FactorBounds.isFactor(Tables.ergm(\result), m.length);
  @   ensures (\forall \bigint x; 0 <= x < m.length; FactorBounds.cell(Tables.ergm(\result), x)
  @       == Rounding.number(m[x].value, e[x].value));
  @   assignable \nothing;
  @*/
  private static BigInteger[][] of(BigInteger[] m, BigInteger[] e) {
    BigInteger[][] factor = {m, e};
    /*@ set Tables.tabled(factor); set Tables.listed(m); set Tables.listed(e); @*/
    return factor;
  }
}
