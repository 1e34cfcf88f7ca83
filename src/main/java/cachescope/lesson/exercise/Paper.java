package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Finding;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.Runner;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.WorkLine;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A student's copy of a homework, as {@link StudentCopies} wrote it. Reading it runs nothing. */
public record Paper(Lesson lesson, String code, String student) implements Tasks {

  /** Nothing if the lesson is no student's copy. */
  public static Optional<Paper> of(Lesson lesson) {
    return lines(OwnParts.statements(lesson), WorkLine.Owner.class)
        .findFirst()
        .map(it -> new Paper(lesson, it.code(), it.student()));
  }

  /** For whatever needs the answers. */
  static void refuseCopy(Lesson lesson) {
    if (of(lesson).isPresent()) {
      throw InputException.at(
          lesson.file(),
          1,
          tr(
              "this is a student's copy, which has no answers. Use the lesson that it was made"
                  + " from."));
    }
  }

  /** All that is to be answered, in order. */
  public List<WorkLine.Blank> blanks() {
    return lines(OwnParts.statements(lesson), WorkLine.Blank.class).toList();
  }

  @Override
  public String title() {
    return lesson.title();
  }

  @Override
  public Optional<String> owner() {
    return Optional.of(student);
  }

  @Override
  public List<String> parts() {
    return blanks().stream().map(WorkLine.Blank::name).toList();
  }

  @Override
  public int size() {
    return pages().size();
  }

  /** The pages that have something to answer. Each is a task. */
  private List<Lesson.Page> pages() {
    return lesson.pages().stream().filter(page -> !blanks(page).isEmpty()).toList();
  }

  /** Runs the commands of a figure. Its picture is the last stop. */
  public static Playback play(WorkLine.Figure figure) {
    return TypedMoves.run(figure.lines());
  }

  /** It runs the page's figure, or else the lesson. */
  @Override
  public Task task(String owner, int index) {
    Lesson.Page page = pages().get(index);
    List<WorkLine.Blank> blanks = blanks(page);
    List<Block> statement =
        page.blocks().stream().filter(block -> !repeats(block, blanks)).toList();
    Optional<WorkLine.Figure> figure = page.figure();
    Playback picture = figure.map(Paper::play).orElseGet(() -> Runner.play(lesson, Engine.H2));
    Map<String, List<String>> setup = new HashMap<>();
    figure.ifPresent(it -> blanks.forEach(blank -> setup.put(blank.name(), it.lines())));
    int scene = picture.stops().size() - 1;
    for (Finding finding : picture.findings()) {
      if (finding.note() instanceof WorkLine.Blank blank && blanks.contains(blank)) {
        scene = finding.stop();
        setup.put(
            blank.name(),
            Prefix.forRace(picture, picture.statements().indexOf(finding.statement())));
      }
    }
    return new Task(page.title(), statement, picture, scene, blanks, setup);
  }

  private static List<WorkLine.Blank> blanks(Lesson.Page page) {
    return lines(page.statements().stream(), WorkLine.Blank.class).toList();
  }

  /** Whether it is the paragraph that says a blank's question in prose. */
  private static boolean repeats(Block block, List<WorkLine.Blank> blanks) {
    return block instanceof Block.Paragraph paragraph
        && paragraph.spans().stream()
            .limit(1)
            .anyMatch(
                span ->
                    span.code() && blanks.stream().anyMatch(it -> it.name().equals(span.text())));
  }

  private static <T extends WorkLine> Stream<T> lines(Stream<Statement> statements, Class<T> kind) {
    return statements.map(Statement::command).filter(kind::isInstance).map(kind::cast);
  }
}
