package ergm.certify;

import ergm.exact.internal.elimination.CertificateSearch;
import ergm.exact.spi.Plan;
import ergm.graph.Graph;
import ergm.graph.SharedPartners;
import ergm.kernel.Certified;
import ergm.kernel.Checker;
import ergm.kernel.TriFreeModel;
import ergm.kernel.TwoPathModel;
import ergm.limit.BadInputException;
import ergm.limit.Budget;
import ergm.limit.Cost;
import ergm.limit.Limits;
import ergm.limit.TooLargeException;
import ergm.model.Base;
import ergm.model.Ergm;
import ergm.model.FeatureTable;
import ergm.model.IndicatorTable;
import ergm.number.Dyadic;
import ergm.number.Enclosure;
import ergm.reduction.Snub;
import ergm.units.Bits;
import ergm.units.Units;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds answers that are proved right. It searches for a certificate, and hands that to the kernel
 * with the question. Nothing here is trusted but the conversion of graphs and models to numbers.
 *
 * <p>Each method estimates its cost first, and throws {@link TooLargeException} if the budget does
 * not allow it.
 */
public final class Certifier {
  /** Past this many vertices, Snub(G) has far more indicators than the matching model. */
  private static final int MOST_SNUBBED = 40;

  /** To build, search through and check one indicator or one dyad. */
  private static final double ROW_SECONDS = 1e-6;

  private static final double ROW_BYTES = 150;

  /** The graphs that are cut off may weigh ½ together, as Lemma 1's fraction does. */
  private static final BigInteger HALF = BigInteger.ONE.negate();

  private static final String WORK = "certifying this answer";
  private static final String WOULD_FIT = "the checker takes sparse graphs and narrow models";

  private final Budget budget;

  /** A certifier under the standard budget. */
  public Certifier() {
    this(Budget.standard());
  }

  /** A certifier under this budget. */
  public Certifier(Budget budget) {
    this.budget = budget;
  }

  /** This certifier, with a time limit of at most so many seconds. */
  public Certifier within(double seconds) {
    return new Certifier(
        new Budget(
            budget.threads(),
            Math.min(seconds, budget.seconds()),
            budget.bytes(),
            budget.progress()));
  }

  /** Lemma 1 and Theorem 2: the triangle-free subgraphs. */
  public Answer<Counts> triangleFree(Graph graph) {
    return new Answer<>(subgraphs(graph, false), "Certified.subgraphs", "Lemma 1 and Theorem 2");
  }

  /** Extension 1: the subgraphs that are disjoint unions of cliques. */
  public Answer<Counts> clusters(Graph graph) {
    return new Answer<>(subgraphs(graph, true), "Certified.subgraphs", "Extension 1");
  }

  private Counts subgraphs(Graph graph, boolean byPaths) {
    int alpha = graph.size() + 1;
    int bits = Limits.PRECISION.check((long) alpha * alpha);
    BigInteger[][] rows = indicators(graph, Units.bits(BigInteger.valueOf(alpha)), byPaths);
    BigInteger[] counts =
        check(
            rows,
            graph.order(),
            bits,
            Optional.of(HALF),
            c -> Certified.subgraphs(graph.code(), graph.order(), byPaths, alpha, rows, c));
    requireAccepted(counts.length > 0);
    int length = counts.length;
    while (counts[length - 1].signum() == 0) {
      length--;
    }
    return new Counts(Arrays.asList(counts).subList(0, length));
  }

  /** Theorem 1: whether some triangle-free subgraph has k or more edges. */
  public Answer<Boolean> hasTriangleFree(Graph graph, int k) {
    return new Answer<>(decide(graph, false, k), "Certified.decide", "Theorem 1");
  }

  /** Extension 1: whether some subgraph with k or more edges is a disjoint union of cliques. */
  public Answer<Boolean> hasClusters(Graph graph, int k) {
    return new Answer<>(decide(graph, true, k), "Certified.decide", "Extension 1");
  }

  private boolean decide(Graph graph, boolean byPaths, int k) {
    int n = graph.order();
    BigInteger[][] rows = indicators(graph, TriFreeModel.alpha(n, 2), byPaths);
    int answer =
        check(
            rows,
            n,
            4,
            Optional.of(HALF),
            c -> Certified.decide(graph.code(), n, byPaths, Math.max(0, k), rows, c));
    requireAccepted(answer >= 0);
    return answer == 1;
  }

  /**
   * Lemma 5: the perfect matchings of a triangle-free graph. A small cubic graph goes through
   * Snub(G), by Lemma 2, and any other through the matching model.
   */
  public Answer<BigInteger> matchings(Graph graph) {
    if (SharedPartners.triangles(graph) > 0) {
      throw new BadInputException("Lemma 5 counts the matchings of triangle-free graphs only");
    }
    int n = graph.order();
    // The square of the count is at most the product of the degrees.
    int bits =
        5
            + IntStream.range(0, n).map(v -> BigInteger.valueOf(graph.degree(v)).bitLength()).sum()
                / 2;
    if (graph.isRegular(3) && n <= MOST_SNUBBED) {
      Snub snub = Snub.of(graph);
      BigInteger[][] rows = indicators(snub.graph(), TriFreeModel.alpha(3 * n, 1), false);
      BigInteger count =
          check(
              rows,
              3 * n,
              bits,
              Optional.of(HALF),
              c -> Certified.matchingsBySnub(graph.code(), n, snub.ports(), rows, c));
      requireAccepted(count.signum() >= 0);
      return new Answer<>(count, "Certified.matchingsBySnub", "Lemmas 2 and 5");
    }
    BigInteger[][] rows = indicators(graph, TriFreeModel.alpha(n, 1), true);
    BigInteger count =
        check(rows, n, bits, Optional.of(HALF), c -> Certified.matchings(graph.code(), n, c));
    requireAccepted(count.signum() >= 0);
    return new Answer<>(count, "Certified.matchings", "Lemma 5");
  }

  /** Bounds on the Z of a base-2 model of patterns, with upper/lower ≤ 1 + 2^−bits. */
  public Answer<Enclosure> partition(Ergm model, int bits) {
    if (bits < 0) {
      throw new BadInputException("the number of bits cannot be negative");
    }
    int wanted = Limits.PRECISION.check(bits) + 3;
    BigInteger[][] rows = indicators(model);
    // Z is at least the density of the empty graph.
    BigInteger least = total(rows, row -> row[1].signum() == 0 ? row[0] : BigInteger.ZERO);
    Optional<BigInteger> lostBits = Optional.of(least.subtract(BigInteger.valueOf(wanted)));
    return bounds(rows, model.vertices(), wanted, lostBits, z -> z.isWithin(bits));
  }

  /** The Z of a base-2 model of patterns, with no error. */
  public Answer<Enclosure> exactPartition(Ergm model) {
    BigInteger[][] rows = indicators(model);
    BigInteger span = total(rows, row -> row[0].abs()).add(BigInteger.valueOf(model.dyads() + 1));
    int bits = Limits.PRECISION.check(span);
    return bounds(rows, model.vertices(), bits, Optional.empty(), Enclosure::isExact);
  }

  private static BigInteger total(BigInteger[][] rows, Function<BigInteger[], BigInteger> term) {
    return Arrays.stream(rows).map(term).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** The checker's contract does not say how close its bounds are, so that is tested here. */
  private Answer<Enclosure> bounds(
      BigInteger[][] rows,
      int n,
      int bits,
      Optional<BigInteger> lostBits,
      Predicate<Enclosure> isClose) {
    BigInteger[] z = check(rows, n, bits, lostBits, c -> Checker.bounds(rows, n, c));
    requireAccepted(z.length > 0);
    Enclosure bounds =
        new Enclosure(new Dyadic(z[0], z[1].subtract(z[4])), new Dyadic(z[2], z[3].subtract(z[4])));
    requireAccepted(isClose.test(bounds));
    return new Answer<>(bounds, "Checker.bounds", "Section 2");
  }

  private BigInteger[][] indicators(Ergm model) {
    if (model.base() != Base.TWO || !model.approximation().isExact()) {
      throw new BadInputException("only a base-2 model with finite weights can be certified");
    } else if (!model.isExpandable()) {
      throw new BadInputException(
          "only a model of patterns and dyad-independent terms can be certified");
    }
    requireRows(Math.max(model.dyads(), model.indicatorCount().doubleValue()));
    int n = model.vertices();
    return IndicatorTable.of(FeatureTable.of(Ergm.of(n, model.patternFeatures())), n);
  }

  /** The indicators of the matching model, or of TriFreeERGM. */
  private BigInteger[][] indicators(Graph graph, @Bits BigInteger alpha, boolean byPaths) {
    int n = graph.order();
    double paths = IntStream.range(0, n).mapToDouble(v -> Graph.dyadCount(graph.degree(v))).sum();
    requireRows(Graph.dyadCount(n) + (byPaths ? paths : triples(n)));
    return byPaths
        ? TwoPathModel.build(graph.code(), n, alpha)
        : IndicatorTable.of(TriFreeModel.build(graph.code(), n, alpha), n);
  }

  private static double triples(long n) {
    return (double) n * (n - 1) * (n - 2) / 6;
  }

  private void requireRows(double rows) {
    budget.require(ofRows(rows), WORK, WOULD_FIT);
    Limits.FEATURES.check((long) rows);
  }

  private static Cost ofRows(double rows) {
    return new Cost(ROW_SECONDS * rows, ROW_BYTES * rows);
  }

  /** Finds a certificate for some indicators, and gives it to the kernel. */
  private <R> R check(
      BigInteger[][] rows,
      int n,
      int bits,
      Optional<BigInteger> lostBits,
      Function<int[][], R> kernel) {
    Plan<int[][]> plan =
        CertificateSearch.find(rows, n, bits, lostBits, budget)
            .orElseThrow(
                () ->
                    new TooLargeException(
                        WORK
                            + " would sum over up to 2^"
                            + Graph.dyadCount(n)
                            + " graphs, and no narrow order of elimination was found; "
                            + WOULD_FIT));
    budget.require(plan.cost().plus(ofRows(rows.length)), WORK, WOULD_FIT);
    return DeepStack.run(() -> kernel.apply(plan.run()));
  }

  private static void requireAccepted(boolean accepted) {
    if (!accepted) {
      throw new IllegalStateException("the checker rejects the certificate that was found");
    }
  }
}
