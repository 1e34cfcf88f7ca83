package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads a lesson's Markdown: {@code #} is the title, {@code ##} a page, a {@code run} block
 * commands.
 */
public final class LessonParser {
  private static final int DEEPEST_NESTING = 32;
  private static final Parser MARKDOWN =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(DEEPEST_NESTING)
          .build();

  /** A heading's or a fence's marks, and the spaces after them, where Markdown wants plain ones. */
  private static final Pattern MARK_AND_SPACE =
      Pattern.compile("(?<![^\\r\\n])( {0,3}(?:#{1,6}|`{3,}|~{3,}))\\h+");

  private final String file;
  private final Fences fences;
  private final FixBlocks fixBlocks;
  private final Pictures pictures;
  private final List<Lesson.Page> pages = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private @Nullable String title;
  private @Nullable String heading;
  private String marker = "";

  private int pageLine = 1;
  private int tries;

  private LessonParser(
      String file, String markdown, Pictures pictures, UnaryOperator<String> spelling) {
    this.pictures = pictures;
    this.file = file;
    this.fixBlocks = new FixBlocks(file, spelling);
    this.fences = new Fences(file, markdown, spelling);
  }

  /** {@code untitled} is the title of a lesson that gives none. */
  public static Lesson parse(String file, String untitled, String markdown) {
    return parse(file, untitled, markdown, Optional.empty());
  }

  /**
   * The same for commands that were recorded as they ran. A memcached client may have told apart
   * two keys that {@link Spellings} would make one.
   */
  public static Lesson parseRecord(String file, String untitled, String markdown) {
    return parse(file, untitled, markdown, Optional.empty(), UnaryOperator.identity());
  }

  static Lesson parse(String file, String untitled, String markdown, Optional<Lesson.Source> from) {
    return parse(file, untitled, markdown, from, new Spellings()::respell);
  }

  private static Lesson parse(
      String file,
      String untitled,
      String markdown,
      Optional<Lesson.Source> from,
      UnaryOperator<String> spelling) {
    if (markdown.isBlank()) {
      throw InputException.at(
          file, 1, tr("the file is empty. Start it with a title, as in \"# My lesson\"."));
    }
    return Exhaustion.guard(
        () -> read(file, untitled, markdown, from, spelling), e -> e.placedAt(file, 1));
  }

  private static Lesson read(
      String file,
      String untitled,
      String markdown,
      Optional<Lesson.Source> from,
      UnaryOperator<String> spelling) {
    LessonParser parser =
        new LessonParser(file, markdown, new Pictures(from.map(Lesson.Source::path)), spelling);
    parser.children(parser.document(markdown), 0);
    String title = parser.title == null || parser.title.isBlank() ? untitled : parser.title;
    if (parser.heading == null && parser.blocks.isEmpty()) {
      parser.heading = title;
    }
    parser.endPage();
    return new Lesson(
        file,
        title,
        parser.pages.stream()
            .map(parser.fixBlocks::complete)
            .map(
                page ->
                    page.title().isBlank()
                        ? new Lesson.Page(title, page.blocks(), page.line())
                        : page)
            .toList(),
        from);
  }

  private Node document(String markdown) {
    try {
      return MARKDOWN.parse(MARK_AND_SPACE.matcher(markdown).replaceAll("$1 "));
    } catch (IllegalArgumentException tooManyCells) {
      throw InputException.at(
          file, 1, tr("a table in this file has more than a million cells. Split it."));
    }
  }

  private void children(Node parent, int depth) {
    int number =
        parent instanceof OrderedList list
            ? Objects.requireNonNullElse(list.getMarkerStartNumber(), 1)
            : 0;
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof ListItem) {
        marker = parent instanceof OrderedList ? number++ + "." : "•";
      }
      block(node, depth);
    }
  }

  private void block(Node node, int depth) {
    if (node instanceof Heading it && it.getLevel() == 1 && title == null) {
      title = Spans.text(it);
    } else if (node instanceof Heading it && it.getLevel() <= 2) {
      endPage();
      heading = Spans.text(it);
      pageLine = lineOf(it);
    } else if (node instanceof Heading || node instanceof Paragraph) {
      if (isDeepest(node)) {
        fences.refuseNestedOnes(node, DEEPEST_NESTING);
      }
      fences.refuseFalseOnes(node);
      prose(node, depth);
    } else if (node instanceof TableBlock table) {
      fences.refuseFalseOnes(node);
      add(table, () -> Tables.of(table));
    } else if (node instanceof FencedCodeBlock fence) {
      blocks.addAll(fixBlocks.sort(fence, lineOf(fence), fences.read(fence, lineOf(fence))));
      if (lastTry().isPresent() && ++tries > Tries.MOST) {
        throw InputException.at(
            file,
            lineOf(fence),
            tr("a lesson can have at most {0} try blocks. Split it in two.", Tries.MOST));
      }
    } else if (node instanceof BlockQuote
        && node.getPrevious() instanceof FencedCodeBlock
        && lastTry().isPresent()) {
      explain(lastTry().orElseThrow(), node);
    } else if (node instanceof IndentedCodeBlock code) {
      blocks.add(
          fences.shown(
              code.getLiteral(),
              lineOf(code),
              tr(
                  "this run block is indented too far to run. Start its fences at the left"
                      + " margin.")));
    } else if (node instanceof HtmlBlock html) {
      if (!html.getLiteral().stripLeading().startsWith("<!--")) {
        blocks.add(
            fences.shown(
                html.getLiteral(),
                lineOf(html),
                tr("this run block is part of the HTML above it. Put a blank line before it.")));
      }
    } else {
      children(node, node instanceof ListBlock ? depth : depth + 1);
    }
  }

  private Optional<Block.Try> lastTry() {
    return !blocks.isEmpty() && blocks.get(blocks.size() - 1) instanceof Block.Try it
        ? Optional.of(it)
        : Optional.empty();
  }

  /** The quote under a try block is its explanation, and so leaves the page's own prose. */
  private void explain(Block.Try attempt, Node quote) {
    int start = blocks.size();
    int pageBefore = pageLine;
    children(quote, 0);
    if (pageLine != pageBefore
        || !blocks.subList(start, blocks.size()).stream().allMatch(Block::isProse)) {
      throw InputException.at(
          file,
          lineOf(quote),
          tr(
              "the quote under a try block explains it, and can hold only prose. Move its commands"
                  + " and page headings out."));
    }
    List<Block> explanation = List.copyOf(blocks.subList(start, blocks.size()));
    blocks.subList(start - 1, blocks.size()).clear();
    blocks.add(new Block.Try(attempt.title(), attempt.statements(), explanation, attempt.line()));
  }

  /** A picture stands by itself, so one inside a paragraph parts it in two. */
  private void prose(Node node, int depth) {
    Spans.split(
        node,
        node instanceof Heading,
        spans -> {
          blocks.add(new Block.Paragraph(spans, depth, marker));
          marker = "";
        },
        image -> add(image, () -> pictures.read(image.getDestination(), Spans.text(image))));
    marker = "";
  }

  private void add(Node node, Supplier<Block> block) {
    try {
      blocks.add(block.get());
    } catch (InputException e) {
      throw e.placedAt(file, lineOf(node));
    }
  }

  private void endPage() {
    if (heading != null || !blocks.isEmpty()) {
      pages.add(new Lesson.Page(heading == null ? "" : heading, List.copyOf(blocks), pageLine));
    }
    blocks.clear();
  }

  private static boolean isDeepest(Node node) {
    return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent).count()
        > DEEPEST_NESTING;
  }

  private static int lineOf(Node node) {
    return node.getSourceSpans().get(0).getLineIndex() + 1;
  }
}
