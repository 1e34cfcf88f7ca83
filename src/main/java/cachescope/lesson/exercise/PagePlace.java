package cachescope.lesson.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * A reader's place by its page, so that it stays on that page when the lesson's commands change.
 *
 * @param page counts from 0
 * @param offset how many bookmarks it is past the top of the page
 * @param atEnd whether it is the lesson's last stop
 */
public record PagePlace(int page, int offset, boolean atEnd) {
  /** Where the shipped lessons' pages began when a place was stored with no page. */
  private static final class Unpaged {
    static final Properties TOPS = new Properties();

    static {
      try (InputStream in =
          requireNonNull(PagePlace.class.getResourceAsStream("/page-tops.properties"))) {
        TOPS.load(new InputStreamReader(in, UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** That of the stop with this index. */
  public static PagePlace at(Tour tour, int index) {
    Stop stop = tour.stops().get(index);
    return new PagePlace(
        stop.page(),
        stop.bookmark() - tour.stops().get(top(tour, stop.page())).bookmark(),
        index == tour.stops().size() - 1);
  }

  /** That of a logbook's bookmark, if it can be told. */
  public static Optional<PagePlace> of(Logbook logbook) {
    return logbook.bookmark().flatMap(mark -> logbook.page().or(() -> ofUnpaged(mark)));
  }

  /** The index of its stop, or of the nearest on its page. */
  public int indexIn(Tour tour) {
    List<Stop> stops = tour.stops();
    int last = stops.size() - 1;
    if (page > stops.get(last).page()) {
      return last;
    }
    int bottom = top(tour, page + 1) - 1;
    return atEnd
        ? bottom
        : Math.min(bottom, tour.indexOfBookmark(stops.get(top(tour, page)).bookmark() + offset));
  }

  private static int top(Tour tour, int page) {
    return tour.firstWhere(stop -> stop.page() >= page);
  }

  private static Optional<PagePlace> ofUnpaged(Logbook.Bookmark mark) {
    return Optional.ofNullable(Unpaged.TOPS.getProperty(mark.lesson()))
        .map(line -> Stream.of(line.split(" ")).map(Integer::valueOf).toList())
        .map(
            numbers -> {
              List<Integer> tops = numbers.subList(0, numbers.size() - 1);
              int page = (int) tops.stream().filter(top -> top <= mark.stop()).count() - 1;
              return new PagePlace(
                  page, mark.stop() - tops.get(page), mark.stop() >= numbers.get(tops.size()));
            });
  }
}
