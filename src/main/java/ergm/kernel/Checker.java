package ergm.kernel;

import java.math.BigInteger;

/*@ model import static ergm.lemmas.Paper.*; @*/

/**
 * Bounds the partition function of a base-2 model of indicators, by variable elimination. An
 * untrusted certificate says how to go about it, and holds no value: a wrong one is rejected, or
 * costs time or precision. Its rows are:
 *
 * <ol start="0">
 *   <li>the bits to keep in a sum; 0 if no sum but the last is to be rounded, and 1 otherwise; and
 *       the number of a feature or −1. A graph is cut off if a feature holds in it whose weight is
 *       negative, and no greater than that feature's;
 *   <li>the features that can hold in the other graphs, in the order of the tree's leaves;
 *   <li>for each feature its place in that list, or −1;
 *   <li>the dyads that are summed over, in order;
 *   <li>for each dyad its rank in that list, or −1 − r if feature r cuts off the graphs with it;
 *   <li>and on: the nodes of an {@link EliminationTree}, with the root last.
 * </ol>
 */
public final class Checker {
  private Checker() {}

  /**
   * {a, e, b, f, s} such that a·2^e ≤ Z·2^s ≤ b·2^f, or nothing if the table is no model of
   * indicators or the certificate is wrong.
   */
  /*@ public normal_behavior
  @   ensures \result.length == 0 || isIndicators(\old(Tables.ergm(model)), n)
  @       && CutOff.encloses(Tables.list(\result), \old(Tables.ergm(model)), n);
  @   ensures \result.length > 0 ==> (\forall \bigint s; clears(\old(Tables.ergm(model)), n, s);
  @       CutOff.enclosesIn(s, Tables.list(\result), \old(Tables.ergm(model)), n));
  @   assignable \nothing;
  @*/
  public static BigInteger[] bounds(BigInteger[][] model, int n, int[][] certificate) {
    if (n > Dyads.MOST_VERTICES
        || !Features.isIndicators(model, n)
        || certificate.length < 6
        || certificate[0].length != 3) {
      return rejected();
    }
    /*@ set Tables.tabled(model); set CutOff.ofIndicators(Tables.ergm(model), n); @*/
    int[] listed = certificate[1];
    int[] places = certificate[2];
    int[] dyads = certificate[3];
    int[] ranks = certificate[4];
    BigInteger penalty = penalty(model, certificate[0][2]);
    if (ranks.length != Dyads.count(n)
        || places.length != model.length
        || !Selection.isInverse(listed, places)
        || !Selection.isInverse(dyads, ranks)
        || !Selection.keepsAll(model, places, ranks)
        || !Selection.isJustified(ranks, dyads.length, model, penalty)) {
      return rejected();
    }
    /*@ ghost \seq<\seq<\bigint>> E = Tables.ergm(model);
    @ ghost \seq<\bigint> R = CutOff.ints(ranks);
    @ ghost \seq<\bigint> list = CutOff.ints(listed);
    @ ghost \seq<\bigint> place = CutOff.ints(places);
    @ set CutOff.listed(ranks);
    @ set CutOff.listed(dyads);
    @ set CutOff.ranked(CutOff.ints(dyads), R);
    @*/
    int bits = certificate[0][0];
    boolean exact = certificate[0][1] == 0;
    BigInteger[][] kept = Selection.of(model, listed, places);
    /*@ ghost \seq<\seq<\bigint>> D = Tables.ergm(kept);
    @ assert E == Tables.ergm(model) && R == CutOff.ints(ranks);
    @ set CutOff.selected(D, E, list, place, 0, 0);
    @ set CutOff.allGraphs(D, E, n, penalty.value, list, place, R, dyads.length,
    @     CutOff.wMinus(E) + CutOff.wMinus(D),
    @     PartialSums.partial(D, penalty.value, 0, D.length, R, 0, dyads.length, 0));
    @*/
    BigInteger[] z =
        enclose(model, n, kept, penalty, ranks, dyads.length, certificate, bits, exact);
    /*@ set CutOff.inAllUnits(Tables.list(z), E, n); @*/
    return z;
  }

  /**
   * The size of feature r's weight if that is negative, and otherwise a number that cuts nothing.
   */
  /*@ normal_behavior
  @   // Unfolds CutOff.allUsable.
  @   requires CutOff.allUsable(Tables.ergm(model));
  @   ensures \result.value == (0 <= r < model.length ? -weight(Tables.ergm(model)[r]) : 0);
  @ pure
  @*/
  private static BigInteger penalty(BigInteger[][] model, int r) {
    /*@ set Tables.tabled(model); @*/
    if (r < 0 || r >= model.length) {
      return BigInteger.valueOf(0);
    }
    return IndicatorRow.weight(model[r]).negate();
  }

  /**
   * Sums once exactly, or rounding down and then up, and adds the graphs that are cut off to the
   * upper end.
   */
  /*@ normal_behavior
  @   // Unfolds CutOff.lost, CutOff.encloses, Rounding.bounds.
  @   requires CutOff.allUsable(Tables.ergm(model)) && CutOff.allUsable(Tables.ergm(kept));
  @   requires 0 <= n && 0 <= k && 0 < tree.length && CutOff.starts(CutOff.ints(ranks), k);
  @   requires CutOff.accounts(PartialSums.partial(Tables.ergm(kept), penalty.value, 0,
  @       Tables.ergm(kept).length, CutOff.ints(ranks), 0, k, 0), Tables.ergm(model), n,
  @       penalty.value, CutOff.wMinus(Tables.ergm(model)) + CutOff.wMinus(Tables.ergm(kept)));
  @   ensures \result.length == 0 || CutOff.encloses(Tables.list(\result),
  @       \old(Tables.ergm(model)), n);
  @   assignable \nothing;
  @*/
  private static BigInteger[] enclose(
      BigInteger[][] model,
      int n,
      BigInteger[][] kept,
      BigInteger penalty,
      int[] ranks,
      int k,
      int[][] tree,
      int bits,
      boolean exact) {
    /*@ ghost \seq<\seq<\bigint>> E = Tables.ergm(model);
    @ ghost \seq<\seq<\bigint>> D = Tables.ergm(kept);
    @ ghost \seq<\bigint> R = CutOff.ints(ranks);
    @*/
    BigInteger shift = Selection.total(model, false);
    BigInteger s = shift.add(Selection.total(kept, false));
    BigInteger most = s.add(Selection.total(model, true)).subtract(penalty);
    BigInteger lost =
        Floating.larger(most, BigInteger.valueOf(0)).add(BigInteger.valueOf(Dyads.count(n)));
    BigInteger[] low = sum(kept, penalty, ranks, k, tree, bits, exact ? 0 : -1);
    if (low.length == 0) {
      return low;
    }
    BigInteger a = low[0];
    BigInteger e = low[1];
    /*@ assert D == Tables.ergm(kept) && R == CutOff.ints(ranks); @*/
    BigInteger[] high = exact ? low : sum(kept, penalty, ranks, k, tree, bits, 1);
    if (high.length == 0) {
      return high;
    }
    BigInteger cut = BigInteger.valueOf(penalty.signum() > 0 ? 1 : 0);
    BigInteger f = high[1].add(shift);
    BigInteger unit = Floating.unit(high[0], f, cut, lost, bits, 1);
    BigInteger b = Floating.sum(high[0], f, cut, lost, unit, 1);
    /*@ set CutOff.bothEnds(PartialSums.partial(D, penalty.value, 0, D.length, R, 0, k, 0), E, n,
    @     penalty.value, s.value, a.value, e.value, high[0].value, high[1].value);
    @*/
    /*@ assert Rounding.number(a.value, e.value + shift.value) <= Z(E, n, s.value);
    @ assert Z(E, n, s.value) <= Rounding.number(b.value, unit.value);
    @ assert E == Tables.ergm(model);
    @*/
    return enclosure(a, e.add(shift), b, unit, s);
  }

  /** The mantissa and the exponent of a bound on the sum over all ranks. */
  /*@ normal_behavior
  @   // Unfolds CutOff.starts, FactorBounds.isFactor, FactorBounds.cell.
  @   requires CutOff.allUsable(Tables.ergm(kept)) && 0 <= k && 0 < tree.length;
  @   requires CutOff.starts(CutOff.ints(ranks), k);
  @   ensures \result.length == 0 || \result.length == 2 && 0 <= \result[0].value
  @       && 0 <= \result[1].value
  @       && Rounding.bounds(Rounding.number(\result[0].value, \result[1].value),
  @           \old(PartialSums.partial(Tables.ergm(kept), penalty.value, 0,
  @               Tables.ergm(kept).length, CutOff.ints(ranks), 0, k, 0)), side);
  @   assignable \nothing;
  @*/
  private static BigInteger[] sum(
      BigInteger[][] kept,
      BigInteger penalty,
      int[] ranks,
      int k,
      int[][] tree,
      int bits,
      int side) {
    /*@ ghost \seq<\seq<\bigint>> D = Tables.ergm(kept); ghost \seq<\bigint> R = CutOff.ints(ranks);
    @ set Tables.tabled(kept);
    @*/
    BigInteger[][] root =
        EliminationTree.evaluate(
            kept,
            penalty,
            ranks,
            tree,
            tree.length - 1,
            BigInteger.valueOf(1),
            0,
            kept.length,
            0,
            k,
            bits,
            side);
    if (root.length == 0) {
      return rejected();
    }
    /*@ set FactorBounds.read(Tables.ergm(root), 1, D, penalty.value,
    @     0, D.length, R, 0, k, side, 0);
    @*/
    BigInteger m = Factors.row(root, 0)[0];
    BigInteger e = Factors.row(root, 1)[0];
    BigInteger[] number = {m, e};
    return number;
  }

  /*@ normal_behavior
  @   ensures Tables.list(\result).length == 5 && Tables.list(\result)[4] == s.value;
  @   ensures Tables.list(\result)[0] == a.value && Tables.list(\result)[1] == e.value;
  @   ensures Tables.list(\result)[2] == b.value && Tables.list(\result)[3] == f.value;
  @   assignable \nothing;
  @*/
  private static BigInteger[] enclosure(
      BigInteger a, BigInteger e, BigInteger b, BigInteger f, BigInteger s) {
    BigInteger[] z = {a, e, b, f, s};
    /*@ set Tables.listed(z); @*/
    return z;
  }

  /*@ normal_behavior
  @   ensures \result.length == 0;
  @   assignable \nothing;
  @*/
  static BigInteger[] rejected() {
    return new BigInteger[0];
  }
}
