package cachescope.sim.search;

import cachescope.sim.Operator;
import cachescope.sim.Scheduler;
import cachescope.sim.World;
import cachescope.sim.WorldImage;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Machine;
import cachescope.sim.history.Deed;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.request.Progress;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes moves on a real {@link World}: it is put back to an image, the real code runs its real
 * operation, and the image that results is numbered.
 */
final class Stores implements AutoCloseable {
  static final int NO_DEED = -1;
  static final int NOBODY = -1;

  /** In the place of a world: the request cannot step until a lease ends. */
  static final int AWAITS_LEASE = -2;

  /** In the place of a world: it waits for a row, and its effect's {@code other} holds that. */
  static final int AWAITS_ROW = -3;

  /** The move cannot be made now. */
  static final Effect IMPOSSIBLE = waiting(-1, NOBODY);

  /** Rough sizes, with the maps that hold them. */
  private static final int IMAGE_BYTES = 2000;

  private static final int ENTRY_BYTES = 300;
  private static final int DEED_BYTES = 600;
  private static final int EFFECT_BYTES = 40;

  /**
   * The numbers of the world and the request after a move, and of what its client saw.
   *
   * @param other the seat of a request that it has sent, or waits for
   * @param sent the number of a sent request at its start
   */
  record Effect(int world, int progress, int deed, int other, int sent) {
    boolean happened() {
      return world >= 0;
    }
  }

  private final World world;
  private final Seats seats;
  private final Targets targets;
  private final boolean remembers;
  private final SharedPool<WorldImage> images;
  private final Footprint used = new Footprint();
  private final Pool<Deed> deeds = new Pool<>();
  private final VectorTable causes = new VectorTable(4);
  private final List<Effect> effects = new ArrayList<>();
  private final int[] cause = new int[4];

  /** Works on a fork, so the given world is left alone. Its image gets the number 0. */
  Stores(World original, Seats seats, Targets targets, boolean remembers) {
    this.world = original.fork();
    this.seats = seats;
    this.targets = targets;
    this.remembers = remembers;
    images = new SharedPool<>(List.copyOf(seats.names()));
    images.number(world.image());
  }

  SharedPool<WorldImage> images() {
    return images;
  }

  /** All that the requests have used, in any schedule so far. */
  Footprint used() {
    return used;
  }

  Deed deed(int number) {
    return deeds.get(number);
  }

  /** The real world, as in this image, until the next call. */
  World at(int image) {
    world.restore(images.get(image));
    return world;
  }

  /** The target is a seat, or an index among the {@link Targets}. Only a request has a progress. */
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
            ? move(kind, seats.names().get(target), progress)
            : happen(kind, targets.of(kind).get(target));
    if (remembers) {
      causes.add(cause);
      effects.add(effect);
    }
    return effect;
  }

  long bytes() {
    long imageBytes =
        IMAGE_BYTES
            + 8L * seats.names().size()
            + (long) ENTRY_BYTES * images.get(images.size() - 1).size();
    return images.size() * imageBytes
        + (long) deeds.size() * DEED_BYTES
        + causes.bytes()
        + (long) effects.size() * EFFECT_BYTES;
  }

  @Override
  public void close() {
    world.close();
  }

  /**
   * To time out while waiting, or on a dead machine, is to fail, so it is not a move of its own.
   */
  private Effect move(Move.Kind kind, String who, int progress) {
    Progress before = seats.get(progress);
    Call call = before.next().orElseThrow();
    used.add(call.operation());
    targets.note(before.request(), call);
    Optional<Result> result = Optional.empty();
    if (kind == Move.Kind.STEP || kind == Move.Kind.TIMEOUT) {
      Optional<Wait> wait = world.blocker(who, call.operation(), call.address());
      if (wait.isPresent()) {
        return switch (wait.get().resource()) {
          case LEASE -> waiting(AWAITS_LEASE, NOBODY);
          case ROW_LOCK -> waiting(AWAITS_ROW, seats.names().indexOf(wait.get().holder()));
          case LOCK -> IMPOSSIBLE;
        };
      }
      result = world.attempt(who, before);
      if (result.isEmpty() && kind == Move.Kind.TIMEOUT) {
        return IMPOSSIBLE;
      }
    }
    boolean answered = kind == Move.Kind.STEP && result.isPresent();
    Progress after = answered ? seats.after(progress, result.get(), world.now()) : before.failed();
    boolean failed = !answered || after.reply().flatMap(Reply::fault).isPresent();
    if (after.reply().isPresent()) {
      world.release(who, failed);
    }
    int deed =
        Deed.of(who, before.request().intent(), after.reply(), failed, world.drain())
            .map(deeds::number)
            .orElse(NO_DEED);
    int image = images.number(world.image());
    if (result.isEmpty() || !(call.operation() instanceof Operation.Send send)) {
      return new Effect(image, seats.number(after), deed, NOBODY, Seats.EMPTY);
    }
    int seat = seats.seatOf(send.name(who));
    if (seat >= Scheduler.MOST_RUNNING) {
      seats.overfull(progress);
      return IMPOSSIBLE;
    }
    Progress sent =
        Progress.start(((OwnRequest) before.request()).sent(send), before.settings(), world.now());
    return new Effect(image, seats.number(after), deed, seat, seats.number(sent));
  }

  /** An event that would find nothing to act on is not a move. */
  private Effect happen(Move.Kind kind, String target) {
    Directory directory = world.directory();
    Optional<Machine> machine =
        directory.topology().machines().stream().filter(it -> it.name().equals(target)).findFirst();
    Operator operator = world.operator();
    boolean acted =
        switch (kind) {
          case FLUSH -> world.flushOne(false).isPresent();
          case WAIT -> doIf(true, () -> world.advance(world.untilLeaseEnds()));
          case EVICT, EXPIRE -> world.drop(target, kind == Move.Kind.EXPIRE);
          case RESTART -> world.restartCache();
          case DELIVER ->
              doIf(
                  machine.filter(directory.behind()::contains).isPresent(),
                  () -> operator.deliver("", Optional.of(target)));
          case MOVE -> doIf(directory.canMove(), () -> operator.move("", false));
          case KILL ->
              doIf(machine.filter(Machine::up).isPresent(), () -> operator.kill("", target));
          case REVIVE ->
              doIf(
                  machine.filter(it -> !it.up()).isPresent(),
                  () -> operator.revive("", target, false));
          case FAILOVER -> doIf(directory.canFailOver(target), () -> operator.failOver("", target));
          case STEP, FAIL, TIMEOUT, CRASH, ABORT -> throw new IllegalArgumentException(kind.word());
        };
    return acted
        ? new Effect(images.number(world.image()), Seats.ENDED, NO_DEED, NOBODY, Seats.EMPTY)
        : IMPOSSIBLE;
  }

  private static boolean doIf(boolean possible, Runnable action) {
    if (possible) {
      action.run();
    }
    return possible;
  }

  private static Effect waiting(int reason, int holder) {
    return new Effect(reason, Seats.ENDED, NO_DEED, holder, Seats.EMPTY);
  }
}
