package cachescope.diagram.path;

import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Shown;
import cachescope.diagram.scene.Cast;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.CodeLine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How much of their code some cards show. To fit they close up their lines, then leave out the user
 * system's lines that make no call, then show the same code just once, and only then show a window
 * round the line that matters.
 */
final class CardSizes {
  static final double HEADER = 40;
  static final double FOOTER = 27;

  /** What a card's margins and its column of marks take of its width. */
  static final double MARGINS = 44;

  /** The width of a character of code, as a share of its size. */
  static final double ADVANCE = 0.6;

  private static final double ROOMY = 28;
  private static final double TIGHT = 23;

  /**
   * One card's size.
   *
   * @param rows all that it could show
   * @param footer whether it has the strip for its variables, its strategy and its server
   */
  record Size(double pitch, List<CodeRow> rows, int shown, boolean footer) {
    double height() {
      return HEADER
          + shown * pitch
          + (footer ? FOOTER : 0)
          + (pitch == ROOMY ? 8 : shown > 0 && !footer ? 4 : 0);
    }

    /** Under this card. */
    double gap() {
      return pitch == ROOMY ? 12 : 7;
    }

    private Size showing(int count) {
      return new Size(pitch, rows, Math.min(count, rows.size()), footer);
    }

    private Size withFooter(boolean wanted) {
      return new Size(pitch, rows, shown, wanted);
    }

    private Size bare() {
      return showing(0).withFooter(false);
    }
  }

  private final Cast cast;
  private final int columns;

  CardSizes(Cast cast, double width) {
    this.cast = cast;
    columns = (int) ((width - MARGINS) / (ADVANCE * TextStyle.SMALL_CODE.size()));
  }

  /** Of a card with so many lines and a footer, when there is room. */
  static double roomy(int lines) {
    return new Size(ROOMY, List.of(), lines, true).height();
  }

  /** Of the tallest of these cards, when there is room. */
  double tallest(Collection<Actor> actors) {
    return actors.stream()
        .mapToDouble(actor -> whole(actor, ROOMY, false).height())
        .reduce(roomy(2), Math::max);
  }

  /** The least height at which these cards show every call. */
  double close(List<Actor> actors) {
    return height(actors.stream().map(actor -> whole(actor, TIGHT, true)).toList());
  }

  double headers(List<Actor> actors) {
    return height(actors.stream().map(actor -> whole(actor, TIGHT, true).bare()).toList());
  }

  /** Of cards in a column. */
  static double height(List<Size> sizes) {
    return sizes.isEmpty()
        ? 0
        : sizes.stream().mapToDouble(size -> size.height() + size.gap()).sum() - sizes.get(0).gap();
  }

  /** The largest sizes that fit, or else the headers alone. */
  List<Size> fit(List<RequestCard> cards, double height) {
    List<Size> sizes = List.of();
    for (boolean callsOnly : List.of(false, true)) {
      for (double pitch : List.of(ROOMY, TIGHT)) {
        sizes = cards.stream().map(card -> whole(card.actor(), pitch, callsOnly)).toList();
        if (height(sizes) <= height + 0.01) {
          return sizes;
        }
      }
    }
    List<Size> whole = sizes;
    return shared(cards, whole, height).orElseGet(() -> windows(cards, whole, height));
  }

  /**
   * Room goes first to the card that has just moved, then to those that run, and last to those that
   * have ended.
   */
  private static List<Integer> byClaim(List<RequestCard> cards) {
    return IntStream.range(0, cards.size())
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> !cards.get(i).isActive())
                .thenComparing(i -> !cards.get(i).matters()))
        .toList();
  }

  /**
   * The user system's requests have so few calls that each of them matters. So every listing is
   * whole on one card, and the others with that code show it all or not at all.
   */
  private static Optional<List<Size>> shared(
      List<RequestCard> cards, List<Size> whole, double height) {
    List<Size> sizes = new ArrayList<>(whole.stream().map(Size::bare).toList());
    List<Integer> order = byClaim(cards);
    Set<List<CodeLine>> listed = new HashSet<>();
    for (int i : order) {
      if (listed.add(cards.get(i).actor().code())) {
        sizes.set(i, whole.get(i).withFooter(false));
      }
    }
    if (cards.stream().anyMatch(card -> card.actor().own()) || height(sizes) > height + 0.01) {
      return Optional.empty();
    }
    for (int i : order) {
      resize(sizes, i, whole.get(i).withFooter(false), height);
    }
    for (int i : order) {
      resize(sizes, i, sizes.get(i).withFooter(cards.get(i).holds()), height);
    }
    return Optional.of(sizes);
  }

  private static List<Size> windows(List<RequestCard> cards, List<Size> whole, double height) {
    List<Size> sizes = new ArrayList<>(whole.stream().map(Size::bare).toList());
    List<Integer> order = byClaim(cards);
    List<Integer> pressing = order.stream().filter(i -> cards.get(i).matters()).toList();
    for (int i : order) {
      Size size = whole.get(i);
      int focus = cards.get(i).focus();
      int least =
          cards.get(i).matters()
              ? (int) size.rows().stream().filter(row -> row.line() == focus).count()
              : 0;
      if (!resize(sizes, i, size.showing(least), height) && cards.get(i).isActive()) {
        resize(sizes, i, size.bare().showing(1), height);
      }
    }
    for (List<Integer> growing : List.of(pressing, order)) {
      boolean grown = true;
      while (grown) {
        grown = false;
        for (int i : growing) {
          Size size = sizes.get(i);
          grown |=
              size.footer() == whole.get(i).footer()
                  && resize(sizes, i, size.showing(size.shown() + 1), height);
        }
      }
    }
    return sizes;
  }

  /** Tells whether that is a change, and fits. */
  private static boolean resize(List<Size> sizes, int index, Size size, double height) {
    Size old = sizes.get(index);
    boolean fits =
        !size.equals(old) && height(sizes) - old.height() + size.height() <= height + 0.01;
    if (fits) {
      sizes.set(index, size);
    }
    return fits;
  }

  private Size whole(Actor actor, double pitch, boolean callsOnly) {
    List<CodeLine> code = Shown.code(actor);
    boolean skips =
        callsOnly
            && !actor.own()
            && code.stream().anyMatch(line -> line.site() != CodeLine.NO_CALL);
    List<CodeRow> rows =
        IntStream.range(0, code.size())
            .filter(line -> !skips || code.get(line).site() != CodeLine.NO_CALL)
            .boxed()
            .flatMap(
                line ->
                    CodeRow.wrap(
                        line, code.get(line).text(), actor.own() ? columns : Integer.MAX_VALUE)
                        .stream())
            .toList();
    return new Size(
        pitch, rows, rows.size(), cast.holds(actor) || !RequestCard.setting(actor).isEmpty());
  }
}
