package cachescope.diagram.machines;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.sim.cluster.Machine;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * A machine's part in the operations that its tier has served: the cache nodes, the databases, or
 * the app servers' own caches.
 *
 * @param hot whether it serves far more than an even part, among machines that should share evenly
 */
record Share(int served, int total, boolean hot) {
  static final double HEIGHT = 24;

  /** Fewer operations than this for each machine are uneven by chance. */
  private static final int LEAST_FOR_HOT = 4;

  /** None for a machine that has its tier to itself, or while the tier is idle. */
  static Optional<Share> of(Fleet fleet, Machine machine) {
    boolean caches = machine.role() == Machine.Role.CACHE;
    List<Machine> tier =
        fleet.isServer(machine)
            ? fleet.servers()
            : fleet.topology().machines().stream()
                .filter(it -> (it.role() == Machine.Role.CACHE) == caches)
                .toList();
    ToIntFunction<Machine> count =
        it -> fleet.still().cast().machines().served(it.name(), fleet.still().position());
    int total = tier.stream().mapToInt(count).sum();
    List<Machine> peers =
        tier.stream().filter(it -> it.role() == machine.role() && it.up()).toList();
    int among = peers.stream().mapToInt(count).sum();
    int served = count.applyAsInt(machine);
    boolean hot =
        peers.size() > 1
            && machine.up()
            && among >= LEAST_FOR_HOT * peers.size()
            && served >= among * Math.min(0.75, 2.0 / peers.size());
    return tier.size() < 2 || total == 0
        ? Optional.empty()
        : Optional.of(new Share(served, total, hot));
  }

  /** The longest wording that fits. */
  String words(double width, TextMeasure measure) {
    String percent = Math.round(100.0 * served / total) + "%";
    String alarm = hot ? tr("! hot") + " " : "";
    return Stream.of(alarm + whole(), alarm + tr("{0} load", percent), alarm + percent)
        .filter(it -> measure.width(it, TextStyle.SMALL_BOLD) <= width)
        .findFirst()
        .orElse(percent);
  }

  private String whole() {
    return trn(total, "{1} of {0} operation", "{1} of {0} operations", served)
        + " · "
        + Math.round(100.0 * served / total)
        + "%";
  }

  /** The words above a bar. */
  void draw(Rect footer, Hue hue, Sketch sketch) {
    Excerpt text = new Excerpt(words(footer.width(), sketch.measure()), whole());
    sketch.text(
        "words",
        text,
        TextStyle.SMALL_BOLD,
        hot ? Ink.RED : Ink.MUTED,
        footer.takeTop(20).moved(0, -1),
        Align.LEFT);
    bar(footer.takeBottom(6).moved(0, 2), hue, sketch);
  }

  void bar(Rect track, Hue hue, Sketch sketch) {
    sketch.box("track", track, Ink.BORDER);
    if (served > 0) {
      sketch.box(
          "bar",
          track.takeLeft(Math.max(3, track.width() * served / total)),
          hot ? Ink.RED : hue.strong());
    }
  }
}
