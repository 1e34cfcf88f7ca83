package cachescope.lesson;

import cachescope.lesson.Block.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds where a lesson's prose opens the glossary: at each term's first use, and in bold. */
public final class TermMarks {
  /** So that a huge lesson opens as fast as a usual one. */
  private static final int MOST_CHARACTERS = 100_000;

  private final Glossary glossary;
  private final IdentityHashMap<Block, Block> marked = new IdentityHashMap<>();
  private final Set<String> met = new HashSet<>();
  private long characters;

  public TermMarks(Lesson lesson, Glossary glossary) {
    this.glossary = glossary;
    List<Block> blocks = lesson.pages().stream().flatMap(page -> page.blocks().stream()).toList();
    blocks.forEach(this::mark);
    // A try may be skipped, so it must not use up the first use of a term.
    lesson.tries().forEach(attempt -> attempt.explanation().forEach(this::mark));
  }

  /** The same blocks of the lesson, in which each span that opens a term has its name. */
  public List<Block> on(List<Block> blocks) {
    return blocks.stream().map(block -> marked.getOrDefault(block, block)).toList();
  }

  private void mark(Block block) {
    if (block instanceof Block.Paragraph paragraph) {
      marked.put(block, marked(paragraph));
    } else if (block instanceof Block.Table table) {
      marked.put(
          block,
          new Block.Table(
              table.columns(),
              table.rows().stream().map(row -> row.stream().map(this::marked).toList()).toList()));
    }
  }

  private Block.Paragraph marked(Block.Paragraph paragraph) {
    characters += paragraph.text().length();
    if (characters > MOST_CHARACTERS) {
      return paragraph;
    }
    List<Span> spans = new ArrayList<>();
    joined(paragraph.spans()).forEach(span -> split(span, spans));
    return new Block.Paragraph(List.copyOf(spans), paragraph.depth(), paragraph.marker());
  }

  private void split(Span span, List<Span> into) {
    String text = span.text();
    int done = 0;
    for (Glossary.Use use : isWords(span) ? glossary.usesIn(text) : List.<Glossary.Use>of()) {
      int length = use.end() - use.start();
      boolean stressed = span.bold() && length == text.length();
      // One Chinese character is as often a part of some other word.
      if (((stressed || length > 1) && met.add(use.term().name())) || stressed) {
        if (done < use.start()) {
          into.add(styled(text.substring(done, use.start()), span, ""));
        }
        into.add(styled(text.substring(use.start(), use.end()), span, use.term().name()));
        done = use.end();
      }
    }
    if (done < text.length()) {
      into.add(styled(text.substring(done), span, ""));
    }
  }

  /** A line break in the file parts spans, and may fall inside a term. */
  private static List<Span> joined(List<Span> spans) {
    List<Span> joined = new ArrayList<>();
    for (Span span : spans) {
      int last = joined.size() - 1;
      if (last >= 0 && styled("", joined.get(last), "").equals(styled("", span, ""))) {
        joined.set(last, styled(joined.get(last).text() + span.text(), span, ""));
      } else {
        joined.add(span);
      }
    }
    return joined;
  }

  private static boolean isWords(Span span) {
    return !span.code() && span.link().isEmpty();
  }

  private static Span styled(String text, Span like, String term) {
    return new Span(text, like.bold(), like.italic(), like.code(), like.link(), term);
  }
}
