package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.ring.Lab;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Jump;
import cachescope.system.cluster.Ketama;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Modulo;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import cachescope.system.cluster.Scheme;
import cachescope.system.cluster.SimpleRing;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Schemes and their workings, in the words that captions and pictures share. */
public final class RingWords {
  private RingWords() {}

  public static String title(Scheme scheme) {
    if (scheme instanceof HashedRing hashed) {
      return withPoints(scheme, hashed.pointsEach());
    }
    return scheme instanceof Ketama ? withPoints(scheme, 160) : name(scheme);
  }

  public static String name(Scheme scheme) {
    if (scheme instanceof HashedRing) {
      return tr("Hashed ring");
    }
    if (scheme instanceof Modulo) {
      return "id % n";
    }
    if (scheme instanceof SimpleRing) {
      return tr("Ring of 360");
    }
    return scheme instanceof Ketama ? "Ketama" : tr("Jump hash");
  }

  /** On how many keys two schemes side by side disagree, if there are both and any keys. */
  public static Optional<String> dispute(Lab lab) {
    return lab.beside()
        .filter(other -> lab.keys().size() > 0)
        .map(
            other ->
                tr(
                    "The two schemes disagree on {0} of {1} ({2}).",
                    Figures.whole(lab.disputed()),
                    trn(lab.keys().size(), "{0} key", "{0} keys"),
                    Figures.percent(lab.disputedShare())));
  }

  /** A position as an angle from the top. */
  public static String degrees(Ring ring, long position) {
    return position * 360 / ring.size() + "°";
  }

  /** Whether the key is an integer that modulo, jump and the ring of 360 take as it is. */
  public static boolean isId(Key key) {
    return key.number().longValue() != key.hash();
  }

  /** How the scheme gets from a key's number to a place. */
  public static String working(Placement placement, Key key) {
    String number = Phrases.brief(key.number().toString());
    int shards = placement.nodes().size();
    Scheme scheme = placement.scheme();
    if (scheme instanceof Modulo) {
      return number + " % " + shards + " = " + placement.shard(key);
    }
    if (scheme instanceof Jump jump) {
      return IntStream.rangeClosed(1, shards)
          .map(count -> jump.shard(key, count))
          .distinct()
          .mapToObj(String::valueOf)
          .collect(Collectors.joining(" → "));
    }
    Ring ring = placement.ring().orElseThrow();
    String place = degrees(ring, ring.position(key));
    return scheme instanceof SimpleRing ? number + " % 360 = " + place : place;
  }

  private static String withPoints(Scheme scheme, int points) {
    return trn(points, "{1}, {0} point each", "{1}, {0} points each", name(scheme));
  }
}
