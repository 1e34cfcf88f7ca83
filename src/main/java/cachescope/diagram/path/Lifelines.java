package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.Cast;
import cachescope.diagram.scene.Still;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * The vertical lines of a sequence diagram: requests on either side, and the stores between them.
 */
final class Lifelines {
  static final double HEADER = 32;

  private static final double LANE = 84;
  private static final double NARROWEST_MACHINE = 76;
  private static final double WIDEST_NAME = 160;

  /** Stands for the machines that have no room for a lifeline of their own. */
  private static final String OTHERS = "";

  private record Lane(boolean writes, int index) {}

  private final Still still;
  private final Rect area;
  private final boolean several;
  private final Map<Lane, Map<String, Hue>> requests = new LinkedHashMap<>();
  private final Map<String, Double> stores = new LinkedHashMap<>();
  private double nameWidth = WIDEST_NAME;

  /** For the steps that led to these positions, and the requests that are still running. */
  Lifelines(Still still, Floorplan plan, Rect area, List<Integer> positions) {
    this.still = still;
    this.area = area;
    several = plan.machines().isPresent();
    for (int at : positions) {
      if (moment(at).event() instanceof Event.OfRequest step) {
        enter(step.actor(), at);
        sent(at).ifPresent(actor -> enter(actor, at));
      }
    }
    still.state().cards().stream()
        .filter(Card::running)
        .forEach(card -> enter(card.actor(), still.position()));
    Rect middle = area.dropLeft(Math.max(1, lanes(false)) * LANE).dropRight(lanes(true) * LANE);
    if (several) {
      spread(positions, middle);
      return;
    }
    boolean both = plan.cache().isPresent() && plan.database().isPresent();
    DoubleUnaryOperator x =
        share ->
            Math.max(
                middle.x() + 44, Math.min(middle.right() - 44, area.x() + area.width() * share));
    plan.cache()
        .ifPresent(
            it ->
                stores.put(
                    Topology.FIRST_CACHE,
                    x.applyAsDouble(both ? overlapping() ? 0.37 : 0.42 : 0.5)));
    plan.database()
        .ifPresent(
            it ->
                stores.put(
                    Topology.FIRST_DATABASE,
                    x.applyAsDouble(!overlapping() ? 0.88 : both ? 0.66 : 0.5)));
  }

  /** Whether each machine has a lifeline, and not just the cache and the database. */
  boolean several() {
    return several;
  }

  /** Where each store's lifeline stands, by name. */
  Map<String, Double> stores() {
    return stores;
  }

  /** Where the lifeline that stands for a machine is, if there is one. */
  Optional<Double> x(String machine) {
    return Optional.ofNullable(stores.get(machine))
        .or(() -> Optional.ofNullable(stores.get(OTHERS)));
  }

  double x(Actor actor, int position) {
    return x(lane(still.cast().role(actor, position)));
  }

  /** Whether a request's steps must carry its name, as its lifeline does not. */
  boolean isShared(Actor actor, int position) {
    return isShared(lane(still.cast().role(actor, position)));
  }

  /** The stores that the step before a position goes to. */
  List<String> destinations(int position) {
    if (several) {
      return Destinations.of(moment(position), still.cast().machines().topologyAt(position));
    }
    return moment(position).event() instanceof Event.OfCall step
        ? step.call()
            .operation()
            .match(
                onCache -> List.of(Topology.FIRST_CACHE),
                onDatabase -> List.of(Topology.FIRST_DATABASE),
                send -> List.of())
        : List.of();
  }

  /** The cache that itself calls the database in the step before a position. */
  Optional<String> caller(int position) {
    if (several) {
      return still.cast().machines().caller(position);
    }
    Event event = moment(position).event();
    return Optional.of(Topology.FIRST_CACHE)
        .filter(
            cache ->
                event instanceof Event.Flushed
                    || (event instanceof Event.OfCall step
                        && step.call().operation() instanceof Operation.OnDatabase
                        && step.actor().delegates(step.call())));
  }

  /** What passes between machines in the step before a position, if it is no request's. */
  List<Destinations.Transfer> transfers(int position) {
    return several || caller(position).isEmpty()
        ? Destinations.transfers(moment(position), caller(position))
        : List.of(new Destinations.Transfer(Topology.FIRST_CACHE, Topology.FIRST_DATABASE));
  }

  /** The request that the step before a position has sent. */
  Optional<Actor> sent(int position) {
    Moment moment = moment(position);
    return moment.event() instanceof Event.OfCall step
            && step.call().operation() instanceof Operation.Send send
        ? moment.changes(Change.Progressed.class).stream()
            .map(change -> change.card().actor())
            .filter(actor -> actor.name().equals(send.name(step.actor().name())))
            .findFirst()
        : Optional.empty();
  }

  void draw(Sketch sketch) {
    if (requests.isEmpty()) {
      lifeline(tr("Requests"), Ink.TEXT, x(new Lane(false, 0)), LANE - 6, sketch.part("idle"));
    }
    stores.forEach(
        (name, x) -> {
          boolean down = still.cast().machines().isDown(name, still.position());
          String title =
              name.equals(OTHERS)
                  ? tr("others")
                  : several
                      ? (down ? "✗ " : "") + name
                      : name.equals(Topology.FIRST_CACHE) ? tr("Cache") : tr("Database");
          lifeline(title, down ? Ink.RED : Ink.TEXT, x, nameWidth, sketch.part("store " + name));
        });
    requests.forEach(
        (lane, actors) -> {
          Map.Entry<String, Hue> first = actors.entrySet().iterator().next();
          lifeline(
              isShared(lane) ? groupName(lane) : Shown.name(first.getKey()),
              overlapping() ? first.getValue().strong() : Ink.TEXT,
              x(lane),
              LANE - 6,
              sketch.part((lane.writes() ? "writer" : "reader") + lane.index()));
        });
  }

  /** If not all machines fit, those of the latest steps do. */
  private void spread(List<Integer> positions, Rect middle) {
    MachinePanels panels = MachinePanels.of(still).orElseThrow();
    List<String> drawn =
        positions.stream()
            .sorted(Comparator.reverseOrder())
            .flatMap(at -> Stream.concat(destinations(at).stream(), caller(at).stream()))
            .distinct()
            .toList();
    int most = Math.max(2, (int) (middle.width() / NARROWEST_MACHINE));
    List<String> names =
        new ArrayList<>(
            Stream.concat(drawn.stream(), panels.ranked().stream())
                .distinct()
                .limit(drawn.size() > most ? most - 1 : most)
                .sorted(panels.order())
                .toList());
    if (drawn.size() > most) {
      names.add(OTHERS);
    }
    nameWidth = Math.min(WIDEST_NAME, middle.width() / names.size() - 6);
    for (int i = 0; i < names.size(); i++) {
      stores.put(names.get(i), middle.column(i, names.size(), 0).centre().x());
    }
  }

  private void enter(Actor actor, int position) {
    Cast.Role role = still.cast().role(actor, position);
    requests
        .computeIfAbsent(lane(role), lane -> new LinkedHashMap<>())
        .put(actor.name(), role.hue());
  }

  private int lanes(boolean writes) {
    return requests.keySet().stream()
        .filter(lane -> lane.writes() == writes)
        .mapToInt(lane -> lane.index() + 1)
        .max()
        .orElse(0);
  }

  /**
   * Whether no one name tells a lifeline from the others. A name is free again once its request
   * ends, so it may come to stand on two.
   */
  private boolean isShared(Lane lane) {
    Set<String> own = requireNonNull(requests.get(lane)).keySet();
    return own.size() > 1
        || requests.values().stream().filter(other -> other.keySet().containsAll(own)).count() > 1;
  }

  /** Own code stands on either side whether it writes or not, so its groups are only numbered. */
  private String groupName(Lane lane) {
    boolean sided = overlapping() && !still.cast().hasOwnCode();
    List<Lane> alike =
        requests.keySet().stream()
            .filter(it -> (!sided || it.writes() == lane.writes()) && isShared(it))
            .sorted(Comparator.comparingDouble(this::x))
            .toList();
    if (sided) {
      String side = lane.writes() ? tr("Writers") : tr("Readers");
      return alike.size() > 1 ? side + " " + (lane.index() + 1) : side;
    }
    return alike.size() > 1 ? tr("Group {0}", alike.indexOf(lane) + 1) : tr("Requests");
  }

  private void lifeline(String name, Ink ink, double x, double width, Sketch sketch) {
    Point top = new Point(x, area.y() + HEADER - 2);
    sketch.line("line", Pen.BORDER, top, new Point(x, area.bottom() - 1));
    sketch.text(
        "name",
        name,
        TextStyle.SMALL_BOLD,
        ink,
        Rect.around(top.plus(0, -13), width, 24),
        Align.CENTRE);
  }

  private Moment moment(int position) {
    return still.trace().moments().get(position - 1);
  }

  /** Until the first race, all requests can stand on the left. */
  private Lane lane(Cast.Role role) {
    return new Lane(role.writes() && overlapping(), role.lane());
  }

  private boolean overlapping() {
    return still.cast().latestRace(still.position()) > 0;
  }

  private double x(Lane lane) {
    double inset = LANE / 2 + lane.index() * LANE;
    return lane.writes() ? area.right() - inset : area.x() + inset;
  }
}
