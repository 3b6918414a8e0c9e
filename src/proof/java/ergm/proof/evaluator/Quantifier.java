package ergm.proof.evaluator;

import ergm.proof.evaluator.Evaluator.Code;
import ergm.proof.jml.Expr;
import ergm.proof.jml.Type;
import ergm.proof.jml.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Evaluates a quantifier by trying each value between the bounds that its range states. Where there
 * are too many, it tries the suggested values and a few more: a witness or a counterexample among
 * those decides it, and otherwise only {@link AnyOther} can.
 */
final class Quantifier implements Code {
  /** Enough for the graphs on six vertices. */
  private static final long MOST_VALUES = 1 << 15;

  private static final long FEW_VALUES = 24;

  /** A bound variable, with its least and its greatest value, or null for none. */
  private record Binder(Variable variable, int slot, Code least, Code greatest) {}

  private final Evaluator evaluator;
  private final Expr whole;
  private final boolean universal;
  private final Code range;
  private final Code body;
  private final List<Binder> binders = new ArrayList<>();

  Quantifier(Evaluator evaluator, Expr whole, List<String> slots) {
    this.evaluator = evaluator;
    this.whole = whole;
    this.universal = whole.is("\\forall");
    this.range = evaluator.compile(whole.get(0), slots);
    this.body = evaluator.compile(whole.get(1), slots);
    List<Expr> facts = new ArrayList<>(whole.get(0).conjuncts());
    if (universal && whole.get(1).is("==>")) {
      facts.addAll(whole.get(1).get(0).conjuncts());
    } else if (whole.is("\\exists") || whole.is("\\choose")) {
      facts.addAll(whole.get(1).conjuncts());
    }
    facts.addAll(facts.stream().map(this::isolated).filter(fact -> !facts.contains(fact)).toList());
    List<Expr> unset = new ArrayList<>(whole.bound().stream().map(Variable::value).toList());
    for (Variable variable : whole.bound()) {
      Expr x = variable.value();
      binders.add(
          new Binder(
              variable,
              Evaluator.slot(variable.name(), slots),
              bound(x, false, facts, unset).map(e -> evaluator.compile(e, slots)).orElse(null),
              bound(x, true, facts, unset).map(e -> evaluator.compile(e, slots)).orElse(null)));
      unset.remove(x);
    }
  }

  /** A relation such as {@code a + x < b} as {@code x < b - a}. */
  private Expr isolated(Expr fact) {
    boolean shifted =
        (fact.is("<") || fact.is("<="))
            && fact.get(0).is("+")
            && whole.bound().stream().anyMatch(x -> x.value().equals(fact.get(0).get(1)));
    return shifted
        ? Expr.formula(
            fact.text(),
            fact.get(0).get(1),
            Expr.of("-", Type.INTEGER, fact.get(1), fact.get(0).get(0)))
        : fact;
  }

  /** The first bound on x that the facts give, perhaps through variables that have no value yet. */
  private static Optional<Expr> bound(Expr x, boolean upper, List<Expr> facts, List<Expr> unset) {
    for (Expr fact : facts) {
      int side = fact.operands().indexOf(x);
      boolean less = fact.is("<") || fact.is("<=");
      boolean ordered = less || fact.is(">") || fact.is(">=");
      if (side >= 0
          && x.type().equals(Type.INTEGER)
          && (fact.is("==") || ordered && upper == (less == (side == 0)))) {
        Expr other = fact.get(1 - side);
        Optional<Expr> found =
            unset.contains(other)
                ? bound(other, upper, facts.stream().filter(f -> f != fact).toList(), unset)
                : Optional.of(other).filter(e -> e.parts().noneMatch(unset::contains));
        if (found.isPresent()) {
          return fact.is("<") || fact.is(">")
              ? found.map(e -> Expr.of(upper ? "-" : "+", Type.INTEGER, e, Expr.number(1)))
              : found;
        }
      }
    }
    return facts.stream()
        .filter(fact -> fact.is("||"))
        .findFirst()
        .flatMap(cases -> looser(x, upper, cases, facts, unset));
  }

  /** A bound that holds in both of two cases. A case that is already false needs none. */
  private static Optional<Expr> looser(
      Expr x, boolean upper, Expr cases, List<Expr> facts, List<Expr> unset) {
    List<Expr> bounds = new ArrayList<>();
    for (Expr one : cases.operands()) {
      List<Expr> known = new ArrayList<>(facts);
      known.remove(cases);
      known.addAll(one.conjuncts());
      bound(x, upper, known, unset).ifPresent(bounds::add);
    }
    if (bounds.size() < 2) {
      return Optional.empty();
    }
    Expr first = Expr.formula(upper ? ">" : "<", bounds.get(0), bounds.get(1));
    Expr bound = Expr.of("?:", Type.INTEGER, first, bounds.get(0), bounds.get(1));
    for (int i = 0; i < 2; i++) {
      for (Expr fact : cases.get(i).conjuncts()) {
        if (fact.parts().noneMatch(unset::contains)) {
          bound = Expr.of("?:", Type.INTEGER, fact, bound, bounds.get(1 - i));
        }
      }
    }
    return Optional.of(bound);
  }

  @Override
  public Object run(Object[] frame) {
    if (universal || whole.is("\\exists")) {
      return finds(0, frame) != universal;
    } else if (!whole.is("\\choose")) {
      return fold(frame);
    } else if (finds(0, frame)) {
      return frame[binders.get(0).slot()];
    }
    throw new Undecided("a choice among no values");
  }

  /** Whether there is a witness, or for {@code \forall} a counterexample. It stays in the frame. */
  private boolean finds(int level, Object[] frame) {
    if (level == binders.size()) {
      return (boolean) range.run(frame) && (boolean) body.run(frame) != universal;
    }
    Binder binder = binders.get(level);
    Object least = binder.least() == null ? null : binder.least().run(frame);
    Object greatest = binder.greatest() == null ? null : binder.greatest().run(frame);
    long count = count(least, greatest);
    List<Object> suggested = List.of();
    Undecided doubt = null;
    Optional<List<Object>> exceptions =
        count > MOST_VALUES ? exceptions(level, frame) : Optional.empty();
    if (exceptions.isPresent()) {
      suggested = exceptions.get();
      count = 0;
    } else if (count > MOST_VALUES) {
      suggested = evaluator.candidates(binder.variable());
      count = binder.variable().type().isInteger() ? FEW_VALUES : 0;
      least = least != null ? least : (Object) (-2L);
      doubt = new Undecided("too many values of " + binder.variable().name());
    }
    for (int i = -suggested.size(); i < count; i++) {
      evaluator.step();
      frame[binder.slot()] =
          i < 0 ? suggested.get(i + suggested.size()) : Values.add(least, (long) i);
      try {
        if (finds(level + 1, frame)) {
          return true;
        }
      } catch (Undecided e) {
        doubt = e;
      }
    }
    if (doubt != null) {
      throw doubt;
    }
    return false;
  }

  /** The only values that can matter, if the variable is merely compared with some. */
  private Optional<List<Object>> exceptions(int level, Object[] frame) {
    AnyOther other = new AnyOther();
    frame[binders.get(level).slot()] = other;
    try {
      return !binders.get(level).variable().type().isInteger() || finds(level + 1, frame)
          ? Optional.empty()
          : Optional.of(other.compared());
    } catch (Undecided e) {
      return Optional.empty();
    }
  }

  private static long count(Object least, Object greatest) {
    if (least == null || greatest == null) {
      return Long.MAX_VALUE;
    }
    Object gap = Values.subtract(greatest, least);
    if (Values.compare(gap, MOST_VALUES) >= 0) {
      return Long.MAX_VALUE;
    }
    return Values.compare(gap, 0L) < 0 ? 0 : (long) gap + 1;
  }

  private Object fold(Object[] frame) {
    Binder binder = binders.get(0);
    Object least = binder.least() == null ? null : binder.least().run(frame);
    long count = count(least, binder.greatest() == null ? null : binder.greatest().run(frame));
    if (count > MOST_VALUES) {
      throw new Undecided("too many values of " + binder.variable().name());
    }
    boolean product = whole.is("\\product");
    Object total = product ? 1L : 0L;
    for (long i = 0; i < count; i++) {
      evaluator.step();
      frame[binder.slot()] = Values.add(least, i);
      if ((boolean) range.run(frame)) {
        Object term = body.run(frame);
        term = term instanceof Boolean counted ? (Object) (counted ? 1L : 0L) : term;
        total = product ? Values.multiply(total, term) : Values.add(total, term);
      }
    }
    return total;
  }
}
