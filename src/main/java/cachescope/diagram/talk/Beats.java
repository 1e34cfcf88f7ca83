package cachescope.diagram.talk;

import cachescope.diagram.drawing.TextMeasure;
import cachescope.lesson.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Deals the notes of one stop out to as few beats as hold them at a good size. */
final class Beats {
  private final int index;
  private final TextMeasure measure;
  private final List<Beat> beats = new ArrayList<>();
  private final List<Note> waiting = new ArrayList<>();
  private Column column;

  /** With {@code WIDE}, no words stand beside the picture. */
  private final Column usual;

  Beats(int index, Column usual, TextMeasure measure) {
    this.index = index;
    this.usual = usual;
    this.measure = measure;
    column = usual;
  }

  void add(Block block) {
    if (block instanceof Block.Picture || block instanceof Block.Try) {
      turn();
      Beat.Kind kind = block instanceof Block.Try ? Beat.Kind.TRY : Beat.Kind.PICTURE;
      beats.add(new Beat(kind, index, List.of(), Optional.of(block)));
      return;
    }
    List<Note> words = List.of(new Note.Words(block));
    List<Block> halves = Column.WIDE.holds(words, measure) ? List.of() : halves(block);
    if (!halves.isEmpty()) {
      halves.forEach(this::add);
    } else if (block instanceof Block.Paragraph) {
      add(words);
    } else {
      add(withIntroduction(words.get(0)), Column.WIDE);
    }
  }

  /** A table or some code takes the paragraph above it along, if there is room for both. */
  private List<Note> withIntroduction(Note note) {
    int last = waiting.size() - 1;
    boolean introduced =
        last >= 0
            && waiting.get(last) instanceof Note.Words words
            && words.block() instanceof Block.Paragraph paragraph
            && paragraph.depth() == 0
            && Column.WIDE.holds(List.of(words, note), measure);
    return introduced ? List.of(waiting.remove(last), note) : List.of(note);
  }

  /** These stay together. */
  void add(List<Note> notes) {
    add(notes, usual);
  }

  /** What follows starts a beat. */
  void turn() {
    if (!waiting.isEmpty()) {
      beats.add(Beat.of(column == Column.SIDE ? Beat.Kind.SCENE : Beat.Kind.TEXT, index, waiting));
      waiting.clear();
    }
  }

  List<Beat> finish() {
    turn();
    return beats;
  }

  private void add(List<Note> notes, Column wanted) {
    Column needed = wanted.barelyHolds(notes, measure) ? wanted : Column.WIDE;
    List<Note> together = Stream.concat(waiting.stream(), notes.stream()).toList();
    if (needed != column || !column.holds(together, measure)) {
      turn();
    }
    column = needed;
    waiting.addAll(notes);
  }

  /** None, if it cannot be cut. */
  private static List<Block> halves(Block block) {
    if (block instanceof Block.Code code && code.text().lines().count() > 1) {
      List<String> lines = code.text().lines().toList();
      return cut(lines, part -> new Block.Code(String.join("\n", part)));
    }
    if (block instanceof Block.Table table && table.rows().size() > 2) {
      return cut(
          table.rows().subList(1, table.rows().size()),
          rows ->
              new Block.Table(
                  table.columns(),
                  Stream.concat(Stream.of(table.rows().get(0)), rows.stream()).toList()));
    }
    if (block instanceof Block.Paragraph paragraph && paragraph.spans().size() > 1) {
      return cut(paragraph.spans(), spans -> new Block.Paragraph(spans, paragraph.depth(), ""));
    }
    return List.of();
  }

  private static <T> List<Block> cut(List<T> parts, Function<List<T>, Block> join) {
    int middle = parts.size() / 2;
    return List.of(
        join.apply(parts.subList(0, middle)), join.apply(parts.subList(middle, parts.size())));
  }
}
