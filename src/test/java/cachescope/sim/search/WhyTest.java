package cachescope.sim.search;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Script;
import cachescope.system.python.Invocation;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Holds each reason that a check gives against a plain list of all the race's schedules. */
class WhyTest {
  private static final int MOST_SCHEDULES = 4000;

  private static final List<String> STEPS =
      List.of(
          "n = cache.get(\"a\") or 0",
          "n = cache.get(\"b\") or 0",
          "cache.set(\"a\", n + 1)",
          "cache.set(\"b\", n + 1)",
          "cache.add(\"b\", n)",
          "cache.incr(\"a\")",
          "cache.delete(\"b\")",
          "if n > 0:\n        cache.delete(\"a\")",
          "n = cache.get(\"a\") or 0\n    cache.set(\"a\", n + 1)",
          "send(bump)");

  /** A schedule as labels such as "STEP R get 1", worked out without the code under test. */
  private record Run(List<String> labels, Schedule schedule) {
    static Run of(Schedule schedule) {
      Map<String, Integer> seen = new HashMap<>();
      List<String> labels = new ArrayList<>();
      for (Move move : schedule.moves()) {
        String name = move.kind() + " " + move.target() + " " + move.call();
        labels.add(name + " " + seen.merge(name, 1, Integer::sum));
      }
      return new Run(labels, schedule);
    }

    boolean fits(Why.Pattern pattern) {
      return pattern.orderings().stream()
          .allMatch(
              it ->
                  at(it.later()) >= 0
                      && it.earlier()
                          .map(first -> at(first) >= 0 && at(first) < at(it.later()))
                          .orElse(true));
    }

    boolean bad() {
      return schedule.bad();
    }

    private int at(Occurrence move) {
      return labels.indexOf(
          move.kind() + " " + move.target() + " " + move.call() + " " + move.number());
    }
  }

  @Test
  void deletingFirstEndsStaleExactlyWhenTheReadIsEarlyAndTheSetLate() {
    Outcome outcome =
        Race.of(
                Strategies.BUILT_IN.stream()
                    .filter(it -> it.name().equals("delete-then-write"))
                    .findFirst()
                    .orElseThrow(),
                new Lineup(1, 1, false),
                Property.ENDS_STALE,
                Engine.H2)
            .check(Question.ENDS_STALE, done -> {});

    Why why = outcome.explanation().why();
    assertThat(why.kind()).isEqualTo(Why.Kind.EXACTLY);
    assertThat(why.patterns().get(0).orderings())
        .extracting(Ordering::clause)
        .containsExactlyInAnyOrder(
            "“R read” comes before “W write”", "“W delete” comes before “R set”");
  }

  @Test
  void everyReasonHoldsOfRandomBuiltInRaces() {
    Random random = new Random(16);
    Set<Why.Kind> kinds = EnumSet.noneOf(Why.Kind.class);
    for (int race = 0; race < 40; race++) {
      StringBuilder lines = new StringBuilder("given user 1 Ada\n");
      lines.append(random.nextInt(5) == 0 ? "add replica copy of db\nuse reads replicas\n" : "");
      lines.append(
          "use strategy "
              + Strategies.BUILT_IN.get(random.nextInt(Strategies.BUILT_IN.size())).name()
              + "\n");
      lines
          .append(random.nextBoolean() ? "get-user 1\n" : "")
          .append("start W: set-user 1 name Grace\nstart R: get-user 1\n");
      int extra = random.nextInt(4);
      lines.append(
          List.of("", "", "start R2: get-user 1\n", "start W2: set-user 1 name Ken\n").get(extra));
      Property property = random.nextInt(4) == 0 ? Property.STALE_READ : Property.ENDS_STALE;
      Faults faults =
          extra == 0 ? new Faults(1, Set.of(Move.Kind.FAULTS.get(random.nextInt(4)))) : Faults.NONE;
      verify(lines.toString(), context -> new Question(property, faults)).ifPresent(kinds::add);
    }
    assertThat(kinds).contains(Why.Kind.NONE, Why.Kind.EXACTLY, Why.Kind.SHARED, Why.Kind.GROUPS);
  }

  @Test
  void everyReasonHoldsOfRandomOwnRaces() {
    Random random = new Random(14);
    Set<Why.Kind> kinds = EnumSet.noneOf(Why.Kind.class);
    for (int race = 0; race < 60; race++) {
      StringBuilder lines =
          new StringBuilder("```python run\ndef bump():\n    cache.incr(\"a\")\n");
      for (String name : List.of("f", "g")) {
        lines.append("def " + name + "():\n    n = 0\n");
        random
            .ints(2, 0, STEPS.size())
            .forEach(step -> lines.append("    " + STEPS.get(step) + "\n"));
      }
      lines.append(
          "def fine():\n    return (cache.get(\"a\") or 0) + (cache.get(\"b\") or 0) != "
              + (1 + random.nextInt(3))
              + "\n");
      lines
          .append(
              "def reset():\n    cache.set(\"a\", 0)\n```\nreset()\nstart A: f()\nstart B: g()\n")
          .append(random.nextBoolean() ? "start C: g()\n" : "");
      verify(
              lines.toString(),
              context ->
                  new Question(
                      new Rule(context.program(), Invocation.parse("fine()")), Faults.NONE))
          .ifPresent(kinds::add);
    }
    assertThat(kinds)
        .contains(Why.Kind.ALL_BAD, Why.Kind.EXACTLY, Why.Kind.SHARED, Why.Kind.GROUPS);
  }

  @Test
  void aCheckThatStoppedEarlyGivesNoReason() {
    Outcome outcome =
        Race.of(
                Strategies.WRITE_THEN_DELETE,
                new Lineup(2, 2, false),
                Property.ENDS_STALE,
                Engine.H2)
            .check(Question.ENDS_STALE, Limits.of(150), done -> {});

    assertThat(outcome.complete()).isFalse();
    assertThat(outcome.explanation().why().kind()).isEqualTo(Why.Kind.NONE);
    assertThat(outcome.explanation().listed()).isEqualTo(outcome.shortest().stream().toList());
  }

  private static Optional<Why.Kind> verify(String lines, Function<Context, Question> asked) {
    try (Context context = new Context(Engine.H2)) {
      Script.parse("race", 1, lines).forEach(it -> it.command().run(context));
      Question question = asked.apply(context);
      Outcome outcome = Search.run(context.simulation(), question, Limits.usual(), done -> {});
      if (outcome.schedules().compareTo(BigInteger.valueOf(MOST_SCHEDULES)) > 0) {
        return Optional.empty();
      }
      List<Run> all = everySchedule(context, question);
      List<Schedule> listed = outcome.explanation().listed();
      assertThat(all).as(lines).hasSize(outcome.schedules().intValue());
      assertThat(new HashSet<>(all.stream().map(Run::schedule).toList()).containsAll(listed))
          .as(lines)
          .isTrue();
      assertThat(listed)
          .as(lines)
          .isNotEmpty()
          .isSortedAccordingTo(Comparator.comparing(it -> !it.bad()));
      outcome.shortest().ifPresent(it -> assertThat(listed).as(lines).startsWith(it));
      verify(outcome.explanation().why(), all, lines);
      return Optional.of(outcome.explanation().why().kind());
    }
  }

  private static void verify(Why why, List<Run> all, String race) {
    List<Run> bad = all.stream().filter(Run::bad).toList();
    List<Run> good = all.stream().filter(it -> !it.bad()).toList();
    Predicate<Run> explained = run -> why.patterns().stream().anyMatch(run::fits);
    for (Why.Pattern pattern : why.patterns()) {
      assertThat(pattern.bad())
          .as(race)
          .isEqualTo(bad.stream().filter(it -> it.fits(pattern)).count());
      assertThat(pattern.good())
          .as(race)
          .isEqualTo(good.stream().filter(it -> it.fits(pattern)).count());
    }
    assertThat(why.explained()).as(race).isEqualTo(bad.stream().filter(explained).count());
    boolean holds =
        switch (why.kind()) {
          case NONE -> bad.isEmpty();
          case ALL_BAD -> good.isEmpty();
          case EXACTLY -> bad.stream().allMatch(explained) && good.stream().noneMatch(explained);
          case SHARED ->
              bad.stream().allMatch(explained)
                  && good.stream().anyMatch(explained)
                  && !good.stream().allMatch(explained);
          case GROUPS -> good.stream().noneMatch(explained) && shareNothing(bad, good);
          case NOTHING_SHARED -> shareNothing(bad, good);
          case TOO_LARGE -> false;
        };
    assertThat(holds).as("%s of\n%s", why, race).isTrue();
  }

  /** Whatever order of two requests' moves all the bad ones have, all the good ones have too. */
  private static boolean shareNothing(List<Run> bad, List<Run> good) {
    List<Occurrence> moves = Occurrence.of(bad.get(0).schedule());
    for (int later = 0; later < moves.size(); later++) {
      for (Occurrence earlier : moves.subList(0, later)) {
        Why.Pattern pair =
            new Why.Pattern(
                List.of(new Ordering(Optional.of(earlier), moves.get(later))),
                BigInteger.ZERO,
                BigInteger.ZERO);
        if (!earlier.target().equals(moves.get(later).target())
            && bad.stream().allMatch(it -> it.fits(pair))
            && !good.stream().allMatch(it -> it.fits(pair))) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Run> everySchedule(Context context, Question question) {
    try (StateSpace space =
        new StateSpace(context.simulation(), question, Set.of(Reduction.REMEMBER_RESULTS))) {
      while (true) {
        try {
          List<Run> all = new ArrayList<>();
          walk(space, space.start(), new ArrayList<>(), all);
          return all;
        } catch (StateSpace.Outgrown again) {
          // A sent request needed a seat, which the next walk has.
        }
      }
    }
  }

  private static void walk(StateSpace space, int[] state, List<Move> moves, List<Run> all) {
    List<StateSpace.Edge> edges = space.edges(state);
    if (StateSpace.mayEnd(edges)) {
      all.add(Run.of(new Schedule(moves, space.isBad(state))));
    }
    for (StateSpace.Edge edge : edges) {
      moves.add(space.describe(state, edge, space.names()));
      walk(space, edge.next(), moves, all);
      moves.remove(moves.size() - 1);
    }
  }
}
