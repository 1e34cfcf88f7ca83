package cachescope.diagram.scene;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.Narrator;
import cachescope.lesson.Stop;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Tally;
import cachescope.sim.trace.Trace;
import cachescope.system.model.SqlTable;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One trace at one position.
 *
 * @param stepped whether the step that led here is the news of this picture
 * @param setUp the operations up to the start of its scene
 */
public record Still(
    Trace trace, Cast cast, int position, boolean stepped, State state, Tally setUp) {
  /** So many moments back, which bounds the work of one picture. */
  private static final int LATELY = 64;

  public Still(Trace trace, Cast cast, int position, boolean stepped, State state) {
    this(trace, cast, position, stepped, state, Tally.ZERO);
  }

  public static Still of(Trace trace, Cast cast, Stop.Mark mark) {
    return new Still(trace, cast, mark.position(), mark.stepped(), trace.stateAt(mark.position()));
  }

  /** Without the cards, if all their requests have ended. */
  public Still cleared() {
    return state.cards().stream().anyMatch(Card::running)
        ? this
        : new Still(trace, cast, position, stepped, state.withoutCards(), setUp);
  }

  /** In a scene that began with these totals. */
  public Still after(Tally totals) {
    return new Still(trace, cast, position, stepped, state, totals);
  }

  /** The step that has just happened. */
  public Optional<Moment> step() {
    return stepped ? Optional.of(trace.moments().get(position - 1)) : Optional.empty();
  }

  /** That step, if it is of this kind. */
  public <T extends Event> Optional<T> event(Class<T> kind) {
    return step().map(Moment::event).filter(kind::isInstance).map(kind::cast);
  }

  /** The operation that has just run, if it is of this kind. */
  public <T extends Operation> Optional<T> operation(Class<T> kind) {
    return event(Event.Operated.class)
        .map(done -> done.call().operation())
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  public Hue hue(Actor actor) {
    return cast.role(actor, position).hue();
  }

  /** The colour of the request that has just moved. */
  public Hue hue() {
    return event(Event.OfRequest.class).map(step -> hue(step.actor())).orElse(Hue.BLUE);
  }

  /**
   * The strategy of the request that has just moved, or else that of those running, or of new ones.
   */
  public Strategy strategy() {
    return event(Event.OfRequest.class)
        .flatMap(step -> step.actor().strategy())
        .or(this::superseded)
        .orElse(state.settings().strategy());
  }

  /** The strategy of a running request, if new requests would get another. */
  public Optional<Strategy> superseded() {
    return state.cards().stream()
        .filter(Card::running)
        .map(Card::actor)
        .flatMap(
            actor ->
                actor
                    .strategy()
                    .filter(
                        it ->
                            !it.equals(state.settings().strategy())
                                && !it.equals(Strategies.CACHE_ONLY)
                                && !it.equals(Strategies.DATABASE_ONLY))
                    .stream())
        .findFirst();
  }

  /** The tables that the run uses, but for those that it has yet to make. */
  public List<SqlTable> tables() {
    return trace.extent().tableRows().keySet().stream()
        .filter(state.catalogue().tables()::contains)
        .toList();
  }

  /** The cache keys that the requests with cards have lately asked about, or will next. */
  public Set<String> keysInPlay() {
    Set<Actor> actors = state.cards().stream().map(Card::actor).collect(Collectors.toSet());
    Stream<Call> made =
        trace.moments().subList(Math.max(0, position - LATELY), position).stream()
            .flatMap(
                it ->
                    it.event() instanceof Event.OfCall step && actors.contains(step.actor())
                        ? Stream.of(step.call())
                        : Stream.empty());
    return Stream.concat(made, state.cards().stream().flatMap(card -> card.next().stream()))
        .flatMap(
            call ->
                call.operation() instanceof Operation.OnCache it
                    ? Stream.of(it.key())
                    : Stream.empty())
        .collect(Collectors.toSet());
  }

  public boolean through() {
    return strategy().shape() == Strategy.Shape.THROUGH;
  }

  /** The caption of the latest thing that happened. */
  public Optional<Caption> caption() {
    return position == 0 ? Optional.empty() : Optional.of(Narrator.caption(trace, position, state));
  }
}
