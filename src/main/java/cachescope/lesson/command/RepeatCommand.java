package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Scheduler;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Repeated;
import cachescope.sim.trace.Tally;
import cachescope.system.model.InputException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Makes a request at a steady rate while the clock runs. */
record RepeatCommand(Issue issue, Duration interval, int times, String line) implements Command {
  private static final int MOST_TIMES = 1000;

  static final Spec SPEC =
      new Spec(
          Spec.Group.EVENT,
          "every DURATION for DURATION: REQUEST",
          msg(
              "Runs the request and all that it sends, waits, and does so again until the time is"
                  + " over. It is one step, which \"show traffic\" charts."),
          RepeatCommand::parse);

  private static Command parse(Arguments arguments) {
    String often = arguments.word(msg("the duration"));
    Duration interval = Durations.parse(often);
    arguments.require("for");
    String whole = arguments.beforeColon();
    long length = Durations.parse(whole).toMillis();
    if (interval.isZero()
        || length == 0
        || length % interval.toMillis() != 0
        || length / interval.toMillis() > MOST_TIMES) {
      throw new InputException(
          tr(
              "{0} must go into {1} exactly, 1 to {2} times. Change one of them.",
              often, whole, MOST_TIMES));
    }
    Issue issue = ScheduleCommands.issue(arguments, "");
    String place = issue.server().isEmpty() ? "" : "on " + issue.server() + ": ";
    return new RepeatCommand(
        issue,
        interval,
        (int) (length / interval.toMillis()),
        "every " + often + " for " + whole + ": " + place + issue.title());
  }

  @Override
  public void run(Context context) {
    Simulation simulation = context.simulation();
    Instant from = simulation.state().now();
    Tally before = simulation.state().tally();
    for (int time = 0; time < times; time++) {
      runWithMessages(context);
      simulation.pass(interval);
    }
    simulation.exhibit(
        new Repeated(
            issue.title(), times, from, interval, simulation.state().tally().since(before)),
        Optional.of(line));
  }

  /** Requests that were running before are left where they stand. */
  private void runWithMessages(Context context) {
    Scheduler requests = context.requests();
    Set<String> told = new HashSet<>(requests.running().keySet());
    issue.run(context);
    while (!told.containsAll(requests.running().keySet())) {
      requests.running().keySet().stream().filter(told::add).toList().forEach(requests::finish);
    }
  }
}
