package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.command.ExerciseSet.Topic;
import java.util.List;
import java.util.UUID;

/**
 * A task that was made from a seed. It is a lesson: the first page states it, the others are its
 * worked solution, and the right answers are read from that lesson's run.
 */
public record Exercise(Topic topic, Playback solution, List<Part> parts) {
  /** What stands for a file's name in a worked solution. */
  public static final String FILE = "<exercise>";

  /** The same words always give the same exercise, in every language. */
  public static Exercise of(Topic topic, String... seed) {
    byte[] words = (topic.word() + "\n" + String.join("\n", seed)).getBytes(UTF_8);
    Dice dice = new Dice(UUID.nameUUIDFromBytes(words).getLeastSignificantBits());
    return switch (topic) {
      case EVICTION -> EvictionExercise.make(dice);
      case RING -> RingExercise.make(dice);
      case RACES -> RaceExercise.make(dice);
    };
  }

  /** How many parts every exercise on a topic has. */
  static int partsOn(Topic topic) {
    return topic == Topic.RACES ? 2 : 3;
  }

  /** What the student is told. */
  public List<Block> statement() {
    return solution.lesson().pages().get(0).blocks().stream()
        .filter(block -> !(block instanceof Block.Commands))
        .toList();
  }

  /** The index of the stop whose picture goes with the statement. */
  public int scene() {
    return (int) solution.stops().stream().filter(stop -> stop.page() == 0).count() - 1;
  }

  /** What helps after a first wrong answer to the part with this index, without giving it away. */
  public String hint(int part) {
    List<String> hints =
        switch (topic) {
          case EVICTION ->
              List.of(
                  msg("Fill in the table up to that request, and see which key it replaces."),
                  msg("Count every request that brings a key in, also into an empty slot."),
                  msg("Take the keys in the table's last column, and apply the rule once more."));
          case RING ->
              List.of(
                  msg("From a key's angle, go up to the next shard's. Past 359°, go on from 0°."),
                  msg("Only the keys between the newcomer and the point before it move."),
                  msg(
                      "Go on clockwise past the shard that left. The newcomer is on the ring"
                          + " too."));
          case RACES ->
              List.of(msg("Look for the orders in which an old value is the last to be stored."));
        };
    return tr(hints.get(Math.min(part, hints.size() - 1)));
  }

  /** The letter of the part with this index. */
  public static String letter(int part) {
    return Character.toString('a' + part);
  }
}
