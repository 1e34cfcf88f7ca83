package cachescope.sim;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.history.Deed;
import cachescope.sim.request.OwnRequest;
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

  private final World world;
  private final Journal journal;
  private final Witness witness;
  private final Flights flights;
  private final LatestResults latest = new LatestResults();

  Scheduler(World world, Journal journal, Witness witness) {
    this.witness = witness;
    this.world = world;
    this.journal = journal;
    flights = new Flights(world);
  }

  /** Leaves a request before its first operation. A name is free again once its request ends. */
  public void start(String name, String title, Request request) {
    start(name, title, request, "");
  }

  /** The same on an app server, or with an empty name on the first if there is any. */
  public void start(String name, String title, Request request, String server) {
    Optional<String> namesake = flights.namesake(name);
    if (namesake.isPresent()) {
      throw new InputException(
          tr(
              "{0} is still running. Choose another name, or \"finish {0}\" first.",
              namesake.get()));
    }
    Flight flight = board(name, title, request, server, Optional.empty());
    List<Change> changes = new ArrayList<>();
    request
        .browser()
        .filter(browser -> !journal.head().cookies().containsKey(browser))
        .ifPresent(browser -> changes.add(new Change.Cookie(browser, Optional.empty())));
    flight.shownWait = flights.waitOf(flight);
    changes.add(
        new Change.Progressed(
            new Card(
                flight.actor,
                List.of(),
                flight.progress.next(),
                flight.shownWait,
                false,
                Optional.empty(),
                flight.progress.held())));
    journal.record(new Event.Started(flight.actor), changes);
    flight
        .progress
        .reply()
        .ifPresent(reply -> record(flight, new Event.Answered(flight.actor, reply), List.of()));
  }

  public void run(String title, Request request) {
    run(title, request, "");
  }

  /** Runs a request that has no name to its end. Any that it sends are left at their starts. */
  public void run(String title, Request request, String server) {
    String name = UNNAMED;
    for (int number = 2; flights.namesake(name).isPresent(); number++) {
      name = UNNAMED + number;
    }
    start(name, title, request, server);
    finish(name);
  }

  /**
   * Runs the request's next operation, or shows what it waits for. Once a deadlock has been shown,
   * one more step of a request in it has the database abort that request.
   */
  public void step(String name) {
    Flight flight = flights.named(name);
    if (!breakDeadlock(flight)) {
      advance(flight);
    }
    resume();
  }

  /** Runs the rest of the request. If it must wait, it goes on as soon as it can. */
  public void finish(String name) {
    if (flights.hasEnded(name)) {
      return;
    }
    Flight flight = flights.named(name);
    flight.finishing = true;
    boolean moved = true;
    while (flight.running() && moved) {
      moved = advance(flight);
    }
    if (flight.running() && !breakDeadlock(flight)) {
      latest.heldUp(flight);
    }
    resume();
  }

  /** Runs the request up to, and not including, its next operation of this kind. */
  public void runUntil(String name, Operation.Kind kind) {
    Flight flight = flights.named(name);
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
    Flight flight = flights.named(name);
    Call call = flight.next();
    if (fault == Fault.ABORT && flights.deadlock(flight).isEmpty()) {
      throw new InputException(
          tr(
              "{0} is in no deadlock, so the database has no cause to abort it. Use \"fail {0}\".",
              name));
    }
    boolean hindered =
        fault == Fault.TIMEOUT && (flights.waitOf(flight).isPresent() || perform(flight).isEmpty());
    fail(flight, call, hindered ? Fault.FAIL : fault);
    resume();
  }

  /** The running requests, in the order of their starts. */
  public Map<String, Progress> running() {
    Map<String, Progress> all = new LinkedHashMap<>();
    flights.running().forEach(flight -> all.put(flight.name(), flight.progress));
    return all;
  }

  /** The first running request that has not been told to finish. */
  public Optional<String> firstUnhurried() {
    return flights.running().stream().filter(it -> !it.finishing).map(Flight::name).findFirst();
  }

  /** The reply of the request that ended last. */
  public Optional<Reply> lastReply() {
    return latest.reply();
  }

  /** Whether the latest get was a hit. */
  public Optional<Boolean> lastGetHit() {
    return latest.hit();
  }

  /** A request that was made after {@link #lastReply}, and still waits to give its own. */
  public Optional<Actor> owesReply() {
    return latest.owesReply();
  }

  /** A request that was made after {@link #lastGetHit}, and still waits to make its own get. */
  public Optional<Actor> owesGet() {
    return latest.owesGet();
  }

  /** Lets the requests that were told to finish go on, as far as they can. */
  void resume() {
    while (true) {
      Optional<Flight> free =
          flights.running().stream()
              .filter(flight -> flight.finishing)
              .filter(
                  flight ->
                      flights.waitOf(flight).isEmpty()
                          || (!flight.tried && !flights.deadlock(flight).isEmpty()))
              .findFirst();
      if (free.isEmpty()) {
        return;
      }
      if (!advance(free.get())) {
        breakDeadlock(free.get());
      }
    }
  }

  /** New cards for the requests that have begun or ceased to wait. */
  List<Change> waitChanges() {
    return flights.waitChanges();
  }

  private Flight board(
      String name, String title, Request request, String server, Optional<String> sender) {
    if (flights.running().size() == MOST_RUNNING) {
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
            request.writes(),
            request instanceof OwnRequest,
            world.server(server),
            sender);
    Flight flight = new Flight(actor, Progress.start(request, settings, world.now()));
    flights.add(flight);
    witness.started(request);
    return flight;
  }

  private boolean advance(Flight flight) {
    Call call = flight.next();
    Optional<Wait> wait = flights.waitOf(flight);
    flight.tried = wait.isPresent();
    if (wait.isPresent()) {
      record(flight, new Event.Blocked(flight.actor, call, wait.get()), List.of());
      return false;
    }
    Result result = perform(flight).orElse(null);
    if (result == null) {
      fail(flight, call, Fault.FAIL);
      return true;
    }
    flight.progress = flight.progress.after(result, world.now());
    record(
        flight,
        new Event.Operated(flight.actor, call, result, flight.progress.reply()),
        send(flight, call));
    return true;
  }

  /** A sent request starts in the step that sends it, with no event of its own. */
  private List<Change> send(Flight sender, Call call) {
    if (!(call.operation() instanceof Operation.Send send)) {
      return List.of();
    }
    Flight sent =
        board(
            send.name(sender.name()),
            send.call().toString(),
            ((OwnRequest) sender.progress.request()).sent(send),
            send.server(),
            Optional.of(sender.name()));
    if (!sent.running()) {
      flights.end(sent);
    }
    return List.of(sent.card(flights.waitOf(sent)));
  }

  /** Aborts the request if it is in a deadlock that every side has been seen to run into. */
  private boolean breakDeadlock(Flight flight) {
    List<String> circle = flight.tried ? flights.deadlock(flight) : List.of();
    boolean shown =
        !circle.isEmpty() && circle.stream().allMatch(name -> flights.named(name).tried);
    if (shown) {
      fail(flight, flight.next(), Fault.ABORT);
    }
    return shown;
  }

  private void fail(Flight flight, Call call, Fault fault) {
    if (fault == Fault.ABORT) {
      witness.aborted();
    }
    List<Change> sent = fault == Fault.TIMEOUT ? send(flight, call) : List.of();
    flight.progress = flight.progress.failed();
    record(flight, new Event.Failed(flight.actor, call, fault), sent);
  }

  /** Empty if a machine that the call needs is down. */
  private Optional<Result> perform(Flight flight) {
    Call call = flight.next();
    Optional<Result> result = world.attempt(flight.name(), flight.progress);
    if (result.isPresent()) {
      flight.sites.add(call.site());
      latest.performed(call.operation(), result.get());
    }
    return result;
  }

  private void record(Flight flight, Event event, List<Change> others) {
    boolean failed =
        event instanceof Event.Failed || flight.progress.reply().flatMap(Reply::fault).isPresent();
    List<Change> changes = new ArrayList<>();
    String name = flight.actor.name();
    if (!flight.running()) {
      Reply reply = flight.progress.reply().orElseThrow();
      world.release(name, failed);
      flights.end(flight);
      latest.ended(flight);
      if (reply.cookie().isPresent()) {
        changes.add(new Change.Cookie(flight.actor.browser().orElseThrow(), reply.cookie()));
      }
    }
    changes.add(flight.card(flights.waitOf(flight)));
    changes.addAll(others);
    changes.addAll(flights.waitChanges());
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
}
