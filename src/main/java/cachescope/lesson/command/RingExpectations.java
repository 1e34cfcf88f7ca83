package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.ring.Handover;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.Spread;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.Key;
import cachescope.system.model.Choices;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Claims about the ring view. With "compared" first, one is about the scheme beside the main. */
final class RingExpectations {
  static final List<Spec> SPECS =
      List.of(
          spec(
              "ring-owner",
              "KEY SHARD",
              msg("The shard that a key belongs to."),
              RingExpectations::owner),
          spec(
              "ring-moved",
              "N|PERCENT",
              msg("The keys that the latest change of shards moved, as 3 or as 90.9%."),
              RingExpectations::moved),
          spec(
              "ring-givers",
              "SHARD...|none",
              msg("Exactly these shards lost keys in that change."),
              it -> shards(it, Handover::lost, msg("{0} gave keys"))),
          spec(
              "ring-takers",
              "SHARD...|none",
              msg("Exactly these shards gained keys in that change."),
              it -> shards(it, Handover::gained, msg("{0} took keys"))),
          spec(
              "ring-load",
              "N...",
              msg("The keys on each shard, in order."),
              RingExpectations::load),
          spec(
              "ring-busiest",
              "FACTOR",
              msg("The busiest shard's load over the average, to as many decimals as are written."),
              RingExpectations::busiest),
          new Spec(
              Spec.Group.EXPECT,
              "expect ring-differ N|PERCENT",
              msg("The keys that the two compared schemes give to different shards."),
              RingExpectations::differ));

  private RingExpectations() {}

  private static Spec spec(
      String name, String usage, String help, Function<Arguments, Function<Spread, Check>> parser) {
    return new Spec(
        Spec.Group.EXPECT,
        "expect " + name + " [compared] " + usage,
        help,
        arguments -> {
          boolean compared = arguments.accept("compared");
          Function<Spread, Check> claim = parser.apply(arguments);
          return context -> {
            Lab lab = Lab.in(context.simulation().state());
            Optional<Spread> spread = compared ? lab.beside() : Optional.of(lab.main());
            context.note(spread.map(claim).orElse(Check.failed(tr("no scheme is being compared"))));
          };
        });
  }

  private static Function<Spread, Check> owner(Arguments arguments) {
    Key key = Key.of(arguments.key());
    String shard = arguments.name(tr("the shard's name"));
    return spread ->
        Check.that(
            spread.owner(key).equals(shard),
            () -> tr("it belongs to {0}", Choices.quote(spread.owner(key))));
  }

  private static Function<Spread, Check> moved(Arguments arguments) {
    BiPredicate<Integer, Double> claim = countOrShare(arguments);
    return afterMove(
        (spread, move) ->
            Check.that(
                claim.test(move.count(), spread.movedShare()),
                () ->
                    trn(
                        move.count(),
                        "{0} key moved ({1})",
                        "{0} keys moved ({1})",
                        Figures.percent(spread.movedShare()))));
  }

  private static Command differ(Arguments arguments) {
    BiPredicate<Integer, Double> claim = countOrShare(arguments);
    return context -> {
      Lab lab = Lab.in(context.simulation().state());
      context.note(
          lab.beside().isEmpty()
              ? Check.failed(tr("no scheme is being compared"))
              : Check.that(
                  claim.test(lab.disputed(), lab.disputedShare()),
                  () ->
                      tr(
                          "they differ on {0} ({1})",
                          Figures.whole(lab.disputed()), Figures.percent(lab.disputedShare()))));
    };
  }

  /** Reads a claim about some keys, written as 3 or as 90.9%. */
  private static BiPredicate<Integer, Double> countOrShare(Arguments arguments) {
    String word = arguments.word(tr("the number of keys"));
    boolean percent = word.endsWith("%");
    BigDecimal claim = SizingCommands.claim(percent ? word.substring(0, word.length() - 1) : word);
    return (count, share) ->
        Figures.roundsTo(BigDecimal.valueOf(percent ? 100 * share : count), claim);
  }

  private static Function<Spread, Check> shards(
      Arguments arguments, Function<Handover, Map<String, Integer>> side, String sentence) {
    List<String> words = arguments.rest(tr("the shards"));
    boolean none = words.size() == 1 && words.get(0).equalsIgnoreCase("none");
    Set<String> claim = none ? Set.of() : Set.copyOf(words);
    return afterMove(
        (spread, move) -> {
          Set<String> found = new TreeSet<>(side.apply(move).keySet());
          return Check.that(
              found.equals(claim),
              () -> tr(sentence, found.isEmpty() ? "none" : String.join(" ", found)));
        });
  }

  private static Function<Spread, Check> load(Arguments arguments) {
    List<String> claim =
        arguments.rest(tr("the loads")).stream()
            .map(SizingCommands::claim)
            .map(Figures::exact)
            .toList();
    return spread -> {
      List<String> found =
          spread.placement().nodes().stream().map(it -> Figures.whole(spread.load(it))).toList();
      return Check.that(
          found.equals(claim), () -> tr("the loads were {0}", String.join(" ", found)));
    };
  }

  private static Function<Spread, Check> busiest(Arguments arguments) {
    BigDecimal claim = SizingCommands.claim(arguments.word(tr("the factor")));
    return spread ->
        Check.that(
            Figures.roundsTo(BigDecimal.valueOf(spread.imbalance()), claim),
            () -> tr("the busiest shard had {0} the average", Figures.times(spread.imbalance())));
  }

  private static Function<Spread, Check> afterMove(BiFunction<Spread, Handover, Check> claim) {
    return spread ->
        spread
            .move()
            .map(move -> claim.apply(spread, move))
            .orElse(Check.failed(tr("the latest ring command did not add or remove a shard")));
  }
}
