package cachescope.ui.model;

import cachescope.lesson.Backend;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A lesson whose file has changed, and where a reader's place in the old one is in the new. */
final class Revision {
  private Revision() {}

  /** The lesson as its file has it now, or nothing if that is what is showing. */
  static Optional<Showing> of(Showing now, Backend on) {
    Lesson old = now.place().playback().lesson();
    return old.source()
        .filter(source -> now.mode() == Showing.Mode.LESSON)
        .map(source -> new Lesson.Source(source.path(), LessonFiles.text(source.path())))
        .filter(source -> !old.source().equals(Optional.of(source)))
        .map(source -> on.play(LessonFiles.parse(old.file(), source), true))
        .map(playback -> Showing.lesson(Place.start(playback, now.view()), now.view()));
  }

  /** The user may have stepped, or chosen a view, while the new lesson ran. */
  static Showing keepingPlace(Showing now, Showing revised) {
    Showing viewed = revised.view().equals(now.view()) ? revised : revised.in(now.view());
    return viewed.at(match(now.place(), viewed.place()), false);
  }

  /** The same step of the same command on the same page; failing that, as far into the page. */
  private static Place match(Place old, Place fresh) {
    List<Place> before = stops(old, old.stop().page());
    List<Place> after = stops(fresh, page(old, fresh.playback().lesson()));
    int offset = old.index() - before.get(0).index();
    String command = command(old);
    long earlier = before.stream().limit(offset).filter(it -> command(it).equals(command)).count();
    return after.stream()
        .filter(it -> command(it).equals(command))
        .skip(earlier)
        .findFirst()
        .orElse(after.get(Math.min(offset, after.size() - 1)));
  }

  /** The nearest page of the same title, or else the one of the same number. */
  private static int page(Place old, Lesson lesson) {
    int number = old.stop().page();
    String title = old.playback().lesson().pages().get(number).title();
    return IntStream.range(0, lesson.pages().size())
        .filter(page -> lesson.pages().get(page).title().equals(title))
        .boxed()
        .min(Comparator.comparingInt(page -> Math.abs(page - number)))
        .orElse(Math.min(number, lesson.pages().size() - 1));
  }

  private static List<Place> stops(Place any, int page) {
    return IntStream.rangeClosed(0, any.lastIndex())
        .mapToObj(any::at)
        .filter(place -> place.stop().page() == page)
        .toList();
  }

  private static String command(Place place) {
    return !place.stop().isRest()
        ? place.playback().statements().get(place.stop().statement()).text()
        : "";
  }
}
