package cachescope.lesson;

import cachescope.lesson.command.Statement;
import java.util.List;
import java.util.stream.Stream;

/**
 * A parsed lesson.
 *
 * @param file its name in messages
 */
public record Lesson(String file, String title, List<Page> pages) {
  /** A heading, and the prose and commands under it. */
  public record Page(String title, List<Block> blocks) {
    public List<Statement> statements() {
      return blocks.stream()
          .flatMap(
              block ->
                  block instanceof Block.Commands commands
                      ? commands.statements().stream()
                      : Stream.empty())
          .toList();
    }
  }

  /** The text of the first paragraph. */
  public String summary() {
    return pages.stream()
        .flatMap(page -> page.blocks().stream())
        .flatMap(
            block ->
                block instanceof Block.Paragraph paragraph
                    ? Stream.of(paragraph.text())
                    : Stream.empty())
        .findFirst()
        .orElse("");
  }
}
