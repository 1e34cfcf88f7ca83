package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Scheduler;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Operation;
import cachescope.system.model.InputException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The commands that decide which request moves next. */
final class ScheduleCommands {
  private static final String EVERYONE = "*";

  static final List<Spec> SPECS =
      List.of(
          spec(
              "start NAME: REQUEST",
              msg(
                  "Names a request, and leaves it before its first operation. With \"start NAME on"
                      + " SERVER:\", that app server runs it."),
              ScheduleCommands::start),
          new Spec(
              Spec.Group.REQUEST,
              "on SERVER: REQUEST",
              msg("Has an app server run the request. Otherwise the first one does."),
              ScheduleCommands::on),
          spec(
              "crowd N NAME: REQUEST",
              msg("Starts N such requests, named NAME1, NAME2 and so on."),
              ScheduleCommands::crowd),
          spec(
              "step RUNNING",
              msg(
                  "Runs the request's next operation. With * for the name, each running request's"
                      + " in turn."),
              it -> each(it.request(), Scheduler::step)),
          spec(
              "finish RUNNING",
              msg(
                  "Runs the rest of the request, or with * of them all. One that must wait goes on"
                      + " as soon as it can."),
              ScheduleCommands::finish),
          spec(
              "abort RUNNING",
              msg(
                  "Has the database end a deadlock by aborting this request. So does one more step"
                      + " of it, once the deadlock has been shown."),
              ScheduleCommands::abort),
          spec(
              "run RUNNING until OPERATION",
              msg(
                  "Runs the request up to, not including, that operation: cache.get, cache.set,"
                      + " cache.incr, cache.delete, cache.lock, cache.unlock, db.read, db.write,"
                      + " db.begin, db.commit, db.rollback, send."),
              ScheduleCommands::runUntil));

  private ScheduleCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.SCHEDULE, usage, help, parser);
  }

  private static Command start(Arguments arguments) {
    Arguments.Label label = arguments.label();
    Issue issue = issue(arguments, label.server());
    return context -> issue.start(context, label.name());
  }

  private static Command on(Arguments arguments) {
    return issue(arguments, arguments.beforeColon());
  }

  private static Command crowd(Arguments arguments) {
    int size = (int) arguments.number(tr("the size of the crowd"), 1, Scheduler.MOST_RUNNING);
    Arguments.Label label = arguments.label();
    Issue issue = issue(arguments, label.server());
    return context ->
        IntStream.rangeClosed(1, size)
            .forEach(number -> issue.start(context, label.name() + number));
  }

  static Issue issue(Arguments arguments, String server) {
    List<String> words = arguments.rest(tr("the request"));
    Spec spec = Language.find(words);
    if (spec.group() != Spec.Group.REQUEST) {
      throw new InputException(
          tr(
              "\"{0}\" is not a request, so it cannot be started. Put it on a line of its own.",
              String.join(" ", spec.words())));
    }
    Issue issue = (Issue) Script.command(spec, words, arguments.body());
    return server.isEmpty() ? issue : issue.on(server);
  }

  /** With * for the name, it also finishes whatever the requests send on their way. */
  private static Command finish(Arguments arguments) {
    String name = arguments.request();
    Command round = each(name, Scheduler::finish);
    return context -> {
      round.run(context);
      while (name.equals(EVERYONE) && context.requests().firstUnhurried().isPresent()) {
        context.requests().finish(context.requests().firstUnhurried().get());
      }
    };
  }

  private static Command abort(Arguments arguments) {
    String name = arguments.request();
    return context -> context.requests().fault(name, Fault.ABORT);
  }

  private static Command each(String name, BiConsumer<Scheduler, String> move) {
    if (!name.equals(EVERYONE)) {
      return context -> move.accept(context.requests(), name);
    }
    return context -> {
      Scheduler requests = context.requests();
      for (String one : requests.running().keySet()) {
        // An earlier move may have let this one finish.
        if (requests.running().containsKey(one)) {
          move.accept(requests, one);
        }
      }
    };
  }

  private static Command runUntil(Arguments arguments) {
    String name = arguments.request();
    arguments.require("until");
    Operation.Kind kind = arguments.choice(tr("operation"), Operation.Kind.values());
    return context -> context.requests().runUntil(name, kind);
  }
}
