package cachescope.export.web;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Tour;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.model.Lang;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The library of a site: a card for each lesson, in each language that the site has. */
final class IndexPage {
  /** Where among a lesson's steps its cover is taken. */
  private static final double COVER_SHARE = 0.4;

  private final Frames covers = new Frames();
  private final List<Book> books = new ArrayList<>();

  /** {@code keys} are those of its questions, and {@code cover} is a frame. */
  record Book(
      String file,
      String id,
      Lang lang,
      String part,
      String number,
      String title,
      String summary,
      List<String> keys,
      int cover) {}

  /** A language of the site, with its name in itself. */
  record Edition(Lang lang, String tag, String name, Map<String, String> texts) {}

  /** The first edition is for a reader whose language the site does not have. */
  record Data(String kind, List<Edition> editions, List<Book> books, Frames.Data drawings) {}

  /** A step of the lesson, without its words, which would be too small to read. */
  static Drawing cover(Tour tour, WebFonts fonts) {
    List<Integer> steps = tour.stepIndexes();
    int index = steps.isEmpty() ? 0 : steps.get((int) (steps.size() * COVER_SHARE));
    Drawing whole =
        new Storyboard(tour).watched(index, Scenes.STAGE.width(), Scenes.STAGE.height(), fonts);
    return new Drawing(
        whole.width(),
        whole.height(),
        whole.marks().stream().filter(mark -> !(mark.shape() instanceof Shape.Label)).toList(),
        List.of(),
        "",
        List.of(),
        whole.captions());
  }

  void add(Chapter chapter, Drawing cover) {
    books.add(
        new Book(
            chapter.file(),
            chapter.id(),
            chapter.lang(),
            chapter.part(),
            chapter.number(),
            chapter.lesson().title(),
            chapter.lesson().summary(),
            Quiz.keys(chapter.lesson()),
            covers.add(cover)));
  }

  Document document(Optional<Theme> theme) {
    List<Edition> editions =
        books.stream()
            .map(Book::lang)
            .distinct()
            .sorted(Comparator.comparing(lang -> lang != Lang.current()))
            .map(
                it ->
                    new Edition(
                        it, Document.tag(it), it.title(), it.speak(PlayerTexts::translated)))
            .toList();
    String list =
        books.stream()
            .map(
                book ->
                    "<li><a href=\"%s\">%s</a></li>\n"
                        .formatted(ProseHtml.escape(book.file()), ProseHtml.escape(book.title())))
            .collect(joining("", "<ul>\n", "</ul>\n"));
    return new Document(
        tr("Lessons"), theme, list, new Data("index", editions, books, covers.data(Scenes.STAGE)));
  }
}
