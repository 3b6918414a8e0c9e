package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Section 2: a count is a sum of indicators. The counts of small patterns, spelt out. */
public final class Section2Counts {
  /*@
  // A set of vertices induces one labelled graph at most, so at most one of its indicators holds.
  // Unfolds countBelow, count, indicators, copies.
  ensures Paper.section2Count(P, k, H, n);
  static model void section2Count(\bigint P, \bigint k, \bigint H, \bigint n) {
    if (0 <= k && 0 <= n) {
      Embeddings.lists(n, k);
      loop_invariant countBelow(P, k, H, n, t) == indicators(P, k, H, n, t);
      for (\bigint t = 0; t < power(n, k); t++) {
        oneCopy(P, k, H, n, t);
        counted(P, k, H, n, t);
      }
    }
  }

  // The list t is a set of vertices, in increasing order, that induces a graph isomorphic to P.
  static model boolean isCopy(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t) {
    return increasing(t, n, k) && (\exists \bigint Q; 0 <= Q < graphs(k);
      induced(Q, k, P, k) && embeds(Q, k, H, n, t));
  }

  // The number of such lists below m.
  static model \bigint countBelow(\bigint P, \bigint k, \bigint H, \bigint n, \bigint m) {
    return (\num_of \bigint t; 0 <= t < m; increasing(t, n, k) && (\exists \bigint Q;
      0 <= Q < graphs(k); induced(Q, k, P, k) && embeds(Q, k, H, n, t)));
  }

  // The number of indicators on the list t that hold in H, for the labelled copies below m.
  static model \bigint copies(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t, \bigint m) {
    return (\num_of \bigint Q; 0 <= Q < m;
      increasing(t, n, k) && induced(Q, k, P, k) && embeds(Q, k, H, n, t));
  }

  // The number of indicators that hold in H, on the lists below m.
  static model \bigint indicators(\bigint P, \bigint k, \bigint H, \bigint n, \bigint m) {
    return (\sum \bigint t; 0 <= t < m; (\num_of \bigint Q; 0 <= Q < graphs(k);
      increasing(t, n, k) && induced(Q, k, P, k) && embeds(Q, k, H, n, t)));
  }

  // One step of the count.
  // Unfolds countBelow, count, isCopy.
  requires 0 <= t;
  ensures countBelow(P, k, H, n, t + 1)
    == countBelow(P, k, H, n, t) + (isCopy(P, k, H, n, t) ? 1 : 0);
  ensures countBelow(P, k, H, n, 0) == 0;
  ensures countBelow(P, k, H, n, power(n, k)) == count(P, k, H, n);
  static model void counted(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t) {}

  // Unfolds copies, isCopy.
  requires 0 <= k;
  ensures copies(P, k, H, n, t, graphs(k)) == (isCopy(P, k, H, n, t) ? 1 : 0);
  static model void oneCopy(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t) {
    Edges.someGraph(k);
    if (isCopy(P, k, H, n, t)) {
      \bigint Q = (\choose \bigint y; 0 <= y < graphs(k);
        induced(y, k, P, k) && embeds(y, k, H, n, t));
      loop_invariant copies(P, k, H, n, t, m) == (Q < m ? 1 : 0);
      for (\bigint m = 0; m < graphs(k); m++) {
        Embeddings.unique(m, Q, k, H, n, t);
      }
    } else {
      loop_invariant copies(P, k, H, n, t, m) == 0;
      for (\bigint m = 0; m < graphs(k); m++) {}
    }
  }

  // A complete or an empty pattern has no other labelled copy.
  // Unfolds isCopy, induced, embeds.
  requires 0 <= k && 0 <= P < graphs(k);
  requires (\forall \bigint i, j; 0 <= i < j < k; edge(P, i, j) == edge(P, 0, 1));
  ensures isCopy(P, k, H, n, t) == (increasing(t, n, k) && embeds(P, k, H, n, t));
  static model void uniform(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t) {
    Embeddings.reflexive(P, k);
    if (isCopy(P, k, H, n, t)) {
      \bigint Q = (\choose \bigint y; 0 <= y < graphs(k);
        induced(y, k, P, k) && embeds(y, k, H, n, t));
      \bigint s = (\choose \bigint y; 0 <= y < power(k, k); embeds(Q, k, P, k, y));
      Embeddings.entries(s, k, k);
      Edges.symmetric(P);
      assert (\forall \bigint i, j; 0 <= i < j < k; edge(Q, i, j) == edge(P, 0, 1));
      assert embeds(P, k, H, n, t);
    }
  }

  // ---- Patterns on fewer than two vertices

  // All graphs have the same count.
  // Unfolds embeds.
  requires 0 <= k < 2 && 0 <= P < graphs(k) && 0 <= n;
  ensures count(P, k, H, n) == count(P, k, 0, n);
  static model void ofVertices(\bigint P, \bigint k, \bigint H, \bigint n) {
    Embeddings.lists(n, k);
    counted(P, k, H, n, 0);
    counted(P, k, 0, n, 0);
    loop_invariant countBelow(P, k, H, n, t) == countBelow(P, k, 0, n, t);
    for (\bigint t = 0; t < power(n, k); t++) {
      uniform(P, k, H, n, t);
      uniform(P, k, 0, n, t);
      counted(P, k, H, n, t);
      counted(P, k, 0, n, t);
    }
  }

  // ---- Patterns on two vertices

  // The pattern that u and v induce.
  static model \bigint state(\bigint H, \bigint u, \bigint v) { return edge(H, u, v) ? K2() : 0; }

  // The number of dyads at v, with a first end below m, that induce P.
  static model \bigint dyadsAt(\bigint P, \bigint H, \bigint m, \bigint v) {
    return (\num_of \bigint u; 0 <= u < m; state(H, u, v) == P);
  }

  // The number of all dyads that induce P.
  static model \bigint dyads(\bigint P, \bigint H, \bigint n) {
    return (\sum \bigint v; 0 <= v < n; dyadsAt(P, H, v, v));
  }

  // Unfolds dyads.
  requires 0 <= n && 0 <= P < graphs(2);
  ensures count(P, 2, H, n) == dyads(P, H, n);
  static model void ofDyads(\bigint P, \bigint H, \bigint n) {
    shortLists(n);
    counted(P, 2, H, n, 0);
    loop_invariant countBelow(P, 2, H, n, v * n) == dyads(P, H, v);
    for (\bigint v = 0; v < n; v++) {
      pairsEndingIn(P, H, n, v, v * n);
      assert (v + 1) * n == v * n + n;
    }
  }

  // Unfolds power.
  ensures power(n, 2) == n * n && power(n, 3) == n * n * n;
  static model void shortLists(\bigint n) {
    assert power(n, 1) == n;
  }

  // Unfolds dyadsAt.
  requires 0 <= v < n && 0 <= P < graphs(2) && t == v * n;
  ensures countBelow(P, 2, H, n, t + n) == countBelow(P, 2, H, n, t) + dyadsAt(P, H, v, v);
  static model void pairsEndingIn(\bigint P, \bigint H, \bigint n, \bigint v, \bigint t) {
    loop_invariant countBelow(P, 2, H, n, t + u)
      == countBelow(P, 2, H, n, t) + dyadsAt(P, H, u < v ? u : v, v);
    for (\bigint u = 0; u < n; u++) {
      pair(P, H, n, u, v, t + u);
      counted(P, 2, H, n, t + u);
    }
  }

  // Unfolds increasing, embeds, state.
  requires 0 <= u < n && 0 <= v < n && 0 <= P < graphs(2) && t == v * n + u;
  ensures 0 <= t && isCopy(P, 2, H, n, t) == (u < v && state(H, u, v) == P);
  static model void pair(\bigint P, \bigint H, \bigint n, \bigint u, \bigint v, \bigint t) {
    Edges.patterns();
    twoEntries(t, n, u, v);
    uniform(P, 2, H, n, t);
  }

  requires 0 <= u < n && 0 <= v < n && t == v * n + u;
  ensures 0 <= t && entry(t, n, 0) == u && entry(t, n, 1) == v;
  static model void twoEntries(\bigint t, \bigint n, \bigint u, \bigint v) {
    firstEntry(v, n, v, 0, 0);
    firstEntry(t, n, u, v, 0);
  }

  // The list with the first entry u, and then those of high.
  requires 0 <= u < n && 0 <= high && t == high * n + u && 0 <= i;
  ensures 0 <= t && entry(t, n, 0) == u && entry(t, n, i + 1) == entry(high, n, i);
  static model void firstEntry(\bigint t, \bigint n, \bigint u, \bigint high, \bigint i) {
    Integers.scale(0, high, n);
    Integers.quotient(t, n, high, u);
    Embeddings.step(t, n, 0);
    Embeddings.step(t, n, i + 1);
  }

  // ---- Triangles

  // Unfolds triangles.
  ensures 0 <= n ==> count(K3(), 3, H, n) == triangles(H, n);
  static model void ofTriangles(\bigint H, \bigint n) {
    shortLists(n);
    counted(K3(), 3, H, n, 0);
    loop_invariant countBelow(K3(), 3, H, n, w * n * n) == triangles(H, w);
    for (\bigint w = 0; w < n; w++) {
      triplesEndingIn(H, n, w);
    }
  }

  requires 0 <= w < n;
  ensures countBelow(K3(), 3, H, n, (w + 1) * n * n) == countBelow(K3(), 3, H, n, w * n * n)
    + (\sum \bigint v; 0 <= v < w; (\num_of \bigint u; 0 <= u < v; triangle(H, u, v, w)));
  static model void triplesEndingIn(\bigint H, \bigint n, \bigint w) {
    \bigint t = w * n * n;
    loop_invariant t == (w * n + m) * n;
    loop_invariant countBelow(K3(), 3, H, n, t) == countBelow(K3(), 3, H, n, w * n * n)
      + (\sum \bigint v; 0 <= v < (m < w ? m : w);
        (\num_of \bigint u; 0 <= u < v; triangle(H, u, v, w)));
    for (\bigint m = 0; m < n; m++) {
      triplesThrough(H, n, m, w, t);
      t += n;
    }
    assert t == (w + 1) * n * n;
  }

  requires 0 <= v < n && 0 <= w < n && t == (w * n + v) * n;
  ensures countBelow(K3(), 3, H, n, t + n) == countBelow(K3(), 3, H, n, t)
    + (v < w ? (\num_of \bigint u; 0 <= u < v; triangle(H, u, v, w)) : 0);
  static model void triplesThrough(\bigint H, \bigint n, \bigint v, \bigint w, \bigint t) {
    loop_invariant countBelow(K3(), 3, H, n, t + m) == countBelow(K3(), 3, H, n, t)
      + (v < w ? (\num_of \bigint u; 0 <= u < (m < v ? m : v); triangle(H, u, v, w)) : 0);
    for (\bigint m = 0; m < n; m++) {
      triple(H, n, m, v, w, t + m);
      counted(K3(), 3, H, n, t + m);
    }
  }

  // Unfolds increasing, embeds, triangle.
  requires 0 <= u < n && 0 <= v < n && 0 <= w < n && t == (w * n + v) * n + u;
  ensures 0 <= t && isCopy(K3(), 3, H, n, t) == (u < v < w && triangle(H, u, v, w));
  static model void triple(\bigint H, \bigint n, \bigint u, \bigint v, \bigint w, \bigint t) {
    Edges.patterns();
    twoEntries(w * n + v, n, v, w);
    firstEntry(t, n, u, w * n + v, 0);
    firstEntry(t, n, u, w * n + v, 1);
    uniform(K3(), 3, H, n, t);
  }
  @*/

  private Section2Counts() {}
}
