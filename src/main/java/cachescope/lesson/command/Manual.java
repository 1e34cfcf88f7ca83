package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;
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
            "# "
                + tr("The lesson language")
                + "\n\n"
                + tr("`cachescope commands` prints this page from the code.")
                + "\n");
    for (Spec.Group group : Spec.Group.values()) {
      table(page, group.title(), tr("Command"), tr("Meaning"));
      Language.SPECS.stream()
          .filter(spec -> spec.group() == group)
          .forEach(spec -> row(page, spec.usage(), spec.help()));
    }
    table(page, tr("Steps of a strategy"), tr("Step"), tr("Meaning"));
    Stream.of(Action.values()).forEach(action -> row(page, action.word(), action.help()));
    table(page, tr("Built-in strategies"), tr("Strategy"), tr("Read"), tr("Write"));
    Strategies.BUILT_IN.forEach(
        strategy ->
            row(page, strategy.name(), steps(strategy.read()) + " | " + steps(strategy.write())));
    return page.toString();
  }

  private static void table(StringBuilder page, String title, String... columns) {
    page.append("\n## ")
        .append(title)
        .append("\n\n| ")
        .append(String.join(" | ", columns))
        .append(" |\n|")
        .append("---|".repeat(columns.length))
        .append("\n");
  }

  private static void row(StringBuilder page, String code, String meaning) {
    page.append("| `")
        .append(code.replace("|", "\\|").replace("`", ""))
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
