package cachescope.system.python;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The defs in force at some point of a lesson. It is immutable, and threads may share it. */
public final class Program {
  public static final Program EMPTY = new Program(Map.of(), 0);

  private final Map<String, Definition> byName;

  /** The length of all the blocks so far. */
  private final int totalLength;

  private Program(Map<String, Definition> byName, int totalLength) {
    this.byName = byName;
    this.totalLength = totalLength;
  }

  /**
   * The defs of a block, or a {@link Refusal}.
   *
   * @param firstLine the number that the block's first line has in its file
   */
  public static List<Definition> parse(String source, int firstLine) {
    Source text = Source.ofBlock(source, firstLine);
    return Parser.parse(text).stream().map(def -> new Definition(def, text)).toList();
  }

  /** A program in which the defs of this block replace earlier ones of the same name. */
  public Program with(String source, int firstLine) {
    List<Definition> added = parse(source, firstLine);
    Map<String, Definition> merged = new LinkedHashMap<>(byName);
    for (Definition definition : added) {
      merged.put(definition.name(), definition);
      if (merged.size() > PythonLimits.DEFINITIONS) {
        throw new Refusal(
            tr("a lesson can have at most {0} defs. Use fewer.", PythonLimits.DEFINITIONS),
            definition.firstLine());
      }
    }
    Program program = new Program(merged, totalLength + source.length());
    if (program.totalLength > PythonLimits.TOTAL_LENGTH) {
      throw new Refusal(
          tr(
              "a lesson can have at most {0} characters of code in all. Use less.",
              Advice.grouped(PythonLimits.TOTAL_LENGTH)),
          firstLine);
    }
    // A helper may come in a later block, but a call of print or open is not waiting for one.
    added.stream()
        .flatMap(definition -> definition.code().references().stream())
        .filter(
            reference ->
                !merged.containsKey(reference.name())
                    && Advice.forFunction(reference.name()).isPresent())
        .forEach(program::checkReference);
    return program;
  }

  /** This program, with the other's defs in the place of those that have the same names. */
  public Program overriddenBy(Program other) {
    Map<String, Definition> merged = new LinkedHashMap<>(byName);
    merged.putAll(other.byName);
    return new Program(merged, totalLength);
  }

  public Optional<Definition> definition(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** In the order in which their names were first defined. */
  public List<Definition> definitions() {
    return List.copyOf(byName.values());
  }

  /** This def and all that it can call, in order of first mention. Sending is not calling. */
  public List<Definition> reachedFrom(String name) {
    return reach(name, reference -> !reference.sent());
  }

  /** The defs that can be sent by this one, by those it calls, or by those that are sent. */
  public List<Definition> sentFrom(String name) {
    return reach(name, reference -> true).stream()
        .flatMap(definition -> definition.code().references().stream())
        .filter(Code.Reference::sent)
        .flatMap(reference -> definition(reference.name()).stream())
        .distinct()
        .toList();
  }

  /** All that can run because this def does: it, what it sends, and what each of those calls. */
  public List<Definition> runBy(String name) {
    return Stream.concat(Stream.of(name), sentFrom(name).stream().map(Definition::name))
        .flatMap(start -> reachedFrom(start).stream())
        .distinct()
        .toList();
  }

  /** Refuses a call or a send, in this def, of one that is missing or takes other arguments. */
  public void checkNames(String name) {
    checkAll(definition(name).stream().toList());
  }

  /** The same for this invocation, and for all that it can call or send. */
  public void check(Invocation invocation) {
    checkReference(
        new Code.Reference(invocation.function(), invocation.arguments().size(), false, 0));
    checkAll(reach(invocation.function(), reference -> true));
  }

  /** Runs a def to its end, and gives what it returns. Throws a {@link PythonFault} if it fails. */
  public Datum run(Invocation invocation, Host host) {
    return new Interpreter(this, host, null).run(invocation);
  }

  /** Runs a def as a rule, which is kept if what it returns is true. */
  public Judgement judge(Invocation invocation, Host host) {
    return new Interpreter(this, host, new Witness()).judge(invocation);
  }

  /** The def for a call that is being made. */
  Definition resolve(String name, int arguments) {
    Definition definition = byName.get(name);
    if (definition == null) {
      throw new PythonFault(
          Advice.forFunction(name).orElseGet(() -> Advice.unknownFunction(name, byName.keySet())));
    }
    int wanted = definition.parameters().size();
    if (arguments != wanted) {
      throw new PythonFault(
          trn(
              wanted,
              "{1} takes {0} argument, not {2}.",
              "{1} takes {0} arguments, not {2}.",
              definition,
              arguments));
    }
    return definition;
  }

  private void checkAll(List<Definition> definitions) {
    definitions.forEach(definition -> definition.code().references().forEach(this::checkReference));
  }

  private void checkReference(Code.Reference reference) {
    try {
      resolve(reference.name(), reference.arguments());
    } catch (PythonFault fault) {
      throw new Refusal(fault.getMessage(), reference.line());
    }
  }

  private List<Definition> reach(String name, Predicate<Code.Reference> follows) {
    List<Definition> found = new ArrayList<>(definition(name).stream().toList());
    Set<String> seen = new HashSet<>(Set.of(name));
    for (int next = 0; next < found.size(); next++) {
      for (Code.Reference reference : found.get(next).code().references()) {
        if (follows.test(reference) && seen.add(reference.name())) {
          definition(reference.name()).ifPresent(found::add);
        }
      }
    }
    return List.copyOf(found);
  }
}
