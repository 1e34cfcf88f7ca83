package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.sizing.Estimate;
import cachescope.sim.sizing.Figures;
import cachescope.sim.sizing.Given;
import cachescope.sim.sizing.Store;
import cachescope.sim.sizing.Traffic;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The commands of the sizing view: one for each figure of the estimate, and claims about it. */
final class SizingCommands {
  private static final String TRAFFIC = String.join("|", Choices.words(Traffic.values()));

  private static final List<Spec> EXPECTATIONS =
      List.of(
          new Spec(
              Spec.Group.EXPECT,
              "expect average-qps " + TRAFFIC + " N",
              msg("The estimate's requests a second, to as many decimals as are written."),
              it -> expect(it, Estimate::average)),
          new Spec(
              Spec.Group.EXPECT,
              "expect peak-qps " + TRAFFIC + " N",
              msg("The same at peak. Uncached is the writes and the misses together."),
              it -> expect(it, Estimate::peak)),
          new Spec(
              Spec.Group.EXPECT,
              "expect machines-for "
                  + String.join("|", Choices.words(Store.values()))
                  + " "
                  + TRAFFIC
                  + " N",
              msg("The machines that the peak needs, by rule of thumb."),
              SizingCommands::machines));

  static final List<Spec> SPECS =
      Stream.concat(Stream.of(Given.values()).map(SizingCommands::giving), EXPECTATIONS.stream())
          .toList();

  private SizingCommands() {}

  /** The number in an expectation. */
  static BigDecimal claim(String word) {
    return Figures.parse(word)
        .orElseThrow(
            () ->
                new InputException(
                    tr("{0} is not a number. Write it like 1,200 or 1.5.", Choices.quote(word))));
  }

  private static Spec giving(Given given) {
    return new Spec(
        Spec.Group.SIZING,
        "estimate " + given.word() + " N|none",
        help(given),
        arguments -> {
          String typed = arguments.word(tr("the number"));
          Optional<BigDecimal> value =
              typed.equalsIgnoreCase("none") ? Optional.empty() : Optional.of(given.parse(typed));
          Optional<String> line = Optional.of(Words.line("estimate", given.word(), typed));
          return context -> {
            Simulation run = context.simulation();
            Estimate now = Estimate.in(run.state());
            run.exhibit(value.map(it -> now.with(given, it)).orElse(now.without(given)), line);
          };
        });
  }

  private static Command machines(Arguments arguments) {
    Store store = arguments.choice(tr("store"), Store.values());
    return expect(
        arguments,
        (estimate, traffic) ->
            estimate.peak(traffic).map(store::machines).map(BigDecimal::valueOf));
  }

  private static Command expect(
      Arguments arguments, BiFunction<Estimate, Traffic, Optional<BigDecimal>> result) {
    Traffic traffic = arguments.choice(tr("traffic"), Traffic.values());
    BigDecimal claim = claim(arguments.word(tr("the number")));
    return context -> {
      Optional<BigDecimal> found = result.apply(Estimate.in(context.simulation().state()), traffic);
      context.note(
          Check.that(
              found.filter(value -> Figures.roundsTo(value, claim)).isPresent(),
              () ->
                  found
                      .map(value -> tr("it was {0}", Figures.rounded(value)))
                      .orElse(tr("the estimate lacks a figure that this needs"))));
    };
  }

  private static String help(Given given) {
    return switch (given) {
      case USERS -> msg("Sets the daily users, such as 100M.");
      case WRITES -> msg("Sets the writes per user and day, such as 0.1.");
      case READS -> msg("Sets the reads per user and day, such as 100.");
      case PEAK -> msg("Sets the peak factor, such as 3.");
      case HITS -> msg("Sets the percentage of reads that hit the cache, such as 99.");
    };
  }
}
