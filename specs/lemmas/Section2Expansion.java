package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Section 2: every model is a model of indicators. */
public final class Section2Expansion {
  /*@
  // Indicators are kept. A count gives one for each set t of vertices and each labelled copy Q.
  // Unfolds isModel.
  ensures Paper.section2Expands(E, n);
  static model void section2Expands(\seq<\seq<\bigint>> E, \bigint n) {
    if (isModel(E, n)) {
      \seq<\seq<\bigint>> D = \seq.<\seq<\bigint>>empty();
      started(D, E, n);
      loop_invariant expands(D, E, n, r, 0, 0);
      for (\bigint r = 0; r < E.length; r++) {
        if (isIndicator(E[r])) {
          kept(D, E, n, r);
          D = D.append(E[r]);
        } else {
          allSets(D, E, n, r);
          \seq<\seq<\bigint>> more = (\choose \seq<\seq<\bigint>> Y; true;
            expands(Y, E, n, r + 1, 0, 0));
          D = more;
        }
      }
      finished(D, E, n);
    }
  }

  // ---- The state of the construction, when it has come to feature r, list t and graph Q

  // What the indicators so far earn in H.
  static model \bigint earned(
      \seq<\seq<\bigint>> E, \bigint n, \bigint H, \bigint r, \bigint t, \bigint Q) {
    return (\sum \bigint i; 0 <= i < r; term(E[i], n, H))
      + weight(E[r]) * Section2Counts.indicators(pattern(E[r]), order(E[r]), H, n, t)
      + weight(E[r]) * Section2Counts.copies(pattern(E[r]), order(E[r]), H, n, t, Q);
  }

  // The number of candidates so far.
  static model \bigint tried(\seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t, \bigint Q) {
    return t * graphs(order(E[r])) + Q + (\sum \bigint i; 0 <= i < r;
      isIndicator(E[i]) ? 1 : power(n, order(E[i])) * graphs(order(E[i])));
  }

  // The feature f has the weight of one in E, and an isomorphic pattern.
  static model boolean comesFrom(\seq<\bigint> f, \seq<\seq<\bigint>> E) {
    return (\exists \bigint r; 0 <= r < E.length; weight(f) == weight(E[r])
      && order(f) == order(E[r]) && induced(pattern(f), order(E[r]), pattern(E[r]), order(E[r])));
  }

  static model boolean allFrom(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n) {
    return (\forall \bigint i; 0 <= i < D.length;
      isFeature(D[i], n) && isIndicator(D[i]) && comesFrom(D[i], E));
  }

  // D holds the indicators so far.
  static model boolean expands(
      \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t, \bigint Q) {
    return allFrom(D, E, n) && D.length <= tried(E, n, r, t, Q)
      && (\forall \bigint H; 0 <= H < graphs(n); log(D, n, H) == earned(E, n, H, r, t, Q));
  }

  // Feature r of E is a count.
  static model boolean isCount(\seq<\seq<\bigint>> E, \bigint n, \bigint r) {
    return 0 <= n && 0 <= r < E.length && isFeature(E[r], n) && !isIndicator(E[r]);
  }

  // Unfolds isCount, isFeature, isIndicator.
  requires isCount(E, n, r);
  ensures 0 <= n && 0 <= r < E.length && !isIndicator(E[r]) && 0 < order(E[r]);
  ensures 0 <= pattern(E[r]) < graphs(order(E[r])) && 0 <= power(n, order(E[r]));
  static model void aCount(\seq<\seq<\bigint>> E, \bigint n, \bigint r) {
    Embeddings.lists(n, order(E[r]));
  }

  // f is the indicator of Q on the list t, with the weight and the order of the count g.
  static model boolean places(\seq<\bigint> f, \seq<\bigint> g, \bigint n, \bigint t, \bigint Q) {
    return f.length == 3 + order(g) && weight(f) == weight(g) && pattern(f) == Q
      && order(f) == order(g)
      && (\forall \bigint i; 0 <= i < order(g); vertex(f, i) == entry(t, n, i));
  }

  // ---- The steps, which the kernel's check of an expansion takes as well

  // Unfolds expands, allFrom, tried, earned, log, Section2Counts.indicators, Section2Counts.copies.
  requires D.length == 0;
  ensures expands(D, E, n, 0, 0, 0);
  static model void started(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n) {}

  // Unfolds expands, allFrom, comesFrom, tried, isExpansion, isIndicators, isModel.
  requires 0 <= n && expands(D, E, n, E.length, 0, 0);
  ensures isExpansion(D, E, n);
  static model void finished(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n) {
    for (\bigint H = 0; H < graphs(n); H++) {
      earnedByFeature(E, n, H, 0);
      assert log(D, n, H) == log(E, n, H);
    }
  }

  // Unfolds earned, log, Section2Counts.indicators, Section2Counts.copies.
  requires 0 <= r;
  ensures earned(E, n, H, r + 1, 0, 0) == earned(E, n, H, r, 0, 0) + term(E[r], n, H);
  ensures earned(E, n, H, E.length, 0, 0) == log(E, n, H);
  static model void earnedByFeature(\seq<\seq<\bigint>> E, \bigint n, \bigint H, \bigint r) {}

  // Unfolds log.
  ensures log(D.append(f), n, H) == log(D, n, H) + term(f, n, H);
  static model void appended(\seq<\seq<\bigint>> D, \seq<\bigint> f, \bigint n, \bigint H) {
    loop_invariant (\sum \bigint r; 0 <= r < m; term(D.append(f)[r], n, H))
      == (\sum \bigint r; 0 <= r < m; term(D[r], n, H));
    for (\bigint m = 0; m < D.length; m++) {}
  }

  // Unfolds allFrom, comesFrom.
  requires allFrom(D, E, n) && 0 <= r < E.length && isFeature(f, n) && isIndicator(f);
  requires weight(f) == weight(E[r]) && order(f) == order(E[r]);
  requires induced(pattern(f), order(E[r]), pattern(E[r]), order(E[r]));
  ensures allFrom(D.append(f), E, n);
  static model void oneMore(
      \seq<\seq<\bigint>> D, \seq<\bigint> f, \seq<\seq<\bigint>> E, \bigint n, \bigint r) {}

  // Unfolds tried.
  requires 0 <= r;
  ensures tried(E, n, r, t, Q + 1) == tried(E, n, r, t, Q) + 1;
  ensures tried(E, n, r, t + 1, 0) == tried(E, n, r, t, graphs(order(E[r])));
  ensures tried(E, n, r + 1, 0, 0) == (isIndicator(E[r])
    ? tried(E, n, r, 0, 0) + 1 : tried(E, n, r, power(n, order(E[r])), 0));
  static model void oneTry(\seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t, \bigint Q) {}

  // An indicator is kept.
  // Unfolds expands, isFeature.
  requires 0 <= r < E.length && isFeature(E[r], n) && isIndicator(E[r]);
  requires expands(D, E, n, r, 0, 0);
  ensures expands(D.append(E[r]), E, n, r + 1, 0, 0);
  static model void kept(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r) {
    Embeddings.reflexive(pattern(E[r]), order(E[r]));
    oneMore(D, E[r], E, n, r);
    oneTry(E, n, r, 0, 0);
    for (\bigint H = 0; H < graphs(n); H++) {
      appended(D, E[r], n, H);
      earnedByFeature(E, n, H, r);
      assert log(D.append(E[r]), n, H) == earned(E, n, H, r + 1, 0, 0);
    }
  }

  // Unfolds earned, isNeeded, Section2Counts.copies.
  requires 0 <= Q;
  ensures earned(E, n, H, r, t, Q + 1) == earned(E, n, H, r, t, Q)
    + (isNeeded(E[r], n, t, Q) && embeds(Q, order(E[r]), H, n, t) ? weight(E[r]) : 0);
  static model void earnedByCopy(
      \seq<\seq<\bigint>> E, \bigint n, \bigint H, \bigint r, \bigint t, \bigint Q) {}

  // The count g needs an indicator of Q on the list t.
  static model boolean isNeeded(\seq<\bigint> g, \bigint n, \bigint t, \bigint Q) {
    return increasing(t, n, order(g)) && induced(Q, order(g), pattern(g), order(g));
  }

  // Unfolds places, isFeature, isIndicator, increasing.
  requires 0 <= n && 0 <= order(g) && 0 <= t < power(n, order(g)) && 0 <= Q < graphs(order(g));
  requires increasing(t, n, order(g)) && places(f, g, n, t, Q);
  ensures isFeature(f, n) && isIndicator(f);
  ensures weight(f) == weight(g) && pattern(f) == Q && order(f) == order(g);
  static model void placed(\seq<\bigint> f, \seq<\bigint> g, \bigint n, \bigint t, \bigint Q) {
    Embeddings.entries(t, n, order(g));
  }

  // Unfolds places, isIndicator, increasing, term, holds, embeds.
  requires increasing(t, n, order(g)) && places(f, g, n, t, Q);
  ensures term(f, n, H) == (embeds(Q, order(g), H, n, t) ? weight(g) : 0);
  static model void placedTerm(
      \seq<\bigint> f, \seq<\bigint> g, \bigint n, \bigint t, \bigint Q, \bigint H) {}

  // An indicator that is needed is added.
  // Unfolds expands, isNeeded.
  requires isCount(E, n, r) && 0 <= t < power(n, order(E[r])) && 0 <= Q < graphs(order(E[r]));
  requires expands(D, E, n, r, t, Q) && isNeeded(E[r], n, t, Q) && places(f, E[r], n, t, Q);
  ensures expands(D.append(f), E, n, r, t, Q + 1);
  static model void added(\seq<\seq<\bigint>> D, \seq<\bigint> f, \seq<\seq<\bigint>> E,
      \bigint n, \bigint r, \bigint t, \bigint Q) {
    aCount(E, n, r);
    placed(f, E[r], n, t, Q);
    oneMore(D, f, E, n, r);
    oneTry(E, n, r, t, Q);
    for (\bigint H = 0; H < graphs(n); H++) {
      appended(D, f, n, H);
      placedTerm(f, E[r], n, t, Q, H);
      earnedByCopy(E, n, H, r, t, Q);
      assert log(D.append(f), n, H) == earned(E, n, H, r, t, Q + 1);
    }
  }

  // Any other is left out.
  // Unfolds expands.
  requires 0 <= r && 0 <= Q && expands(D, E, n, r, t, Q) && !isNeeded(E[r], n, t, Q);
  ensures expands(D, E, n, r, t, Q + 1);
  static model void leftOut(
      \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t, \bigint Q) {
    oneTry(E, n, r, t, Q);
    for (\bigint H = 0; H < graphs(n); H++) {
      earnedByCopy(E, n, H, r, t, Q);
      assert log(D, n, H) == earned(E, n, H, r, t, Q + 1);
    }
  }

  // Unfolds earned, Section2Counts.copies, Section2Counts.indicators.
  requires 0 <= t;
  ensures earned(E, n, H, r, t + 1, 0) == earned(E, n, H, r, t, graphs(order(E[r])));
  static model void earnedBySet(\seq<\seq<\bigint>> E, \bigint n, \bigint H, \bigint r, \bigint t) {
    \bigint P = pattern(E[r]);
    \bigint k = order(E[r]);
    distributed(weight(E[r]), Section2Counts.indicators(P, k, H, n, t + 1),
      Section2Counts.indicators(P, k, H, n, t), Section2Counts.copies(P, k, H, n, t, graphs(k)));
  }

  requires sum == a + b;
  ensures w * sum == w * a + w * b;
  static model void distributed(\bigint w, \bigint sum, \bigint a, \bigint b) {}

  // After the last graph Q comes the next list.
  // Unfolds expands.
  requires 0 <= r && 0 <= t && expands(D, E, n, r, t, graphs(order(E[r])));
  ensures expands(D, E, n, r, t + 1, 0);
  static model void nextList(
      \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t) {
    oneTry(E, n, r, t, 0);
    for (\bigint H = 0; H < graphs(n); H++) {
      earnedBySet(E, n, H, r, t);
      assert log(D, n, H) == earned(E, n, H, r, t + 1, 0);
    }
  }

  // Unfolds earned, term, Section2Counts.copies, Section2Counts.indicators.
  requires isCount(E, n, r);
  ensures earned(E, n, H, r, power(n, order(E[r])), 0) == earned(E, n, H, r + 1, 0, 0);
  static model void earnedByCount(\seq<\seq<\bigint>> E, \bigint n, \bigint H, \bigint r) {
    aCount(E, n, r);
    Section2Counts.section2Count(pattern(E[r]), order(E[r]), H, n);
    \bigint lists = power(n, order(E[r]));
    assert Section2Counts.indicators(pattern(E[r]), order(E[r]), H, n, lists)
      == count(pattern(E[r]), order(E[r]), H, n);
    assert Section2Counts.copies(pattern(E[r]), order(E[r]), H, n, lists, 0) == 0;
    assert earned(E, n, H, r + 1, 0, 0) == (\sum \bigint i; 0 <= i < r + 1; term(E[i], n, H));
    assert earned(E, n, H, r, lists, 0)
      == (\sum \bigint i; 0 <= i < r; term(E[i], n, H)) + term(E[r], n, H);
  }

  // After the last list comes the next feature, since a count is the sum of its indicators.
  // Unfolds expands.
  requires isCount(E, n, r) && expands(D, E, n, r, power(n, order(E[r])), 0);
  ensures expands(D, E, n, r + 1, 0, 0);
  static model void nextFeature(
      \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r) {
    aCount(E, n, r);
    oneTry(E, n, r, 0, 0);
    for (\bigint H = 0; H < graphs(n); H++) {
      earnedByCount(E, n, H, r);
      assert log(D, n, H) == earned(E, n, H, r + 1, 0, 0);
    }
  }

  // ---- The indicators exist

  // Unfolds places, weight, pattern, order, vertex.
  requires 0 <= order(g);
  ensures (\exists \seq<\bigint> f; places(f, g, n, t, Q));
  static model void someIndicator(\seq<\bigint> g, \bigint n, \bigint t, \bigint Q) {
    \seq<\bigint> row = \seq.<\bigint>empty().append(weight(g)).append(Q).append(order(g));
    loop_invariant row.length == 3 + j && row[0] == weight(g) && row[1] == Q && row[2] == order(g);
    loop_invariant (\forall \bigint i; 0 <= i < j; vertex(row, i) == entry(t, n, i));
    for (\bigint j = 0; j < order(g); j++) {
      oneVertex(row, entry(t, n, j));
      row = row.append(entry(t, n, j));
    }
    assert places(row, g, n, t, Q);
  }

  // Unfolds vertex.
  ensures (\forall \bigint i; 0 <= i && 3 + i <= f.length;
    vertex(f.append(v), i) == (3 + i < f.length ? vertex(f, i) : v));
  static model void oneVertex(\seq<\bigint> f, \bigint v) {}

  requires isCount(E, n, r) && 0 <= t < power(n, order(E[r])) && expands(D, E, n, r, t, 0);
  ensures (\exists \seq<\seq<\bigint>> Y; expands(Y, E, n, r, t + 1, 0));
  static model void allCopies(
      \seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r, \bigint t) {
    aCount(E, n, r);
    \seq<\seq<\bigint>> more = D;
    loop_invariant expands(more, E, n, r, t, Q);
    for (\bigint Q = 0; Q < graphs(order(E[r])); Q++) {
      if (isNeeded(E[r], n, t, Q)) {
        someIndicator(E[r], n, t, Q);
        \seq<\bigint> f = (\choose \seq<\bigint> y; true; places(y, E[r], n, t, Q));
        added(more, f, E, n, r, t, Q);
        more = more.append(f);
      } else {
        leftOut(more, E, n, r, t, Q);
      }
    }
    nextList(more, E, n, r, t);
  }

  // Unfolds isCount.
  requires 0 <= n && 0 <= r < E.length && isFeature(E[r], n) && !isIndicator(E[r]);
  requires expands(D, E, n, r, 0, 0);
  ensures (\exists \seq<\seq<\bigint>> Y; expands(Y, E, n, r + 1, 0, 0));
  static model void allSets(\seq<\seq<\bigint>> D, \seq<\seq<\bigint>> E, \bigint n, \bigint r) {
    aCount(E, n, r);
    \seq<\seq<\bigint>> more = D;
    loop_invariant expands(more, E, n, r, t, 0);
    for (\bigint t = 0; t < power(n, order(E[r])); t++) {
      allCopies(more, E, n, r, t);
      \seq<\seq<\bigint>> next = (\choose \seq<\seq<\bigint>> Y; true;
        expands(Y, E, n, r, t + 1, 0));
      more = next;
    }
    nextFeature(more, E, n, r);
  }
  @*/

  private Section2Expansion() {}
}
