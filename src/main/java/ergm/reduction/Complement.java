package ergm.reduction;

import ergm.graph.Graph;
import ergm.kernel.Complementing;
import ergm.model.Base;
import ergm.model.Ergm;
import ergm.model.Feature;
import ergm.model.FeatureTable;
import ergm.model.PatternFeature;
import ergm.model.Weight;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lemma 5's complementing. Every pattern becomes its complement and keeps its weight, so each graph
 * gets the density that its complement had, and Z stays as it was.
 */
public final class Complement {
  /** The kernel takes about this many features at a time, since its rows are large. */
  private static final int BATCH = 4096;

  private Complement() {}

  /** The complemented model. */
  public static Ergm of(Ergm model) {
    int n = model.vertices();
    List<PatternFeature> old = model.patternFeatures();
    List<Feature> features = new ArrayList<>(old.size());
    // The kernel holds base-2 weights only, and changes none, so they are left out and put back.
    Weight none = Weight.zero(Base.TWO);
    while (features.size() < old.size()) {
      int end = Math.min(old.size(), features.size() + BATCH + n);
      Stream<PatternFeature> batch = old.subList(features.size(), end).stream();
      BigInteger[][] table =
          FeatureTable.of(Ergm.of(n, batch.map(f -> f.withWeight(none)).toList()));
      for (PatternFeature f :
          FeatureTable.model(n, Complementing.features(table, n)).patternFeatures()) {
        features.add(f.withWeight(old.get(features.size()).weight()));
      }
    }
    return new Ergm(n, model.base(), features);
  }

  /** The witness map, which is its own inverse. */
  public static Graph of(Graph graph) {
    return Graph.ofCode(graph.order(), Complementing.graph(graph.code(), graph.order()));
  }
}
