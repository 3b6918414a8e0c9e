package ergm.report.picture;

import ergm.graph.Edge;
import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where the vertices of a graph and their names go, in pixels.
 *
 * @param places one for each vertex
 * @param centres one for each label
 */
record Drawing(
    double width, double height, List<Point> places, List<Label> labels, List<Point> centres) {
  private static final int DIRECTIONS = 12;
  private static final double PADDING = 4;
  private static final double GAP = 24;
  private static final double LEAST_ROW = 440;
  private static final double GROWTH = 1.08;

  /** A small graph is spread at least this wide, which with its names still fits a phone. */
  private static final double LEAST_SPAN = 200;

  /**
   * A drawing in which no name meets another, or a vertex, or the border. Each component is laid
   * out alone, and they are set in rows.
   *
   * @param radius the room that a vertex needs
   * @param edge the least length of an edge, which grows until the names fit
   */
  static Drawing of(NamedGraph named, double radius, double edge) {
    List<Label> labels = named.names().stream().map(Label::of).toList();
    List<int[]> components = Layouts.components(named.graph());
    List<Drawing> parts = new ArrayList<>();
    double span = LEAST_SPAN / Math.sqrt(components.size());
    for (int[] vertices : components) {
      List<Label> own = Arrays.stream(vertices).mapToObj(labels::get).toList();
      parts.add(ofConnected(named.graph().induced(vertices), own, radius, edge, span));
    }
    double area = parts.stream().mapToDouble(p -> (p.width + GAP) * (p.height + GAP)).sum();
    double row = Math.max(LEAST_ROW, 1.2 * Math.sqrt(area));
    List<Point> places = new ArrayList<>(Collections.nCopies(labels.size(), new Point(0, 0)));
    List<Point> centres = new ArrayList<>(places);
    Point corner = new Point(0, 0);
    double width = 1;
    double height = 1;
    for (int c = 0; c < parts.size(); c++) {
      Drawing part = parts.get(c);
      if (c > 0 && corner.x() + part.width > Math.max(row, width)) {
        corner = new Point(0, height + GAP);
      }
      for (int i = 0; i < part.places.size(); i++) {
        places.set(components.get(c)[i], corner.plus(part.places.get(i)));
        centres.set(components.get(c)[i], corner.plus(part.centres.get(i)));
      }
      width = Math.max(width, corner.x() + part.width);
      height = Math.max(height, corner.y() + part.height);
      corner = corner.plus(part.width + GAP, 0);
    }
    return new Drawing(width, height, places, labels, centres);
  }

  private static Drawing ofConnected(
      Graph graph, List<Label> labels, double radius, double edge, double span) {
    List<Point> shape = Layouts.byStress(graph);
    double extent =
        shape.stream()
            .flatMapToDouble(p -> shape.stream().mapToDouble(q -> q.minus(p).length()))
            .reduce(1, Math::max);
    for (double scale = Math.max(edge, span / extent); ; scale *= GROWTH) {
      double factor = scale;
      List<Point> places = shape.stream().map(p -> p.times(factor)).toList();
      Optional<Drawing> drawing = withNames(graph, places, labels, radius);
      if (drawing.isPresent()) {
        return drawing.get();
      }
    }
  }

  /** Gives each name in turn the free spot beside its vertex that the fewest edges cross. */
  private static Optional<Drawing> withNames(
      Graph graph, List<Point> places, List<Label> labels, double radius) {
    List<Edge> edges = graph.edges();
    List<Box> taken = new ArrayList<>();
    places.forEach(p -> taken.add(Box.around(p, 2 * radius, 2 * radius)));
    for (int v = 0; v < places.size(); v++) {
      int owner = v;
      Optional<Box> spot =
          IntStream.range(0, DIRECTIONS)
              .mapToObj(i -> beside(places.get(owner), radius, labels.get(owner), i))
              .filter(box -> taken.stream().noneMatch(box::meets) && isNearest(box, owner, places))
              .min(Comparator.comparingLong(box -> crossings(box, edges, places)));
      if (spot.isEmpty()) {
        return Optional.empty();
      }
      taken.add(spot.get());
    }
    Box all = taken.stream().reduce(Box::union).orElseThrow();
    Point shift = new Point(PADDING - all.left(), PADDING - all.top());
    return Optional.of(
        new Drawing(
            all.right() + shift.x() + PADDING,
            all.bottom() + shift.y() + PADDING,
            places.stream().map(shift::plus).toList(),
            labels,
            taken.stream().skip(places.size()).map(box -> shift.plus(box.centre())).toList()));
  }

  /** The label's box, just clear of the vertex, in one of the directions. The first is upwards. */
  private static Box beside(Point vertex, double radius, Label label, int direction) {
    double width = label.width() + 2 * PADDING;
    double height = label.height() + PADDING;
    Point round = Point.onCircle(direction, DIRECTIONS, 0.75);
    Point way = round.times(1.01 / Math.max(Math.abs(round.x()), Math.abs(round.y())));
    Point centre = vertex.plus(way.x() * (radius + width / 2), way.y() * (radius + height / 2));
    return Box.around(centre, width, height);
  }

  /** A name must be plainly nearer to its own vertex than to any other. */
  private static boolean isNearest(Box box, int owner, List<Point> places) {
    double own = box.distance(places.get(owner));
    return IntStream.range(0, places.size())
        .allMatch(v -> v == owner || box.distance(places.get(v)) > own + 2 * PADDING);
  }

  private static long crossings(Box box, List<Edge> edges, List<Point> places) {
    return edges.stream().filter(e -> box.meets(places.get(e.u()), places.get(e.v()))).count();
  }

  Point place(int v) {
    return places.get(v);
  }

  /** The same names in the same frame, for other vertices. */
  Drawing withPlaces(List<Point> others) {
    return new Drawing(width, height, others, labels, centres);
  }

  /** An empty picture of this size. */
  Svg start(String description) {
    return new Svg(width, height, description);
  }

  /** The picture, with the names written over it. */
  String finish(Svg svg) {
    for (int i = 0; i < labels.size(); i++) {
      svg.label(centres.get(i), labels.get(i));
    }
    return svg.finish();
  }
}
