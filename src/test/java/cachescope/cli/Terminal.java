package cachescope.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in this Java, and keeps all that they print. */
public final class Terminal {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  /** How one command line ended, and what it printed. */
  record Outcome(int status, String out, String err) {}

  static Outcome execute(String... args) {
    Terminal terminal = new Terminal();
    return new Outcome(terminal.runAll(List.of(args)), terminal.out(), terminal.err());
  }

  /** Returns the exit status. A path or a number stands for its text. */
  public int run(Object... args) {
    return runAll(List.of(args));
  }

  /** The same, with more arguments after those of a list. */
  int runAll(List<?> args, String... more) {
    return Main.execute(
        new PrintWriter(out),
        new PrintWriter(err),
        Stream.concat(args.stream().map(String::valueOf), Stream.of(more)).toArray(String[]::new));
  }

  String out() {
    return out.toString();
  }

  public String err() {
    return err.toString();
  }
}
