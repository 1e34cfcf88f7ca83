package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.lanes.Lane;
import cachescope.sim.replay.Contender;
import cachescope.sim.sizing.Store;
import cachescope.sim.sizing.Traffic;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Tally;
import cachescope.system.cluster.Key;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import java.util.List;
import java.util.function.Function;

/** The commands that ask the student to predict, and that set exercises. */
final class QuestionCommands {
  private static final int LONGEST_TEXT = 600;

  static final List<Spec> SPECS =
      List.of(
          predict(
              "choice",
              msg("Asks a question whose right option you mark."),
              it -> SystemProbes.choice()),
          predict("reply", msg("Asks for the next reply."), it -> SystemProbes.reply()),
          predict(
              "hit",
              msg("Asks whether the next get is a hit or a miss."),
              it -> SystemProbes.hit()),
          predict(
              "stale KEY",
              msg("Asks whether the entry will be stale or fresh."),
              it -> SystemProbes.stale(it.key())),
          predict(
              "db-reads",
              msg("Asks how many db.read operations there will be from here."),
              it -> SystemProbes.operations(Operation.Kind.DB_READ, Tally::dbReads)),
          predict(
              "db-writes",
              msg("The same for db.write operations."),
              it -> SystemProbes.operations(Operation.Kind.DB_WRITE, Tally::dbWrites)),
          predict(
              "rows TABLE",
              msg("Asks how many rows the table will have."),
              it -> SystemProbes.rows(it.table())),
          predict(
              "bad",
              msg("Asks how many bad schedules the next check finds."),
              it -> SystemProbes.bad()),
          predict(
              "victim [in POLICY]",
              msg(
                  "Asks which key the user system's cache evicts next, or that lane for the last"
                      + " request served."),
              it -> it.accept("in") ? ExhibitProbes.victim(lane(it)) : SystemProbes.victim()),
          predict(
              "misses POLICY",
              msg("Asks how many misses that lane will have had in all."),
              it -> ExhibitProbes.misses(lane(it))),
          predict(
              "winner",
              msg("Asks which lane will have had the fewest."),
              it -> ExhibitProbes.winner()),
          predict(
              "miss-share POLICY N",
              msg("Asks for a miss ratio in the next curves, at that capacity, as in 50%."),
              it ->
                  ExhibitProbes.missShare(
                      Contender.named(it.word(msg("the policy"))),
                      Lane.capacity(it.word(msg("the capacity"))))),
          new Spec(
              Spec.Group.QUESTION,
              "predict shard KEY TEXT",
              msg(
                  "Asks which shard the key will belong to: of the ring view or, in the machines"
                      + " view, which real shard or cache node."),
              QuestionCommands::shard),
          predict(
              "moved",
              msg("Asks how many keys the next change of shards moves."),
              it -> ExhibitProbes.moved()),
          predict(
              "moved-share [compared]",
              msg("The same as a share, as in 25%, under the main scheme or the one beside it."),
              it -> ExhibitProbes.movedShare(it.accept("compared"))),
          predict(
              "average-qps " + words(Traffic.values()),
              msg("Asks for the estimate's requests a second."),
              it -> ExhibitProbes.average(it.choice("traffic", Traffic.values()))),
          predict(
              "machines-for " + words(Store.values()) + " " + words(Traffic.values()),
              msg("Asks how many machines the estimate's peak needs."),
              it ->
                  ExhibitProbes.machines(
                      it.choice("store", Store.values()), it.choice("traffic", Traffic.values()))),
          spec(
              "option VALUE [as TEXT] [right] [because TEXT]",
              msg(
                  "An answer to choose for the question above: its value in the run, its label, and"
                      + " what to tell those who choose it. Only a choice marks one as right."),
              QuestionCommands::option),
          spec(
              "because TEXT",
              msg("Explains the answer to the question above, once it is revealed."),
              it -> new Asking.Because(text(it, msg("the explanation")))),
          spec(
              "question NAME",
              msg(
                  "Names the predict on the next line, so that stored answers stay with it when"
                      + " questions are added or moved."),
              it -> new Asking.Name(it.word(msg("the name")))),
          spec(
              "reveal",
              msg("Reads the answer here, and not at the first command that gives one."),
              it -> new Asking.Reveal()),
          new Spec(
              Spec.Group.QUESTION,
              "exercise " + words(ExerciseSet.Topic.values()) + " [N] [seed TEXT]",
              msg(
                  "Sets N exercises to hand in, which differ for each student id. Another seed"
                      + " gives others."),
              QuestionCommands::exercise));

  private QuestionCommands() {}

  private static Spec predict(String usage, String help, Function<Arguments, Probe> parser) {
    return spec(
        "predict " + usage + " TEXT",
        help,
        arguments -> {
          Probe probe = parser.apply(arguments);
          return new Asking.Asked(text(arguments, msg("the question")), probe);
        });
  }

  private static Spec spec(String usage, String help, Function<Arguments, Note> parser) {
    return new Spec(
        Spec.Group.QUESTION, usage, help, parser.andThen(note -> context -> context.note(note)));
  }

  private static Command shard(Arguments arguments) {
    String key = arguments.key();
    String question = text(arguments, msg("the question"));
    return context -> {
      Probe probe =
          context
              .simulation()
              .state()
              .cluster()
              .filter(machines -> context.view() == View.MACHINES)
              .map(machines -> SystemProbes.machine(key, machines.topology()))
              .orElseGet(() -> ExhibitProbes.shard(Key.of(key)));
      context.note(new Asking.Asked(question, probe));
    };
  }

  private static String words(Named[] options) {
    return String.join("|", Choices.words(options));
  }

  private static Lane lane(Arguments arguments) {
    return Lane.named(arguments.word(msg("the lane")));
  }

  private static Command exercise(Arguments arguments) {
    ExerciseSet.Topic topic = arguments.choice(msg("topic"), ExerciseSet.Topic.values());
    boolean seeded = arguments.accept("seed");
    int count =
        seeded || !arguments.hasMore()
            ? 1
            : (int) arguments.number(msg("the number of exercises"), 1, ExerciseSet.MOST);
    return new ExerciseSet(
        topic, count, seeded || arguments.accept("seed") ? arguments.name(msg("the seed")) : "");
  }

  private static Note option(Arguments arguments) {
    String value = arguments.name(msg("the answer"));
    String label = arguments.accept("as") ? arguments.name(msg("the label")) : value;
    boolean right = arguments.accept("right");
    String because = arguments.accept("because") ? text(arguments, msg("the explanation")) : "";
    return new Asking.Option(value, label, right, because);
  }

  private static String text(Arguments arguments, String what) {
    String text = arguments.word(what).strip();
    if (text.isEmpty() || text.length() > LONGEST_TEXT) {
      throw new InputException(
          tr(
              "a question's text must have 1 to {0} characters. Put more in the prose.",
              LONGEST_TEXT));
    }
    return text;
  }
}
