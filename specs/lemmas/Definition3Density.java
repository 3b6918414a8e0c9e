package ergm.lemmas;

/*@ model import static ergm.lemmas.Paper.*; @*/

/** Definition 3: the density of a new graph K, by the number of its gadgets that are broken. */
public final class Definition3Density {
  /*@
  // Feature r has a gadget, and one of its heavy indicators fails in K.
  static model boolean isBroken(
      \seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint K, \bigint r) {
    return 0 <= hosts[r] && !Definition3Gadget.intact(F, start(E, hosts, r), E[r], K);
  }

  static model \bigint broken(
      \seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint K, \bigint end) {
    return (\num_of \bigint r; 0 <= r < end; isBroken(F, E, hosts, K, r));
  }

  // With none broken, K has the density of its old graph H, times that of the heavy indicators.
  // Unfolds log, broken, Definition3Gadget.logBefore.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma);
  requires Extensions.agree(K, H, n) && broken(F, E, hosts, K, E.length) == 0;
  ensures log(F, M, K) == log(E, n, H) + 2 * gamma * heavy(E, hosts);
  static model void unbroken(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint M, \bigint K, \bigint H) {
    Definition3Layout.whole(F, E, hosts, n, k, gamma);
    Definition3Layout.ends(E, hosts, n, k);
    noneBroken(F, E, hosts, K, E.length);
    loop_invariant Definition3Gadget.logBefore(F, M, K, start(E, hosts, r))
      == Definition3Gadget.logBefore(E, n, H, r)
        + 2 * gamma * Definition3Layout.heavyBefore(E, hosts, r);
    for (\bigint r = 0; r < E.length; r++) {
      addsOld(F, E, hosts, n, k, gamma, M, K, H, r);
    }
  }

  // In any K, the heavy indicators lose 2 gamma for each broken gadget. The rest give at most w+.
  // Unfolds log, broken, Definition3Gadget.logBefore.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= gamma;
  ensures log(F, M, K) <= wPlus(E)
    + 2 * gamma * (heavy(E, hosts) - broken(F, E, hosts, K, E.length));
  static model void atMost(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint M, \bigint K) {
    Definition3Layout.whole(F, E, hosts, n, k, gamma);
    Definition3Layout.ends(E, hosts, n, k);
    loop_invariant Definition3Gadget.logBefore(F, M, K, start(E, hosts, r))
      <= Definition3Layout.positiveBefore(E, r)
        + 2 * gamma * (Definition3Layout.heavyBefore(E, hosts, r) - broken(F, E, hosts, K, r));
    for (\bigint r = 0; r < E.length; r++) {
      addsAtMost(F, E, hosts, n, k, gamma, M, K, r);
    }
  }

  // All heavy indicators hold exactly if no gadget is broken.
  // Unfolds allHeavyHold, isBroken.
  ensures allHeavyHold(F, E, hosts, K) == (broken(F, E, hosts, K, E.length) == 0);
  static model void allHeavy(
      \seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint K) {
    noneBroken(F, E, hosts, K, E.length);
    for (\bigint r = 0; r < E.length; r++) {
      intactFrom(F, start(E, hosts, r), E[r], K);
      assert isBroken(F, E, hosts, K, r) == (0 <= hosts[r] && !(\forall \bigint p;
        start(E, hosts, r) <= p <= start(E, hosts, r) + order(E[r]); holds(F[p], K)));
    }
  }

  // The same of one gadget, which starts at feature first.
  // Unfolds Definition3Gadget.intact, Definition3Gadget.step.
  ensures Definition3Gadget.intact(F, first, f, K)
    == (\forall \bigint p; first <= p <= first + order(f); holds(F[p], K));
  static model void intactFrom(
      \seq<\seq<\bigint>> F, \bigint first, \seq<\bigint> f, \bigint K) {
    if (Definition3Gadget.intact(F, first, f, K)) {
      for (\bigint p = first; p < first + order(f) + 1; p++) {
        assert holds(Definition3Gadget.step(F, first, p - first), K);
        assert holds(F[p], K);
      }
    }
  }

  // Unfolds broken.
  requires 0 <= end;
  ensures broken(F, E, hosts, K, end) == 0
    <==> (\forall \bigint r; 0 <= r < end; !isBroken(F, E, hosts, K, r));
  static model void noneBroken(
      \seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts, \bigint K, \bigint end) {
    loop_invariant 0 <= broken(F, E, hosts, K, i);
    loop_invariant broken(F, E, hosts, K, i) == 0
      <==> (\forall \bigint r; 0 <= r < i; !isBroken(F, E, hosts, K, r));
    for (\bigint i = 0; i < end; i++) {}
  }

  // Unfolds isBroken, term, Definition3Gadget.logBefore.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= r < E.length;
  requires Extensions.agree(K, H, n) && !isBroken(F, E, hosts, K, r);
  ensures Definition3Gadget.logBefore(F, M, K, start(E, hosts, r + 1))
      - 2 * gamma * Definition3Layout.heavyBefore(E, hosts, r + 1)
    == Definition3Gadget.logBefore(F, M, K, start(E, hosts, r))
      - 2 * gamma * Definition3Layout.heavyBefore(E, hosts, r) + term(E[r], n, H);
  static model void addsOld(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint M, \bigint K, \bigint H, \bigint r) {
    Definition3Layout.feature(F, E, hosts, n, k, gamma, r);
    Definition3Layout.next(E, hosts, n, k, r);
    Extensions.holdsAlike(E[r], n, K, H, n);
    if (0 <= hosts[r]) {
      Definition3Gadget.adds(F, start(E, hosts, r), E[r], hosts[r], k,
        Definition3Layout.first(hosts, n, k, r), gamma, M, K, start(E, hosts, r + 1));
      Products.distribute(2 * gamma, Definition3Layout.heavyBefore(E, hosts, r + 1),
        Definition3Layout.heavyBefore(E, hosts, r), order(E[r]) + 1);
    }
  }

  // Unfolds isBroken, broken, term, Definition3Gadget.logBefore.
  requires isIndicators(E, n) && isReplacement(F, E, hosts, n, k, gamma) && 0 <= r < E.length;
  requires 0 <= gamma;
  ensures Definition3Gadget.logBefore(F, M, K, start(E, hosts, r + 1))
      - Definition3Layout.positiveBefore(E, r + 1)
      - 2 * gamma * (Definition3Layout.heavyBefore(E, hosts, r + 1) - broken(F, E, hosts, K, r + 1))
    <= Definition3Gadget.logBefore(F, M, K, start(E, hosts, r))
      - Definition3Layout.positiveBefore(E, r)
      - 2 * gamma * (Definition3Layout.heavyBefore(E, hosts, r) - broken(F, E, hosts, K, r));
  static model void addsAtMost(\seq<\seq<\bigint>> F, \seq<\seq<\bigint>> E, \seq<\bigint> hosts,
      \bigint n, \bigint k, \bigint gamma, \bigint M, \bigint K, \bigint r) {
    Definition3Layout.feature(F, E, hosts, n, k, gamma, r);
    Definition3Layout.next(E, hosts, n, k, r);
    \bigint held = hosts[r] < 0 ? 0 : isBroken(F, E, hosts, K, r) ? order(E[r]) : order(E[r]) + 1;
    if (0 <= hosts[r]) {
      Definition3Gadget.adds(F, start(E, hosts, r), E[r], hosts[r], k,
        Definition3Layout.first(hosts, n, k, r), gamma, M, K, start(E, hosts, r + 1));
    }
    assert Definition3Gadget.logBefore(F, M, K, start(E, hosts, r + 1))
      - Definition3Gadget.logBefore(F, M, K, start(E, hosts, r))
      <= 2 * gamma * held + (0 < weight(E[r]) ? weight(E[r]) : 0);
    Products.distribute(2 * gamma,
      Definition3Layout.heavyBefore(E, hosts, r + 1) - broken(F, E, hosts, K, r + 1),
      Definition3Layout.heavyBefore(E, hosts, r) - broken(F, E, hosts, K, r), held);
  }
  @*/

  private Definition3Density() {}
}
