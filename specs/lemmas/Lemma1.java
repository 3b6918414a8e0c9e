package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Lemma 1: the digits of Z count the allowed graphs. The argument also serves Lemma 5. */
public final class Lemma1 {
  /*@
  // Unfolds isHard, isCase, byPaths, d, tally, Penalties.allowed, isTriFree, weighsEdges.
  ensures Paper.lemma1(E, G, n, alpha, s, i);
  static model void lemma1(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint s, \bigint i) {
    if (isTriFree(E, G, n, alpha) && C(n) < alpha && clears(E, n, s) && 0 <= i) {
      Edges.column(n);
      digits(E, G, n, alpha, K3(), s, i);
      tallied(G, n, i, K3());
    }
  }

  // The number of allowed graphs with i edges.
  static model \bigint tally(\bigint G, \bigint n, \bigint i, \bigint T) {
    return (\num_of \bigint H; 0 <= H < graphs(n); Penalties.allowed(H, G, n, T)
          && size(H, n) == i);
  }

  // The densities below 2^e, added up.
  static model \bigint low(\seq<\seq<\bigint>> E, \bigint n, \bigint s, \bigint e) {
    return (\sum \bigint H; 0 <= H < graphs(n); part(E, n, s, e, H));
  }

  // What H adds to that sum.
  static model \bigint part(\seq<\seq<\bigint>> E, \bigint n, \bigint s, \bigint e, \bigint H) {
    return log(E, n, H) < e ? pow2(s + log(E, n, H)) : 0;
  }

  // The densities from 2^e on, added up in units of 2^e.
  static model \bigint high(\seq<\seq<\bigint>> E, \bigint n, \bigint e) {
    return (\sum \bigint H; 0 <= H < graphs(n); log(E, n, H) < e ? 0 : pow2(log(E, n, H) - e));
  }

  // The hypotheses: either model, with a positive alpha.
  static model boolean hasDigits(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s) {
    return isHard(E, G, n, alpha, T) && 0 <= n && 1 <= alpha && clears(E, n, s);
  }

  // Digit i is the tally, and the fraction is at most 1/2.
  // Unfolds hasDigits, clears, isHard, isTriFree, isTwoPath, weighsEdges.
  requires isHard(E, G, n, alpha, T) && 1 <= alpha && C(n) <= alpha && clears(E, n, s) && 0 <= i;
  ensures digit(Z(E, n, s) / pow2(s), alpha, i) == tally(G, n, i, T);
  ensures 2 * (Z(E, n, s) % pow2(s)) <= pow2(s);
  static model void digits(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s, \bigint i) {
    fraction(E, G, n, alpha, T, s);
    Integers.scale(0, i, alpha);
    split(E, G, n, alpha, T, s, i);
    noCarry(E, G, n, alpha, T, s, i);
    tallyFits(G, n, alpha, i, T);
    readOff(Z(E, n, s), s, alpha, i, low(E, n, s, alpha * i), tally(G, n, i, T), high(E, n, alpha
          * i + alpha));
  }

  // A number of this form has that digit.
  requires 0 <= s && 0 <= alpha && 0 <= alpha * i && 0 <= below < pow2(s + alpha * i);
  requires 0 <= here < pow2(alpha) && 0 <= above;
  requires z == below + pow2(s + alpha * i) * here + pow2(s + alpha * i + alpha) * above;
  ensures digit(z / pow2(s), alpha, i) == here;
  static model void readOff(
      \bigint z, \bigint s, \bigint alpha, \bigint i, \bigint below, \bigint here, \bigint above) {
    Exponents.add(s, alpha * i);
    Exponents.add(s + alpha * i, alpha);
    quotients(z, pow2(s), pow2(alpha * i), pow2(alpha), below, here, above);
    Integers.digitOf(z / pow2(s), alpha, i, z / pow2(s) / pow2(alpha * i));
  }

  // The same in any bases.
  requires 0 < unit && 0 < place && 0 <= below < unit * place && 0 <= here < base && 0 <= above;
  requires z == below + unit * place * here + unit * place * base * above;
  ensures z / unit / place % base == here;
  static model void quotients(\bigint z, \bigint unit, \bigint place, \bigint base, \bigint below,
      \bigint here, \bigint above) {
    \bigint top = here + base * above;
    Integers.scale(0, base, above);
    Integers.scale(0, place, top);
    Integers.divide(below, unit);
    Integers.quotientBelow(below, unit, place);
    Integers.quotient(z, unit, below / unit + place * top, below % unit);
    Integers.quotient(z / unit, place, top, below / unit);
    Integers.quotient(top, base, above, here);
  }

  // Z is the lower densities, digit i in its place, and a multiple of the next place.
  // Unfolds Z, low, high, tally.
  requires hasDigits(E, G, n, alpha, T, s) && 0 <= i;
  ensures 0 <= low(E, n, s, alpha * i) && 0 <= tally(G, n, i, T)
      && 0 <= high(E, n, alpha * i + alpha);
  ensures Z(E, n, s) == low(E, n, s, alpha * i) + pow2(s + alpha * i) * tally(G, n, i, T)
      + pow2(s + alpha * i + alpha) * high(E, n, alpha * i + alpha);
  static model void split(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s, \bigint i) {
    \bigint e = alpha * i;
    \bigint below = 0;
    \bigint here = 0;
    \bigint above = 0;
    loop_invariant 0 <= below && below == (\sum \bigint K; 0 <= K < H; part(E, n, s, e, K));
    loop_invariant 0 <= here && here
        == (\num_of \bigint K; 0 <= K < H; Penalties.allowed(K, G, n, T) && size(K, n) == i);
    loop_invariant 0 <= above && above == (\sum \bigint K; 0 <= K < H; log(E, n, K) < e + alpha ? 0
          : pow2(log(E, n, K) - (e + alpha)));
    loop_invariant (\sum \bigint K; 0 <= K < H; pow2(s + log(E, n, K)))
        == below + pow2(s + e) * here + pow2(s + e + alpha) * above;
    for (\bigint H = 0; H < graphs(n); H++) {
      placed(E, G, n, alpha, T, s, i, H);
      if (log(E, n, H) < e) {
        below += part(E, n, s, e, H);
      } else if (log(E, n, H) == e) {
        here++;
      } else {
        Exponents.add(s + e + alpha, log(E, n, H) - (e + alpha));
        above += pow2(log(E, n, H) - (e + alpha));
      }
    }
  }

  // Each density lies in digit i, in a lower one or the fraction, or in a higher one.
  // Unfolds hasDigits, clears, part.
  requires hasDigits(E, G, n, alpha, T, s) && 0 <= i && 0 <= H < graphs(n);
  ensures 0 <= s && 1 <= alpha && 0 <= alpha * i && 0 <= s + log(E, n, H) && 0 <= C(n);
  ensures 0 <= part(E, n, s, alpha * i, H);
  ensures part(E, n, s, alpha * i, H) == (log(E, n, H) < alpha * i ? pow2(s + log(E, n, H)) : 0);
  ensures !Penalties.allowed(H, G, n, T) ? log(E, n, H) < -C(n) : i < size(H, n) ? alpha * i + alpha
      <= log(E, n, H) : i == size(H, n) ? log(E, n, H) == alpha * i : i - 1 == size(H, n) ? 0
      <= log(E, n, H) && log(E, n, H) == alpha * i - alpha : 0 <= log(E, n, H) < alpha * i - alpha;
  static model void placed(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T,
      \bigint s, \bigint i, \bigint H) {
    Penalties.density(E, G, n, alpha, T, H);
    Exponents.positive(s + log(E, n, H));
    multiples(alpha, i, size(H, n));
  }

  // How alpha j compares with alpha i.
  requires 1 <= alpha && 0 <= i && 0 <= j;
  ensures 0 <= alpha * i && 0 <= alpha * j && (i < j ==> alpha * i + alpha <= alpha * j);
  ensures (j == i - 1 ==> alpha * j == alpha * i - alpha)
      && (j < i - 1 ==> alpha * j < alpha * i - alpha);
  static model void multiples(\bigint alpha, \bigint i, \bigint j) {
    if (i < j) {
      Integers.scale(i + 1, j, alpha);
    } else if (j < i - 1) {
      Integers.scale(j + 2, i, alpha);
    }
  }

  // The penalised graphs add up to at most 1/2, and the others to an integer.
  // Unfolds hasDigits, clears.
  requires hasDigits(E, G, n, alpha, T, s);
  ensures 2 * (Z(E, n, s) % pow2(s)) <= pow2(s);
  static model void fraction(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s) {
    split(E, G, n, alpha, T, s, 0);
    penalised(E, G, n, alpha, T, s);
    Exponents.add(s, alpha);
    \bigint above = pow2(alpha) * high(E, n, alpha);
    Integers.scale(0, pow2(alpha), high(E, n, alpha));
    Integers.quotient(Z(E, n, s), pow2(s), tally(G, n, 0, T) + above, low(E, n, s, 0));
  }

  // There are 2^C graphs, and a penalised one has a density of at most 2^-(C + 1).
  // Unfolds low, hasDigits.
  requires hasDigits(E, G, n, alpha, T, s);
  ensures 2 * low(E, n, s, 0) <= pow2(s);
  static model void penalised(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s) {
    Edges.someGraph(n);
    Exponents.positive(s);
    \bigint most = s <= C(n) ? 0 : pow2(s - C(n) - 1);
    loop_invariant (\sum \bigint K; 0 <= K < H; part(E, n, s, 0, K)) <= H * most;
    for (\bigint H = 0; H < graphs(n); H++) {
      placed(E, G, n, alpha, T, s, 0, H);
      Exponents.grows(log(E, n, H) < 0 ? s + log(E, n, H) : s - C(n) - 1, s - C(n) - 1);
    }
    if (C(n) < s) {
      Exponents.add(C(n), s - C(n) - 1);
      Exponents.twice(s - 1);
    }
  }

  // All that lies below digit i adds at most 3/4 to it. Of the graphs 2m and 2m + 1,
  // at most one has
  // i - 1 edges; so this holds even if alpha is only C, as in Lemma 5.
  // Unfolds hasDigits, clears.
  requires hasDigits(E, G, n, alpha, T, s) && C(n) <= alpha && 0 <= i;
  ensures 4 * low(E, n, s, alpha * i) <= 3 * pow2(s + alpha * i) && 1 <= pow2(s + alpha * i);
  static model void noCarry(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s, \bigint i) {
    Exponents.positive(s + alpha * i);
    if (i == 0) {
      penalised(E, G, n, alpha, T, s);
    } else {
      \bigint under = s + alpha * i - alpha;
      Integers.scale(1, i, alpha);
      lowerDigits(E, G, n, alpha, T, s, i);
      Exponents.add(alpha, under);
      Exponents.grows(n < 2 ? 1 : C(n), alpha);
      Exponents.twice(0);
      Integers.scale(n < 2 ? 2 : pow2(C(n)), pow2(alpha), pow2(under));
    }
  }

  // In units of digit i - 1, each pair adds at most 3/2.
  // Unfolds low, hasDigits.
  requires hasDigits(E, G, n, alpha, T, s) && 1 <= i;
  ensures 4 * low(E, n, s, alpha * i) <= 3 * (n < 2 ? 2 : pow2(C(n))) * pow2(s + alpha * i - alpha);
  static model void lowerDigits(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s, \bigint i) {
    \bigint unit = pow2(s + alpha * i - alpha);
    halves(n);
    if (n < 2) {
      lowerPart(E, G, n, alpha, T, s, i, 0);
    } else {
      loop_invariant 2 * (\sum \bigint K; 0 <= K < 2 * m; part(E, n, s, alpha * i, K))
          <= 3 * m * unit;
      for (\bigint m = 0; m < pow2(C(n) - 1); m++) {
        Subgraphs.paired(m, n);
        lowerPart(E, G, n, alpha, T, s, i, 2 * m);
        lowerPart(E, G, n, alpha, T, s, i, 2 * m + 1);
      }
    }
  }

  // A graph adds at most one such unit, and at most half of one unless it has i - 1 edges.
  requires hasDigits(E, G, n, alpha, T, s) && 1 <= i && 0 <= H < graphs(n);
  ensures 0 <= part(E, n, s, alpha * i, H) <= pow2(s + alpha * i - alpha);
  ensures size(H, n) != i - 1 ==> 2 * part(E, n, s, alpha * i, H) <= pow2(s + alpha * i - alpha);
  static model void lowerPart(\seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T,
      \bigint s, \bigint i, \bigint H) {
    placed(E, G, n, alpha, T, s, i, H);
    Integers.scale(1, i, alpha);
    Exponents.positive(s + alpha * i - alpha);
    if (log(E, n, H) < alpha * i) {
      Exponents.grows(s + log(E, n, H), s + alpha * i - alpha);
    }
  }

  // There is one graph, or else they come in pairs.
  requires 0 <= n;
  ensures graphs(n) == pow2(C(n)) && 1 <= pow2(C(n) - 1);
  ensures n < 2 ? graphs(n) == 1 : graphs(n) == 2 * pow2(C(n) - 1) && 1 <= C(n);
  static model void halves(\bigint n) {
    Edges.someGraph(n);
    Edges.column(0);
    Edges.columns(n < 2 ? n : 2, n);
    Exponents.twice(C(n) - 1);
    Exponents.positive(C(n) - 1);
  }

  // At most one graph of each pair has i edges, so the tally fits in a digit.
  // Unfolds tally.
  requires 0 <= n && 1 <= alpha && C(n) <= alpha;
  ensures 0 <= tally(G, n, i, T) < pow2(alpha);
  static model void tallyFits(\bigint G, \bigint n, \bigint alpha, \bigint i, \bigint T) {
    halves(n);
    Exponents.grows(n < 2 ? 0 : C(n) - 1, alpha);
    Exponents.twice(0);
    if (2 <= n) {
      loop_invariant 0 <= (\num_of \bigint K; 0 <= K < 2 * m; Penalties.allowed(K, G, n, T)
            && size(K, n) == i) <= m;
      for (\bigint m = 0; m < pow2(C(n) - 1); m++) {
        Subgraphs.paired(m, n);
      }
    }
  }

  // The tally is d_i, or the number of disjoint unions of cliques.
  // Unfolds tally, Penalties.allowed, d, clusterings.
  ensures tally(G, n, i, T) == (byPaths(T) ? clusterings(G, n, i) : d(G, n, i));
  static model void tallied(\bigint G, \bigint n, \bigint i, \bigint T) {
    loop_invariant (\num_of \bigint K; 0 <= K < H; Penalties.allowed(K, G, n, T) && size(K, n) == i)
        == (byPaths(T) ? (\num_of \bigint K; 0 <= K < H; subgraph(K, G, n) && clustered(K, n)
          && size(K, n) == i) : (\num_of \bigint K; 0 <= K < H; subgraph(K, G, n)
          && triangleFree(K, n) && size(K, n) == i));
    for (\bigint H = 0; H < graphs(n); H++) {}
  }

  // If no allowed graph has more than i edges, Z is digit i and at most 3/4 of its unit.
  // Unfolds high, hasDigits.
  requires hasDigits(E, G, n, alpha, T, s) && C(n) <= alpha && 0 <= i;
  requires (\forall \bigint H; 0 <= H < graphs(n); Penalties.allowed(H, G, n, T)
        ==> size(H, n) <= i);
  ensures 0 <= s && 0 <= alpha * i && 1 <= pow2(s + alpha * i);
  ensures 0 <= 4 * (Z(E, n, s) - tally(G, n, i, T) * pow2(s + alpha * i))
      <= 3 * pow2(s + alpha * i);
  static model void topDigit(
      \seq<\seq<\bigint>> E, \bigint G, \bigint n, \bigint alpha, \bigint T, \bigint s, \bigint i) {
    \bigint e = alpha * i + alpha;
    split(E, G, n, alpha, T, s, i);
    noCarry(E, G, n, alpha, T, s, i);
    halves(n);
    placed(E, G, n, alpha, T, s, i, 0);
    loop_invariant 0 == (\sum \bigint K; 0 <= K < H; log(E, n, K) < e ? 0 : pow2(log(E, n, K) - e));
    for (\bigint H = 0; H < graphs(n); H++) {
      placed(E, G, n, alpha, T, s, i, H);
    }
  }
  @*/

  private Lemma1() {}
}
