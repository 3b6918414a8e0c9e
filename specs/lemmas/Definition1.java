package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Definition 1: the density that TriFreeERGM gives each graph, and its size. */
public final class Definition1 {
  /*@
  // Unfolds isTriFree, weighsEdges, log, term, isIndicator.
  ensures Paper.definition1(E, G, n, alpha, H);
  static model void definition1(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint H) {
    if (isTriFree(E, G, n, alpha)) {
      Edges.column(n);
      edgeTerms(E, G, n, alpha, H);
      Section2Counts.ofTriangles(H, n);
    }
  }

  // Unfolds isTriFree, weight, pattern, order, isHard, isCase, byPaths.
  ensures Paper.definition1Size(G, n, alpha);
  static model void definition1Size(\bigint G, \bigint n, \bigint alpha) {
    if (0 <= n && 0 <= alpha) {
      edgesExist(G, n, alpha);
      \seq<\seq<\bigint>> edges = (\choose \seq<\seq<\bigint>> E; weighsEdges(E, G, n, alpha)
            && E.length == C(n));
      \seq<\bigint> triangles = \seq.<\bigint>empty().append(beta(n, alpha)).append(K3()).append(3);
      keepsEdges(edges, edges.append(triangles), G, n, alpha);
      Penalties.wellFormed(edges.append(triangles), G, n, alpha, K3());
    }
  }

  // The edge indicators give a alpha + b beta.
  // Unfolds size, shared, weighsEdges.
  requires weighsEdges(E, G, n, alpha);
  ensures (\sum \bigint r; 0 <= r < C(n); term(E[r], n, H))
      == shared(H, G, n) * alpha + (size(H, n) - shared(H, G, n)) * beta(n, alpha);
  static model void edgeTerms(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint H) {
    Edges.column(0);
    \bigint all = 0;
    \bigint both = 0;
    loop_invariant all == size(H, v) && both == shared(H, G, v);
    loop_invariant (\sum \bigint r; 0 <= r < C(v); term(E[r], n, H))
        == both * alpha + (all - both) * beta(n, alpha);
    for (\bigint v = 0; v < n; v++) {
      Edges.column(v);
      columnTerms(E, G, n, alpha, H, v);
      all += (\num_of \bigint u; 0 <= u < v; edge(H, u, v));
      both += (\num_of \bigint u; 0 <= u < v; edge(H, u, v) && edge(G, u, v));
    }
  }

  // So do those from v to earlier vertices.
  requires weighsEdges(E, G, n, alpha) && 0 <= v < n;
  ensures (\sum \bigint r; 0 <= r < C(v) + v; term(E[r], n, H)) == (\sum \bigint r; 0 <= r < C(v);
        term(E[r], n, H)) + (\num_of \bigint u; 0 <= u < v; edge(H, u, v)) * beta(n, alpha)
      + (\num_of \bigint u; 0 <= u < v; edge(H, u, v) && edge(G, u, v)) * (alpha - beta(n, alpha));
  static model void columnTerms(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint H, \bigint v) {
    Edges.column(v);
    \bigint all = 0;
    \bigint both = 0;
    loop_invariant all == (\num_of \bigint u; 0 <= u < k; edge(H, u, v));
    loop_invariant both == (\num_of \bigint u; 0 <= u < k; edge(H, u, v) && edge(G, u, v));
    loop_invariant (\sum \bigint r; 0 <= r < C(v) + k; term(E[r], n, H)) == (\sum \bigint r; 0
          <= r < C(v); term(E[r], n, H)) + all * beta(n, alpha) + both * (alpha - beta(n, alpha));
    for (\bigint k = 0; k < v; k++) {
      edgeTerm(E, G, n, alpha, H, k, v);
      if (edge(H, k, v)) {
        all++;
        if (edge(G, k, v)) {
          both++;
        }
      }
    }
  }

  // So does that of the dyad uv.
  // Unfolds weighsEdges, isEdge, term, isIndicator, holds.
  requires weighsEdges(E, G, n, alpha) && 0 <= u < v < n;
  ensures term(E[C(v) + u], n, H) == (!edge(H, u, v) ? 0 : edge(G, u, v) ? alpha : beta(n, alpha));
  static model void edgeTerm(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint H, \bigint u, \bigint v) {
    Edges.patterns();
    assert isEdge(E[C(v) + u], edge(G, u, v) ? alpha : beta(n, alpha), u, v);
  }

  // E has the indicator of the dyad uv in its place.
  static model boolean hasEdge(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint u, \bigint v) {
    return 0 <= C(v) + u < E.length
        && isEdge(E[C(v) + u], edge(G, u, v) ? alpha : beta(n, alpha), u, v);
  }

  // There is a list of just the edge indicators.
  requires 0 <= n;
  ensures (\exists \seq<\seq<\bigint>> E; weighsEdges(E, G, n, alpha) && E.length == C(n));
  static model void edgesExist(\bigint G, \bigint n, \bigint alpha) {
    \seq<\seq<\bigint>> E = \seq.<\seq<\bigint>>empty();
    Edges.column(0);
    loop_invariant E.length == C(v);
    loop_invariant (\forall \bigint a, b; 0 <= a < b < v; hasEdge(E, G, n, alpha, a, b));
    for (\bigint v = 0; v < n; v++) {
      Edges.column(v);
      loop_invariant E.length == C(v) + u && (\forall \bigint a, b; 0 <= a < b
            && (b < v || b == v && a < u); hasEdge(E, G, n, alpha, a, b));
      for (\bigint u = 0; u < v; u++) {
        \bigint w = edge(G, u, v) ? alpha : beta(n, alpha);
        edgeExists(w, u, v);
        \seq<\bigint> f = (\choose \seq<\bigint> g; isEdge(g, w, u, v));
        addsEdge(E, f, G, n, alpha, u, v);
        E = E.append(f);
      }
    }
    allEdges(E, G, n, alpha);
  }

  // A list that has each indicator in its place starts with the edge indicators.
  // Unfolds weighsEdges, hasEdge.
  requires 0 <= n && C(n) <= E.length;
  requires (\forall \bigint u, v; 0 <= u < v < n; hasEdge(E, G, n, alpha, u, v));
  ensures weighsEdges(E, G, n, alpha);
  static model void allEdges(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha) {
    for (\bigint v = 0; v < n; v++) {
      for (\bigint u = 0; u < v; u++) {
        assert hasEdge(E, G, n, alpha, u, v);
        assert isEdge(E[C(v) + u], edge(G, u, v) ? alpha : beta(n, alpha), u, v);
      }
    }
  }

  // Adding the next indicator puts it in its place, and moves no other.
  // Unfolds hasEdge.
  requires E.length == C(v) + u && isEdge(f, edge(G, u, v) ? alpha : beta(n, alpha), u, v);
  ensures hasEdge(E.append(f), G, n, alpha, u, v);
  ensures (\forall \bigint a, b; hasEdge(E, G, n, alpha, a, b)
        ==> hasEdge(E.append(f), G, n, alpha, a, b));
  static model void addsEdge(\seq<\seq<\bigint>> E, \seq<\bigint> f, \bigint G, \bigint n,
      \bigint alpha, \bigint u, \bigint v) {}

  // Each edge indicator is some list.
  // Unfolds isEdge, weight, pattern, order, vertex.
  ensures (\exists \seq<\bigint> f; isEdge(f, w, u, v));
  static model void edgeExists(\bigint w, \bigint u, \bigint v) {
    assert isEdge(\seq.<\bigint>empty().append(w).append(K2()).append(2).append(u).append(v), w, u,
        v);
  }

  // Later features do not matter to the edge indicators.
  // Unfolds weighsEdges.
  requires weighsEdges(E, G, n, alpha) && C(n) <= F.length;
  requires (\forall \bigint r; 0 <= r < C(n); F[r] == E[r]);
  ensures weighsEdges(F, G, n, alpha);
  static model void keepsEdges(
      \seq<\seq<\bigint>> E, \seq<\seq<\bigint>> F, \bigint G, \bigint n, \bigint alpha) {
    for (\bigint v = 0; v < n; v++) {
      Edges.columns(v, n);
      assert 0 <= C(v) && C(v) + v <= C(n);
    }
  }
  @*/

  private Definition1() {}
}
