package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.python.Invocation;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Commands that put a fix to the test, from a block marked {@code scene} or {@code hidden}.
 *
 * @param line that of its opening fence
 * @param title empty if its fence gives none
 */
public record FixScene(int line, String title, boolean hidden, List<Statement> statements) {
  private static final Set<Spec.Group> ALLOWED =
      EnumSet.of(
          Spec.Group.SETUP,
          Spec.Group.REQUEST,
          Spec.Group.SCHEDULE,
          Spec.Group.EVENT,
          Spec.Group.MACHINES,
          Spec.Group.EXPECT);

  public FixScene {
    statements = List.copyOf(statements);
  }

  /** Reads a block, and refuses one that would let any code pass. */
  public static FixScene parse(String file, int line, String title, boolean hidden, String text) {
    List<Statement> statements = Script.parse(file, line + 1, text);
    for (Statement statement : statements) {
      if (CodeBlock.of(statement.text()).isPresent()
          || !(ALLOWED.contains(statement.spec().group()) || isCheck(statement))) {
        throw InputException.at(
            file,
            statement.line(),
            tr(
                "a scene holds only settings, requests, events, checks and expectations. Move this"
                    + " out of it."));
      }
    }
    if (statements.stream().noneMatch(FixScene::isClaim)) {
      throw InputException.at(
          file,
          line,
          tr("this scene demands nothing. End it with a check, as in \"check all_counted()\"."));
    }
    return new FixScene(line, title, hidden, statements);
  }

  /** Whether a statement is a check or an expectation, and so changes nothing. */
  public static boolean isClaim(Statement statement) {
    return isCheck(statement) || statement.spec().group() == Spec.Group.EXPECT;
  }

  /** The requests and rules of the lesson's own that it calls. */
  public List<Invocation> calls() {
    return statements.stream().flatMap(it -> CallWords.in(it.text()).stream()).toList();
  }

  /** The rules that it names. */
  public List<Invocation> rules() {
    return statements.stream()
        .filter(it -> isClaim(it) || it.spec().words().equals(List.of("watch")))
        .flatMap(it -> CallWords.in(it.text()).stream())
        .toList();
  }

  private static boolean isCheck(Statement statement) {
    return statement.spec().words().equals(List.of("check"));
  }
}
