package ergm.kernel;

import ergm.units.Bits;
import java.math.BigInteger;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Definition 1: builds TriFreeERGM(G, α), as a table with a row for each feature. */
public final class TriFreeModel {
  private TriFreeModel() {}

  /** α = C + margin. Theorem 2 takes margin 1, Theorem 3 a larger one, and Lemma 5 none. */
  /*@ public normal_behavior
  @   requires 0 <= n;
  @   ensures \result.value == C(n) + margin;
  @ pure
  @*/
  @SuppressWarnings("units:return")
  public static @Bits BigInteger alpha(int n, int margin) {
    return BigInteger.valueOf(Dyads.count(n) + margin);
  }

  /** Definition 1: β = −Cα − C − 1, the weight of a triangle and of an edge outside G. */
  /*@ public normal_behavior
  @   // Unfolds beta.
  @   requires 0 <= n;
  @   ensures \result.value == beta(n, alpha.value);
  @ pure
  @*/
  @SuppressWarnings("units:return")
  public static @Bits BigInteger beta(int n, @Bits BigInteger alpha) {
    BigInteger dyads = BigInteger.valueOf(Dyads.count(n));
    return BigInteger.valueOf(-1).subtract(dyads.multiply(alpha)).subtract(dyads);
  }

  /** Definition 1: TriFreeERGM(G, α). */
  /*@ public normal_behavior
  @   // Unfolds isTriFree, weighsEdges.
  @   requires 0 <= graph.value && 0 <= n <= Dyads.MOST_VERTICES;
  @   ensures \fresh(\result) && isTriFree(Tables.ergm(\result), graph.value, n, alpha.value);
  @   assignable \nothing;
  @*/
  public static BigInteger[][] build(BigInteger graph, int n, @Bits BigInteger alpha) {
    /*@ set Edges.column(n); @*/
    BigInteger[] triangles = triangles(beta(n, alpha));
    BigInteger[][] rest = {triangles};
    BigInteger[][] table = withEdges(graph, n, alpha, rest);
    /*@ set Tables.tabled(table); @*/
    return table;
  }

  /** Definition 1: the edge indicators, and after them some other rows. */
  /*@ normal_behavior
  @   requires 0 <= graph.value && 0 <= n <= Dyads.MOST_VERTICES;
  @   requires C(n) + rest.length <= Integer.MAX_VALUE;
  @   ensures \fresh(\result) && \result.length == C(n) + rest.length;
  @   ensures weighsEdges(Tables.ergm(\result), graph.value, n, alpha.value);
  @   ensures (\forall \bigint r; C(n) <= r < \result.length; \result[r] == rest[r - C(n)]);
  @   assignable \nothing;
  @*/
  static BigInteger[][] withEdges(
      BigInteger graph, int n, @Bits BigInteger alpha, BigInteger[][] rest) {
    int dyads = (int) Dyads.count(n);
    BigInteger beta = beta(n, alpha);
    BigInteger[][] table = new BigInteger[dyads + rest.length][];
    int u = 0;
    int v = 1;
    /*@ set Edges.column(0); ghost \seq<\seq<\bigint>> rows = \seq.<\seq<\bigint>>empty(); @*/
    /*@ loop_invariant 0 <= u < v && (r <= dyads ==> r == C(v) + u) && v <= n + 1;
    @ loop_invariant (\forall \bigint i; 0 <= i < r; table[i] != null
    @     && (\forall \bigint j; 0 <= j < table[i].length; table[i][j] != null));
    @ loop_invariant (\forall \bigint i; dyads <= i < r; table[i] == rest[i - dyads]);
    @ loop_invariant rows.length == (r < dyads ? r : dyads);
    @ loop_invariant (\forall \bigint i; 0 <= i < rows.length; Tables.list(table[i]) == rows[i]);
    @ loop_invariant (\forall \bigint a, b; 0 <= a < b && (b < v || b == v && a < u);
    @     Definition1.hasEdge(rows, graph.value, n, alpha.value, a, b));
    @ loop_invariant dyads < r ==> dyads == C(v) + u;
    @ loop_writes table[*];
    @*/
    for (int r = 0; r < table.length; r++) {
      /*@ set Edges.column(v); set if (n <= v) { Edges.columns(n, v); } @*/
      if (r < dyads) {
        table[r] = edge(Dyads.joins(graph, u, v) ? alpha : beta, u, v);
        /*@ set Definition1.addsEdge(
        @     rows, Tables.list(table[r]), graph.value, n, alpha.value, u, v);
        @ set rows = rows.append(Tables.list(table[r]));
        @*/
        u++;
        if (u == v) {
          u = 0;
          v++;
        }
      } else {
        table[r] = rest[r - dyads];
      }
    }
    /*@ set Tables.tabled(table); set if (v < n) { Edges.columns(v, n); }
    @ set Definition1.allEdges(rows, graph.value, n, alpha.value);
    @ set Definition1.keepsEdges(rows, Tables.ergm(table), graph.value, n, alpha.value);
    @*/
    return table;
  }

  /** The indicator of the edge uv. */
  /*@ normal_behavior
  @   // Unfolds isEdge, weight, pattern, order, vertex.
  @   ensures \fresh(\result) && isEdge(Tables.list(\result), weight.value, u, v);
  @   assignable \nothing;
  @*/
  static BigInteger[] edge(BigInteger weight, int u, int v) {
    BigInteger[] row = {
      weight,
      BigInteger.valueOf(1),
      BigInteger.valueOf(2),
      BigInteger.valueOf(u),
      BigInteger.valueOf(v)
    };
    /*@ set Tables.listed(row); @*/
    return row;
  }

  /** The count of triangles. */
  /*@ normal_behavior
  @   // Unfolds weight, pattern, order.
  @   ensures \fresh(\result) && Tables.list(\result).length == 3 && order(Tables.list(\result)) == 3;
  @   ensures weight(Tables.list(\result)) == weight.value && pattern(Tables.list(\result)) == K3();
  @   assignable \nothing;
  @*/
  static BigInteger[] triangles(BigInteger weight) {
    BigInteger[] row = {weight, BigInteger.valueOf(7), BigInteger.valueOf(3)};
    /*@ set Tables.listed(row); @*/
    return row;
  }
}
