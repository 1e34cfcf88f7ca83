package cachescope.export.web;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.cli.Terminal;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Png;
import cachescope.export.SlideExport;
import cachescope.lesson.Course;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The shipped lessons in a browser. {@code -Dweb.lessons=02|10} takes only some. */
@Tag("long")
class CourseSiteTest {
  /** Enough for a row or two, which is all that is played here. */
  private static final PlayAhead LITTLE = new PlayAhead(10, 20, 20);

  /**
   * Goes through the lesson, each try, and the first row of each check, and reports what it saw.
   */
  private static final String WALK =
      """
      const all = query => [...document.querySelectorAll(query)];
      const seen = {stops: 0, tries: 0, blank: 0, wide: 0};
      const look = () => {
        seen.blank += marks.children.length > 0 && caption.textContent ? 0 : 1;
        seen.wide += page.scrollWidth > page.clientWidth ? 1 : 0;
      };
      const detour = start => {
        start.click();
        const leave = all('.leave')[0];
        for (look(); leave && +scrubber.value < +scrubber.max; look()) next.click();
        leave?.click();
      };
      const tried = new Set();
      for (;; next.click()) {
        seen.stops++;
        look();
        all('.try .run').filter(it => !tried.has(it)).forEach(it => {
          tried.add(it);
          seen.tries++;
          detour(it);
        });
        all('.tile').slice(0, 1).forEach(detour);
        if (next.getAttribute('aria-disabled') == 'true') return seen;
      }
      """;

  private static final String SCRUB =
      "scrubber.value = arguments[0]; scrubber.dispatchEvent(new Event('input'))";

  /** Where a PNG of scale 0.75 has its picture and its caption, with a stage's margins. */
  private static final Rect UNDER_HEADING = new Rect(8, 48, 1424, 758);

  private static final int CELL = 12;

  /**
   * Of 255. Two painters smooth an edge differently. A missing word is over this, unless it is
   * small and grey.
   */
  private static final int TOLERANCE = 36;

  private static final WebFonts FONTS = new WebFonts();
  private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = new Browser();
  }

  @AfterEach
  void nothingWentWrongOrWasFetched() {
    browser.reset();
    browser.assertQuiet();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  static Stream<Arguments> lessons() {
    return Stream.of(Lang.values())
        .flatMap(
            lang ->
                Course.entries().stream()
                    .filter(it -> it.number().matches(System.getProperty("web.lessons", ".*")))
                    .map(it -> Arguments.of(lang, it.name())));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyLessonStepsToItsEndAndEveryTryPlays(Lang lang, String name) throws IOException {
    Playback playback = lang.speak(() -> Played.shipped(name));
    Tour tour = new Tour(playback, Optional.empty());
    if (lang == Lang.ZH) {
      browser.resize(390, 844);
    }
    open(lang.speak(() -> page(tour, Scenes.STAGE, LITTLE, Theme.LIGHT)));
    assertThat(browser.run(WALK))
        .isEqualTo(
            Map.of(
                "stops",
                (long) tour.stops().size(),
                "tries",
                (long) playback.lesson().tries().size(),
                "blank",
                0L,
                "wide",
                0L));
    assertThat(browser.text("#counter")).isEqualTo(tour.steps() + " / " + tour.steps());
    assertThat(browser.sees("#ending")).isTrue();
  }

  /** Each view is taken from the first lesson that chooses it, or else is put on lesson 02. */
  @ParameterizedTest
  @EnumSource(View.class)
  void onItsUsualStageThePictureIsAsThePngPainterHasIt(View view) throws IOException {
    Optional<Playback> own = shipped().filter(it -> !stopsIn(it, view).isEmpty()).findFirst();
    Playback playback = own.orElseGet(() -> Played.shipped("02"));
    Optional<View> chosen = Optional.of(view).filter(it -> own.isEmpty());
    Theme theme = Theme.values()[view.ordinal() % 2];
    Storyboard board = new Storyboard(new Tour(playback, chosen));
    List<Stop> stops =
        board.tour().stops().stream().filter(it -> board.tour().viewAt(it) == view).toList();
    Png png = new Png(theme);
    open(page(board.tour(), Scenes.STAGE, new PlayAhead(0, 0, 0), theme));
    for (Stop stop : List.of(stops.get(stops.size() / 3), stops.get(2 * stops.size() / 3))) {
      int index = board.tour().indexOf(stop.ordinal());
      browser.run(SCRUB, index);
      Drawing drawing =
          browser.sees("#check, #challenge")
              ? board.stage(index, Scenes.STAGE.width(), Scenes.STAGE.height(), png.typefaces())
              : board.watched(index, Scenes.STAGE.width(), Scenes.STAGE.height(), png.typefaces());
      BufferedImage painted = ImageIO.read(new ByteArrayInputStream(png.encode(drawing)));
      assertShows(painted, view, "stop " + index);
    }
  }

  /**
   * The file that the command writes, against the page at that step's address. A picture is laid
   * out for the room that it has, so the page's stage is made as large as the slide's.
   */
  @ParameterizedTest
  @EnumSource(View.class)
  void thePictureIsThatOfThePngExport(View view) throws IOException {
    String lesson =
        Course.entries().stream()
            .map(Course.Entry::name)
            .filter(name -> !stopsIn(Played.shipped(name), view).isEmpty())
            .findFirst()
            .orElse("02");
    Playback playback = Played.shipped(lesson);
    Tour own = new Tour(playback, Optional.empty());
    boolean chosen = picturesIn(own, view).isEmpty();
    Tour tour = chosen ? new Tour(playback, Optional.of(view)) : own;
    Theme theme = Theme.values()[(view.ordinal() + 1) % 2];
    Rect stage = new Rect(0, 0, UNDER_HEADING.width(), UNDER_HEADING.height());
    open(page(tour, stage, new PlayAhead(0, 0, 0), theme));
    List<Integer> numbers = picturesIn(tour, view);
    for (int number : List.of(numbers.get(numbers.size() / 3), numbers.get(numbers.size() - 1))) {
      Path out = folder.resolve("png");
      List<Object> line = new ArrayList<>(List.of("export", lesson, "--out", out, "--overwrite"));
      line.addAll(List.of("--steps", number, "--scale", 0.75, "--theme", theme.word()));
      line.addAll(chosen ? List.of("--view", view.word()) : List.of());
      Terminal terminal = new Terminal();
      assertThat(terminal.run(line.toArray())).as(terminal.err()).isZero();
      BufferedImage slide = ImageIO.read(out.resolve(SlideExport.fileName(tour, number)).toFile());
      if (tour.isOfChecks()) {
        browser.run(SCRUB, tour.pictureIndexes().get(number - 1));
      } else {
        browser.open(folder.resolve("lesson.html"), "#step-" + number);
      }
      assertShows(
          slide.getSubimage(
              (int) UNDER_HEADING.x(),
              (int) UNDER_HEADING.y(),
              (int) UNDER_HEADING.width(),
              (int) UNDER_HEADING.height()),
          view,
          lesson + ", picture " + number);
    }
  }

  private static void assertShows(BufferedImage expected, View view, String where) {
    browser.resize(expected.getWidth(), expected.getHeight());
    browser.run(
        "picture.style = 'position:fixed;inset:0;z-index:1;height:100vh;background:var(--paper)'");
    assertThat(difference(expected, browser.screenshot())).as(where).isLessThan(TOLERANCE);
    if (view == View.PATH) {
      browser.run("marks.querySelector('text.mono').style.visibility = 'hidden'");
      assertThat(difference(expected, browser.screenshot()))
          .as("with one text hidden")
          .isGreaterThan(TOLERANCE);
      browser.run("marks.querySelector('text.mono').style.visibility = ''");
    }
  }

  /** The numbers, as the export counts them, of the pictures that are in a view. */
  private static List<Integer> picturesIn(Tour tour, View view) {
    List<Integer> indexes = tour.pictureIndexes();
    return IntStream.rangeClosed(1, indexes.size())
        .filter(number -> tour.viewAt(tour.stops().get(indexes.get(number - 1))) == view)
        .boxed()
        .toList();
  }

  /** From a run that the other tests share, as playing a lesson is most of the work. */
  private static byte[] page(Tour tour, Rect stage, PlayAhead limits, Theme theme) {
    return new LessonPage(tour, stage, FONTS, limits, () -> {})
        .document("lesson", LessonPage.Links.NONE, Optional.of(theme))
        .bytes(FONTS);
  }

  private void open(byte[] page) throws IOException {
    browser.open(Files.write(folder.resolve("lesson.html"), page), "");
  }

  private static Stream<Playback> shipped() {
    return Course.entries().stream().map(entry -> Played.shipped(entry.name()));
  }

  private static List<Stop> stopsIn(Playback playback, View view) {
    Tour tour = new Tour(playback, Optional.empty());
    return tour.stops().stream().filter(stop -> tour.viewAt(stop) == view).toList();
  }

  /** The most that the mean red, green or blue differs in any small square. */
  private static int difference(BufferedImage one, BufferedImage other) {
    int worst = 0;
    for (int y = 0; y + CELL <= one.getHeight(); y += CELL) {
      for (int x = 0; x + CELL <= one.getWidth(); x += CELL) {
        Color first = mean(one, x, y);
        Color second = mean(other, x, y);
        worst = Math.max(worst, Math.abs(first.getRed() - second.getRed()));
        worst = Math.max(worst, Math.abs(first.getGreen() - second.getGreen()));
        worst = Math.max(worst, Math.abs(first.getBlue() - second.getBlue()));
      }
    }
    return worst;
  }

  private static Color mean(BufferedImage image, int x, int y) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int pixel : image.getRGB(x, y, CELL, CELL, null, 0, CELL)) {
      red += pixel >> 16 & 0xff;
      green += pixel >> 8 & 0xff;
      blue += pixel & 0xff;
    }
    return new Color(red / (CELL * CELL), green / (CELL * CELL), blue / (CELL * CELL));
  }
}
