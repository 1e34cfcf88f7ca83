package cachescope.sim;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.cluster.Unreachable;
import cachescope.sim.history.Deed;
import cachescope.sim.request.Progress;
import cachescope.sim.request.Request;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.service.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs requests an operation at a time, in whatever order it is told. */
public final class Scheduler {
  public static final int MOST_RUNNING = 100;

  /** The name of a request that was given none. */
  private static final String UNNAMED = "App";

  private static final class Flight {
    final Actor actor;
    final List<Integer> sites = new ArrayList<>();
    Progress progress;
    Optional<Wait> shownWait = Optional.empty();

    /** It was told to run to its end, so it goes on by itself once nothing blocks it. */
    boolean finishing;

    Flight(Actor actor, Progress progress) {
      this.actor = actor;
      this.progress = progress;
    }

    Call next() {
      return progress.next().orElseThrow();
    }

    boolean running() {
      return progress.next().isPresent();
    }
  }

  private final World world;
  private final Journal journal;
  private final Witness witness;
  private final Map<String, Flight> running = new LinkedHashMap<>();
  private final Map<String, Reply> ended = new LinkedHashMap<>();
  private Optional<Reply> lastReply = Optional.empty();
  private Optional<Boolean> lastGetHit = Optional.empty();

  /** Told to finish, and held up, since the last reply and since the latest get. */
  private Optional<Actor> owesReply = Optional.empty();

  private Optional<Actor> owesGet = Optional.empty();

  Scheduler(World world, Journal journal, Witness witness) {
    this.witness = witness;
    this.world = world;
    this.journal = journal;
  }

  /** Leaves a request before its first operation. A name is free again once its request ends. */
  public void start(String name, String title, Request request) {
    if (running.containsKey(name)) {
      throw new InputException(
          tr("{0} is still running. Choose another name, or \"finish {0}\" first.", name));
    }
    if (running.size() == MOST_RUNNING) {
      throw new InputException(
          tr("{0} requests are running, which is the limit. Finish some first.", MOST_RUNNING));
    }
    Settings settings = journal.head().settings();
    Actor actor =
        new Actor(
            name,
            title,
            request.code(settings),
            request.strategy(settings),
            request.browser(),
            request.writes());
    Flight flight = new Flight(actor, Progress.start(request, settings, world.now()));
    running.put(name, flight);
    ended.remove(name);
    witness.started(request);
    List<Change> changes = new ArrayList<>();
    request
        .browser()
        .filter(browser -> !journal.head().cookies().containsKey(browser))
        .ifPresent(browser -> changes.add(new Change.Cookie(browser, Optional.empty())));
    flight.shownWait = waitOf(flight);
    changes.add(
        new Change.Progressed(
            new Card(
                actor,
                List.of(),
                flight.progress.next(),
                flight.shownWait,
                false,
                Optional.empty())));
    journal.record(new Event.Started(actor), changes);
    flight
        .progress
        .reply()
        .ifPresent(reply -> record(flight, new Event.Answered(actor, reply), false));
  }

  /** Runs a request that has no name to its end. */
  public void run(String title, Request request) {
    String name = UNNAMED;
    for (int number = 2; running.containsKey(name); number++) {
      name = UNNAMED + number;
    }
    start(name, title, request);
    finish(name);
  }

  /** Runs the request's next operation, or shows what it waits for. */
  public void step(String name) {
    advance(flight(name));
    resume();
  }

  /** Runs the rest of the request. If it must wait, it goes on as soon as it can. */
  public void finish(String name) {
    if (ended.containsKey(name)) {
      return;
    }
    Flight flight = flight(name);
    flight.finishing = true;
    boolean moved = true;
    while (flight.running() && moved) {
      moved = advance(flight);
    }
    if (flight.running()) {
      owesReply = Optional.of(flight.actor);
      if (flight.next().operation() instanceof Operation.Get) {
        owesGet = owesReply;
      }
    }
    resume();
  }

  /** Runs the request up to, and not including, its next operation of this kind. */
  public void runUntil(String name, Operation.Kind kind) {
    Flight flight = flight(name);
    boolean moved = true;
    while (moved && flight.running() && flight.next().operation().kind() != kind) {
      moved = advance(flight);
    }
    resume();
    if (!flight.running()) {
      throw new InputException(
          tr(
              "{0} ended, with the reply {1}, and never came to {2}. Use \"finish {0}\", or name an"
                  + " operation that it makes.",
              name, Choices.quote(flight.progress.reply().orElseThrow().text()), kind.word()));
    }
  }

  /** Ends the request with an error. An operation that times out while it waits has no effect. */
  public void fault(String name, Fault fault) {
    Flight flight = flight(name);
    Call call = flight.next();
    boolean hindered =
        fault == Fault.TIMEOUT && (waitOf(flight).isPresent() || perform(flight).isEmpty());
    fail(flight, call, hindered ? Fault.FAIL : fault);
    resume();
  }

  /** The running requests, in the order of their starts. */
  public Map<String, Progress> running() {
    Map<String, Progress> all = new LinkedHashMap<>();
    running.forEach((name, flight) -> all.put(name, flight.progress));
    return all;
  }

  /** The reply of the request that ended last. */
  public Optional<Reply> lastReply() {
    return lastReply;
  }

  /** Whether the latest get was a hit. */
  public Optional<Boolean> lastGetHit() {
    return lastGetHit;
  }

  /** A request that was made after {@link #lastReply}, and still waits to give its own. */
  public Optional<Actor> owesReply() {
    return owesReply;
  }

  /** A request that was made after {@link #lastGetHit}, and still waits to make its own get. */
  public Optional<Actor> owesGet() {
    return owesGet;
  }

  /** Lets the requests that were told to finish go on, as far as they can. */
  void resume() {
    while (true) {
      Optional<Flight> free =
          running.values().stream()
              .filter(flight -> flight.finishing && waitOf(flight).isEmpty())
              .findFirst();
      if (free.isEmpty()) {
        return;
      }
      advance(free.get());
    }
  }

  /** New cards for the requests that have begun or ceased to wait. */
  List<Change> waitChanges() {
    List<Change> changes = new ArrayList<>();
    for (Flight flight : running.values()) {
      if (!waitOf(flight).equals(flight.shownWait)) {
        changes.add(card(flight));
      }
    }
    return changes;
  }

  private boolean advance(Flight flight) {
    Call call = flight.next();
    Optional<Wait> wait = waitOf(flight);
    if (wait.isPresent()) {
      record(flight, new Event.Blocked(flight.actor, call, wait.get()), false);
      return false;
    }
    Result result = perform(flight).orElse(null);
    if (result == null) {
      fail(flight, call, Fault.FAIL);
      return true;
    }
    flight.progress = flight.progress.after(result, world.now());
    record(flight, new Event.Operated(flight.actor, call, result, flight.progress.reply()), false);
    return true;
  }

  private void fail(Flight flight, Call call, Fault fault) {
    flight.progress = flight.progress.failed();
    record(flight, new Event.Failed(flight.actor, call, fault), true);
  }

  /** Empty if a machine that the call needs is down. */
  private Optional<Result> perform(Flight flight) {
    Call call = flight.next();
    Result result;
    try {
      result = world.perform(flight.actor.name(), call.operation());
    } catch (Unreachable down) {
      return Optional.empty();
    }
    flight.sites.add(call.site());
    if (call.operation() instanceof Operation.Get) {
      lastGetHit = Optional.of(result instanceof Result.Hit);
      owesGet = Optional.empty();
    }
    return Optional.of(result);
  }

  private void record(Flight flight, Event event, boolean failed) {
    List<Change> changes = new ArrayList<>();
    String name = flight.actor.name();
    if (!flight.running()) {
      Reply reply = flight.progress.reply().orElseThrow();
      world.release(name, failed);
      running.remove(name);
      ended.put(name, reply);
      lastReply = Optional.of(reply);
      owesReply = Optional.empty();
      owesGet = owesGet.filter(actor -> !actor.name().equals(name));
      if (reply.cookie().isPresent()) {
        changes.add(new Change.Cookie(flight.actor.browser().orElseThrow(), reply.cookie()));
      }
    }
    changes.add(card(flight));
    changes.addAll(waitChanges());
    journal.record(event, changes);
    if (!(event instanceof Event.Blocked)) {
      Progress progress = flight.progress;
      Deed.of(
              name,
              progress.request().intent(),
              progress.reply(),
              failed,
              journal.latest().changes())
          .ifPresent(witness::saw);
    }
  }

  private Change card(Flight flight) {
    flight.shownWait = waitOf(flight);
    return new Change.Progressed(
        new Card(
            flight.actor,
            List.copyOf(flight.sites),
            flight.progress.next(),
            flight.shownWait,
            flight.finishing && flight.running(),
            flight.progress.reply()));
  }

  private Optional<Wait> waitOf(Flight flight) {
    return flight
        .progress
        .next()
        .flatMap(call -> world.blocker(flight.actor.name(), call.operation()));
  }

  private Flight flight(String name) {
    Flight flight = running.get(name);
    if (flight != null) {
      return flight;
    }
    Reply reply = ended.get(name);
    if (reply != null) {
      throw new InputException(
          tr(
              "{0} has already ended, with the reply {1}. Remove this line, or start it again.",
              name, Choices.quote(reply.text())));
    }
    if (running.isEmpty()) {
      throw new InputException(
          tr(
              "no request is named {0}. Start one first, as in \"start R: get-user 1\".",
              Choices.quote(name)));
    }
    throw Choices.unknown(msg("request"), name, running.keySet());
  }
}
