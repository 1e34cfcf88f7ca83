package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.Script.Line;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.strategy.Action;
import cachescope.system.strategy.Step;
import cachescope.system.strategy.StepChecker;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a strategy that a student has written as two lists of steps. */
public final class DefineCommand {
  static final Spec SPEC =
      new Spec(
          Spec.Group.SETUP,
          "define strategy NAME",
          msg(
              "Starts a strategy of your own: steps under \"read:\" and \"write:\", then \"end\". A"
                  + " list that is left out is write-then-delete's."),
          DefineCommand::parse);

  private static final int MOST_STEPS = 10;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,30}");

  /** A step, by its name alone or as a card shows it. */
  private static final Pattern STEP =
      Pattern.compile(
          "(?:if (?<guard>[^: ]+) ?: ?)?(?:row ?= ?)?(?<action>[^( ]+) ?(?<arguments>\\(.*\\))?",
          Pattern.CASE_INSENSITIVE);

  private DefineCommand() {}

  /** The text that defines a strategy with these steps. */
  public static String source(String name, Strategy strategy) {
    return "define strategy "
        + name
        + "\n"
        + source("read:", strategy.read())
        + source("write:", strategy.write())
        + "end";
  }

  private static String source(String heading, List<Step> steps) {
    return "  "
        + heading
        + "\n"
        + steps.stream()
            .map(step -> "    " + step.guard().code() + step.action().word() + "\n")
            .collect(joining());
  }

  private static Command parse(Arguments arguments) {
    String name = arguments.word(tr("the name"));
    arguments.end();
    if (!NAME.matcher(name).matches()) {
      throw new InputException(
          tr(
              "{0} cannot name a strategy. Use 1 to 30 letters, digits or hyphens.",
              Choices.quote(name)));
    }
    if (Strategies.BUILT_IN.stream().anyMatch(builtIn -> builtIn.name().equalsIgnoreCase(name))) {
      throw new InputException(tr("{0} is built in. Choose another name, such as my-{0}.", name));
    }
    Script.Body body = arguments.body();
    Map<String, List<Line>> lists = lists(body);
    Strategy plain = Strategies.WRITE_THEN_DELETE;
    List<Line> read = lists.get("read");
    List<Line> write = lists.get("write");
    Strategy strategy =
        new Strategy(
            name,
            Strategy.Shape.ASIDE,
            read == null ? plain.read() : steps(body, read, false),
            write == null ? plain.write() : steps(body, write, true));
    return context -> context.define(strategy);
  }

  /** The lines of each list, with its heading first. */
  private static Map<String, List<Line>> lists(Script.Body body) {
    Map<String, List<Line>> lists = new HashMap<>();
    List<Line> current = null;
    for (Line line : body.untilEnd()) {
      String heading = String.join("", line.words()).toLowerCase(Locale.ROOT).replace(":", "");
      if (heading.equals("read") || heading.equals("write")) {
        current = new ArrayList<>();
        if (lists.put(heading, current) != null) {
          throw body.fault(line, tr("\"{0}:\" comes twice. Join the two lists.", heading));
        }
      } else if (current == null) {
        throw body.fault(
            line, tr("this step is in no list. Put \"read:\" or \"write:\" on a line above it."));
      }
      current.add(line);
    }
    return lists;
  }

  private static List<Step> steps(Script.Body body, List<Line> list, boolean isWrite) {
    List<Line> lines = list.subList(1, list.size());
    if (lines.isEmpty() || lines.size() > MOST_STEPS) {
      throw body.fault(
          list.get(0), tr("this list has {0} steps. Give it 1 to {1}.", lines.size(), MOST_STEPS));
    }
    List<Step> steps = new ArrayList<>();
    for (Line line : lines) {
      try {
        steps.add(step(String.join(" ", line.words())));
      } catch (InputException e) {
        throw body.fault(line, e.getMessage());
      }
    }
    StepChecker.check(steps, isWrite)
        .ifPresent(
            flaw -> {
              throw body.fault(lines.get(flaw.index()), flaw.message());
            });
    return steps;
  }

  private static Step step(String text) {
    Matcher matcher = STEP.matcher(text);
    if (!matcher.matches()) {
      throw new InputException(
          tr(
              "{0} is not a step. Write one a line, as in \"if miss: db.read\".",
              Choices.quote(text)));
    }
    Action action = Choices.pick(tr("step"), matcher.group("action"), Action.values());
    String given = matcher.group("arguments");
    if (given != null && !action.code(true).replace(" ", "").endsWith(given.replace(" ", ""))) {
      throw new InputException(
          tr(
              "a step's arguments are fixed. Write \"{0}\", or just \"{1}\".",
              action.code(true), action.word()));
    }
    String guard = matcher.group("guard");
    if (guard == null) {
      return new Step(Step.Guard.ALWAYS, action);
    }
    boolean hit =
        Choices.pick(tr("condition"), guard, List.of("miss", "hit"), word -> word).equals("hit");
    return new Step(hit ? Step.Guard.IF_HIT : Step.Guard.IF_MISS, action);
  }
}
