package cachescope.diagram.practice;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Lane;
import cachescope.sim.lanes.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The table of slots against time, which the student fills in a request at a time. */
final class SlotsPuzzle implements Puzzle {
  private static final TextStyle KEY = new TextStyle(Face.MONO, 28);
  private static final double LEGEND = 110;
  private static final double HEADER = 84;
  private static final double ROW = 84;
  private static final double GAP = 14;
  private static final int MOST_SLOTS = 5;
  private static final int MOST_REQUESTS = 16;
  private static final int LONGEST_KEY = 3;

  private final Contest contest;
  private final Lane lane;
  private final List<Turn> turns;

  SlotsPuzzle(Contest contest) {
    this.contest = contest;
    lane = contest.lanes().get(0);
    turns = contest.turns(lane);
  }

  /** Whether its table fits the stage. */
  static boolean suits(Contest contest) {
    List<String> keys = contest.sequence().keys();
    return contest.lanes().size() == 1
        && contest.slots() <= MOST_SLOTS
        && !keys.isEmpty()
        && keys.size() <= MOST_REQUESTS
        && keys.stream().allMatch(key -> key.length() <= LONGEST_KEY);
  }

  @Override
  public List<String> keys() {
    return contest.sequence().keys();
  }

  @Override
  public List<String> shortcuts() {
    return IntStream.rangeClosed(1, contest.slots()).mapToObj(String::valueOf).toList();
  }

  @Override
  public boolean inOrder() {
    return true;
  }

  @Override
  public String task(int key) {
    return tr(
        "Request {0} is for {1}. Click the slot that holds it afterwards, or press the slot's"
            + " number.",
        key + 1, keys().get(key));
  }

  @Override
  public String done() {
    return tr("The table is full. Read the answers from it.");
  }

  /** Any empty slot will do, so it is the key that leaves which is judged. */
  @Override
  public Optional<Mistake> judge(Map<Integer, Integer> placed, int key, int place) {
    List<String> slots = before(placed, key);
    String name = keys().get(key);
    String victim =
        turns.get(key).departures().stream().map(Turn.Departure::key).findFirst().orElse("");
    String wanted = slots.contains(name) ? name : victim;
    if (slots.get(place).equals(wanted)) {
      return Optional.empty();
    }
    int right = slots.indexOf(wanted);
    if (wanted.equals(name)) {
      return Optional.of(
          new Mistake(
              tr("Is {0} in the cache already?", name),
              tr("{0} is in slot {1} already, so this is a hit.", name, right + 1),
              right));
    }
    if (wanted.isEmpty()) {
      return Optional.of(
          new Mistake(
              tr("Does any key have to leave yet?"),
              tr("Slot {0} is empty, so {1} goes there.", right + 1, name),
              right));
    }
    return Optional.of(
        new Mistake(
            hint(),
            tr("{0} evicts {1}, so {2} takes its slot.", lane.title(), victim, name),
            right));
  }

  @Override
  public Layout draw(
      Map<Integer, Integer> placed, Optional<Integer> held, Rect area, Sketch sketch) {
    int slots = contest.slots();
    double height = HEADER + GAP + (slots + 0.5) * ROW;
    Rect table = area.inset(0, Math.max(0, (area.height() - height) / 2));
    Rect legend = table.takeLeft(LEGEND - GAP);
    sketch.text(
        "policy",
        lane.title(),
        TextStyle.TITLE,
        Ink.TEXT,
        legend.takeTop(HEADER).dropTop(26),
        Align.RIGHT);
    for (int slot = 0; slot < slots; slot++) {
      sketch.text(
          "slot" + slot,
          tr("slot {0}", slot + 1),
          TextStyle.BODY,
          Ink.MUTED,
          cell(legend, slot),
          Align.RIGHT);
    }
    IntFunction<Rect> column = key -> table.dropLeft(LEGEND).column(key, keys().size(), 0);
    for (int key = 0; key < keys().size(); key++) {
      column(placed, key, held.equals(Optional.of(key)), column.apply(key), sketch.part("t" + key));
    }
    return new Layout(
        held.map(key -> Map.of(key, column.apply(key).takeTop(HEADER))).orElse(Map.of()),
        IntStream.range(0, slots)
            .mapToObj(slot -> held.map(key -> cell(column.apply(key), slot)).stream().toList())
            .toList());
  }

  private void column(
      Map<Integer, Integer> placed, int key, boolean held, Rect area, Sketch sketch) {
    String name = keys().get(key);
    Rect head = area.takeTop(HEADER).dropTop(26).inset(4, 0);
    sketch.text(
        "number",
        String.valueOf(key + 1),
        TextStyle.SMALL,
        Ink.MUTED,
        area.takeTop(22),
        Align.CENTRE);
    sketch.box("head", head, held ? Ink.BLUE : Ink.PANEL);
    sketch.text("key", name, KEY, held ? Ink.PAPER : Ink.TEXT, head, Align.CENTRE);
    List<String> slots = before(placed, key);
    boolean hit = slots.contains(name);
    Hue hue = hit ? Hue.GREEN : Hue.BLUE;
    int chosen = placed.getOrDefault(key, -1);
    for (int slot = 0; slot < slots.size(); slot++) {
      Rect cell = cell(area, slot);
      Sketch own = sketch.part("slot" + slot);
      own.add("cell", new Shape.Box(cell, 0, Ink.PAPER, Optional.of(Pen.BORDER)));
      if (held) {
        own.box("target", cell.inset(6, 6), Ink.PAPER, Pen.dashed(Ink.BLUE, 2));
        own.text("old", slots.get(slot), KEY, Ink.MUTED, cell, Align.CENTRE);
      } else if (slot == chosen) {
        own.box("mark", cell.inset(4, 4), hue.soft());
        own.entering(head.centre().minus(cell.centre()))
            .text("new", name, KEY, hue.strong(), cell, Align.CENTRE);
      } else if (chosen >= 0) {
        own.text("old", slots.get(slot), KEY, Ink.TEXT, cell, Align.CENTRE);
      }
    }
    if (chosen >= 0) {
      sketch.text(
          "outcome",
          hit ? tr("✓ hit") : tr("miss"),
          TextStyle.SMALL_BOLD,
          hit ? Ink.GREEN : Ink.AMBER,
          cell(area, slots.size()).takeTop(ROW / 2),
          Align.CENTRE);
    }
  }

  private static Rect cell(Rect column, int slot) {
    return column.dropTop(HEADER + GAP + slot * ROW).takeTop(ROW);
  }

  /** What the student's slots hold when a request comes. An empty one holds "". */
  private List<String> before(Map<Integer, Integer> placed, int key) {
    List<String> slots = new ArrayList<>(Collections.nCopies(contest.slots(), ""));
    for (int earlier = 0; earlier < key && placed.containsKey(earlier); earlier++) {
      slots.set(requireNonNull(placed.get(earlier)), keys().get(earlier));
    }
    return slots;
  }

  private String hint() {
    return switch (lane.word()) {
      case "fifo" -> tr("Which of these keys came in first? A hit does not count.");
      case "lru" -> tr("Look back along the requests: which of these keys was used longest ago?");
      default ->
          tr("Count each key's uses since it came in. In a tie, the one used longest ago goes.");
    };
  }
}
