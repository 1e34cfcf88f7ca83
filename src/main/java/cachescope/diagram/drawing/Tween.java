package cachescope.diagram.drawing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The frames between two drawings. A mark in both slides to its new place, a new one enters, and an
 * old one fades. Causes move first and effects after them. A crowd of lines, such as the slivers of
 * a ring, comes and goes one by one instead, so that a frame repaints only a few of them.
 */
public final class Tween {
  private static final double CAUSES_END = 0.6;
  private static final double EFFECTS_START = 0.5;

  private static final int CROWD = 48;

  /** A shape as it is in one frame. */
  public record Pose(String id, Shape shape, double opacity) {}

  private final Map<String, Mark> before = new HashMap<>();
  private final List<Mark> leaving;
  private final List<Mark> marks;
  private final List<Mark> changing;

  /** For each line of a crowd, the share of the move at which its turn comes. */
  private final Map<String, Double> turns = new HashMap<>();

  public Tween(Drawing from, Drawing to) {
    marks = to.marks();
    from.marks().forEach(mark -> before.put(mark.id(), mark));
    Set<String> staying = marks.stream().map(Mark::id).collect(Collectors.toSet());
    leaving = from.marks().stream().filter(mark -> !staying.contains(mark.id())).toList();
    changing = marks.stream().filter(mark -> !stays(mark)).toList();
    queue(leaving, 1.0 / 3);
    queue(changing.stream().filter(mark -> !before.containsKey(mark.id())).toList(), 1);
  }

  /** Only the poses that differ between the drawings. One that has left has no opacity. */
  public List<Pose> changesAt(double time) {
    List<Pose> poses = new ArrayList<>();
    changing.forEach(mark -> poses.add(pose(mark, share(mark, time))));
    leaving.forEach(mark -> poses.add(fading(mark, time)));
    return poses;
  }

  /** The frame at a time from 0 to 1. At 1 it is exactly the second drawing. */
  public List<Pose> at(double time) {
    List<Pose> poses = new ArrayList<>();
    for (Mark mark : marks) {
      poses.add(pose(mark, share(mark, time)));
    }
    for (Mark mark : leaving) {
      Pose pose = fading(mark, time);
      if (pose.opacity() > 0) {
        poses.add(pose);
      }
    }
    return poses;
  }

  private void queue(List<Mark> passing, double end) {
    List<Mark> lines =
        passing.stream()
            .filter(mark -> mark.shape() instanceof Shape.Line line && !line.arrow())
            .toList();
    for (int i = 0; lines.size() >= CROWD && i < lines.size(); i++) {
      turns.put(lines.get(i).id(), end * (i + 0.5) / lines.size());
    }
  }

  /** From 0 to 1, how far a mark has come in, or gone. */
  private double fade(Mark mark, double share) {
    Double turn = turns.get(mark.id());
    return turn == null ? Math.min(1, 3 * share) : share < turn ? 0 : 1;
  }

  private boolean stays(Mark mark) {
    Mark earlier = before.get(mark.id());
    return earlier != null && earlier.shape().equals(mark.shape());
  }

  private Pose fading(Mark mark, double time) {
    return new Pose(mark.id(), mark.shape(), 1 - fade(mark, share(mark, time)));
  }

  private Pose pose(Mark mark, double share) {
    Shape shape = mark.shape();
    Mark earlier = before.get(mark.id());
    if (share == 1) {
      return new Pose(mark.id(), shape, 1);
    }
    if (earlier != null) {
      return new Pose(
          mark.id(), share == 0 ? earlier.shape() : shape.comingFrom(earlier.shape(), share), 1);
    }
    Shape entering =
        shape instanceof Shape.Line line && line.arrow() ? line.upTo(line.length() * share) : shape;
    return new Pose(
        mark.id(),
        entering.moved(mark.entrance().x() * (1 - share), mark.entrance().y() * (1 - share)),
        fade(mark, share));
  }

  private static double share(Mark mark, double time) {
    double linear = mark.late() ? (time - EFFECTS_START) / (1 - EFFECTS_START) : time / CAUSES_END;
    double clamped = Math.max(0, Math.min(1, linear));
    return clamped * clamped * (3 - 2 * clamped);
  }
}
