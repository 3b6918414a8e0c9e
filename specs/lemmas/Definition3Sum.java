package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/**
 * Definition 3: the gadgets are independent. Score a new graph by a factor a for each intact gadget
 * and b for each broken one. The sum of the scores is then a product over the gadgets.
 */
public final class Definition3Sum {
  /*@
  static model \bigint score(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint a, \bigint b, \bigint K, \bigint end) {
    return (\product \bigint r; 0 <= r < end;
      hosts[r] < 0 ? 1 : Definition3Density.isBroken(F, E, hosts, K, r) ? b : a);
  }

  // The scores, for the gadgets before r, of the first extensions of the old graph H.
  static model \bigint scores(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint a, \bigint b, \bigint r, \bigint n, \bigint H, \bigint end) {
    return (\sum \bigint Y; 0 <= Y < end; score(F, E, hosts, a, b, H + graphs(n) * Y, r));
  }

  // One setting of a gadget's q dyads leaves it intact, and each of the others breaks it.
  static model \bigint settings(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint k,
      \bigint a, \bigint b, \bigint end) {
    return (\product \bigint r; 0 <= r < end;
      hosts[r] < 0 ? 1 : a + (pow2(q(k, order(E[r]))) - 1) * b);
  }

  // Each free dyad doubles the sum.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= H < graphs(n);
  ensures 0 <= free(E, hosts, n, k);
  ensures scores(F, E, hosts, a, b, E.length, n, H, pow2(C(N(hosts, n, k)) - C(n)))
    == pow2(free(E, hosts, n, k)) * settings(E, hosts, k, a, b, E.length);
  static model void factorises(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint H) {
    Definition3Layout.whole(F, E, hosts, n, k, gamma);
    Definition3Layout.ends(E, hosts, n, k);
    noGadget(F, E, hosts, n, k, a, b, H);
    \bigint l = n;
    \bigint spare = 0;
    loop_invariant l == Definition3Layout.first(hosts, n, k, r);
    loop_invariant 0 <= spare
      && spare == C(l) - C(n) - Definition3Layout.forcedBefore(E, hosts, k, r);
    loop_invariant scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n)))
      == pow2(spare) * settings(E, hosts, k, a, b, r);
    for (\bigint r = 0; r < E.length; r++) {
      Definition3Layout.next(E, hosts, n, k, r);
      if (hosts[r] < 0) {
        kept(F, E, hosts, n, k, a, b, H, r, pow2(C(l) - C(n)));
      } else {
        oneGadget(F, E, hosts, n, k, gamma, a, b, H, r, l);
        regrouped(E, hosts, k, a, b, r, spare, C(l + k) - C(l) - q(k, order(E[r])),
          scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n))));
        spare += C(l + k) - C(l) - q(k, order(E[r]));
        l += k;
      }
    }
  }

  // Unfolds scores, score, settings.
  ensures scores(F, E, hosts, a, b, 0, n, H, pow2(0)) == 1;
  ensures pow2(0) == 1 && settings(E, hosts, k, a, b, 0) == 1;
  static model void noGadget(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint a, \bigint b, \bigint H) {
    Exponents.twice(0);
  }

  // A kept feature changes no score.
  // Unfolds scores, score, settings.
  requires 0 <= r && hosts[r] < 0;
  ensures scores(F, E, hosts, a, b, r + 1, n, H, end) == scores(F, E, hosts, a, b, r, n, H, end);
  ensures settings(E, hosts, k, a, b, r + 1) == settings(E, hosts, k, a, b, r);
  static model void kept(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint a, \bigint b, \bigint H, \bigint r, \bigint end) {
    loop_invariant scores(F, E, hosts, a, b, r + 1, n, H, Y)
      == scores(F, E, hosts, a, b, r, n, H, Y);
    for (\bigint Y = 0; Y < end; Y++) {}
  }

  // A gadget multiplies the sum by the scores of its block, in which all but q bits are free.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= H < graphs(n);
  requires 0 <= r < E.length && 0 <= hosts[r] && l == Definition3Layout.first(hosts, n, k, r);
  ensures 0 <= q(k, order(E[r])) <= C(l + k) - C(l);
  ensures scores(F, E, hosts, a, b, r + 1, n, H, pow2(C(l + k) - C(n)))
    == scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n)))
      * (pow2(C(l + k) - C(l) - q(k, order(E[r]))) * (a + (pow2(q(k, order(E[r]))) - 1) * b));
  static model void oneGadget(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint H, \bigint r, \bigint l) {
    Definition3Layout.feature(F, E, hosts, n, k, gamma, r);
    Definition3Block.someMask(E[r], hosts[r], k, l);
    \seq<\bigint> mask = (\choose \seq<\bigint> m;
      Definition3Block.isMask(m, E[r], hosts[r], k, l));
    Definition3Block.prescribes(mask, E[r], hosts[r], k, l);
    Edges.columns(n, l);
    Edges.columns(l, l + k);
    Exponents.add(C(l) - C(n), C(l + k) - C(l));
    blockScores(mask, a, b, C(l + k) - C(l), q(k, order(E[r])));
    block(F, E, hosts, n, k, gamma, a, b, H, r, l, mask, pow2(C(l + k) - C(l)));
  }

  // The scores of the first values of a block.
  static model \bigint maskScores(\seq<\bigint> mask, \bigint a, \bigint b, \bigint bits,
      \bigint end) {
    return (\sum \bigint B; 0 <= B < end; Masks.matches(B, mask, bits) ? a : b);
  }

  // Unfolds maskScores, Masks.matching.
  requires 0 <= bits && forced == Masks.prescribed(mask, bits);
  ensures 0 <= forced <= bits;
  ensures maskScores(mask, a, b, bits, pow2(bits))
    == pow2(bits - forced) * (a + (pow2(forced) - 1) * b);
  static model void blockScores(\seq<\bigint> mask, \bigint a, \bigint b, \bigint bits,
      \bigint forced) {
    Masks.counted(mask, bits);
    Exponents.add(bits - forced, forced);
    Exponents.positive(bits);
    \bigint good = 0;
    loop_invariant good == Masks.matching(mask, bits, B);
    loop_invariant maskScores(mask, a, b, bits, B) == good * (a - b) + B * b;
    for (\bigint B = 0; B < pow2(bits); B++) {
      if (Masks.matches(B, mask, bits)) {
        good++;
      }
    }
    Products.associate(b, pow2(bits), pow2(bits - forced), pow2(forced));
  }

  // The block holds the highest bits, so each of its values repeats the sum so far.
  // Unfolds maskScores, scores.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= H < graphs(n);
  requires 0 <= r < E.length && 0 <= hosts[r] && l == Definition3Layout.first(hosts, n, k, r);
  requires Definition3Block.isMask(mask, E[r], hosts[r], k, l) && 0 <= end;
  ensures scores(F, E, hosts, a, b, r + 1, n, H, pow2(C(l) - C(n)) * end)
    == scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n)))
      * maskScores(mask, a, b, C(l + k) - C(l), end);
  static model void block(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint H, \bigint r, \bigint l,
      \seq<\bigint> mask, \bigint end) {
    \bigint before = scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n)));
    \bigint from = 0;
    loop_invariant from == pow2(C(l) - C(n)) * B;
    loop_invariant scores(F, E, hosts, a, b, r + 1, n, H, from)
      == before * maskScores(mask, a, b, C(l + k) - C(l), B);
    for (\bigint B = 0; B < end; B++) {
      \bigint c = Masks.matches(B, mask, C(l + k) - C(l)) ? a : b;
      oneValue(F, E, hosts, n, k, gamma, a, b, H, r, l, mask, B, from, c);
      Products.distribute(before, maskScores(mask, a, b, C(l + k) - C(l), B + 1),
        maskScores(mask, a, b, C(l + k) - C(l), B), c);
      from += pow2(C(l) - C(n));
    }
  }

  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= H < graphs(n);
  requires 0 <= r < E.length && 0 <= hosts[r] && l == Definition3Layout.first(hosts, n, k, r);
  requires Definition3Block.isMask(mask, E[r], hosts[r], k, l) && 0 <= B;
  requires from == pow2(C(l) - C(n)) * B && c == (Masks.matches(B, mask, C(l + k) - C(l)) ? a : b);
  ensures scores(F, E, hosts, a, b, r + 1, n, H, from + pow2(C(l) - C(n)))
    == scores(F, E, hosts, a, b, r + 1, n, H, from)
      + scores(F, E, hosts, a, b, r, n, H, pow2(C(l) - C(n))) * c;
  static model void oneValue(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint H, \bigint r, \bigint l,
      \seq<\bigint> mask, \bigint B, \bigint from, \bigint c) {
    Definition3Layout.feature(F, E, hosts, n, k, gamma, r);
    Exponents.positive(C(l) - C(n));
    oneMore(F, E, hosts, a, b, r, n, H, 0);
    loop_invariant scores(F, E, hosts, a, b, r + 1, n, H, from + Y)
      == scores(F, E, hosts, a, b, r + 1, n, H, from) + scores(F, E, hosts, a, b, r, n, H, Y) * c;
    for (\bigint Y = 0; Y < pow2(C(l) - C(n)); Y++) {
      Extensions.twice(n, l, H, Y, B, from);
      \bigint X = H + graphs(n) * Y;
      joined(F, E, hosts, n, k, gamma, a, b, r, l, mask, H + graphs(n) * (from + Y), X, B, c);
      oneMore(F, E, hosts, a, b, r, n, H, Y);
      oneMore(F, E, hosts, a, b, r + 1, n, H, from + Y);
      Products.distribute(c, scores(F, E, hosts, a, b, r, n, H, Y + 1),
        scores(F, E, hosts, a, b, r, n, H, Y), score(F, E, hosts, a, b, X, r));
    }
  }

  // Unfolds scores.
  requires 0 <= Y;
  ensures scores(F, E, hosts, a, b, r, n, H, 0) == 0;
  ensures scores(F, E, hosts, a, b, r, n, H, Y + 1)
    == scores(F, E, hosts, a, b, r, n, H, Y) + score(F, E, hosts, a, b, H + graphs(n) * Y, r);
  static model void oneMore(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint a, \bigint b, \bigint r, \bigint n, \bigint H, \bigint Y) {}

  // The earlier gadgets see only X, and gadget r only its block B.
  // Unfolds score, Definition3Density.isBroken.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma);
  requires 0 <= r < E.length && 0 <= hosts[r] && l == Definition3Layout.first(hosts, n, k, r);
  requires Definition3Block.isMask(mask, E[r], hosts[r], k, l);
  requires 0 <= X < graphs(l) && 0 <= B && K == X + graphs(l) * B;
  requires c == (Masks.matches(B, mask, C(l + k) - C(l)) ? a : b);
  ensures score(F, E, hosts, a, b, K, r + 1) == score(F, E, hosts, a, b, X, r) * c;
  static model void joined(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint r, \bigint l,
      \seq<\bigint> mask, \bigint K, \bigint X, \bigint B, \bigint c) {
    Definition3Layout.feature(F, E, hosts, n, k, gamma, r);
    Extensions.keepsOld(K, X, l, B);
    local(F, E, hosts, n, k, gamma, a, b, r, l, K, X);
    Definition3Gadget.forces(F, start(E, hosts, r), E[r], hosts[r], k, l, gamma, K);
    Definition3Block.matched(mask, E[r], hosts[r], k, l, K, X, B);
  }

  // Unfolds score, Definition3Density.isBroken.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= r <= E.length;
  requires Definition3Layout.first(hosts, n, k, r) <= l && Extensions.agree(K, X, l);
  ensures score(F, E, hosts, a, b, K, r) == score(F, E, hosts, a, b, X, r);
  measured_by r;
  static model void local(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint a, \bigint b, \bigint r, \bigint l,
      \bigint K, \bigint X) {
    if (0 < r) {
      Definition3Layout.feature(F, E, hosts, n, k, gamma, r - 1);
      Definition3Layout.next(E, hosts, n, k, r - 1);
      local(F, E, hosts, n, k, gamma, a, b, r - 1, l, K, X);
      if (0 <= hosts[r - 1]) {
        Definition3Gadget.local(F, start(E, hosts, r - 1), E[r - 1], hosts[r - 1], k,
          Definition3Layout.first(hosts, n, k, r - 1), gamma, K, X, l);
      }
    }
  }

  // The powers of two go together, and so do the settings.
  requires 0 <= r && 0 <= hosts[r] && 0 <= spare && 0 <= more;
  requires sum == pow2(spare) * settings(E, hosts, k, a, b, r);
  ensures sum * (pow2(more) * (a + (pow2(q(k, order(E[r]))) - 1) * b))
    == pow2(spare + more) * settings(E, hosts, k, a, b, r + 1);
  static model void regrouped(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint k,
      \bigint a, \bigint b, \bigint r, \bigint spare, \bigint more, \bigint sum) {
    Exponents.add(spare, more);
    nextSetting(E, hosts, k, a, b, r);
    Products.interchange(sum, pow2(spare + more), settings(E, hosts, k, a, b, r + 1), pow2(spare),
      settings(E, hosts, k, a, b, r), pow2(more), a + (pow2(q(k, order(E[r]))) - 1) * b);
  }

  // Unfolds settings.
  requires 0 <= r;
  ensures settings(E, hosts, k, a, b, 0) == 1;
  ensures hosts[r] < 0 ==> settings(E, hosts, k, a, b, r + 1) == settings(E, hosts, k, a, b, r);
  ensures 0 <= hosts[r] ==> settings(E, hosts, k, a, b, r + 1)
    == settings(E, hosts, k, a, b, r) * (a + (pow2(q(k, order(E[r]))) - 1) * b);
  static model void nextSetting(\seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint k,
      \bigint a, \bigint b, \bigint r) {
    \bigint factor = hosts[r] < 0 ? 1 : a + (pow2(q(k, order(E[r]))) - 1) * b;
    assert settings(E, hosts, k, a, b, r + 1) == settings(E, hosts, k, a, b, r) * factor;
  }
  @*/

  private Definition3Sum() {}
}
