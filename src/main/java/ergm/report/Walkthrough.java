package ergm.report;

import ergm.exact.Engines;
import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import ergm.graph.Patterns;
import ergm.reduction.FeatureReplacement;
import ergm.reduction.Reading;
import ergm.reduction.Snub;
import ergm.reduction.Step;
import ergm.report.picture.DigitPicture;
import ergm.report.picture.Figure;
import ergm.report.picture.GadgetPicture;
import ergm.report.picture.GraphPicture;
import ergm.report.picture.SnubPicture;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One page, complete in itself, that shows a reduction step by step on the user's own input. */
public final class Walkthrough {
  /** Past this many vertices of G, finding matchings to show would cost more than a moment. */
  private static final int MOST_SAMPLED = 40;

  private final String title;
  private final List<Step> steps;
  private final List<Figure> figures = new ArrayList<>();
  private String answer = "";

  /** A page with these steps, and as yet no drawing. */
  public Walkthrough(String title, List<Step> steps) {
    this.title = title;
    this.steps = List.copyOf(steps);
  }

  /** Shows the lines that the command prints after its steps. */
  public Walkthrough answer(String lines) {
    answer = lines.stripTrailing();
    return this;
  }

  /** Draws a graph. */
  public Walkthrough graph(NamedGraph named) {
    figures.add(GraphPicture.fits(named.graph()) ? GraphPicture.of(named) : tooLarge("G"));
    return this;
  }

  /** Draws G and Snub(G), with perfect matchings to pick from where Lemma 2 applies. */
  public Walkthrough snub(Snub snub, NamedGraph named, Engines engines) {
    if (!GraphPicture.fits(snub.graph())) {
      graph(named).figures.add(tooLarge("Snub(G)"));
      return this;
    }
    Graph source = named.graph();
    if (Patterns.triangle(source).isPresent()) {
      figures.add(
          SnubPicture.of(snub, named.names())
              .adding("G has a triangle, so Lemma 2 does not apply, and no matching is shown."));
    } else if (source.order() > MOST_SAMPLED) {
      figures.add(
          SnubPicture.of(snub, named.names())
              .adding(
                  "Perfect matchings are shown only up to " + MOST_SAMPLED + " vertices of G."));
    } else {
      figures.add(SnubPicture.withMatchings(snub, named.names(), engines));
    }
    return this;
  }

  /** Draws one gadget, if there is one. */
  public Walkthrough gadget(FeatureReplacement replacement) {
    if (replacement.gadgets() > 0) {
      figures.add(
          GadgetPicture.of(
                  replacement, "Gadget " + replacement.gadgets() + " of " + replacement.gadgets())
              .adding(
                  "In the table, m counts the gadgets, s the indicators of weight 2γ, q the pairs of vertices that one gadget fixes, and F the new pairs that no feature looks at. L bits of the old Z are kept after the point."));
    }
    return this;
  }

  /** Draws the digits that were read in base 2^alpha from the number called {@code z}. */
  public Walkthrough digits(String z, Reading reading, BigInteger alpha) {
    figures.add(DigitPicture.of("The digits of " + z, z, reading, alpha));
    return this;
  }

  /** The page, with the notes and warnings that the command gave. */
  public String toHtml(List<String> notes) throws IOException {
    return new Templates()
        .render(
            "walkthrough",
            Map.of(
                "title", title, "notes", notes, "steps", steps, "answer", answer, "figures",
                figures));
  }

  private static Figure tooLarge(String name) {
    return new Figure(name, name + " is too large to draw.", "pair", List.of(), 0, BigInteger.ZERO);
  }
}
