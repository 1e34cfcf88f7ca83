package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.python.Invocation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The registry of commands. */
public final class Language {
  public static final List<Spec> SPECS =
      Stream.of(
              SetupCommands.SPECS,
              List.of(DefineCommand.SPEC),
              RequestCommands.SPECS,
              CodeCommands.SPECS,
              ScheduleCommands.SPECS,
              EventCommands.SPECS,
              List.of(RepeatCommand.SPEC),
              ExpectCommands.SPECS,
              QuestionCommands.SPECS,
              List.of(FixCommand.SPEC),
              WorkCommands.SPECS,
              SearchCommands.SPECS,
              CompareCommands.SPECS,
              List.of(Challenge.SPEC),
              EvictionCommands.SPECS,
              RingCommands.SPECS,
              SizingCommands.SPECS,
              MachineCommands.SPECS,
              StorageCommands.SPECS)
          .flatMap(List::stream)
          .toList();

  /** By first word, then by second word, which is empty for a command of one word. */
  private static final Map<String, Map<String, Spec>> BY_WORDS = index();

  private Language() {}

  /** The command that a line's words name. */
  static Spec find(List<String> words) {
    if (Invocation.looksLike(words.get(0))) {
      return CodeCommands.CALL;
    }
    if (words.get(0).equals("def")) {
      throw new InputException(
          tr("a def goes in a block of its own. Open that with ```python run."));
    }
    String first = words.get(0).toLowerCase(Locale.ROOT);
    Map<String, Spec> family = BY_WORDS.get(first);
    if (family == null) {
      throw new InputException(
          Choices.nearest(first, BY_WORDS.keySet())
              .map(
                  near ->
                      tr(
                          "unknown command {0}. Did you mean \"{1}\"?",
                          Choices.quote(words.get(0)), near))
              .orElse(
                  tr(
                      "unknown command {0}. Type \"help\" in the console, or run \"cachescope"
                          + " commands\", for the list.",
                      Choices.quote(words.get(0)))));
    }
    Spec alone = family.get("");
    if (alone != null) {
      return alone;
    }
    if (words.size() == 1) {
      throw new InputException(
          tr(
              "\"{0}\" is not complete. Follow it with one of: {1}.",
              first, String.join(", ", family.keySet())));
    }
    Spec spec = family.get(words.get(1).toLowerCase(Locale.ROOT));
    if (spec == null) {
      throw Choices.unknown(tr("word after \"{0}\":", first), words.get(1), family.keySet());
    }
    return spec;
  }

  private static Map<String, Map<String, Spec>> index() {
    Map<String, Map<String, Spec>> index = new LinkedHashMap<>();
    for (Spec spec : SPECS) {
      List<String> words = spec.words();
      if (!words.isEmpty()) {
        index
            .computeIfAbsent(words.get(0), first -> new LinkedHashMap<>())
            .put(words.size() > 1 ? words.get(1) : "", spec);
      }
    }
    return index;
  }
}
