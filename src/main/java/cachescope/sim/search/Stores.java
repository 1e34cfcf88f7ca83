package cachescope.sim.search;

import cachescope.sim.World;
import cachescope.sim.WorldImage;
import cachescope.sim.history.Deed;
import cachescope.sim.request.Progress;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes moves on a real {@link World}: it is put back to an image, the real service runs its real
 * operation, and the image that results is numbered.
 */
final class Stores implements AutoCloseable {
  /** The number of every request that has ended. */
  static final int ENDED = -1;

  static final int NO_DEED = -1;

  /** The move cannot be made now. */
  static final Effect IMPOSSIBLE = new Effect(-1, ENDED, NO_DEED);

  /** The request cannot step until a lease ends. */
  static final Effect AWAITS_LEASE = new Effect(-2, ENDED, NO_DEED);

  /** Rough sizes, with the maps that hold them. */
  private static final int IMAGE_BYTES = 2000;

  private static final int ENTRY_BYTES = 300;
  private static final int PROGRESS_BYTES = 600;
  private static final int EFFECT_BYTES = 32;

  /** The numbers of the world and the request after a move, and of what its client saw. */
  record Effect(int world, int progress, int deed) {
    boolean happened() {
      return world >= 0;
    }
  }

  private final World world;
  private final List<String> names;
  private final List<String> keys;
  private final boolean remembers;
  private final SharedPool<WorldImage> images;
  private final Pool<Progress> progresses = new Pool<>();
  private final Pool<Deed> deeds = new Pool<>();
  private final VectorTable causes = new VectorTable(4);
  private final List<Effect> effects = new ArrayList<>();
  private final int[] cause = new int[4];

  /** Works on a fork, so the given world is left alone. Its image gets the number 0. */
  Stores(World original, List<String> names, List<String> keys, boolean remembers) {
    this.world = original.fork();
    this.names = names;
    this.keys = keys;
    this.remembers = remembers;
    images = new SharedPool<>(names);
    images.number(world.image());
  }

  SharedPool<WorldImage> images() {
    return images;
  }

  int number(Progress progress) {
    return progress.next().isEmpty() ? ENDED : progresses.number(progress);
  }

  Operation.Kind nextOperation(int progress) {
    return progresses.get(progress).next().orElseThrow().operation().kind();
  }

  Deed deed(int number) {
    return deeds.get(number);
  }

  /** The real world, as in this image, until the next call. */
  World at(int image) {
    world.restore(images.get(image));
    return world;
  }

  /** The target is a seat or the index of a key. Only a request's move has a progress. */
  @SuppressWarnings("EnumOrdinal") // only a key within this search
  Effect effect(int image, Move.Kind kind, int target, int progress) {
    cause[0] = image;
    cause[1] = kind.ordinal();
    cause[2] = target;
    cause[3] = progress;
    int known = causes.find(cause);
    if (known != VectorTable.ABSENT) {
      return effects.get(known);
    }
    world.restore(images.get(image));
    Effect effect =
        kind.movesRequest()
            ? move(kind, names.get(target), progresses.get(progress))
            : happen(kind, target);
    if (remembers) {
      causes.add(cause);
      effects.add(effect);
    }
    return effect;
  }

  long bytes() {
    long imageBytes =
        IMAGE_BYTES + 8L * names.size() + (long) ENTRY_BYTES * images.get(images.size() - 1).size();
    return images.size() * imageBytes
        + (long) (progresses.size() + deeds.size()) * PROGRESS_BYTES
        + causes.bytes()
        + (long) effects.size() * EFFECT_BYTES;
  }

  @Override
  public void close() {
    world.close();
  }

  /** To time out while waiting is to fail, so it is not a move of its own. */
  private Effect move(Move.Kind kind, String who, Progress before) {
    Progress after = before.failed();
    if (kind == Move.Kind.STEP || kind == Move.Kind.TIMEOUT) {
      Operation operation = before.next().orElseThrow().operation();
      Optional<Wait> wait = world.blocker(who, operation);
      if (wait.isPresent()) {
        return wait.get().resource() == Wait.Resource.LEASE ? AWAITS_LEASE : IMPOSSIBLE;
      }
      Result result = world.perform(who, operation);
      if (kind == Move.Kind.STEP) {
        after = before.after(result, world.now());
      }
    }
    if (after.reply().isPresent()) {
      world.release(who, kind.isFault());
    }
    int deed =
        Deed.of(who, before.request().intent(), after.reply(), kind.isFault(), world.drain())
            .map(deeds::number)
            .orElse(NO_DEED);
    return new Effect(images.number(world.image()), number(after), deed);
  }

  /** An event that would find nothing to act on is not a move. */
  private Effect happen(Move.Kind kind, int target) {
    boolean acted =
        switch (kind) {
          case FLUSH -> world.flushOne(false).isPresent();
          case WAIT -> {
            world.advance(world.untilLeaseEnds());
            yield true;
          }
          case EVICT -> world.entries().delete(keys.get(target));
          case EXPIRE -> world.entries().expireNow(keys.get(target));
          case RESTART -> world.restartCache();
          case STEP, FAIL, TIMEOUT, CRASH -> throw new IllegalArgumentException(kind.word());
        };
    return acted ? new Effect(images.number(world.image()), ENDED, NO_DEED) : IMPOSSIBLE;
  }
}
