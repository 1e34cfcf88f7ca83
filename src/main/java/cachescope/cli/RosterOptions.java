package cachescope.cli;

import cachescope.lesson.exercise.Roster;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that name a class. */
final class RosterOptions {
  @Option(
      names = "--students",
      paramLabel = "ROSTER",
      description = "An export of Canvas or Moodle, a sheet with a column of ids, or an id a line.")
  private Optional<Path> file = Optional.empty();

  @Option(
      names = "--id-column",
      paramLabel = "NAME",
      description =
          "The heading of the roster's ids, or their column's number, if that is unclear.")
  private Optional<String> column = Optional.empty();

  List<Path> files() {
    return file.stream().toList();
  }

  /** It says what it has read. */
  Optional<Roster> read(PrintWriter out) {
    Optional<Roster> roster = file.map(it -> Roster.read(it, column));
    roster.map(Roster::account).ifPresent(out::println);
    return roster;
  }
}
