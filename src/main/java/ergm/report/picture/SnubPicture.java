package ergm.report.picture;

import ergm.exact.Engines;
import ergm.graph.Catalogue;
import ergm.graph.Edge;
import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import ergm.reduction.MatchingReduction;
import ergm.reduction.Snub;
import ergm.reduction.TriFreeErgm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** G beside Snub(G). Picking a perfect matching shows the edges that Lemma 2 deletes for it. */
public final class SnubPicture {
  private static final int DRAWS = 400;
  private static final int MOST_CHOICES = 12;
  private static final int TURNS = 36;
  private static final double SIDE = 400;
  private static final double TRIANGLE = 15;
  private static final double EDGE = 92;
  private static final String TITLE = "G and Snub(G)";

  /** Where G and Snub(G) are drawn. Both carry the names of G's vertices. */
  private record Layout(Drawing source, Drawing snub) {}

  private SnubPicture() {}

  /** The cube and the snub cube, each in the plane, with the perfect matchings of the cube. */
  public static Figure ofCube(Engines engines) {
    NamedGraph cube = NamedGraph.numbered(Catalogue.named("cube"));
    Snub snub = Snub.withPorts(Layouts.planePorts(cube.graph()));
    List<Integer> face = connectingCycle(snub);
    List<Point> corners = framed(Layouts.inThePlane(snub.graph(), face), 10);
    List<Point> centres =
        IntStream.range(0, cube.graph().order())
            .mapToObj(v -> triangle(corners, v).stream().reduce(Point::plus).orElseThrow())
            .map(sum -> sum.times(1.0 / 3))
            .toList();
    List<Point> places =
        framed(Layouts.inThePlane(cube.graph(), face.stream().map(port -> port / 3).toList()), 24);
    List<Label> labels = cube.names().stream().map(Label::of).toList();
    List<Point> beside =
        places.stream()
            .map(p -> p.plus(p.x() < SIDE / 2 ? 12 : -12, p.y() < SIDE / 2 ? -13 : 13))
            .toList();
    Layout layout =
        new Layout(
            new Drawing(SIDE, SIDE, places, labels, beside),
            new Drawing(SIDE, SIDE, corners, labels, centres));
    return figure(
        "The cube and its snub cube",
        snub,
        layout,
        someMatchings(snub, engines),
        count(snub, engines));
  }

  /** Any Snub(G), with each triangle at the place of its vertex in G. */
  public static Figure of(Snub snub, List<String> names) {
    return figure(TITLE, snub, alike(snub, names), List.of(), BigInteger.ZERO);
  }

  /** The same for a triangle-free G, with some of its perfect matchings to pick from. */
  public static Figure withMatchings(Snub snub, List<String> names, Engines engines) {
    return figure(
        TITLE, snub, alike(snub, names), someMatchings(snub, engines), count(snub, engines));
  }

  private static List<Point> framed(List<Point> inUnitSquare, double margin) {
    return inUnitSquare.stream().map(p -> p.times(SIDE - 2 * margin).plus(margin, margin)).toList();
  }

  private static List<Point> triangle(List<Point> corners, int v) {
    return corners.subList(3 * v, 3 * v + 3);
  }

  private static Layout alike(Snub snub, List<String> names) {
    Drawing source = Drawing.of(new NamedGraph(snub.source(), names), TRIANGLE, EDGE);
    int[] faces = snub.ports();
    List<Point> corners = new ArrayList<>();
    for (int v = 0; v < names.size(); v++) {
      Point centre = source.place(v);
      List<Point> towards =
          IntStream.range(3 * v, 3 * v + 3)
              .mapToObj(port -> source.place(faces[port]).minus(centre))
              .toList();
      facing(towards).forEach(corner -> corners.add(centre.plus(corner.times(TRIANGLE))));
    }
    return new Layout(source, source.withPlaces(corners));
  }

  /**
   * The corners of an equilateral triangle. The edges to a neighbour leave from a port and from the
   * next one, so the triangle is turned for the side between those two to face that neighbour.
   */
  private static List<Point> facing(List<Point> towards) {
    List<Point> best = List.of();
    double least = Double.POSITIVE_INFINITY;
    for (int turn = 0; turn < 2 * TURNS; turn++) {
      int sense = turn < TURNS ? 1 : -1;
      double start = (double) turn / TURNS;
      List<Point> corners =
          IntStream.range(0, 3).mapToObj(i -> Point.onCircle(sense * i, 3, start)).toList();
      double miss = 0;
      for (int i = 0; i < 3; i++) {
        Point outwards = corners.get(i).plus(corners.get((i + 1) % 3));
        miss +=
            Math.pow(outwards.minus(towards.get(i).times(1 / towards.get(i).length())).length(), 2);
      }
      if (miss < least) {
        least = miss;
        best = corners;
      }
    }
    return best;
  }

  private static BigInteger count(Snub snub, Engines engines) {
    return MatchingReduction.throughSnub(snub).count(engines).count();
  }

  /** A few perfect matchings of G, found by drawing from the ERGM and mapping back by Lemma 2. */
  private static List<Graph> someMatchings(Snub snub, Engines engines) {
    return engines
        .sampler(TriFreeErgm.of(snub.graph()).model(), DRAWS, Engines.DEFAULT_BITS)
        .draw(DRAWS, 1)
        .stream()
        .filter(draw -> draw.size() == snub.maximumEdges())
        .distinct()
        .limit(MOST_CHOICES)
        .map(snub::matchingOf)
        .sorted(Comparator.comparing(Graph::toString))
        .toList();
  }

  /** The cycle of connecting edges through port 0, which is a face if the ports are plane. */
  private static List<Integer> connectingCycle(Snub snub) {
    int[] faces = snub.ports();
    List<Integer> cycle = new ArrayList<>();
    int port = 0;
    do {
      cycle.add(port);
      int mate = 3 * faces[port];
      while (faces[mate] != port / 3) {
        mate++;
      }
      port = mate - mate % 3 + (mate + 1) % 3;
    } while (port != 0);
    return cycle;
  }

  private static Figure figure(
      String title, Snub snub, Layout layout, List<Graph> matchings, BigInteger total) {
    String source =
        GraphPicture.draw(
            snub.source(), layout.source(), e -> "edge" + marks(matchings, m -> has(m, e)));
    String target = draw(snub, layout.snub(), matchings.stream().map(snub::subgraphOf).toList());
    String caption =
        "Each vertex becomes a shaded triangle, which has its name. Each edge becomes a cross edge (blue) and two connecting edges (thin).";
    if (!matchings.isEmpty()) {
      caption +=
          " The chosen matching is drawn bold in G, and the "
              + (snub.graph().size() - snub.maximumEdges())
              + " edges that it deletes are dashed in Snub(G). The "
              + snub.maximumEdges()
              + " edges that are left have no triangle.";
    }
    return new Figure(
        title,
        caption,
        "pair",
        List.of(new Figure.Panel("G", source), new Figure.Panel("Snub(G)", target)),
        matchings.size(),
        total);
  }

  private static String draw(Snub snub, Drawing drawing, List<Graph> kept) {
    Svg svg = drawing.start("A snub with " + snub.graph().order() + " vertices");
    for (int v = 0; v < snub.graph().order() / 3; v++) {
      svg.polygon(triangle(drawing.places(), v), "triangle");
    }
    for (Edge edge : snub.graph().edges()) {
      String kind = snub.kind(edge).name().toLowerCase(Locale.ROOT);
      svg.line(
          drawing.place(edge.u()),
          drawing.place(edge.v()),
          "snub " + kind + marks(kept, subgraph -> !has(subgraph, edge)));
    }
    drawing.places().forEach(corner -> svg.circle(corner, 2.5, "vertex"));
    return drawing.finish(svg);
  }

  private static boolean has(Graph graph, Edge edge) {
    return graph.adjacent(edge.u(), edge.v());
  }

  /** The classes by which the page's script knows under which choices an edge is marked. */
  private static String marks(List<Graph> choices, Predicate<Graph> marked) {
    return IntStream.range(0, choices.size())
        .filter(i -> marked.test(choices.get(i)))
        .mapToObj(i -> (i == 0 ? " marked" : "") + " choice-" + (i + 1))
        .collect(Collectors.joining());
  }
}
