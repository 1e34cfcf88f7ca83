package cachescope.sim.cluster;

import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Scheme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A placement as a value, so that equal runs have equal traces. */
public record Spread(Placement placement) {
  static Spread of(Scheme scheme, List<String> nodes) {
    return new Spread(Placement.of(scheme, nodes));
  }

  public List<String> nodes() {
    return placement.nodes();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Spread that
        && placement.scheme().equals(that.placement.scheme())
        && nodes().equals(that.nodes());
  }

  @Override
  public int hashCode() {
    return nodes().hashCode();
  }
}
