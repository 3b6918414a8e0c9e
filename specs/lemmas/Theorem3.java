package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Theorem 3: the witnesses hold so much probability that even a poor sampler draws them. */
public final class Theorem3 {
  /*@
  // Unfolds isHard, isCase, byPaths, isTriFree, weighsEdges, clears, samples.
  ensures Paper.theorem3(p, E, G, n, s, k, t);
  static model void theorem3(\seq<\bigint> p, \seq<\seq<\bigint>> E, \bigint G, \bigint n,
      \bigint s, \bigint k, \bigint t) {
    if (isTriFree(E, G, n, C(n) + t) && clears(E, n, s) && samples(p, E, n, s, t) && 1 <= t
          && 1 <= k && 0 < witnesses(G, n, k)) {
      \bigint alpha = C(n) + t;
      Edges.someGraph(n);
      Theorem1.witnessed(G, n, k);
      Theorem1.gap(E, G, n, alpha, K3(), s, k);
      failuresExist(G, n, k, K3());
      \seq<\bigint> failed = (\choose \seq<\bigint> marks; marksFailures(marks, G, n, k, K3()));
      fewFailures(E, G, n, alpha, s, k, failed);
      outweighs(mass(E, n, s, failed, n), Z(E, n, s), s + k * alpha - t, t);
      draws(p, E, n, s, t, failed, n);
      hitsAreWitnesses(p, failed, G, n, k);
    }
  }

  // Entry H of the list is 1 exactly if H, complemented if case T asks for it, is no solution.
  static model boolean marksFailures(
      \seq<\bigint> failed, \bigint G, \bigint n, \bigint j, \bigint T) {
    return failed.length == graphs(n) && (\forall \bigint H; 0 <= H < graphs(n);
          (failed[H] == 1) == !solves(flip(H, n, T), G, n, j, T));
  }

  // The total density of the graphs on M vertices whose part on the first n is marked.
  static model \bigint mass(
      \seq<\seq<\bigint>> F, \bigint M, \bigint s, \seq<\bigint> failed, \bigint n) {
    return (\sum \bigint K; 0 <= K < graphs(M); failed[K % graphs(n)] == 1 ? pow2(s + log(F, M, K))
          : 0);
  }

  // The sampler's total on the others.
  static model \bigint hits(\seq<\bigint> p, \seq<\bigint> failed, \bigint n) {
    return (\sum \bigint K; 0 <= K < p.length; failed[K % graphs(n)] == 1 ? 0 : p[K]);
  }

  // There is such a list.
  // Unfolds marksFailures.
  requires 0 <= n;
  ensures (\exists \seq<\bigint> failed; marksFailures(failed, G, n, j, T));
  static model void failuresExist(\bigint G, \bigint n, \bigint j, \bigint T) {
    Edges.someGraph(n);
    \seq<\bigint> failed = \seq.<\bigint>empty();
    loop_invariant failed.length == H
        && (\forall \bigint K; 0 <= K < H; (failed[K] == 1) == !solves(flip(K, n, T), G, n, j, T));
    for (\bigint H = 0; H < graphs(n); H++) {
      failed = failed.append(solves(flip(H, n, T), G, n, j, T) ? 0 : 1);
    }
    assert marksFailures(failed, G, n, j, T);
  }

  // The graphs that are no witnesses add up to at most 2^(C + (k - 1) alpha).
  // Unfolds mass, marksFailures, flip, isFlipped.
  requires isHard(E, G, n, alpha, K3()) && 0 <= n && 0 <= alpha && 0 <= s && 1 <= k;
  requires marksFailures(failed, G, n, k, K3());
  ensures alpha <= k * alpha && mass(E, n, s, failed, n) <= pow2(C(n) + s + k * alpha - alpha);
  static model void fewFailures(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha,
      \bigint s, \bigint k, \seq<\bigint> failed) {
    \bigint e = s + k * alpha - alpha;
    Edges.someGraph(n);
    Integers.scale(1, k, alpha);
    Exponents.add(C(n), e);
    \bigint most = 0;
    loop_invariant most == H * pow2(e);
    loop_invariant (\sum \bigint K; 0 <= K < H; failed[K % graphs(n)] == 1 ? pow2(s + log(E, n, K))
          : 0) <= most;
    for (\bigint H = 0; H < graphs(n); H++) {
      Integers.quotient(H, graphs(n), 0, H);
      Theorem1.apart(E, G, n, alpha, K3(), k, H);
      Exponents.grows(failed[H] == 1 ? s + log(E, n, H) : e, e);
      assert (\sum \bigint K; 0 <= K < H + 1; failed[K % graphs(n)] == 1 ? pow2(s + log(E, n, K))
          : 0) <= most + pow2(e);
      most += pow2(e);
    }
  }

  // So they are at most 2^-t of Z.
  requires 0 <= e && 0 <= t && rest <= pow2(e) && pow2(e + t) <= z;
  ensures pow2(t) * rest <= z && 1 <= z;
  static model void outweighs(\bigint rest, \bigint z, \bigint e, \bigint t) {
    Exponents.add(e, t);
    Exponents.positive(e + t);
    Integers.scale(rest, pow2(e), pow2(t));
  }

  // If the model gives the marked graphs at most 2^-t, the sampler gives the others at least 2^-t.
  // Unfolds samples.
  requires samples(p, F, M, s, t) && pow2(t) * mass(F, M, s, failed, n) <= Z(F, M, s)
      && 1 <= Z(F, M, s);
  ensures total(p) <= pow2(t) * hits(p, failed, n);
  static model void draws(\seq<\bigint> p, \seq<\seq<\bigint>> F, \bigint M, \bigint s, \bigint t,
      \seq<\bigint> failed, \bigint n) {
    distance(p, F, M, s, failed, n, Z(F, M, s), total(p));
    Exponents.positive(t);
    enough(pow2(t), total(p), Z(F, M, s), hits(p, failed, n), mass(F, M, s, failed, n),
        (\sum \bigint H; 0 <= H < graphs(M);
          abs(p[H] * Z(F, M, s) - total(p) * pow2(s + log(F, M, H)))));
  }

  // The total variation distance is at least the difference on the marked graphs.
  // Unfolds total, hits, mass, Z.
  requires p.length == graphs(M) && (\forall \bigint H; 0 <= H < p.length; 0 <= p[H]);
  ensures 0 <= total(p);
  ensures (total(p) - 2 * hits(p, failed, n)) * z + all * (Z(F, M, s) - 2 * mass(F, M, s, failed,
      n)) <= (\sum \bigint H; 0 <= H < graphs(M); abs(p[H] * z - all * pow2(s + log(F, M, H))));
  static model void distance(\seq<\bigint> p, \seq<\seq<\bigint>> F, \bigint M, \bigint s,
      \seq<\bigint> failed, \bigint n, \bigint z, \bigint all) {
    \bigint drawn = 0;
    \bigint dense = 0;
    loop_invariant 0 <= (\sum \bigint K; 0 <= K < H; p[K]);
    loop_invariant drawn == (\sum \bigint K; 0 <= K < H; p[K])
        - 2 * (\sum \bigint K; 0 <= K < H; failed[K % graphs(n)] == 1 ? 0 : p[K]);
    loop_invariant dense == (\sum \bigint K; 0 <= K < H; pow2(s + log(F, M, K)))
        - 2 * (\sum \bigint K; 0 <= K < H; failed[K % graphs(n)] == 1 ? pow2(s + log(F, M, K)) : 0);
    loop_invariant drawn * z + all * dense
        <= (\sum \bigint K; 0 <= K < H; abs(p[K] * z - all * pow2(s + log(F, M, K))));
    for (\bigint H = 0; H < graphs(M); H++) {
      \bigint density = pow2(s + log(F, M, H));
      boolean missed = failed[H % graphs(n)] == 1;
      \bigint nextDrawn = missed ? drawn + p[H] : drawn - p[H];
      \bigint nextDense = missed ? dense - density : dense + density;
      eitherSign(drawn, dense, nextDrawn, nextDense, z, all, p[H], density);
      drawn = nextDrawn;
      dense = nextDense;
    }
  }

  // An absolute value is at least the number and its negative.
  // Unfolds abs.
  requires c == a + x && e == b - y || c == a - x && e == b + y;
  ensures c * z + all * e <= a * z + all * b + abs(x * z - all * y);
  static model void eitherSign(
      \bigint a, \bigint b, \bigint c, \bigint e, \bigint z, \bigint all, \bigint x, \bigint y) {
    if (c == a + x && e == b - y) {
      assert c * z + all * e == a * z + all * b + (x * z - all * y);
    } else {
      assert c * z + all * e == a * z + all * b - (x * z - all * y);
    }
  }

  // The conclusion in plain numbers.
  requires 1 <= many && 0 <= all && 1 <= z && many * rest <= z;
  requires (all - 2 * hit) * z + all * (z - 2 * rest) <= apart
      && many * apart <= (2 * many - 4) * all * z;
  ensures all <= many * hit;
  static model void enough(
      \bigint many, \bigint all, \bigint z, \bigint hit, \bigint rest, \bigint apart) {
    Integers.scale((all - 2 * hit) * z + all * (z - 2 * rest), apart, many);
    Integers.scale(many * rest, z, all);
    if (many * hit < all) {
      Integers.scale(many * hit + 1, all, z);
    }
  }

  // In Theorem 3 the unmarked graphs are the witnesses.
  // Unfolds hits, marksFailures, flip, isFlipped, witness, solves, byPaths.
  requires marksFailures(failed, G, n, k, K3()) && p.length == graphs(n);
  ensures hits(p, failed, n) == (\sum \bigint H; 0 <= H < p.length; witness(H, G, n, k) ? p[H] : 0);
  static model void hitsAreWitnesses(
      \seq<\bigint> p, \seq<\bigint> failed, \bigint G, \bigint n, \bigint k) {
    loop_invariant (\sum \bigint K; 0 <= K < H; failed[K % graphs(n)] == 1 ? 0 : p[K])
        == (\sum \bigint K; 0 <= K < H; witness(K, G, n, k) ? p[K] : 0);
    for (\bigint H = 0; H < p.length; H++) {
      Integers.quotient(H, graphs(n), 0, H);
    }
  }
  @*/

  private Theorem3() {}
}
