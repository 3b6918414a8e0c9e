package ergm.report.picture;

import ergm.exact.Engines;
import ergm.graph.Catalogue;
import ergm.graph.Patterns;
import ergm.model.Ergm;
import ergm.model.Indicator;
import ergm.model.Weight;
import ergm.number.Dyadic;
import ergm.reduction.FeatureReplacement;
import ergm.reduction.Reading;
import ergm.reduction.TriFreeErgm;
import ergm.units.Units;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Z as a strip of digits, with what a decoder reads from it. */
public final class DigitPicture {
  private static final int MOST_DIGITS = 60;
  private static final double CELL = 17;
  private static final double ROW = 26;
  private static final double LABELS = 130;

  private DigitPicture() {}

  /** Lemma 1 on K₄. */
  public static Figure ofK4(Engines engines) {
    TriFreeErgm reduction = TriFreeErgm.of(Catalogue.named("K4"));
    return of(
        "Z of TriFreeERGM(K₄), digit by digit", "Z", reduction.digits(engines), reduction.alpha());
  }

  /** The digits of a reading, the highest first, and then what lies below them. */
  public static Figure of(String title, String z, Reading reading, BigInteger alpha) {
    List<Figure.Panel> cells = new ArrayList<>();
    int lowest = Math.max(0, reading.digits().size() - MOST_DIGITS);
    for (int i = reading.digits().size() - 1; i >= lowest; i--) {
      cells.add(
          cell("digit " + (reading.first() + i), reading.digits().get(i).toString(), "cell read"));
    }
    if (reading.first() + lowest > 0) {
      cells.add(
          cell(
              "digits " + (reading.first() + lowest - 1) + " to 0",
              lowest > 0 ? "not drawn here" : "not needed",
              "cell"));
    }
    cells.add(cell("fraction", "at most ½", "cell"));
    return Figure.of(
        title,
        z
            + " in base 2^"
            + alpha
            + ". Digit i counts the subgraphs with i edges that the reduction does not penalise, and the shaded digits are read. All other graphs together add only to the fraction.",
        "strip",
        cells);
  }

  private static Figure.Panel cell(String label, String value, String style) {
    double width = Math.max(9.0 * value.length(), 7.5 * label.length()) + 20;
    Svg svg = new Svg(width, 40, label + " is " + value);
    svg.box(new Point(0.5, 0.5), width - 1, 39, style);
    svg.text(new Point(width / 2, 20), value, "");
    return new Figure.Panel(label, svg.finish());
  }

  /** Lemma 4 for one edge, in binary, with the printed γ and with the repaired one. */
  public static Figure ofCarry(Engines engines) {
    Ergm old = Ergm.of(2, List.of(Indicator.of(Patterns.EDGE, Weight.bits(Units.bits(1)), 0, 1)));
    Dyadic z = engines.exactPartition(old).z().lower();
    return Figure.of(
        "Where the printed γ carries",
        "One edge indicator of weight 1, whose Z is "
            + z.floor()
            + ", replaced by triangles. The rows are in binary, and the decoder reads the boxed columns. As printed, the graphs in which a heavy indicator fails add to those columns, and reading starts F bits too low: one for each free dyad.",
        "stack",
        List.of(
            carry(
                "As printed",
                FeatureReplacement.printed(old, Patterns.EDGE, Patterns.TRIANGLE),
                z,
                engines),
            carry("As repaired", FeatureReplacement.repaired(old, Patterns.TRIANGLE), z, engines)));
  }

  private static Figure.Panel carry(
      String version, FeatureReplacement replacement, Dyadic oldZ, Engines engines) {
    Dyadic newZ = engines.exactPartition(replacement.model()).z().lower();
    BigInteger lift =
        replacement
            .gamma()
            .multiply(BigInteger.valueOf(2 * replacement.forcing()))
            .add(BigInteger.valueOf(replacement.freeDyads()));
    BigInteger total = newZ.floor();
    BigInteger forced = oldZ.shiftLeft(lift).floor();
    int bits = total.bitLength();
    int read = bits - replacement.shift().intValueExact();
    String label =
        version
            + ", γ = "
            + replacement.gamma()
            + ": the decoder reads "
            + replacement.read(newZ).floor();
    Svg svg = new Svg(LABELS + CELL * bits + 4, 3 * ROW + 28, label);
    svg.box(new Point(LABELS, 2), CELL * read, 3 * ROW + 2, "cell read");
    svg.line(new Point(LABELS, 2 * ROW + 3), new Point(LABELS + CELL * bits, 2 * ROW + 3), "axis");
    row(svg, 0, "all heavy hold", forced, bits, 0);
    row(svg, 1, "+ some fail", total.subtract(forced), bits, read);
    row(svg, 2, "= new Z", total, bits, 0);
    svg.text(
        new Point(LABELS + CELL * (read - 0.5), 3 * ROW + 17),
        "↑ bit " + replacement.shift(),
        "small start");
    return new Figure.Panel(label, svg.finish());
  }

  /** One number, with any ones among its first {@code harmful} columns marked. */
  private static void row(Svg svg, int row, String label, BigInteger value, int bits, int harmful) {
    double y = ROW * (row + 0.5) + 3;
    svg.text(new Point(LABELS - 8, y), label, "end");
    for (int column = bits - value.bitLength(); column < bits; column++) {
      boolean one = value.testBit(bits - 1 - column);
      svg.text(
          new Point(LABELS + CELL * (column + 0.5), y),
          one ? "1" : "0",
          !one ? "faint" : column < harmful ? "alarm" : "");
    }
  }
}
