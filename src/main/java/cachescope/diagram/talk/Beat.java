package cachescope.diagram.talk;

import cachescope.diagram.Storyboard;
import cachescope.lesson.Block;
import java.util.List;
import java.util.Optional;

/**
 * What one press of → shows. A stop has several if its words do not fit beside one picture.
 *
 * @param index that of its stop in the tour
 * @param block the picture or the try, in a beat of that kind
 */
public record Beat(Kind kind, int index, List<Note> notes, Optional<Block> block) {
  /** What fills the screen. */
  public enum Kind {
    /** The lesson's name. */
    TITLE,
    /** The stop's picture, and any notes beside it. */
    SCENE,
    /** Only notes. */
    TEXT,
    /** A picture of the lesson's own, which whoever shows the beat lays over it. */
    PICTURE,
    /** The announcement of a try. Its own talk follows. */
    TRY
  }

  /** A stop's picture and no words. */
  public static Beat scene(int index) {
    return of(Kind.SCENE, index, List.of());
  }

  static Beat of(Kind kind, int index, List<Note> notes) {
    return new Beat(kind, index, List.copyOf(notes), Optional.empty());
  }

  public Optional<Block.Try> attempt() {
    return block.filter(Block.Try.class::isInstance).map(Block.Try.class::cast);
  }

  public Optional<Block.Picture> picture() {
    return block.filter(Block.Picture.class::isInstance).map(Block.Picture.class::cast);
  }

  /** The least width at which it can be drawn. */
  public double leastWidth() {
    return kind == Kind.SCENE && notes.isEmpty() ? Storyboard.LEAST_WIDTH : Staging.WIDTH;
  }
}
