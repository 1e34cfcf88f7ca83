package cachescope.system.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;

/**
 * A circle of 360 degrees, with a key at {@code id % 360}. A newcomer takes the first half of the
 * widest arc, so only one shard gives up keys. That is also its fault: the others get no relief,
 * and the load is even only when the number of shards is a power of two.
 */
public record SimpleRing() implements Scheme.Circular {
  private static final int DEGREES = 360;

  @Override
  public String word() {
    return "simple";
  }

  @Override
  public long size() {
    return DEGREES;
  }

  @Override
  public long position(Key key) {
    return key.mod(DEGREES);
  }

  @Override
  public long[] points(String node, Ring ring) {
    if (ring.points() == 0) {
      return new long[] {DEGREES - 1};
    }
    int widest = 0;
    for (int point = 1; point < ring.points(); point++) {
      if (ring.arc(point) > ring.arc(widest)) {
        widest = point;
      }
    }
    long kept = ring.arc(widest) / 2;
    if (kept == 0) {
      throw new InputException(tr("the simple ring has room for 360 shards. Use a hashed ring."));
    }
    return new long[] {Math.floorMod(ring.position(widest) - kept, (long) DEGREES)};
  }
}
