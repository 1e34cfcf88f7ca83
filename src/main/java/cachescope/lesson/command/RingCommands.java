package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.News;
import cachescope.sim.ring.Spread;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands of the ring view, an experiment with keys and shards beside the user system. */
final class RingCommands {
  private static final String SCHEMES = String.join("|", Scheme.WORDS);
  private static final Pattern COUNT = Pattern.compile("[0-9]+");

  private static final List<Spec> ACTIONS =
      List.of(
          spec(
              "ring new N|SHARD...",
              msg("Starts again, without a step: these shards on a hashed ring, and no keys."),
              RingCommands::restart),
          spec(
              "ring scheme " + SCHEMES + " [POINTS]",
              msg("How keys find their shard. Only hashed takes a number of points a shard."),
              RingCommands::use),
          spec(
              "ring compare " + SCHEMES + "|none [POINTS]",
              msg("A second scheme beside the first, on the same keys and shards."),
              RingCommands::compare),
          spec(
              "ring points N",
              msg("Gives each shard of the hashed ring this many virtual nodes."),
              RingCommands::points),
          spec(
              "ring key KEY",
              msg("Finds a key's shard, and adds the key if new."),
              RingCommands::key),
          spec(
              "ring keys N [PREFIX]",
              msg("Adds the next N ids, as integers or after a prefix such as user:."),
              RingCommands::keys),
          spec("ring clear", msg("Removes every key."), it -> Lab::clear),
          spec("ring add [SHARD]", msg("A shard joins."), RingCommands::add),
          spec("ring remove SHARD", msg("A shard leaves."), RingCommands::remove),
          spec(
              "ring shards N",
              msg("Adds shards, or removes the newest, until there are N, in one step."),
              RingCommands::resize));

  static final List<Spec> SPECS =
      Stream.concat(ACTIONS.stream(), RingExpectations.SPECS.stream()).toList();

  private RingCommands() {}

  private static Spec spec(
      String usage, String help, Function<Arguments, UnaryOperator<Lab>> parser) {
    return new Spec(
        Spec.Group.RING,
        usage,
        help,
        parser.andThen(change -> context -> record(change, context.simulation())));
  }

  private static void record(UnaryOperator<Lab> change, Simulation simulation) {
    Lab lab = change.apply(Lab.in(simulation.state()));
    simulation.exhibit(lab, line(lab));
  }

  /** The command that made this step. Setting the scene, before there are keys, is not a step. */
  private static Optional<String> line(Lab lab) {
    News news = lab.news();
    if (news instanceof News.Located located) {
      return Optional.of(Words.line("ring", "key", located.key().text()));
    }
    if (news instanceof News.Filled filled) {
      String prefix = filled.prefix().isEmpty() ? "" : " " + Words.line(filled.prefix());
      return Optional.of("ring keys " + filled.count() + prefix);
    }
    if (news instanceof News.Joined joined) {
      return Optional.of(resharding("add", joined.shards(), lab));
    }
    if (news instanceof News.Left left) {
      return Optional.of(resharding("remove", left.shards(), lab));
    }
    if (news instanceof News.Chosen chosen && lab.keys().size() > 0) {
      return Optional.of(
          chosen.beside()
              ? "ring compare " + lab.beside().map(RingCommands::words).orElse("none")
              : "ring scheme " + words(lab.main()));
    }
    return news instanceof News.Cleared ? Optional.of("ring clear") : Optional.empty();
  }

  private static String resharding(String verb, List<String> shards, Lab lab) {
    return shards.size() == 1
        ? Words.line("ring", verb, shards.get(0))
        : "ring shards " + lab.shards().size();
  }

  private static String words(Spread spread) {
    return spread.scheme().word()
        + (spread.scheme() instanceof HashedRing hashed ? " " + hashed.pointsEach() : "");
  }

  private static UnaryOperator<Lab> restart(Arguments arguments) {
    List<String> names = new ArrayList<>();
    do {
      names.add(arguments.name(tr("a shard's name")));
    } while (arguments.hasMore());
    if (names.size() > 1 || !COUNT.matcher(names.get(0)).matches()) {
      List<String> listed =
          names.stream()
              .flatMap(name -> Stream.of(name.split("[,，]")))
              .map(String::strip)
              .filter(name -> !name.isEmpty())
              .toList();
      return lab -> lab.restart(listed);
    }
    int count =
        new BigInteger(names.get(0)).min(BigInteger.valueOf(Lab.MOST_SHARDS + 1)).intValue();
    return lab -> lab.restart(Lab.names(count));
  }

  private static UnaryOperator<Lab> use(Arguments arguments) {
    Scheme scheme = scheme(arguments);
    return lab -> lab.use(scheme);
  }

  private static UnaryOperator<Lab> compare(Arguments arguments) {
    Optional<Scheme> scheme =
        arguments.accept("none") ? Optional.empty() : Optional.of(scheme(arguments));
    return lab -> lab.compare(scheme);
  }

  private static Scheme scheme(Arguments arguments) {
    Scheme scheme = Scheme.named(arguments.word(tr("the scheme")), Lab.DEFAULT_POINTS);
    if (!arguments.hasMore()) {
      return scheme;
    }
    if (scheme instanceof HashedRing) {
      return new HashedRing(pointsEach(arguments));
    }
    throw new InputException(
        tr("only hashed takes a number of points. End the line at the scheme."));
  }

  private static UnaryOperator<Lab> points(Arguments arguments) {
    int each = pointsEach(arguments);
    return lab -> lab.points(each);
  }

  private static int pointsEach(Arguments arguments) {
    return count(arguments, tr("the number of points"), HashedRing.MOST_POINTS);
  }

  private static UnaryOperator<Lab> key(Arguments arguments) {
    String key = arguments.key();
    return lab -> lab.locate(key);
  }

  private static UnaryOperator<Lab> keys(Arguments arguments) {
    int count = count(arguments, tr("the number of keys"), Lab.MOST_KEYS);
    String prefix = arguments.hasMore() ? arguments.key() : "";
    return lab -> lab.fill(count, prefix);
  }

  private static UnaryOperator<Lab> add(Arguments arguments) {
    if (!arguments.hasMore()) {
      return lab -> lab.join(lab.freeNames(1));
    }
    String name = arguments.name(tr("the shard's name"));
    return lab -> lab.join(List.of(name));
  }

  private static UnaryOperator<Lab> remove(Arguments arguments) {
    String name = arguments.name(tr("the shard's name"));
    return lab -> lab.leave(List.of(name));
  }

  private static UnaryOperator<Lab> resize(Arguments arguments) {
    int count = count(arguments, tr("the number of shards"), Lab.MOST_SHARDS);
    return lab -> lab.resize(count);
  }

  /** A whole number, which may be written as 1,000 or 100k. */
  private static int count(Arguments arguments, String what, int most) {
    String word = arguments.word(what);
    return Figures.parse(word)
        .filter(value -> value.signum() > 0 && value.compareTo(BigDecimal.valueOf(most)) <= 0)
        .filter(value -> value.stripTrailingZeros().scale() <= 0)
        .map(BigDecimal::intValue)
        .orElseThrow(
            () ->
                new InputException(
                    tr(
                        "{0} cannot be {1}. Give a whole number from 1 to {2}.",
                        what, Choices.quote(word), Figures.whole(most))));
  }
}
