package cachescope.lesson.command;

/** A parsed line, ready to run. */
public interface Command {
  void run(Context context);
}
