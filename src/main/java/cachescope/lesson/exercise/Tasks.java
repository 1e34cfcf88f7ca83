package cachescope.lesson.exercise;

import java.util.List;
import java.util.Optional;

/** Work to hand in, as a student goes through it. */
public interface Tasks {
  String title();

  /** Names it in what is handed in. */
  String code();

  /** The student whom it was made for. With none, it is made from whatever id is given. */
  Optional<String> owner();

  /** The names of all that is to be answered, in order. */
  List<String> parts();

  int size();

  /** It runs commands, so it is for a worker's thread. */
  Task task(String student, int index);
}
