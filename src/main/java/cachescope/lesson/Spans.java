package cachescope.lesson;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.Block.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Flattens Markdown's inline nodes. HTML stays text. */
final class Spans {
  private Spans() {}

  /** For a heading or a cell, where a picture is only its words too. */
  static List<Span> of(Node parent, boolean bold) {
    List<Span> spans = new ArrayList<>();
    collect(parent, bold, false, "", spans, image -> spans.addAll(of(image, bold)));
    return List.copyOf(spans);
  }

  /** Gives the pictures and the runs of words between them, in order. */
  static void split(
      Node parent, boolean bold, Consumer<List<Span>> words, Consumer<Image> pictures) {
    List<Span> spans = new ArrayList<>();
    collect(
        parent,
        bold,
        false,
        "",
        spans,
        image -> {
          flush(spans, words);
          pictures.accept(image);
        });
    flush(spans, words);
  }

  private static void flush(List<Span> spans, Consumer<List<Span>> words) {
    int end = spans.size();
    while (end > 0 && spans.get(end - 1).text().isBlank()) {
      end--;
    }
    if (end > 0) {
      words.accept(spans.stream().limit(end).dropWhile(span -> span.text().isBlank()).toList());
    }
    spans.clear();
  }

  static String text(Node parent) {
    return of(parent, false).stream().map(Span::text).collect(joining());
  }

  private static void collect(
      Node parent,
      boolean bold,
      boolean italic,
      String link,
      List<Span> spans,
      Consumer<Image> pictures) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Text text) {
        spans.add(new Span(text.getLiteral(), bold, italic, false, link, ""));
      } else if (node instanceof HtmlInline html) {
        spans.add(new Span(html.getLiteral(), bold, italic, false, link, ""));
      } else if (node instanceof Code code) {
        spans.add(new Span(code.getLiteral(), bold, italic, true, link, ""));
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        spans.add(
            new Span(node instanceof SoftLineBreak ? " " : "\n", bold, italic, false, link, ""));
      } else if (node instanceof Image image) {
        pictures.accept(image);
      } else {
        collect(
            node,
            bold || node instanceof StrongEmphasis,
            italic || node instanceof Emphasis,
            node instanceof Link it ? it.getDestination() : link,
            spans,
            pictures);
      }
    }
  }
}
