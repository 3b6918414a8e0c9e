package ergm.report.picture;

import ergm.exact.Engines;
import ergm.exact.ExactSampler;
import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.model.Ergm;
import ergm.reduction.Snub;
import ergm.reduction.TriFreeErgm;
import ergm.sample.Chain;
import ergm.sample.MetropolisHastings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Metropolis–Hastings against the exact sampler, on TriFreeERGM(Snub(Heawood)). */
public final class ChainPicture {
  private static final int RUNS = 12;
  private static final int FIRST_DECADE = 2;
  private static final int LAST_DECADE = 6;
  private static final int POINTS_PER_DECADE = 20;
  private static final double LEFT = 44;
  private static final double RIGHT = 300;
  private static final double WIDTH = 430;
  private static final double TOP = 34;
  private static final double BOTTOM = 270;

  private ChainPicture() {}

  /** The figure, from seeded runs of both samplers. */
  public static Figure of(Engines engines) {
    Snub snub = Snub.of(Catalogue.named("heawood"));
    Ergm model = TriFreeErgm.of(snub.graph()).model();
    int most = snub.maximumEdges();
    Svg svg = new Svg(WIDTH, BOTTOM + 46, "Edges against steps, for chains and for exact draws");
    axes(svg, most);
    MetropolisHastings method = new MetropolisHastings(model);
    int arrived = 0;
    for (int seed = 1; seed <= RUNS; seed++) {
      arrived += trace(svg, method.chain(seed), most) == most ? 1 : 0;
    }
    ExactSampler sampler = engines.sampler(model, RUNS, Engines.DEFAULT_BITS);
    List<Graph> draws = sampler.draw(RUNS, 1);
    for (int i = 0; i < RUNS; i++) {
      svg.circle(new Point(RIGHT + 22 + 9 * i, y(draws.get(i).size(), most)), 4, "draw");
    }
    long hits = draws.stream().filter(draw -> draw.size() == most).count();
    return Figure.of(
        "Metropolis–Hastings stops short of the largest subgraphs",
        String.format(
            Locale.ROOT,
            "TriFreeERGM(Snub(Heawood)) puts nearly all its mass on the subgraphs with %d edges. After %,d steps, %d of %d seeded chains are on one of them; a chain that can add no edge will hardly ever give one up. Of %d draws by the %s engine, each within total variation 2^−%d of the model, %d have that many edges.",
            most,
            (long) Math.pow(10, LAST_DECADE),
            arrived,
            RUNS,
            RUNS,
            sampler.engine(),
            sampler.bits(),
            hits),
        "stack",
        List.of(new Figure.Panel("", svg.finish())));
  }

  private static void axes(Svg svg, int most) {
    svg.path(
        List.of(new Point(LEFT, TOP), new Point(LEFT, BOTTOM), new Point(RIGHT, BOTTOM)), "axis");
    svg.line(new Point(LEFT, y(most, most)), new Point(WIDTH, y(most, most)), "threshold");
    for (int edges : new int[] {0, 20, 40, 60, most}) {
      svg.text(new Point(LEFT - 8, y(edges, most)), Integer.toString(edges), "end");
    }
    for (int decade = FIRST_DECADE; decade <= LAST_DECADE; decade += 2) {
      svg.text(
          new Point(x(decade), BOTTOM + 18),
          String.format(Locale.ROOT, "%,.0f", Math.pow(10, decade)),
          "small");
    }
    svg.text(new Point(0, 10), "edges", "start faint");
    svg.text(new Point((LEFT + RIGHT) / 2, BOTTOM + 36), "steps of Metropolis–Hastings", "faint");
    svg.text(new Point(RIGHT + 72, TOP + 22), "exact sampler", "");
  }

  /** Draws one run, and returns its last number of edges. */
  private static long trace(Svg svg, Chain chain, int most) {
    List<Point> points = new ArrayList<>();
    long done = 0;
    for (int i = FIRST_DECADE * POINTS_PER_DECADE; i <= LAST_DECADE * POINTS_PER_DECADE; i++) {
      double decade = (double) i / POINTS_PER_DECADE;
      long steps = Math.round(Math.pow(10, decade));
      chain.run(steps - done);
      done = steps;
      points.add(new Point(x(decade), y(chain.edges(), most)));
    }
    svg.path(points, "trace");
    return chain.edges();
  }

  private static double x(double decade) {
    return LEFT + (RIGHT - LEFT) * (decade - FIRST_DECADE) / (LAST_DECADE - FIRST_DECADE);
  }

  private static double y(long edges, int most) {
    return BOTTOM - (BOTTOM - TOP) * edges / most;
  }
}
