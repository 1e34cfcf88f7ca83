package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Attempt;
import cachescope.lesson.Fix;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Statement;
import cachescope.sim.search.Rule;
import cachescope.ui.control.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** A card for each scene: what it does, and how each of its rules fared. */
final class SceneCards {
  private static final int MOST_LINES = 12;

  private SceneCards() {}

  static List<Node> of(Fix fix, Optional<Attempt> attempt, Consumer<Attempt.Replay> play) {
    List<Attempt.SceneResult> judged = attempt.map(Attempt::scenes).orElse(List.of());
    List<Node> cards = new ArrayList<>();
    for (int index = 0; index < fix.scenes().size(); index++) {
      FixScene scene = fix.scenes().get(index);
      Optional<Attempt.SceneResult> result =
          index < judged.size() ? Optional.of(judged.get(index)) : Optional.empty();
      VBox card = new VBox(heading(scene, index + 1, result));
      card.getStyleClass().addAll("box", "scene");
      if (!scene.hidden()) {
        card.getChildren()
            .add(Controls.label(lines(scene, result.isEmpty()), "mono", "small", "muted"));
      }
      if (result.isPresent()) {
        result.get().results().forEach(it -> card.getChildren().addAll(rows(scene, it, play)));
      } else if (!scene.hidden()) {
        scene.rules().stream()
            .flatMap(rule -> new Rule(fix.program(), rule).docstring().stream())
            .distinct()
            .forEach(title -> card.getChildren().add(Controls.label("○ " + title)));
      }
      cards.add(card);
    }
    if (!fix.given().isEmpty()) {
      cards.add(Controls.label(tr("THE LESSON'S OTHER DEFS"), "eyebrow", "muted"));
      cards.add(new CodeListing(new CodeBlock(CodeBlock.Language.PYTHON, fix.given())));
    }
    return cards;
  }

  /** Only a fix that the lesson sets has been tried against all that matters. */
  static String verdict(Attempt attempt, boolean set) {
    if (attempt.refusal().isPresent()) {
      return tr("✗ The code cannot run.");
    }
    if (attempt.passed()) {
      return set ? tr("✓ Fixed. Every scene passes.") : tr("✓ This race passes.");
    }
    return set
        ? tr(
            "✗ Not yet. Scenes that pass: {0} of {1}.",
            attempt.scenes().stream().filter(Attempt.SceneResult::passed).count(),
            attempt.scenes().size())
        : tr("✗ This race does not pass.");
  }

  private static Node heading(FixScene scene, int number, Optional<Attempt.SceneResult> result) {
    String title =
        scene.hidden()
            ? tr("Scene {0} (hidden)", number)
            : scene.title().isEmpty() ? tr("Scene {0}", number) : scene.title();
    return result
        .map(it -> marked(it.passed(), title, "strong"))
        .orElseGet(() -> Controls.label(title, "strong"));
  }

  private static String lines(FixScene scene, boolean withClaims) {
    List<String> lines =
        scene.statements().stream()
            .filter(it -> withClaims || !FixScene.isClaim(it))
            .map(Statement::text)
            .toList();
    return String.join("\n", lines.subList(0, Math.min(MOST_LINES, lines.size())))
        + (lines.size() > MOST_LINES ? "\n" + tr("+ {0} more", lines.size() - MOST_LINES) : "");
  }

  /** Of a hidden scene, only a rule's own words are told: its lines would give its values away. */
  private static List<Node> rows(
      FixScene scene, Attempt.Result result, Consumer<Attempt.Replay> play) {
    if (scene.hidden()) {
      return result
          .outcome()
          .flatMap(it -> it.question().criterion().rule())
          .flatMap(Rule::docstring)
          .map(title -> List.<Node>of(marked(result.passed(), title, "rule")))
          .orElse(List.of());
    }
    List<Node> rows = new ArrayList<>();
    rows.add(marked(result.passed(), result.title(), "rule"));
    rows.add(Controls.label(StringUtils.capitalize(result.sentence()), "small"));
    result
        .replay()
        .ifPresent(
            replay ->
                rows.add(
                    Controls.button(
                        result.passed() ? tr("Play a schedule") : tr("Play what goes wrong"),
                        () -> play.accept(replay),
                        result.passed() ? "play-fixed" : "play-fault")));
    return rows;
  }

  private static Label marked(boolean passed, String text, String style) {
    Label label = Controls.label((passed ? "✓ " : "✗ ") + text, style, "verdict");
    Controls.mark(label, passed ? "right" : "wrong", true);
    return label;
  }
}
