package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Lemma 4: Z survives feature replacement. */
public final class Lemma4 {
  /*@
  ensures Paper.lemma4(F, E, hosts, n, k, gamma, L, s);
  static model void lemma4(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint L, \bigint s) {
    if (isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma)
        && outweighs(gamma, E, hosts, n, k, L) && clears(E, n, s) && clears(F, N(hosts, n, k), s)) {
      keepsZ(F, E, hosts, n, k, gamma, L, s);
      if (clears(E, n, L)) {
        rounded(E, n, s, L, Z(F, N(hosts, n, k), s), shift(E, hosts, n, k, gamma));
      }
    }
  }

  // The total density of the graphs on M vertices that are H on the first n.
  static model \bigint marginal(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s, \bigint H) {
    return (\sum \bigint Y; 0 <= Y < pow2(C(M) - C(n)); pow2(s + log(F, M, H + graphs(n) * Y)));
  }

  // The lemma holds for each old graph alone, with an error that is smaller by their number.
  // Unfolds marginal, Lemma4Error.densities, clears.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma);
  requires outweighs(gamma, E, hosts, n, k, L) && clears(E, n, s) && clears(F, N(hosts, n, k), s);
  requires 0 <= H < graphs(n);
  ensures n <= N(hosts, n, k);
  ensures justAbove(marginal(F, n, N(hosts, n, k), s, H), shift(E, hosts, n, k, gamma),
    pow2(s + log(E, n, H)), L + C(n), s);
  static model void keepsLaw(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint L, \bigint s, \bigint H) {
    Definition3Layout.whole(F, E, hosts, n, k, gamma);
    Lemma4Error.small(F, E, hosts, n, k, gamma, L, s, H);
  }

  // The densities of the first extensions of the first chosen old graphs.
  static model \bigint chosenDensities(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint extensions, \bigint end) {
    return (\sum \bigint H; 0 <= H < end;
      chosen[H] == 1 ? Lemma4Error.densities(F, n, M, s, H, extensions) : 0);
  }

  // The densities of the first new graphs, if their old graph is chosen.
  static model \bigint newDensities(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint end) {
    return (\sum \bigint K; 0 <= K < end; chosen[K % graphs(n)] == 1 ? pow2(s + log(F, M, K)) : 0);
  }

  // A sum over the new graphs may be taken old graph by old graph.
  // Unfolds marginal, chosenDensities, newDensities, Lemma4Error.densities.
  requires 0 <= n <= M;
  ensures (\sum \bigint K; 0 <= K < graphs(M);
      chosen[K % graphs(n)] == 1 ? pow2(s + log(F, M, K)) : 0)
    == (\sum \bigint H; 0 <= H < graphs(n); chosen[H] == 1 ? marginal(F, n, M, s, H) : 0);
  static model void byOldGraph(
      \seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s, \seq<\bigint> chosen) {
    Extensions.counted(n, M);
    exchanged(F, n, M, s, chosen, pow2(C(M) - C(n)));
    loop_invariant chosenDensities(F, n, M, s, chosen, pow2(C(M) - C(n)), end)
      == (\sum \bigint H; 0 <= H < end; chosen[H] == 1 ? marginal(F, n, M, s, H) : 0);
    for (\bigint end = 0; end < graphs(n); end++) {}
  }

  // The errors of the 2^C old graphs add up to less than 2^-L.
  // Unfolds Z, outweighs.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma);
  requires outweighs(gamma, E, hosts, n, k, L) && clears(E, n, s) && clears(F, N(hosts, n, k), s);
  ensures justAbove(Z(F, N(hosts, n, k), s), shift(E, hosts, n, k, gamma), Z(E, n, s), L, s);
  static model void keepsZ(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint L, \bigint s) {
    \bigint M = N(hosts, n, k);
    Definition3Layout.whole(F, E, hosts, n, k, gamma);
    Edges.someGraph(n);
    allOldGraphs(F, n, M, s);
    for (\bigint H = 0; H < graphs(n); H++) {
      keepsLaw(F, E, hosts, n, k, gamma, L, s, H);
      assert justAbove(marginal(F, n, M, s, H), shift(E, hosts, n, k, gamma),
        pow2(s + log(E, n, H)), L + C(n), s);
    }
    errorsAdded(F, E, n, M, s, shift(E, hosts, n, k, gamma), L);
  }

  // Unfolds Z, justAbove.
  requires 0 <= n && 0 <= L && (\forall \bigint H; 0 <= H < graphs(n);
    justAbove(marginal(F, n, M, s, H), e, pow2(s + log(E, n, H)), L + C(n), s));
  ensures justAbove(
    (\sum \bigint H; 0 <= H < graphs(n); marginal(F, n, M, s, H)), e, Z(E, n, s), L, s);
  static model void errorsAdded(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \bigint n, \bigint M,
      \bigint s, \bigint e, \bigint L) {
    Edges.someGraph(n);
    \bigint y = 0;
    \bigint z = 0;
    loop_invariant y == (\sum \bigint H; 0 <= H < end; marginal(F, n, M, s, H));
    loop_invariant z == (\sum \bigint H; 0 <= H < end; pow2(s + log(E, n, H)));
    loop_invariant z * pow2(e) <= y && (0 < end ==> 0 <= e);
    loop_invariant (y - z * pow2(e)) * pow2(L + C(n)) <= end * (pow2(s + e) - 1);
    for (\bigint end = 0; end < graphs(n); end++) {
      y += marginal(F, n, M, s, end);
      z += pow2(s + log(E, n, end));
    }
    averaged(y - z * pow2(e), L, C(n), graphs(n), pow2(s + e));
    assert justAbove(y, e, z, L, s);
  }

  requires 0 <= L && 0 <= c && many == pow2(c) && error * pow2(L + c) <= many * (bound - 1);
  ensures error * pow2(L) < bound;
  static model void averaged(\bigint error, \bigint L, \bigint c, \bigint many, \bigint bound) {
    Exponents.add(L, c);
    Products.associate(error, pow2(L + c), pow2(L), many);
    if (bound <= error * pow2(L)) {
      Integers.scale(bound, error * pow2(L), many);
    }
  }

  // Z is the sum of the marginals: choose every old graph.
  // Unfolds Z.
  requires 0 <= n <= M;
  ensures Z(F, M, s) == (\sum \bigint H; 0 <= H < graphs(n); marginal(F, n, M, s, H));
  static model void allOldGraphs(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s) {
    Edges.someGraph(n);
    Edges.someGraph(M);
    \seq<\bigint> all = \seq.<\bigint>empty();
    loop_invariant all.length == i && (\forall \bigint H; 0 <= H < i; all[H] == 1);
    for (\bigint i = 0; i < graphs(n); i++) {
      all = all.append(1);
    }
    byOldGraph(F, n, M, s, all);
    loop_invariant (\sum \bigint K; 0 <= K < j;
      all[K % graphs(n)] == 1 ? pow2(s + log(F, M, K)) : 0)
      == (\sum \bigint K; 0 <= K < j; pow2(s + log(F, M, K)));
    for (\bigint j = 0; j < graphs(M); j++) {
      Integers.divide(j, graphs(n));
    }
    loop_invariant (\sum \bigint H; 0 <= H < end; all[H] == 1 ? marginal(F, n, M, s, H) : 0)
      == (\sum \bigint H; 0 <= H < end; marginal(F, n, M, s, H));
    for (\bigint end = 0; end < graphs(n); end++) {}
  }

  // Exchanges the order of summation, one extension Y at a time.
  requires 1 <= graphs(n) && 0 <= end;
  ensures newDensities(F, n, M, s, chosen, graphs(n) * end)
    == chosenDensities(F, n, M, s, chosen, end, graphs(n));
  static model void exchanged(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint end) {
    noExtension(F, n, M, s, chosen, graphs(n));
    \bigint from = 0;
    loop_invariant from == graphs(n) * Y;
    loop_invariant newDensities(F, n, M, s, chosen, from)
      == chosenDensities(F, n, M, s, chosen, Y, graphs(n));
    for (\bigint Y = 0; Y < end; Y++) {
      oneExtension(F, n, M, s, chosen, Y, from);
      from += graphs(n);
    }
  }

  // Unfolds chosenDensities, newDensities, Lemma4Error.densities.
  ensures newDensities(F, n, M, s, chosen, 0) == 0
    && chosenDensities(F, n, M, s, chosen, 0, end) == 0;
  static model void noExtension(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint end) {
    loop_invariant chosenDensities(F, n, M, s, chosen, 0, H) == 0;
    for (\bigint H = 0; H < end; H++) {}
  }

  // Unfolds chosenDensities.
  requires 1 <= graphs(n) && 0 <= Y && from == graphs(n) * Y;
  ensures newDensities(F, n, M, s, chosen, from + graphs(n))
    - newDensities(F, n, M, s, chosen, from)
    == chosenDensities(F, n, M, s, chosen, Y + 1, graphs(n))
      - chosenDensities(F, n, M, s, chosen, Y, graphs(n));
  static model void oneExtension(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint Y, \bigint from) {
    Integers.scale(0, Y, graphs(n));
    loop_invariant newDensities(F, n, M, s, chosen, from + H)
      - newDensities(F, n, M, s, chosen, from)
      == chosenDensities(F, n, M, s, chosen, Y + 1, H) - chosenDensities(F, n, M, s, chosen, Y, H);
    for (\bigint H = 0; H < graphs(n); H++) {
      Lemma4Error.oneMore(F, n, M, s, H, Y, from + H);
      extension(F, n, M, s, chosen, from + H, H, Y);
    }
  }

  // The old graph in an extension of H is H.
  requires 0 <= H < graphs(n) && 0 <= Y && K == H + graphs(n) * Y;
  ensures newDensities(F, n, M, s, chosen, K + 1)
    == newDensities(F, n, M, s, chosen, K) + (chosen[H] == 1 ? pow2(s + log(F, M, K)) : 0);
  static model void extension(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint K, \bigint H, \bigint Y) {
    Integers.quotient(K, graphs(n), Y, H);
    oneNewGraph(F, n, M, s, chosen, K);
  }

  // Unfolds newDensities.
  requires 0 <= K;
  ensures newDensities(F, n, M, s, chosen, K + 1) == newDensities(F, n, M, s, chosen, K)
    + (chosen[K % graphs(n)] == 1 ? pow2(s + log(F, M, K)) : 0);
  static model void oneNewGraph(\seq<\seq<\bigint>> F, \bigint n, \bigint M, \bigint s,
      \seq<\bigint> chosen, \bigint K) {}

  // If Z has at most L bits after the point, dropping the lower bits removes the error.
  // Unfolds justAbove, clears.
  requires clears(E, n, s) && clears(E, n, L) && justAbove(y, e, Z(E, n, s), L, s);
  ensures Z(E, n, L) == y * pow2(L) / pow2(s + e);
  static model void rounded(
      \seq<\seq<\bigint>> E, \bigint n, \bigint s, \bigint L, \bigint y, \bigint e) {
    Section2.rescale(E, n, s, L);
    Section2.rescale(E, n, L, s);
    notNegative(E, n, L);
    Exponents.add(s, e);
    Exponents.positive(L);
    Integers.scale(Z(E, n, s) * pow2(e), y, pow2(L));
    Products.associate(pow2(e), Z(E, n, L) * pow2(s), Z(E, n, s), pow2(L));
    Products.associate(Z(E, n, L), pow2(s + e), pow2(s), pow2(e));
    Integers.quotient(y * pow2(L), pow2(s + e), Z(E, n, L), (y - Z(E, n, s) * pow2(e)) * pow2(L));
  }

  // Unfolds Z.
  ensures 0 <= Z(E, n, s);
  static model void notNegative(\seq<\seq<\bigint>> E, \bigint n, \bigint s) {
    loop_invariant 0 <= (\sum \bigint H; 0 <= H < end; pow2(s + log(E, n, H)));
    for (\bigint end = 0; end < graphs(n); end++) {
      Exponents.positive(s + log(E, n, end));
    }
  }
  @*/

  private Lemma4() {}
}
