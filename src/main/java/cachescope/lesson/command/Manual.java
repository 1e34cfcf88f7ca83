package cachescope.lesson.command;

import static java.util.stream.Collectors.joining;

import cachescope.system.strategy.Action;
import cachescope.system.strategy.Step;
import cachescope.system.strategy.Strategies;
import java.util.List;
import java.util.stream.Stream;

/** The language's reference page, made from the registries. */
public final class Manual {
  private Manual() {}

  public static String markdown() {
    StringBuilder page =
        new StringBuilder(
            "# The lesson language\n\n`cachescope commands` prints this page from the code.\n");
    for (Spec.Group group : Spec.Group.values()) {
      table(page, group.title(), "Command");
      Language.SPECS.stream()
          .filter(spec -> spec.group() == group)
          .forEach(spec -> row(page, spec.usage(), spec.help()));
    }
    table(page, "Steps of a strategy", "Step");
    Stream.of(Action.values()).forEach(action -> row(page, action.word(), action.help()));
    page.append("\n## Built-in strategies\n\n| Strategy | Read | Write |\n|---|---|---|\n");
    Strategies.BUILT_IN.forEach(
        strategy ->
            row(page, strategy.name(), steps(strategy.read()) + " | " + steps(strategy.write())));
    return page.toString();
  }

  private static void table(StringBuilder page, String title, String column) {
    page.append("\n## ")
        .append(title)
        .append("\n\n| ")
        .append(column)
        .append(" | Meaning |\n|---|---|\n");
  }

  private static void row(StringBuilder page, String code, String meaning) {
    page.append("| `")
        .append(code.replace("|", "\\|"))
        .append("` | ")
        .append(meaning)
        .append(" |\n");
  }

  private static String steps(List<Step> steps) {
    return steps.stream()
        .map(step -> "`" + step.guard().code() + step.action().word() + "`")
        .collect(joining(", "));
  }
}
