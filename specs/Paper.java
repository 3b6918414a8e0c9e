package ergm.lemmas;

/**
 * The definitions and theorems of "ERGMs are Hard" (Bannister, Devanny and Eppstein). A theorem is
 * a boolean function named after its claim; the build fails unless it is proved for all arguments.
 * A {@code \bigint} is any integer, a {@code \seq} a list of any length, and division truncates.
 *
 * <p>Three things stay outside: the step from the polynomial bounds below to running time, the
 * cited hardness results, and the repetition of the sampler in Theorem 3.
 */
public final class Paper {
  /*@
  // The number of dyads, or pairs of vertices, among n.
  static model \bigint C(\bigint n) { return n * (n - 1) / 2; }
  static model \bigint abs(\bigint x) { return x < 0 ? -x : x; }
  static model \bigint pow2(\bigint k) { return k <= 0 ? 1 : 2 * pow2(k - 1); }
  static model \bigint power(\bigint b, \bigint k) { return k <= 0 ? 1 : b * power(b, k - 1); }
  static model boolean bit(\bigint x, \bigint k) { return k <= 0 ? x % 2 == 1 : bit(x / 2, k - 1); }
  static model \bigint digit(\bigint z, \bigint alpha, \bigint i) { return z / pow2(alpha * i) % pow2(alpha); }
  // z / 2^e has the integer part d, and a fraction below 7/8: bounds that are 1/8 apart force d.
  static model boolean reads(\bigint z, \bigint e, \bigint d) {
    return d * pow2(e) <= z && 8 * z < (8 * d + 7) * pow2(e); }
  // A graph on the vertices 0..n-1 is a number below graphs(n): bit C(v) + u joins u < v.
  static model \bigint graphs(\bigint n) { return pow2(C(n)); }
  static model boolean edge(\bigint G, \bigint u, \bigint v) {
    return u < v ? bit(G, C(v) + u) : v < u && bit(G, C(u) + v); }
  // The edge, the two-path 0-1-2 and the triangle.
  static model \bigint K2() { return 1; }
  static model \bigint P2() { return 5; }
  static model \bigint K3() { return 7; }
  static model \bigint complement(\bigint G, \bigint n) { return graphs(n) - 1 - G; }
  static model \bigint size(\bigint G, \bigint n) {
    return (\sum \bigint v; 0 <= v < n; (\num_of \bigint u; 0 <= u < v; edge(G, u, v))); }
  static model \bigint degree(\bigint G, \bigint n, \bigint v) {
    return (\num_of \bigint u; 0 <= u < n; edge(G, v, u)); }
  static model boolean regular(\bigint G, \bigint n, \bigint r) {
    return (\forall \bigint v; 0 <= v < n; degree(G, n, v) == r); }
  static model boolean subgraph(\bigint H, \bigint G, \bigint n) {
    return (\forall \bigint u, v; 0 <= u < v < n; edge(H, u, v) ==> edge(G, u, v)); }
  static model boolean triangle(\bigint G, \bigint u, \bigint v, \bigint w) {
    return edge(G, u, v) && edge(G, v, w) && edge(G, u, w); }
  static model \bigint triangles(\bigint G, \bigint n) { return (\sum \bigint w; 0 <= w < n;
        (\sum \bigint v; 0 <= v < w; (\num_of \bigint u; 0 <= u < v; triangle(G, u, v, w)))); }
  static model boolean triangleFree(\bigint G, \bigint n) {
    return (\forall \bigint u, v, w; 0 <= u < v < w < n; !triangle(G, u, v, w)); }
  // A list of k vertices is a number t below n^k: its entries are its digits in base n.
  static model \bigint entry(\bigint t, \bigint n, \bigint i) { return i <= 0 ? t % n : entry(t / n, n, i - 1); }
  static model boolean increasing(\bigint t, \bigint n, \bigint k) {
    return (\forall \bigint i, j; 0 <= i < j < k; entry(t, n, i) < entry(t, n, j)); }
  // The list t has k distinct vertices of H, which in that order induce P.
  static model boolean embeds(\bigint P, \bigint k, \bigint H, \bigint n, \bigint t) {
    return (\forall \bigint i, j; 0 <= i < j < k; entry(t, n, i) != entry(t, n, j)
        && edge(H, entry(t, n, i), entry(t, n, j)) == edge(P, i, j)); }
  // P is an induced subgraph of H. With k = n, the two are isomorphic.
  static model boolean induced(\bigint P, \bigint k, \bigint H, \bigint n) {
    return (\exists \bigint t; 0 <= t < power(n, k); embeds(P, k, H, n, t)); }
  // The number of sets of k vertices of H that induce a graph isomorphic to P.
  static model \bigint count(\bigint P, \bigint k, \bigint H, \bigint n) {
    return (\num_of \bigint t; 0 <= t < power(n, k); increasing(t, n, k)
        && (\exists \bigint Q; 0 <= Q < graphs(k); induced(Q, k, P, k) && embeds(Q, k, H, n, t))); }

  // Section 2. An ERGM is a list of features. A feature lists an integer weight, a pattern and its number of vertices.
  // If that is all, it is the count of the pattern. An indicator goes on to list the vertices that it looks at.
  static model \bigint weight(\seq<\bigint> f) { return f[0]; }
  static model \bigint pattern(\seq<\bigint> f) { return f[1]; }
  static model \bigint order(\seq<\bigint> f) { return f[2]; }
  static model \bigint vertex(\seq<\bigint> f, \bigint i) { return f[3 + i]; }
  static model boolean isIndicator(\seq<\bigint> f) { return f.length == 3 + order(f); }
  static model boolean isFeature(\seq<\bigint> f, \bigint n) {
    return 3 <= f.length && 0 <= order(f) && 0 <= pattern(f) < graphs(order(f))
      && (f.length == 3 || isIndicator(f) && (\forall \bigint i; 0 <= i < order(f); 0 <= vertex(f, i) < n)
        && (\forall \bigint i, j; 0 <= i < j < order(f); vertex(f, i) != vertex(f, j))); }
  static model boolean isModel(\seq<\seq<\bigint>> E, \bigint n) {
    return 0 <= n && (\forall \bigint r; 0 <= r < E.length; isFeature(E[r], n)); }
  static model boolean isIndicators(\seq<\seq<\bigint>> E, \bigint n) {
    return isModel(E, n) && (\forall \bigint r; 0 <= r < E.length; isIndicator(E[r])); }
  static model boolean weightsWithin(\seq<\seq<\bigint>> E, \bigint W) {
    return (\forall \bigint r; 0 <= r < E.length; -W <= weight(E[r]) <= W); }
  // An indicator holds in H if its vertices, in their order, induce its pattern.
  static model boolean holds(\seq<\bigint> f, \bigint H) { return (\forall \bigint i, j; 0 <= i < j < order(f);
        edge(H, vertex(f, i), vertex(f, j)) == edge(pattern(f), i, j)); }
  static model \bigint term(\seq<\bigint> f, \bigint n, \bigint H) {
    return isIndicator(f) ? (holds(f, H) ? weight(f) : 0) : weight(f) * count(pattern(f), order(f), H, n); }
  // The density of H is 2^log(E, n, H).
  static model \bigint log(\seq<\seq<\bigint>> E, \bigint n, \bigint H) {
    return (\sum \bigint r; 0 <= r < E.length; term(E[r], n, H)); }
  // Densities are fractions. We measure them in units of 2^-s, for any s that makes all integers.
  static model boolean clears(\seq<\seq<\bigint>> E, \bigint n, \bigint s) {
    return 0 <= s && (\forall \bigint H; 0 <= H < graphs(n); 0 <= s + log(E, n, H)); }
  // The partition function Z, in those units.
  static model \bigint Z(\seq<\seq<\bigint>> E, \bigint n, \bigint s) {
    return (\sum \bigint H; 0 <= H < graphs(n); pow2(s + log(E, n, H))); }
  // Every model has such units, and halving the unit doubles the number.
  static model boolean section2Units(\seq<\seq<\bigint>> E, \bigint n, \bigint s) {
    return (\exists \bigint t; clears(E, n, t))
      && (clears(E, n, s) ==> clears(E, n, s + 1) && Z(E, n, s + 1) == 2 * Z(E, n, s)); }
  // A count is the sum of indicators: one for each set of vertices and each labelled copy Q of P.
  static model boolean section2Count(\bigint P, \bigint k, \bigint H, \bigint n) {
    return 0 <= k && 0 <= n ==> count(P, k, H, n) == (\sum \bigint t; 0 <= t < power(n, k);
        (\num_of \bigint Q; 0 <= Q < graphs(k); increasing(t, n, k) && induced(Q, k, P, k) && embeds(Q, k, H, n, t))); }
  // D has the densities, weights and patterns of E, but indicators in place of its counts.
  static model boolean isExpansion(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n) {
    return isIndicators(D, n) && (\forall \bigint H; 0 <= H < graphs(n); log(D, n, H) == log(E, n, H))
      && (\forall \bigint i; 0 <= i < D.length; (\exists \bigint r; 0 <= r < E.length; weight(D[i]) == weight(E[r])
        && order(D[i]) == order(E[r]) && induced(pattern(D[i]), order(E[r]), pattern(E[r]), order(E[r]))))
      && D.length <= (\sum \bigint r; 0 <= r < E.length;
        isIndicator(E[r]) ? 1 : power(n, order(E[r])) * graphs(order(E[r]))); }
  // So every model is a model of indicators, polynomially many for patterns of bounded size.
  static model boolean section2Expands(\seq<\seq<\bigint>> E, \bigint n) {
    return isModel(E, n) ==> (\exists \seq<\seq<\bigint>> D; isExpansion(D, E, n)); }

  // Definition 1. The weight of a triangle, and of an edge outside G.
  static model \bigint beta(\bigint n, \bigint alpha) { return -C(n) * alpha - C(n) - 1; }
  // E starts with an edge indicator for each dyad, of weight alpha in G and beta outside.
  static model boolean weighsEdges(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha) {
    return 0 <= n && C(n) <= E.length
      && (\forall \bigint u, v; 0 <= u < v < n; isEdge(E[C(v) + u], edge(G, u, v) ? alpha : beta(n, alpha), u, v)); }
  static model boolean isEdge(\seq<\bigint> f, \bigint w, \bigint u, \bigint v) {
    return f.length == 5 && weight(f) == w && pattern(f) == K2() && order(f) == 2 && vertex(f, 0) == u
      && vertex(f, 1) == v; }
  // E is TriFreeERGM(G, alpha): edge indicators of weight alpha in G and beta outside, and the count of triangles.
  static model boolean isTriFree(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha) {
    return weighsEdges(E, G, n, alpha) && E.length == C(n) + 1 && E[C(n)].length == 3
      && weight(E[C(n)]) == beta(n, alpha) && pattern(E[C(n)]) == K3() && order(E[C(n)]) == 3; }
  static model \bigint shared(\bigint H, \bigint G, \bigint n) {
    return (\sum \bigint v; 0 <= v < n; (\num_of \bigint u; 0 <= u < v; edge(H, u, v) && edge(G, u, v))); }
  // H has density 2^(a alpha + (b + c) beta), with a edges in G, b outside G, and c triangles.
  static model boolean definition1(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint H) {
    return isTriFree(E, G, n, alpha)
      ==> log(E, n, H) == shared(H, G, n) * alpha + (size(H, n) - shared(H, G, n) + triangles(H, n)) * beta(n, alpha); }
  // Every G has a TriFreeERGM, of C + 1 features. No weight is larger than alpha - beta.
  static model boolean definition1Size(\bigint G, \bigint n, \bigint alpha) {
    return 0 <= n && 0 <= alpha ==> (\exists \seq<\seq<\bigint>> E; isTriFree(E, G, n, alpha) && isModel(E, n)
        && weightsWithin(E, alpha - beta(n, alpha))); }

  // Lemma 1. The number of triangle-free subgraphs of G with i edges.
  static model \bigint d(\bigint G, \bigint n, \bigint i) {
    return (\num_of \bigint H; 0 <= H < graphs(n); subgraph(H, G, n) && triangleFree(H, n) && size(H, n) == i); }
  // If alpha > C, then in base 2^alpha digit i of the integer part of Z is d_i. The fraction of Z is at most 1/2.
  static model boolean lemma1(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint s, \bigint i) {
    return isTriFree(E, G, n, alpha) && C(n) < alpha && clears(E, n, s) && 0 <= i
      ==> digit(Z(E, n, s) / pow2(s), alpha, i) == d(G, n, i) && 2 * (Z(E, n, s) % pow2(s)) <= pow2(s); }

  // Theorem 1. H answers TRI-FREE(G, k). The number of such H is #TRI-FREE(G, k).
  static model boolean witness(\bigint H, \bigint G, \bigint n, \bigint k) {
    return subgraph(H, G, n) && triangleFree(H, n) && k <= size(H, n); }
  static model \bigint witnesses(\bigint G, \bigint n, \bigint k) {
    return (\num_of \bigint H; 0 <= H < graphs(n); witness(H, G, n, k)); }
  // z is within a factor f of x, and alpha is at least C + 2 log f + 1.
  static model boolean estimates(\bigint z, \bigint x, \bigint f, \bigint n, \bigint alpha) {
    return 1 <= f && x <= z * f && z <= x * f && pow2(C(n) + 1) * f * f <= pow2(alpha); }
  // An estimate z of Z decides TRI-FREE(G, k): the answer is yes exactly if z f >= 2^(k alpha).
  static model boolean theorem1(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint s, \bigint k,
      \bigint f, \bigint z) {
    return isTriFree(E, G, n, alpha) && clears(E, n, s) && estimates(z, Z(E, n, s), f, n, alpha)
      ==> (0 < witnesses(G, n, k) <==> pow2(s + k * alpha) <= z * f); }

  // Definition 2. Triangle t_v is 3v, 3v + 1, 3v + 2, in that cyclic order.
  static model \bigint before(\bigint p) { return p % 3 == 0 ? p + 2 : p - 1; }
  static model \bigint between(\bigint X, \bigint i, \bigint j) {
    return (\sum \bigint a; 0 <= a < 3; (\num_of \bigint b; 0 <= b < 3; edge(X, 3 * i + a, 3 * j + b))); }
  // The picks are the graph X of cross edges: one at each vertex, and one from t_i to t_j for each edge ij of G.
  static model boolean picks(\bigint X, \bigint G, \bigint n) { return regular(X, 3 * n, 1)
      && (\forall \bigint i, j; 0 <= i < n && 0 <= j < n; between(X, i, j) == (edge(G, i, j) ? 1 : 0)); }
  // S is Snub(G): triangles, cross edges, and an edge from each end of a cross edge to the vertex after the other.
  static model boolean isSnub(\bigint S, \bigint X, \bigint G, \bigint n) {
    return 0 <= n && picks(X, G, n) && (\forall \bigint p, q; 0 <= p < q < 3 * n; edge(S, p, q)
        <==> p / 3 == q / 3 || edge(X, p, q) || edge(X, p, before(q)) || edge(X, q, before(p))); }
  // Snub(G) has 15n/2 edges on its 3n vertices, and 4n triangles if G has none.
  static model boolean definition2(\bigint S, \bigint X, \bigint G, \bigint n) { return isSnub(S, X, G, n)
      ==> 2 * size(S, 3 * n) == 15 * n && (triangleFree(G, n) ==> triangles(S, 3 * n) == 4 * n); }
  // Every cubic graph has a snub.
  static model boolean definition2Exists(\bigint G, \bigint n) {
    return 0 <= n && regular(G, n, 3) ==> (\exists \bigint S, X; isSnub(S, X, G, n)); }

  // Lemma 2, for every triangle-free cubic G, and so for every bipartite one. The number of perfect matchings.
  static model \bigint matchings(\bigint G, \bigint n) {
    return (\num_of \bigint M; 0 <= M < graphs(n); subgraph(M, G, n) && regular(M, n, 1)); }
  // G has as many perfect matchings as Snub(G) has triangle-free subgraphs with 11n/2 edges, and none has more edges.
  static model boolean lemma2(\bigint S, \bigint X, \bigint G, \bigint n) {
    return isSnub(S, X, G, n) && triangleFree(G, n)
      ==> matchings(G, n) == d(S, 3 * n, 11 * n / 2) && witnesses(S, 3 * n, 11 * n / 2 + 1) == 0; }

  // Theorem 2. With alpha = C + 1, the digits of Z from k to C add up to #TRI-FREE(G, k).
  static model boolean theorem2(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint s, \bigint k) {
    return isTriFree(E, G, n, C(n) + 1) && clears(E, n, s) && 0 <= k
      ==> witnesses(G, n, k) == (\sum \bigint i; k <= i < C(n) + 1; digit(Z(E, n, s) / pow2(s), C(n) + 1, i)); }

  // Theorem 3, restated so that alpha grows with the distance. A sampler draws H with probability p[H] / total(p).
  static model \bigint total(\seq<\bigint> p) { return (\sum \bigint H; 0 <= H < p.length; p[H]); }
  // The sampler's total variation distance from the model is at most 1 - 2^(1 - t).
  static model boolean samples(\seq<\bigint> p, \seq<\seq<\bigint>> E, \bigint n, \bigint s, \bigint t) {
    return p.length == graphs(n) && (\forall \bigint H; 0 <= H < p.length; 0 <= p[H])
      && pow2(t) * (\sum \bigint H; 0 <= H < graphs(n); abs(p[H] * Z(E, n, s) - total(p) * pow2(s + log(E, n, H))))
      <= (2 * pow2(t) - 4) * total(p) * Z(E, n, s); }
  // With alpha = C + t, if TRI-FREE(G, k) has a witness, one draw is a witness with probability at least 2^-t.
  static model boolean theorem3(\seq<\bigint> p, \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint s, \bigint k,
      \bigint t) {
    return isTriFree(E, G, n, C(n) + t) && clears(E, n, s) && samples(p, E, n, s, t) && 1 <= t && 1 <= k
      && 0 < witnesses(G, n, k)
      ==> total(p) <= pow2(t) * (\sum \bigint H; 0 <= H < p.length; witness(H, G, n, k) ? p[H] : 0); }

  // Lemma 3. What dyad uv earns as the pattern P: the paper's x if P is the edge, and its x-bar if P is 0.
  static model \bigint x(\seq<\seq<\bigint>> E, \bigint u, \bigint v, \bigint P) {
    return (\sum \bigint r; 0 <= r < E.length; order(E[r]) == 2 && pattern(E[r]) == P
      && (!isIndicator(E[r]) || vertex(E[r], 0) == u && vertex(E[r], 1) == v
        || vertex(E[r], 0) == v && vertex(E[r], 1) == u) ? weight(E[r]) : 0); }
  // What every graph earns from the patterns on fewer than two vertices.
  static model \bigint kappa(\seq<\seq<\bigint>> E, \bigint n) {
    return (\sum \bigint r; 0 <= r < E.length; order(E[r]) < 2 ? term(E[r], n, 0) : 0); }
  // With no pattern on three vertices, Z is 2^kappa times the product of the 2^x + 2^(x-bar), each in units of 2^-t.
  static model boolean lemma3(\seq<\seq<\bigint>> E, \bigint n, \bigint t) {
    return isModel(E, n) && (\forall \bigint r; 0 <= r < E.length; order(E[r]) <= 2) && 0 <= t && 0 <= t + kappa(E, n)
      && (\forall \bigint u, v; 0 <= u < v < n; -t <= x(E, u, v, K2()) && -t <= x(E, u, v, 0))
      ==> clears(E, n, (C(n) + 1) * t) && Z(E, n, (C(n) + 1) * t) == pow2(t + kappa(E, n))
        * (\product \bigint v; 0 <= v < n;
          (\product \bigint u; 0 <= u < v; pow2(t + x(E, u, v, K2())) + pow2(t + x(E, u, v, 0)))); }

  // Definition 3, repaired, for a model of indicators. Feature r is kept if hosts[r] < 0. Otherwise a gadget replaces
  // it, whose pattern hosts[r] has k vertices. This many of the features before r are replaced.
  static model \bigint gadgets(\seq<\bigint> hosts, \bigint r) {
    return (\num_of \bigint i; 0 <= i < r; 0 <= hosts[i]); }
  static model \bigint N(\seq<\bigint> hosts, \bigint n, \bigint k) { return n + gadgets(hosts, hosts.length) * k; }
  static model \bigint start(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint r) {
    return (\sum \bigint i; 0 <= i < r; hosts[i] < 0 ? 1 : order(E[i]) + 2); }
  // Indicator t of the gadget for f, on the new vertices from l on. That of step 3 is t = 0. Step 4 puts vertex t - 1
  // of f in place of its pair; step 5, the last, does so with all of them.
  static model boolean isStep(\seq<\bigint> g, \seq<\bigint> f, \bigint t, \bigint H, \bigint k, \bigint l,
      \bigint gamma) {
    return g.length == 3 + k && pattern(g) == H && order(g) == k && weight(g) == (t <= order(f) ? 2 * gamma : weight(f))
      && (\forall \bigint i; 0 <= i < k;
        vertex(g, i) == (i < order(f) && (i == t - 1 || order(f) < t) ? vertex(f, i) : l + i)); }
  // Step 2 numbers H so that its first vertices induce the pattern of f.
  static model boolean isHost(\bigint H, \bigint k, \seq<\bigint> f) { return order(f) <= k && 0 <= H < graphs(k)
      && (\forall \bigint i, j; 0 <= i < j < order(f); edge(H, i, j) == edge(pattern(f), i, j)); }
  // F is E after feature replacement: in E's order, each kept feature, or the indicators of its gadget.
  static model boolean isReplacement(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n,
      \bigint k, \bigint gamma) {
    return 0 <= k && hosts.length == E.length && F.length == start(E, hosts, E.length)
      && (\forall \bigint r; 0 <= r < E.length; hosts[r] < 0 ? F[start(E, hosts, r)] == E[r]
        : isHost(hosts[r], k, E[r]) && (\forall \bigint t; 0 <= t < order(E[r]) + 2;
        isStep(F[start(E, hosts, r) + t], E[r], t, hosts[r], k, n + gadgets(hosts, r) * k, gamma))); }
  // The indicators of steps 3 and 4 are heavy. A gadget for j vertices has j + 1, on q dyads.
  static model \bigint q(\bigint k, \bigint j) { return C(k) + j * (k - 1); }
  static model \bigint heavy(\seq<\seq<\bigint>> E, \seq<\bigint> hosts) {
    return (\sum \bigint r; 0 <= r < E.length; hosts[r] < 0 ? 0 : order(E[r]) + 1); }
  // The number of new dyads that no feature looks at.
  static model \bigint free(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n, \bigint k) {
    return C(N(hosts, n, k)) - C(n) - (\sum \bigint r; 0 <= r < E.length; hosts[r] < 0 ? 0 : q(k, order(E[r]))); }
  // The heavy indicators of every gadget hold in the new graph K.
  static model boolean allHeavyHold(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint K) {
    return (\forall \bigint r; 0 <= r < E.length && 0 <= hosts[r];
        (\forall \bigint p; start(E, hosts, r) <= p <= start(E, hosts, r) + order(E[r]); holds(F[p], K))); }
  // The new graphs that are H on the old vertices are the H + graphs(n) Y. In 2^free of them all heavy indicators hold,
  // and each of those has H's old density times that of the heavy ones.
  static model boolean definition3(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n,
      \bigint k, \bigint gamma, \bigint H, \bigint Y) {
    return isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= H < graphs(n)
      ==> pow2(free(E, hosts, n, k))
          == (\num_of \bigint y; 0 <= y < pow2(C(N(hosts, n, k)) - C(n)); allHeavyHold(F, E, hosts, H + graphs(n) * y))
        && (0 <= Y && allHeavyHold(F, E, hosts, H + graphs(n) * Y)
          ==> log(F, N(hosts, n, k), H + graphs(n) * Y) == log(E, n, H) + 2 * gamma * heavy(E, hosts)); }
  // The new model exists, and has at most k vertices and k + 2 features for each old feature.
  static model boolean definition3Size(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n, \bigint k, \bigint gamma,
      \bigint W) {
    return isIndicators(E, n) && weightsWithin(E, W) && 0 <= 2 * gamma <= W && 0 <= k && hosts.length == E.length
      && (\forall \bigint r; 0 <= r < E.length; hosts[r] < 0 || isHost(hosts[r], k, E[r]))
      ==> N(hosts, n, k) <= n + k * E.length && (\exists \seq<\seq<\bigint>> F; isReplacement(F, E, hosts, n, k, gamma)
        && isIndicators(F, N(hosts, n, k)) && F.length <= (k + 2) * E.length && weightsWithin(F, W)); }

  // Lemma 4, repaired. The paper's w+.
  static model \bigint wPlus(\seq<\seq<\bigint>> E) {
    return (\sum \bigint r; 0 <= r < E.length; 0 < weight(E[r]) ? weight(E[r]) : 0); }
  // For m gadgets, 2 gamma is at least w+ + L + C + q + log m + 1.
  static model boolean outweighs(\bigint gamma, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n, \bigint k,
      \bigint L) {
    return 0 <= L && 0 <= gamma && (\forall \bigint r; 0 <= r < E.length && 0 <= hosts[r];
        gadgets(hosts, E.length) * pow2(wPlus(E) + L + C(n) + q(k, order(E[r])) + 1) <= pow2(2 * gamma)); }
  // The bit of Z_new at which the integer part of Z_old starts.
  static model \bigint shift(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n, \bigint k, \bigint gamma) {
    return 2 * gamma * heavy(E, hosts) + free(E, hosts, n, k); }
  // y / 2^e is at least z, and exceeds it by less than 2^-L. Both are in units of 2^-s.
  static model boolean justAbove(\bigint y, \bigint e, \bigint z, \bigint L, \bigint s) {
    return 0 <= e && z * pow2(e) <= y && (y - z * pow2(e)) * pow2(L) < pow2(s + e); }
  // Z_new / 2^shift exceeds Z_old by less than 2^-L. So if Z_old has at most L bits after the point, the decoder, which
  // drops all lower bits, reads exactly Z_old.
  static model boolean lemma4(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint n, \bigint k,
      \bigint gamma, \bigint L, \bigint s) {
    return isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && outweighs(gamma, E, hosts, n, k, L)
      && clears(E, n, s) && clears(F, N(hosts, n, k), s)
      ==> justAbove(Z(F, N(hosts, n, k), s), shift(E, hosts, n, k, gamma), Z(E, n, s), L, s)
        && (clears(E, n, L)
          ==> Z(E, n, L) == Z(F, N(hosts, n, k), s) * pow2(L) / pow2(s + shift(E, hosts, n, k, gamma))); }

  // Lemma 5. F is E with every pattern complemented.
  static model boolean isComplement(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E) {
    return F.length == E.length && (\forall \bigint r; 0 <= r < E.length; F[r].length == E[r].length
      && (\forall \bigint i; 0 <= i < E[r].length;
        F[r][i] == (i == 1 ? complement(pattern(E[r]), order(E[r])) : E[r][i]))); }
  // Each graph then has the density that its complement had, and Z is unchanged.
  static model boolean lemma5Complement(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \bigint n, \bigint s, \bigint H) {
    return isModel(E, n) && isComplement(F, E) && 0 <= H < graphs(n)
      ==> isModel(F, n) && log(F, n, H) == log(E, n, complement(H, n)) && Z(F, n, s) == Z(E, n, s); }
  // f is an indicator of weight w, of a two-path whose edges are in G.
  static model boolean isPath(\seq<\bigint> f, \bigint G, \bigint n, \bigint w) {
    return f.length == 6 && weight(f) == w && pattern(f) == P2() && order(f) == 3
      && 0 <= vertex(f, 0) < vertex(f, 2) < n && 0 <= vertex(f, 1) < n && edge(G, vertex(f, 0), vertex(f, 1))
      && edge(G, vertex(f, 1), vertex(f, 2)); }
  // The matching model: the edge indicators, and a two-path of weight beta on each two edges of G that meet.
  static model boolean isTwoPath(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha) {
    return weighsEdges(E, G, n, alpha) && E.length == C(n) + (\sum \bigint v; 0 <= v < n; C(degree(G, n, v)))
      && (\forall \bigint r; C(n) <= r < E.length; isPath(E[r], G, n, beta(n, alpha)))
      && (\forall \bigint u, v, w; 0 <= u < w < n && 0 <= v < n && edge(G, u, v) && edge(G, v, w); (\exists \bigint r;
        C(n) <= r < E.length; vertex(E[r], 0) == u && vertex(E[r], 1) == v && vertex(E[r], 2) == w)); }
  // Every G has a matching model, of at most n^3 features.
  static model boolean lemma5Size(\bigint G, \bigint n, \bigint alpha) {
    return 0 <= n && 0 <= alpha ==> (\exists \seq<\seq<\bigint>> E; isTwoPath(E, G, n, alpha) && isIndicators(E, n)
        && E.length <= n * n * n && weightsWithin(E, alpha - beta(n, alpha))); }
  // The four cases: T is the triangle or the two-path, or the complement of one of them.
  static model boolean isCase(\bigint T) { return T == K3() || T == P2() || isFlipped(T); }
  static model boolean isFlipped(\bigint T) { return T == K3() - K3() || T == K3() - P2(); }
  static model boolean byPaths(\bigint T) { return T == P2() || T == K3() - P2(); }
  // Every H on three or more vertices falls under one.
  static model boolean lemma5Cases(\bigint H, \bigint k) {
    return 3 <= k ==> (\exists \bigint T; 0 <= T < 8; isCase(T) && induced(T, 3, H, k)); }
  // Case T starts from the matching model or from TriFreeERGM.
  static model boolean isHard(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T) {
    return isCase(T) && (byPaths(T) ? isTwoPath(E, G, n, alpha) : isTriFree(E, G, n, alpha)); }
  // E is that model for G itself, or for its snub S, on m vertices. Its top digit starts at bit e.
  static model boolean countsMatchings(\seq<\seq<\bigint>> E, \bigint m, \bigint alpha, \bigint e, \bigint S, \bigint X,
      \bigint G, \bigint n, \bigint T) {
    return triangleFree(G, n) && isHard(E, S, m, alpha, T) && 1 <= alpha && C(m) <= alpha
      && (byPaths(T) ? S == G && m == n && e == alpha * ((n + 1) / 2)
        : isSnub(S, X, G, n) && m == 3 * n && e == alpha * (11 * n / 2)); }
  // In each of the four cases, the top digit of Z is the number of perfect matchings of a triangle-free G.
  static model boolean lemma5(\seq<\seq<\bigint>> E, \bigint m, \bigint alpha, \bigint e, \bigint S, \bigint X,
      \bigint G, \bigint n, \bigint T, \bigint s) {
    return countsMatchings(E, m, alpha, e, S, X, G, n, T) && clears(E, m, s)
      ==> reads(Z(E, m, s), s + e, matchings(G, n)); }

  // Theorem 4, whose easy side is Lemma 3. K, complemented if case T asks for it.
  static model \bigint flip(\bigint K, \bigint n, \bigint T) { return isFlipped(T) ? complement(K, n) : K; }
  // D is E, complemented if case T asks for it, as indicators. F is D after feature replacement with L = 5.
  static model boolean isReduction(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E,
      \seq<\bigint> hosts, \bigint n, \bigint k, \bigint gamma, \bigint T) {
    return isIndicators(D, n) && (\forall \bigint K; 0 <= K < graphs(n); log(D, n, K) == log(E, n, flip(K, n, T)))
      && isReplacement(F, D, hosts, n, k, gamma) && outweighs(gamma, D, hosts, n, k, 5); }
  // Every feature of F is an indicator whose pattern is isomorphic to H, on k vertices.
  static model boolean usesOnly(\seq<\seq<\bigint>> F, \bigint H, \bigint k) {
    return (\forall \bigint r; 0 <= r < F.length; isIndicator(F[r]) && order(F[r]) == k
        && induced(pattern(F[r]), k, H, k)); }
  // If H falls under case T, the reduction reaches a model of polynomial size with H alone.
  static model boolean theorem4Size(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint H,
      \bigint k) {
    return isHard(E, G, n, alpha, T) && 0 <= alpha && 3 <= k && induced(T, 3, H, k)
      ==> (\exists \seq<\seq<\bigint>> F, D; (\exists \seq<\bigint> hosts; (\exists \bigint gamma;
        isReduction(F, D, E, hosts, n, k, gamma, T) && usesOnly(F, H, k)
          && N(hosts, n, k) <= n + k * (9 * n * n * n) && F.length <= (k + 2) * (9 * n * n * n)
          && gamma <= 9 * n * n * n * (alpha - beta(n, alpha) + 1) + C(n) + q(k, 3) + 6
          && weightsWithin(F, 2 * gamma + alpha - beta(n, alpha))))); }
  // From the Z of the model that the reduction reaches, the decoder reads the number of perfect matchings of G.
  static model boolean theorem4(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E,
      \seq<\bigint> hosts, \bigint k, \bigint gamma, \bigint m, \bigint alpha, \bigint e, \bigint S, \bigint X,
      \bigint G, \bigint n, \bigint T, \bigint s) {
    return countsMatchings(E, m, alpha, e, S, X, G, n, T) && isReduction(F, D, E, hosts, m, k, gamma, T)
      && clears(D, m, s) && clears(F, N(hosts, m, k), s)
      ==> reads(Z(F, N(hosts, m, k), s), s + shift(D, hosts, m, k, gamma) + e, matchings(G, n)); }

  // Extension 1, which is ours: Theorems 1 and 3 for every H. G is a disjoint union of cliques.
  static model boolean clustered(\bigint G, \bigint n) {
    return (\forall \bigint u, v, w; 0 <= u < w < n && 0 <= v < n; edge(G, u, v) && edge(G, v, w) ==> edge(G, u, w)); }
  static model \bigint clusterings(\bigint G, \bigint n, \bigint i) {
    return (\num_of \bigint H; 0 <= H < graphs(n); subgraph(H, G, n) && clustered(H, n) && size(H, n) == i); }
  // On any G, the digits of the matching model count its subgraphs that are unions of cliques, by their edges.
  static model boolean extension1Digits(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint s,
      \bigint i) {
    return isTwoPath(E, G, n, alpha) && 1 <= alpha && C(n) <= alpha && clears(E, n, s) && 0 <= i
      ==> digit(Z(E, n, s) / pow2(s), alpha, i) == clusterings(G, n, i) && 2 * (Z(E, n, s) % pow2(s)) <= pow2(s); }
  // H answers the NP-hard problem of case T: Cluster Deletion, or TRI-FREE.
  static model boolean solves(\bigint H, \bigint G, \bigint n, \bigint j, \bigint T) {
    return subgraph(H, G, n) && j <= size(H, n) && (byPaths(T) ? clustered(H, n) : triangleFree(H, n)); }
  static model boolean solvable(\bigint G, \bigint n, \bigint j, \bigint T) {
    return (\exists \bigint H; 0 <= H < graphs(n); solves(H, G, n, j, T)); }
  // After the reduction, an estimate of Z still decides the problem of case T.
  static model boolean extension1Estimate(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E,
      \seq<\bigint> hosts, \bigint k, \bigint gamma, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s,
      \bigint j, \bigint f, \bigint z) {
    return isHard(E, G, n, alpha, T) && isReduction(F, D, E, hosts, n, k, gamma, T) && clears(D, n, s)
      && clears(F, N(hosts, n, k), s) && estimates(z, Z(F, N(hosts, n, k), s), f, n, alpha)
      ==> (solvable(G, n, j, T) <==> pow2(s + shift(D, hosts, n, k, gamma) + j * alpha) <= z * f); }
  // After the reduction one draw, cut down to the old vertices, solves the problem with probability at least 2^-t.
  static model boolean extension1Sample(\seq<\bigint> p, \seq<\seq<\bigint>> F, \seq<\seq<\bigint>> D,
      \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint k, \bigint gamma, \bigint G, \bigint n, \bigint T, \bigint s,
      \bigint j, \bigint t) {
    return isHard(E, G, n, C(n) + t + 1, T) && isReduction(F, D, E, hosts, n, k, gamma, T) && clears(D, n, s)
      && clears(F, N(hosts, n, k), s) && samples(p, F, N(hosts, n, k), s, t) && 1 <= t && 1 <= j && solvable(G, n, j, T)
      ==> total(p) <= pow2(t)
        * (\sum \bigint K; 0 <= K < p.length; solves(flip(K % graphs(n), n, T), G, n, j, T) ? p[K] : 0); }
  @*/
}
