package ergm.kernel;

import ergm.units.Bits;
import java.math.BigInteger;

/*@ model import static ergm.lemmas.Paper.*; @*/

/**
 * Definition 3: builds the new model. A gadget stands in for one indicator of H′, on k′ vertices,
 * with k′ + 2 indicators of H, on k vertices: number 0 is step 3's, numbers 1 to k′ are step 4's,
 * and the last is step 5's.
 */
public final class Gadgets {
  private Gadgets() {}

  /**
   * Definition 3: the feature replacement of a table, for any γ. If its {@link Hosts} and the
   * features that it keeps are all copies of H, then H is its only pattern, as Theorem 4 needs.
   */
  /*@ public normal_behavior
  @   requires Definition3Rows.areHosts(Tables.list(hosts), k, Tables.ergm(table));
  @   requires 0 <= n && k <= Dyads.MOST_VERTICES
  @       && N(Tables.list(hosts), n, k) <= Integer.MAX_VALUE;
  @   requires table.length + heavy(Tables.ergm(table), Tables.list(hosts)) <= Integer.MAX_VALUE;
  @   ensures \fresh(\result) && isReplacement(
  @       Tables.ergm(\result), Tables.ergm(table), Tables.list(hosts), n, k, gamma.value);
  @   ensures isIndicators(Tables.ergm(table), n)
  @       ==> isIndicators(Tables.ergm(\result), N(Tables.list(hosts), n, k));
  @   ensures isIndicators(Tables.ergm(table), n) ==> (\forall \bigint H;
  @       Definition3Size.hostsAre(Tables.list(hosts), H, k)
  @           && Definition3Size.keptAre(Tables.ergm(table), Tables.list(hosts), H, k);
  @       usesOnly(Tables.ergm(\result), H, k));
  @   assignable \nothing;
  @*/
  public static BigInteger[][] build(
      BigInteger[][] table, BigInteger[] hosts, int n, int k, @Bits BigInteger gamma) {
    int length = table.length + (int) GadgetCounts.heavyCount(table, hosts, k);
    BigInteger[][] replaced = written(table, hosts, n, k, gamma, length);
    /*@ set Definition3Size.built(
    @     Tables.ergm(replaced), Tables.ergm(table), Tables.list(hosts), n, k, gamma.value);
    @*/
    return replaced;
  }

  /** The new features, of which there are {@code length}, in the order of the old ones. */
  /*@ normal_behavior
  @   requires Definition3Rows.areHosts(Tables.list(hosts), k, Tables.ergm(table));
  @   requires 0 <= n && k <= Dyads.MOST_VERTICES
  @       && N(Tables.list(hosts), n, k) <= Integer.MAX_VALUE;
  @   requires 0 <= length && length == start(Tables.ergm(table), Tables.list(hosts), table.length);
  @   ensures \fresh(\result) && isReplacement(
  @       Tables.ergm(\result), Tables.ergm(table), Tables.list(hosts), n, k, gamma.value);
  @   assignable \nothing;
  @*/
  static BigInteger[][] written(
      BigInteger[][] table, BigInteger[] hosts, int n, int k, @Bits BigInteger gamma, int length) {
    /*@ ghost \seq<\seq<\bigint>> E = Tables.ergm(table);
    @ ghost \seq<\bigint> listed = Tables.list(hosts);
    @ ghost \seq<\seq<\bigint>> F = \seq.<\seq<\bigint>>empty();
    @ set Definition3Tables.sized(table, hosts, k);
    @ set Definition3Layout.ends(Tables.ergm(table), Tables.list(hosts), n, k);
    @ set Definition3Rows.begun(F, E, listed, n, k, gamma.value);
    @*/
    BigInteger[][] replaced = new BigInteger[length][];
    int p = 0;
    int first = n;
    /*@ loop_invariant first == Definition3Layout.first(listed, n, k, r);
    @ loop_invariant p == F.length && p == start(E, listed, r);
    @ loop_invariant Definition3Rows.written(F, E, listed, n, k, gamma.value, r, 0);
    @ loop_invariant (\forall \bigint i; 0 <= i < p; replaced[i] != null
    @     && (\forall \bigint j; 0 <= j < replaced[i].length; replaced[i][j] != null));
    @ loop_invariant (\forall \bigint i; 0 <= i < p; Tables.list(replaced[i]) == F[i]);
    @ loop_writes replaced[*];
    @*/
    for (int r = 0; r < table.length; r++) {
      /*@ set Definition3Rows.room(E, listed, n, k, r); @*/
      BigInteger[][] rows = rowsFor(table, hosts, n, k, gamma, r, first);
      /*@ loop_invariant p == F.length && p == start(E, listed, r) + t;
      @ loop_invariant Definition3Rows.written(F, E, listed, n, k, gamma.value, r, t);
      @ loop_invariant (\forall \bigint i; 0 <= i < p; replaced[i] != null
      @     && (\forall \bigint j; 0 <= j < replaced[i].length; replaced[i][j] != null));
      @ loop_invariant (\forall \bigint i; 0 <= i < p; Tables.list(replaced[i]) == F[i]);
      @ loop_writes replaced[*];
      @*/
      for (int t = 0; t < rows.length; t++) {
        /*@ set Definition3Rows.appended(
        @     F, Tables.list(rows[t]), E, listed, n, k, gamma.value, r, t);
        @ set F = F.append(Tables.list(rows[t]));
        @*/
        BigInteger[] row = rows[t];
        /*@ assert row != null && (\forall \bigint j; 0 <= j < row.length; row[j] != null); @*/
        replaced[p] = row;
        p++;
      }
      /*@ set Definition3Rows.advanced(F, E, listed, n, k, gamma.value, r, rows.length); @*/
      first += rows.length == 1 ? 0 : k;
    }
    /*@ set Tables.tabled(replaced);
    @ set Definition3Rows.finished(Tables.ergm(replaced), F, E, listed, n, k, gamma.value);
    @*/
    return replaced;
  }

  /** The old feature r itself, if it is kept, and else its gadget. */
  /*@ normal_behavior
  @   // Unfolds Definition3Rows.isRow.
  @   requires Definition3Rows.areHosts(Tables.list(hosts), k, Tables.ergm(table));
  @   requires 0 <= r < table.length && k <= Dyads.MOST_VERTICES;
  @   requires first == Definition3Layout.first(Tables.list(hosts), n, k, r);
  @   ensures \fresh(\result) && \result.length
  @       == (Tables.list(hosts)[r] < 0 ? 1 : order(Tables.ergm(table)[r]) + 2);
  @   ensures (\forall \bigint t; 0 <= t < \result.length;
  @       Definition3Rows.isRow(Tables.list(\result[t]),
  @           Tables.ergm(table), Tables.list(hosts), n, k, gamma.value, r, t));
  @   assignable \nothing;
  @*/
  static BigInteger[][] rowsFor(
      BigInteger[][] table,
      BigInteger[] hosts,
      int n,
      int k,
      @Bits BigInteger gamma,
      int r,
      int first) {
    /*@ set Definition3Tables.row(table, hosts, k, r); @*/
    if (hosts[r].signum() < 0) {
      BigInteger[][] kept = {table[r]};
      return kept;
    }
    return gadget(table[r], hosts[r], k, first, gamma);
  }

  /** Steps 1 to 5: the gadget for one indicator, on the k new vertices from {@code first} on. */
  /*@ normal_behavior
  @   // Unfolds Definition3Tables.isOld.
  @   requires 3 <= row.length <= 3 + k && k <= Dyads.MOST_VERTICES;
  @   requires order(Tables.list(row)) == row.length - 3;
  @   ensures \fresh(\result) && \result.length == row.length - 1;
  @   ensures (\forall \bigint t; 0 <= t < \result.length;
  @       isStep(Tables.list(\result[t]), Tables.list(row), t, host.value, k, first, gamma.value));
  @   assignable \nothing;
  @*/
  static BigInteger[][] gadget(
      BigInteger[] row, BigInteger host, int k, int first, @Bits BigInteger gamma) {
    /*@ ghost \seq<\bigint> f = Tables.list(row); @*/
    BigInteger[] third = stepThree(host, k, first, gamma);
    BigInteger[][] steps = new BigInteger[row.length - 1][];
    /*@ loop_invariant (\forall \bigint i; 0 <= i < t; steps[i] != null
    @     && (\forall \bigint j; 0 <= j < steps[i].length; steps[i][j] != null));
    @ loop_invariant (\forall \bigint i; 0 <= i < t;
    @     isStep(Tables.list(steps[i]), f, i, host.value, k, first, gamma.value));
    @ loop_writes steps[*];
    @*/
    for (int t = 0; t < steps.length; t++) {
      BigInteger[] step = swapped(third, row, t);
      /*@ set Definition3Tables.step(step, row, t, host.value, k, first, gamma.value); @*/
      steps[t] = step;
    }
    return steps;
  }

  /** Step 3: the indicator of the host on the new vertices, of weight 2γ. */
  /*@ normal_behavior
  @   requires 0 <= k <= Dyads.MOST_VERTICES;
  @   ensures \fresh(\result) && \result.length == 3 + k && \result[0].value == 2 * gamma.value;
  @   ensures \result[1].value == host.value && \result[2].value == k;
  @   ensures (\forall \bigint i; 3 <= i < 3 + k; \result[i].value == first + i - 3);
  @   assignable \nothing;
  @*/
  static BigInteger[] stepThree(BigInteger host, int k, int first, @Bits BigInteger gamma) {
    BigInteger[] row = new BigInteger[3 + k];
    /*@ loop_invariant (\forall \bigint i; 3 <= i < c;
    @     row[i] != null && row[i].value == first + i - 3);
    @ loop_writes row[*];
    @*/
    for (int c = 3; c < row.length; c++) {
      row[c] = BigInteger.valueOf((long) first + c - 3);
    }
    row[0] = gamma.add(gamma);
    row[1] = host;
    row[2] = BigInteger.valueOf(k);
    return row;
  }

  /**
   * Steps 3 to 5: indicator t is step 3's, with some entries from the old indicator instead. Step 4
   * takes one of its vertices, and step 5 all of them and its weight.
   */
  /*@ normal_behavior
  @   // Unfolds Definition3Tables.isOld.
  @   requires 0 <= t <= row.length;
  @   ensures \fresh(\result) && \result.length == third.length;
  @   ensures (\forall \bigint i; 0 <= i < third.length;
  @       \result[i] == (i < row.length && Definition3Tables.isOld(i, t, row.length - 3)
  @           ? row[i] : third[i]));
  @   assignable \nothing;
  @*/
  static BigInteger[] swapped(BigInteger[] third, BigInteger[] row, int t) {
    BigInteger[] step = new BigInteger[third.length];
    boolean last = row.length - 3 < t;
    /*@ loop_invariant (\forall \bigint i; 0 <= i < c;
    @     step[i] == (i < row.length && Definition3Tables.isOld(i, t, row.length - 3)
    @         ? row[i] : third[i]));
    @ loop_writes step[*];
    @*/
    for (int c = 0; c < step.length; c++) {
      boolean old = c < 3 ? c == 0 && last : c - 2 == t || last;
      step[c] = c < row.length && old ? row[c] : third[c];
    }
    return step;
  }
}
