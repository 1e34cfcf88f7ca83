package cachescope.lesson;

import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Standing;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Ruling;
import cachescope.system.model.InputException;
import cachescope.system.python.Datum;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a race can be checked for.
 *
 * @param all the lesson's own rules, and then the built-in properties
 * @param first what to ask unless the user chooses otherwise
 */
public record Criteria(List<Criterion> all, Question first) {

  /**
   * The rules are those named up to the stop, the one that its page is about to apply to the race,
   * and the defs of the race that look like rules.
   */
  public static Criteria of(Playback playback, Stop stop, Race race) {
    List<Question> asked = RaceNotes.questions(playback, stop).toList();
    List<Rule> defined = defined(race);
    Map<String, Criterion> byWord = new LinkedHashMap<>();
    defined.forEach(rule -> byWord.put(rule.word(), rule));
    asked.forEach(it -> it.criterion().rule().ifPresent(rule -> byWord.put(rule.word(), rule)));
    Optional<Question> coming = coming(playback, stop, race, asked);
    coming.flatMap(it -> it.criterion().rule()).ifPresent(rule -> byWord.put(rule.word(), rule));
    Stream.of(Property.values()).forEach(property -> byWord.put(property.word(), property));
    List<Criterion> all = List.copyOf(byWord.values());
    if (coming.isPresent()) {
      return new Criteria(all, coming.get());
    }
    if (asked.isEmpty()) {
      return new Criteria(all, new Question(all.get(0), Faults.NONE));
    }
    // A rule that was last asked of another key is now meant of this race's.
    Question latest = asked.get(asked.size() - 1);
    Optional<String> function = latest.criterion().rule().map(it -> it.call().function());
    boolean current =
        RaceNotes.challenge(playback, stop).map(Standing::question).equals(Optional.of(latest))
            || !RaceNotes.checks(playback, stop).isEmpty()
            || RaceNotes.ruling(playback, stop).isPresent();
    String word =
        defined.stream()
            .filter(rule -> !current && function.equals(Optional.of(rule.call().function())))
            .map(Rule::word)
            .findFirst()
            .orElse(latest.criterion().word());
    return new Criteria(all, new Question(requireNonNull(byWord.get(word)), latest.faults()));
  }

  /**
   * A race that the page has checked keeps that question. A rule that is only expected to be kept
   * or broken says nothing of faults, so it does not replace a question about the same rule.
   */
  private static Optional<Question> coming(
      Playback playback, Stop stop, Race race, List<Question> asked) {
    if (RaceNotes.checks(playback, stop).stream()
        .anyMatch(it -> it.race().entrants().equals(race.entrants()))) {
      return Optional.empty();
    }
    String latest = asked.isEmpty() ? "" : asked.get(asked.size() - 1).criterion().word();
    return RaceNotes.coming(playback, stop, race)
        .or(
            () ->
                RaceNotes.comingRule(playback, stop, race)
                    .or(() -> RaceNotes.ruling(playback, stop).map(Ruling::rule))
                    .filter(rule -> !rule.word().equals(latest))
                    .map(rule -> new Question(rule, Faults.NONE)));
  }

  /**
   * A def looks like a rule if it only reads, and neither a request nor another def calls it. Its
   * parameters take the values that the race's requests give to parameters of the same names.
   */
  private static List<Rule> defined(Race race) {
    List<Program> versions = race.versions();
    if (versions.isEmpty()) {
      return List.of();
    }
    Program program = versions.get(versions.size() - 1);
    Map<String, Datum> values = new HashMap<>();
    Set<String> called = new HashSet<>();
    for (Invocation call : race.calls()) {
      called.add(call.function());
      List<String> names =
          program.definition(call.function()).map(Definition::parameters).orElse(List.of());
      for (int index = 0; index < Math.min(names.size(), call.arguments().size()); index++) {
        values.putIfAbsent(names.get(index), call.arguments().get(index));
      }
    }
    race.setup().stream()
        .filter(Invocation::looksLike)
        .forEach(line -> called.add(Invocation.parse(line).function()));
    for (Definition definition : program.definitions()) {
      Stream.concat(
              program.reachedFrom(definition.name()).stream().skip(1),
              program.sentFrom(definition.name()).stream())
          .forEach(it -> called.add(it.name()));
    }
    List<Rule> rules = new ArrayList<>();
    for (Definition definition : program.definitions()) {
      if (!called.contains(definition.name())
          && values.keySet().containsAll(definition.parameters())) {
        Invocation call =
            new Invocation(
                definition.name(),
                definition.parameters().stream()
                    .map(name -> requireNonNull(values.get(name)))
                    .toList());
        rule(program, call).ifPresent(rules::add);
      }
    }
    return rules;
  }

  private static Optional<Rule> rule(Program program, Invocation call) {
    try {
      return Optional.of(new Rule(program, call)).filter(Rule::onlyReads);
    } catch (InputException callsAMissingDef) {
      return Optional.empty();
    }
  }
}
