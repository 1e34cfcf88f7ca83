package cachescope.lesson.command;

import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.python.Definition;
import cachescope.system.python.Program;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests how a half-typed line could go on, from the registry and from what the run holds. */
public final class Completer {
  private static final int MOST_VALUES = 30;

  /** A line one word longer, or with its last word whole, and the command that it leads to. */
  public record Suggestion(String line, String hint) {
    /** The line with the space that comes next, which a call has none of. */
    public String toType() {
      return line.endsWith("(") || line.endsWith(")") ? line : line + " ";
    }
  }

  private final State state;
  private final Program program;
  private final List<Strategy> strategies;

  public Completer(State state, List<Strategy> strategies) {
    this(state, strategies, Program.EMPTY);
  }

  /** One that offers a lesson's defs too. */
  public Completer(State state, List<Strategy> strategies, Program program) {
    this.program = program;
    this.state = state;
    this.strategies = strategies;
  }

  public List<Suggestion> complete(String typed) {
    List<String> words;
    try {
      words = new ArrayList<>(Words.split(typed));
    } catch (InputException e) {
      return List.of();
    }
    boolean midWord = !words.isEmpty() && !Words.isSpace(typed.charAt(typed.length() - 1));
    String partial = midWord ? words.remove(words.size() - 1).toLowerCase(Locale.ROOT) : "";
    Map<String, List<Spec>> found = new LinkedHashMap<>();
    collectWithCalls(Language.SPECS, words, found);
    List<Suggestion> suggestions = new ArrayList<>();
    found.forEach(
        (word, specs) -> {
          if (word.toLowerCase(Locale.ROOT).startsWith(partial)) {
            String line = Words.join(Stream.concat(words.stream(), Stream.of(word)).toList());
            suggestions.add(new Suggestion(line, hint(word, specs)));
          }
        });
    // The lesson's own defs come first, as they are what it is about.
    suggestions.sort(Comparator.comparing(it -> !it.toType().equals(it.line())));
    return suggestions;
  }

  private String hint(String word, List<Spec> specs) {
    return program.definitions().stream()
        .filter(it -> opening(it).equals(word))
        .map(Definition::toString)
        .findFirst()
        .orElse(specs.size() == 1 ? specs.get(0).usage() : word + " …");
  }

  private void collect(List<Spec> specs, List<String> words, Map<String, List<Spec>> found) {
    for (Spec spec : specs) {
      List<String> parts = spec.parts();
      List<String> name = spec.words();
      if (name.isEmpty()
          || !IntStream.range(0, Math.min(name.size(), words.size()))
              .allMatch(i -> name.get(i).equalsIgnoreCase(words.get(i)))) {
        continue;
      }
      int request = parts.indexOf("REQUEST");
      if (request >= 0 && words.size() >= request) {
        collectWithCalls(RequestCommands.SPECS, words.subList(request, words.size()), found);
      } else if (words.size() < parts.size()) {
        for (String option : parts.get(words.size()).split("\\|", -1)) {
          values(option)
              .limit(MOST_VALUES)
              .forEach(word -> found.computeIfAbsent(word, it -> new ArrayList<>()).add(spec));
        }
      }
    }
  }

  /** A call has no word of its own, so it can stand wherever a request starts. */
  private void collectWithCalls(
      List<Spec> specs, List<String> words, Map<String, List<Spec>> found) {
    if (words.isEmpty()) {
      calls(it -> program.reachedFrom(it.name()).stream().noneMatch(Definition::readsReplies))
          .forEach(
              word -> found.computeIfAbsent(word, it -> new ArrayList<>()).add(CodeCommands.CALL));
    }
    collect(specs, words, found);
  }

  private Stream<String> calls(Predicate<Definition> test) {
    return program.definitions().stream().filter(test).map(Completer::opening).limit(MOST_VALUES);
  }

  private static String opening(Definition definition) {
    return definition.name() + (definition.parameters().isEmpty() ? "()" : "(");
  }

  private Stream<String> values(String part) {
    return switch (part) {
      case "STRATEGY" -> strategies.stream().map(Strategy::name);
      case "RULE(VALUE...)" -> calls(it -> OwnRequest.onlyReads(program, it.name()));
      case "DEF..." -> program.definitions().stream().map(Definition::name);
      case "POLICY" -> Choices.words(Policy.values()).stream();
      case "OPERATION" -> Choices.words(Operation.Kind.values()).stream();
      case "TABLE" -> state.catalogue().ownFirst().stream().map(SqlTable::sqlName);
      case "ID" -> users("id");
      case "USERNAME" -> users("username");
      case "SERVER:" -> topology().servers().stream().map(name -> name + ":");
      case "SHARD" -> topology().databases().stream();
      case "NODE" -> topology().caches().nodes().stream();
      case "REPLICA" -> machines(it -> it.role() == Machine.Role.REPLICA);
      case "LIVE" -> machines(Machine::up);
      case "DEAD" -> machines(it -> !it.up());
      case "BROWSER" -> state.cookies().keySet().stream();
      case "KEY", "KEY..." -> state.cache().keys().stream();
      case "RUNNING" -> state.running().stream().map(card -> card.actor().name());
      default -> Character.isLowerCase(part.charAt(0)) ? Stream.of(part) : Stream.empty();
    };
  }

  private Topology topology() {
    return state.cluster().map(ClusterState::topology).orElse(Topology.SINGLE);
  }

  private Stream<String> machines(Predicate<Machine> test) {
    return topology().machines().stream().filter(test).map(Machine::name);
  }

  private Stream<String> users(String column) {
    int index = SqlTable.USERS.columns().indexOf(column);
    return state.rows(SqlTable.USERS).values().stream()
        .map(row -> row.cell(index))
        .filter(cell -> !cell.isEmpty());
  }
}
