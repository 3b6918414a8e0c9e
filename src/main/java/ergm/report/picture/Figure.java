package ergm.report.picture;

import java.math.BigInteger;
import java.util.List;

/**
 * Drawings that belong together.
 *
 * @param title what the figure shows, in a few words
 * @param caption how to read it, as plain text
 * @param kind a style class, which decides how the panels share the width
 * @param panels the drawings
 * @param choices the number of alternatives that a reader can pick among, or 0
 * @param total the number of alternatives that exist
 */
public record Figure(
    String title, String caption, String kind, List<Panel> panels, int choices, BigInteger total) {
  /** A figure with nothing to pick. */
  static Figure of(String title, String caption, String kind, List<Panel> panels) {
    return new Figure(title, caption, kind, panels, 0, BigInteger.ZERO);
  }

  /** The same figure, with a further sentence under it. */
  public Figure adding(String sentence) {
    return new Figure(title, caption + " " + sentence, kind, panels, choices, total);
  }

  /**
   * One drawing.
   *
   * @param label plain text
   * @param svg markup, in which all text is already escaped
   */
  public record Panel(String label, String svg) {}
}
