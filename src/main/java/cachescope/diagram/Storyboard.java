package cachescope.diagram;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.eviction.CurvesPicture;
import cachescope.diagram.eviction.InsidePicture;
import cachescope.diagram.eviction.LanesPicture;
import cachescope.diagram.eviction.SlotsPicture;
import cachescope.diagram.machines.MachinesPicture;
import cachescope.diagram.path.PathPicture;
import cachescope.diagram.path.SideBySidePicture;
import cachescope.diagram.ring.RingPicture;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Cast;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.Still;
import cachescope.diagram.schedules.SchedulesPicture;
import cachescope.diagram.sizing.SizingPicture;
import cachescope.diagram.storage.QueryPicture;
import cachescope.diagram.storage.WideColumnPicture;
import cachescope.diagram.tables.TablesPicture;
import cachescope.diagram.traffic.TrafficPicture;
import cachescope.lesson.Comparison;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.SceneStart;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Trace;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws any stop of a tour, for the window or as a slide that stands alone. */
public final class Storyboard {
  /** The least room in which every view fits. A smaller stage is scaled down from this. */
  public static final double LEAST_WIDTH = 1240;

  public static final double LEAST_HEIGHT = 740;

  /** The registry of views. */
  private static final Map<View, Picture> PICTURES =
      Map.ofEntries(
          Map.entry(View.PATH, new PathPicture()),
          Map.entry(View.SIDE_BY_SIDE, new SideBySidePicture()),
          Map.entry(View.TRAFFIC, new TrafficPicture()),
          Map.entry(View.SCHEDULES, new SchedulesPicture()),
          Map.entry(View.TABLES, new TablesPicture()),
          Map.entry(View.EVICTION, new LanesPicture()),
          Map.entry(View.INSIDE, new InsidePicture()),
          Map.entry(View.SLOTS, new SlotsPicture()),
          Map.entry(View.CURVES, new CurvesPicture()),
          Map.entry(View.RING, new RingPicture()),
          Map.entry(View.SIZING, new SizingPicture()),
          Map.entry(View.MACHINES, new MachinesPicture()),
          Map.entry(View.WIDE_COLUMN, new WideColumnPicture()),
          Map.entry(View.QUERY, new QueryPicture()));

  private final Tour tour;
  private final Cast cast;
  private final IdentityHashMap<Trace, Cast> twinCasts = new IdentityHashMap<>();
  private volatile @Nullable Still latest;

  /** Reads the whole trace once, so that no single picture has to. */
  public Storyboard(Tour tour) {
    this.tour = tour;
    cast = new Cast(tour.playback().trace());
    Stream.concat(
            tour.playback().twin().stream(),
            tour.playback().comparisons().stream().map(Comparison::twin))
        .forEach(twin -> twinCasts.put(twin, new Cast(twin)));
  }

  public Tour tour() {
    return tour;
  }

  /**
   * The state at a stop. The stage and each panel ask for it, and share one copy: only look at it.
   */
  public State stateAt(int index) {
    return still(tour.stops().get(index).main()).state();
  }

  /** Whether any entry is stale at a stop. */
  public boolean staleAt(int index) {
    return cast.staleAt(tour.stops().get(index).main().position());
  }

  public Drawing stage(int index, double width, double height, TextMeasure measure) {
    return stage(index, width, height, 0, measure);
  }

  /** With a caption that is higher by {@code footroom}, and larger to match. */
  public Drawing stage(
      int index, double width, double height, double footroom, TextMeasure measure) {
    return stage(shot(index, true), width, height, new Sketch(measure, footroom));
  }

  /** The stage where nobody can take over, so it does not offer that. */
  public Drawing watched(int index, double width, double height, TextMeasure measure) {
    return stage(shot(index, false), width, height, new Sketch(measure));
  }

  private Drawing stage(Shot shot, double width, double height, Sketch sketch) {
    draw(shot, new Rect(0, 0, width, height - sketch.footroom()).inset(20, 12), sketch);
    return sketch.finish(width, height, shot.caption().text());
  }

  /** With the lesson's title, the page's, and the step's number. */
  public Drawing slide(int index, TextMeasure measure) {
    Shot shot = shot(index, false);
    Lesson lesson = tour.playback().lesson();
    String page = lesson.pages().get(shot.stop().page()).title();
    String number =
        tr(
            shot.stop().isStep()
                ? msg("Step {0} of {1}")
                : tour.stepsAt(index) == 0
                    ? msg("Before step {0} of {1}")
                    : msg("After step {0} of {1}"),
            Math.max(1, tour.stepsAt(index)),
            tour.steps());
    Slide slide =
        new Slide(
            lesson.title(),
            page.equals(lesson.title()) ? "" : page,
            tour.steps() == 0 || tour.viewAt(shot.stop()) == View.SCHEDULES ? "" : number);
    return slide.draw(measure, shot.caption().text(), (area, sketch) -> draw(shot, area, sketch));
  }

  /** A slide's picture alone, with no heading and no caption. */
  public Drawing bare(int index, TextMeasure measure) {
    Sketch sketch = new Sketch(measure);
    Rect area = new Rect(0, 0, Slide.WIDTH, Slide.HEIGHT + CaptionBar.HEIGHT).inset(28, 16);
    String caption = draw(index, area, false, sketch);
    return sketch.finish(Slide.WIDTH, Slide.HEIGHT, caption).withoutCaptions();
  }

  /** For paper, where nothing can be clicked. */
  public Drawing printed(int index, TextMeasure measure) {
    Sketch sketch = new Sketch(measure);
    Rect area = new Rect(0, 0, LEAST_WIDTH, LEAST_HEIGHT).inset(20, 12);
    return sketch.finish(LEAST_WIDTH, LEAST_HEIGHT, draw(index, area, false, sketch));
  }

  /** Draws a stop in a part of some larger drawing, and returns its caption. */
  public String draw(int index, Rect area, boolean live, Sketch sketch) {
    Shot shot = shot(index, live);
    draw(shot, area, sketch);
    return shot.caption().text();
  }

  private void draw(Shot shot, Rect area, Sketch sketch) {
    requireNonNull(PICTURES.get(tour.viewAt(shot.stop()))).draw(shot, area, sketch);
  }

  private Shot shot(int index, boolean live) {
    Stop stop = tour.stops().get(index);
    Playback playback = tour.playback();
    SceneStart scene = playback.sceneAt(stop);
    Optional<Still> twin =
        playback
            .twinAt(stop)
            .filter(trace -> tour.viewAt(stop) == View.SIDE_BY_SIDE)
            .map(trace -> Still.of(trace, requireNonNull(twinCasts.get(trace)), stop.twin()))
            .map(still -> still.after(scene.twin()));
    Still main =
        (live ? still(stop.main()) : Still.of(playback.trace(), cast, stop.main()))
            .after(scene.main());
    return followsSilence(stop)
        ? new Shot(tour, index, main.cleared(), twin.map(Still::cleared), live)
        : new Shot(tour, index, main, twin, live);
  }

  /** Whether the latest step before a stop only set the scene. */
  private boolean followsSilence(Stop stop) {
    int steps = tour.playback().trace().stepsAt(stop.main().position());
    return !stop.isStep() && steps > 0 && tour.numberAt(cast.positionOf(steps)) == 0;
  }

  private Still still(Stop.Mark mark) {
    Still still = latest;
    if (still == null || still.position() != mark.position() || still.stepped() != mark.stepped()) {
      still = Still.of(tour.playback().trace(), cast, mark);
      latest = still;
    }
    return still;
  }
}
