package cachescope.export.web;

import static java.util.stream.Collectors.joining;

import cachescope.lesson.Block;
import cachescope.lesson.command.CodeBlock;
import cachescope.system.python.Highlighter;
import cachescope.system.python.Span;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * A page's prose as numbered pieces of HTML. They stand in the document itself, so that it can be
 * read with no script, and the player moves them into place. Nothing of an author's becomes markup.
 */
final class ProseHtml {
  private static final int DEEPEST_INDENT = 5;
  private static final int WIDEST_HANG = 16;

  private final StringBuilder open = new StringBuilder();
  private final StringBuilder withheld = new StringBuilder();
  private final IdentityHashMap<ByteBuffer, Integer> pictures = new IdentityHashMap<>();
  private int pieces;

  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** For those who read the document with no script. */
  void heading(String title) {
    open.append("<h2>").append(escape(title)).append("</h2>\n");
  }

  /** Returns the number of the piece. */
  int add(Block prose) {
    return piece(open, html(prose));
  }

  int add(CodeBlock code) {
    boolean python = code.language() == CodeBlock.Language.PYTHON;
    return piece(open, listing(code.code(), python ? Highlighter.spans(code.code()) : List.of()));
  }

  /** The same for what only the player shows, such as a term's meaning. */
  int withhold(List<Block> prose) {
    return piece(
        withheld, prose.stream().filter(Block::isProse).map(this::html).collect(joining()));
  }

  String html() {
    return open + "<div hidden>\n" + withheld + "</div>\n";
  }

  private int piece(StringBuilder into, String html) {
    into.append("<div data-piece=\"").append(pieces).append("\">").append(html).append("</div>\n");
    return pieces++;
  }

  private String html(Block block) {
    if (block instanceof Block.Paragraph it) {
      return paragraph(it);
    } else if (block instanceof Block.Code it) {
      return listing(it.text(), List.of());
    } else if (block instanceof Block.Table it) {
      return table(it);
    } else if (block instanceof Block.Picture it) {
      return picture(it);
    }
    throw new IllegalArgumentException("not prose: " + block.getClass());
  }

  /** Each line is a block, so that one which is too long wraps under its own indentation. */
  private static String listing(String code, List<Span> colours) {
    String[] styles = new String[code.length()];
    Arrays.fill(styles, "");
    colours.forEach(span -> Arrays.fill(styles, span.start(), span.end(), Json.word(span.kind())));
    StringBuilder html = new StringBuilder("<pre><code>");
    int start = 0;
    for (String line : code.stripTrailing().split("\n", -1)) {
      int end = start + line.length();
      int indent = Math.min(WIDEST_HANG, line.length() - line.stripLeading().length());
      html.append("<span class=\"line\" style=\"--indent:" + indent + "\">");
      for (int from = start, at = start + 1; at <= end; at++) {
        if (at == end || !styles[at].equals(styles[from])) {
          String words = escape(code.substring(from, at));
          html.append(
              styles[from].isEmpty()
                  ? words
                  : "<span class=\"" + styles[from] + "\">" + words + "</span>");
          from = at;
        }
      }
      html.append("\n</span>");
      start = end + 1;
    }
    return html.append("</code></pre>").toString();
  }

  private static String paragraph(Block.Paragraph paragraph) {
    return paragraph.depth() == 0
        ? "<p>" + spans(paragraph) + "</p>"
        : "<p class=\"item\" style=\"--depth:"
            + Math.min(DEEPEST_INDENT, paragraph.depth())
            + "\"><span class=\"marker\">"
            + escape(paragraph.marker())
            + "</span><span>"
            + spans(paragraph)
            + "</span></p>";
  }

  private static String table(Block.Table table) {
    StringBuilder html = new StringBuilder("<table>");
    for (int row = 0; row < table.rows().size(); row++) {
      html.append("<tr>");
      for (int column = 0; column < table.columns().size(); column++) {
        Block.Paragraph cell = table.rows().get(row).get(column);
        String tag = row == 0 && !cell.text().isBlank() ? "th" : "td";
        html.append("<" + tag + " class=\"" + Json.word(table.columns().get(column)) + "\">")
            .append(spans(cell))
            .append("</" + tag + ">");
      }
      html.append("</tr>");
    }
    return html.append("</table>").toString();
  }

  /** A picture that is used again is not written again: the player copies its address. */
  private String picture(Block.Picture picture) {
    boolean first = !pictures.containsKey(picture.data());
    int number = pictures.computeIfAbsent(picture.data(), data -> pictures.size());
    List<String> attributes = new ArrayList<>();
    attributes.add("data-picture=\"" + number + "\" alt=\"" + escape(picture.alt()) + "\"");
    attributes.add("width=\"" + picture.width() + "\" height=\"" + picture.height() + "\"");
    if (first) {
      byte[] bytes = picture.bytes();
      String type = bytes[0] == 'G' ? "gif" : bytes[1] == 'P' ? "png" : "jpeg";
      attributes.add(
          "src=\"data:image/"
              + type
              + ";base64,"
              + Base64.getEncoder().encodeToString(bytes)
              + '"');
    }
    return "<img " + String.join(" ", attributes) + ">";
  }

  private static String spans(Block.Paragraph paragraph) {
    return paragraph.spans().stream().map(ProseHtml::span).collect(joining());
  }

  private static String span(Block.Span span) {
    String html = escape(span.text());
    html = span.code() ? "<code>" + html + "</code>" : html;
    html = span.italic() ? "<em>" + html + "</em>" : html;
    html = span.bold() ? "<strong>" + html + "</strong>" : html;
    if (span.webAddress().isPresent()) {
      String address = escape(span.webAddress().get().toASCIIString());
      return "<a href=\"" + address + "\" target=\"_blank\" rel=\"noreferrer\">" + html + "</a>";
    }
    return span.term().isEmpty()
        ? html
        : "<a href=\"#glossary\" data-term=\"" + escape(span.term()) + "\">" + html + "</a>";
  }
}
