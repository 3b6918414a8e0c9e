package ergm.report.picture;

import ergm.graph.Catalogue;
import ergm.graph.Graph;
import ergm.graph.Patterns;
import ergm.model.Ergm;
import ergm.model.Indicator;
import ergm.model.Weight;
import ergm.reduction.FeatureReplacement;
import ergm.units.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One gadget of Definition 3, with a panel for each of its indicators. */
public final class GadgetPicture {
  private static final double OLD_RING = 1.45;

  private GadgetPicture() {}

  /** Figure 2's case: a triangle indicator replaced by indicators of the six-vertex wheel. */
  public static Figure ofWheel() {
    Ergm old =
        Ergm.of(3, List.of(Indicator.of(Patterns.TRIANGLE, Weight.bits(Units.bits(1)), 0, 1, 2)));
    return of(
        FeatureReplacement.repaired(old, Catalogue.named("wheel")),
        "A gadget for the six-vertex wheel");
  }

  /** The last gadget of a replacement that has one. */
  public static Figure of(FeatureReplacement replacement, String title) {
    List<Indicator> gadget = replacement.gadgetIndicators().get(replacement.gadgets() - 1);
    int old = gadget.size() - 2;
    List<Figure.Panel> panels = new ArrayList<>();
    for (int t = 0; t < gadget.size(); t++) {
      String step = t == 0 ? "Step 3" : t <= old ? "Step 4, i = " + t : "Step 5";
      String label = step + ": weight " + gadget.get(t).weight();
      panels.add(new Figure.Panel(label, draw(gadget.get(t), gadget.get(0), old, label)));
    }
    return Figure.of(
        title,
        "The squares l′ are old vertices and the circles l are new. Each panel is one indicator: it needs the solid edges, forbids the dotted ones, and ignores the pale vertices. All but the last weigh 2γ, with γ = "
            + replacement.gamma()
            + ". When they hold, each l′ has the same new neighbours as its l, so the last indicator depends only on the pairs of old vertices. Its edges among those are bold.",
        "row",
        panels);
  }

  private static String draw(Indicator indicator, Indicator onNewVertices, int old, String label) {
    Graph host = indicator.pattern();
    int k = host.order();
    List<Point> fresh = places(host, false);
    List<Point> former = places(host, true);
    boolean[] swapped = new boolean[k];
    Point[] at = new Point[k];
    for (int i = 0; i < k; i++) {
      swapped[i] = indicator.vertex(i) != onNewVertices.vertex(i);
    }
    Arrays.setAll(at, i -> swapped[i] ? former.get(i) : fresh.get(i));
    Svg svg = new Svg(side(k), side(k), label);
    for (int i = 0; i < old; i++) {
      if (!swapped[i]) {
        vertex(svg, former.get(i), i, true, true);
      }
    }
    for (int j = 1; j < k; j++) {
      for (int i = 0; i < j; i++) {
        svg.line(
            at[i],
            at[j],
            !host.adjacent(i, j) ? "absent" : swapped[i] && swapped[j] ? "edge marked" : "edge");
      }
    }
    for (int i = 0; i < k; i++) {
      vertex(svg, at[i], i, swapped[i], false);
    }
    return svg.finish();
  }

  private static void vertex(Svg svg, Point at, int i, boolean isOld, boolean idle) {
    String style = idle ? "node idle" : "node";
    if (isOld) {
      svg.box(at.plus(-12, -12), 24, 24, style);
    } else {
      svg.circle(at, 12, style);
    }
    svg.text(at, (isOld ? "l′" : "l") + subscript(i + 1), idle ? "small faint" : "small");
  }

  /** A circle, with a wheel's hub at its centre. Each old vertex stands beside its partner. */
  private static List<Point> places(Graph host, boolean old) {
    int k = host.order();
    int[] hubs = IntStream.range(0, k).filter(v -> host.degree(v) == k - 1).toArray();
    int hub = k > 4 && hubs.length == 1 ? hubs[0] : k;
    int rim = hub < k ? k - 1 : k;
    return IntStream.range(0, k)
        .mapToObj(
            v ->
                v == hub
                    ? new Point(old ? 0.16 : 0, old ? -0.42 : 0)
                    : Point.onCircle(
                            v > hub ? v - 1 : v,
                            rim,
                            0.75 - 0.5 / rim + (old ? Math.min(0.035, 0.2 / rim) : 0))
                        .times(old ? OLD_RING : 1))
        .map(p -> p.times(radius(k)).plus(side(k) / 2, side(k) / 2))
        .toList();
  }

  /** The ring of new vertices grows with their number, so that their names stay apart. */
  private static double radius(int k) {
    return Math.max(70, 6.0 * k);
  }

  private static double side(int k) {
    return 2 * (OLD_RING * radius(k) + 16);
  }

  private static String subscript(int number) {
    return (number >= 10 ? subscript(number / 10) : "") + (char) ('₀' + number % 10);
  }
}
