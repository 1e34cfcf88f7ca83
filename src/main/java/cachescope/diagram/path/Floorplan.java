package cachescope.diagram.path;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Cast;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the parts of a path stand. In cache-aside the requests face both stores, and in
 * cache-through the cache stands between. Sizes come from the whole trace or the whole race, so
 * nothing jumps.
 *
 * @param machines the room for several machines' panels, in place of the cache and the database
 * @param down whether messages travel downwards, and not to the right
 * @param between whether the cache stands between the requests and the database
 */
record Floorplan(
    Rect cards,
    Optional<Rect> browsers,
    Optional<Rect> cache,
    Optional<Rect> database,
    Optional<Rect> machines,
    boolean down,
    boolean between) {
  /** The strip beside a cache that stands between, for the calls that go past it. */
  static final double BYPASS = 44;

  private static final double GAP = 12;
  private static final double SLIM_GAP = 8;
  private static final double DOWN_GAP = 54;
  private static final double NARROWEST = 1120;
  private static final double NARROWEST_CARDS = 450;
  private static final double NARROWEST_STORES = 370;
  private static final double NARROWEST_WAY = 200;

  /** What a card's name, number and reply take beside its title, in columns of code. */
  private static final int HEADER_COLUMNS = 14;

  private static final int LONGEST_TITLE = 36;

  /** A list of more rows than this is summarised, and asks for no more room. */
  private static final int MOST_WANTED = 6;

  /** The height at which a wide plan shows every call of its requests, and its stores. */
  static double wantedHeight(Still still, double width, double most) {
    CardSizes sizes = new CardSizes(still.cast(), cardsWidth(still, width));
    int browsers = Math.min(MOST_WANTED, still.trace().extent().browsers());
    List<Actor> racers = still.cast().racers(still.position());
    double alone = sizes.tallest(actors(still)) + (browsers > 0 ? Panel.height(browsers) + GAP : 0);
    double race =
        sizes.headers(racers) > most
            ? 0
            : sizes.close(racers) + (browsers > 0 ? BrowsersPanel.SLIM + SLIM_GAP : 0);
    double moves = MachineCards.height(still.cast().machines().mostMoves());
    double stores =
        MachinePanels.of(still)
            .map(MachinePanels::wantedHeight)
            .orElse(
                (hasCache(still) ? cacheHeight(still) + GAP : 0)
                    + (hasDatabase(still) ? databaseHeight(still) : 0));
    return Math.min(most, Math.max(stores, Math.max(alone, race) + moves));
  }

  /** The height at which the cards of a race show every call. */
  static double raceHeight(Still still, double width) {
    return new CardSizes(still.cast(), cardsWidth(still, width))
        .close(still.cast().racers(still.position()));
  }

  /** The least width at which a wide plan cuts no words. Session keys need all that there is. */
  static double wantedWidth(Still still, double most) {
    return isBetween(still) || still.trace().extent().browsers() > 0
        ? most
        : Math.max(NARROWEST, codeWidth(still) + NARROWEST_WAY + NARROWEST_STORES);
  }

  static Floorplan across(Still still, Rect area) {
    boolean both = hasCache(still) && hasDatabase(still);
    boolean between = isBetween(still);
    Rect left = area.takeLeft(cardsWidth(still, area.width()));
    CardSizes sizes = new CardSizes(still.cast(), left.width());
    int browsers = still.trace().extent().browsers();
    double spare =
        area.height()
            - GAP
            - Math.max(
                sizes.tallest(actors(still)), sizes.close(still.cast().racers(still.position())));
    boolean slim = spare < Panel.height(Math.min(2, browsers));
    double strip = slim ? BrowsersPanel.SLIM : Math.min(Panel.height(browsers), spare);
    Rect cards = browsers > 0 ? left.dropBottom(strip + (slim ? SLIM_GAP : GAP)) : left;
    Optional<Rect> jar = Optional.of(left.takeBottom(strip)).filter(it -> browsers > 0);
    if (between) {
      Rect stores = area.from(left.right() + 116);
      Rect cache = stores.takeLeft((stores.width() - 116) * 0.52);
      return new Floorplan(
          cards,
          jar,
          Optional.of(cache.dropBottom(BYPASS)),
          Optional.of(stores.from(cache.right() + 116)),
          Optional.empty(),
          false,
          true);
    }
    Rect right =
        area.takeRight(Math.min(area.width() * 0.41, area.width() - left.width() - NARROWEST_WAY));
    if (still.state().cluster().isPresent()) {
      return new Floorplan(
          cards, jar, Optional.empty(), Optional.empty(), Optional.of(right), false, false);
    }
    double share = both ? cacheShare(still, right.height() - GAP) : right.height();
    return new Floorplan(
        cards,
        jar,
        Optional.of(right.takeTop(share)).filter(it -> hasCache(still)),
        Optional.of(both ? right.dropTop(share + GAP) : right).filter(it -> hasDatabase(still)),
        Optional.empty(),
        false,
        false);
  }

  /** For half a stage. The two halves of a pair get the same heights for their cards. */
  static Floorplan down(Still still, Rect area) {
    boolean browsers = still.trace().extent().browsers() > 0;
    boolean several = still.state().cluster().isPresent();
    boolean own = still.cast().hasOwnCode();
    Rect top = area.takeTop(cardsHeightDown(still, area.height()));
    Rect cards =
        browsers ? top.takeLeft(top.width() * 0.64) : top.inset(own ? 0 : top.width() * 0.11, 0);
    Optional<Rect> jar = Optional.of(top.from(cards.right() + GAP)).filter(it -> browsers);
    Rect stores = area.dropTop(top.height() + DOWN_GAP);
    if (several) {
      return new Floorplan(
          cards, jar, Optional.empty(), Optional.empty(), Optional.of(stores), true, false);
    }
    if (!still.through()) {
      Rect pair = own ? stores : stores.dropTop(DOWN_GAP);
      return new Floorplan(
          cards,
          jar,
          Optional.of(pair.column(0, 2, GAP)),
          Optional.of(pair.column(1, 2, GAP)),
          Optional.empty(),
          true,
          false);
    }
    Rect column = stores.inset(area.width() * 0.11, 0);
    double share = cacheShare(still, column.height() - DOWN_GAP);
    return new Floorplan(
        cards,
        jar,
        Optional.of(column.takeTop(share)),
        Optional.of(column.dropTop(share + DOWN_GAP)),
        Optional.empty(),
        true,
        true);
  }

  /** Own code is longer than a strategy, and gets what the stores can spare. */
  private static double cardsHeightDown(Still still, double height) {
    if (still.state().cluster().isPresent()) {
      return Math.min(height * 0.52, height - DOWN_GAP - MachinePanels.PAIRED_HEIGHT);
    }
    if (still.cast().hasOwnCode() && !still.through()) {
      double stores = Math.max(cacheHeight(still), databaseHeight(still));
      return Math.max(height * 0.42, height - DOWN_GAP - stores);
    }
    return still.cast().overlaps() ? height * 0.42 : Math.min(CardSizes.roomy(5), height * 0.36);
  }

  /** The lower edge of the stores. */
  double bottom() {
    return database.or(this::cache).or(this::machines).orElse(cards).bottom();
  }

  /** Where the only store stands, if there is just one. */
  Optional<Rect> loneStore() {
    return cache.isPresent() == database.isPresent() ? Optional.empty() : cache.or(this::database);
  }

  /** With stores that leave some room below them. */
  Floorplan raised(double height) {
    return new Floorplan(
        cards,
        browsers,
        cache.map(it -> it.dropBottom(height)),
        database.map(it -> it.dropBottom(height)),
        machines,
        down,
        between);
  }

  /** Whose cards need room. A race of own code is sized by itself, as code differs widely. */
  private static Collection<Actor> actors(Still still) {
    Cast cast = still.cast();
    return cast.hasOwnCode()
            && cast.cardsAt(still.position()) > 1
            && cast.latestRace(still.position()) > 0
        ? Stream.concat(
                cast.racers(still.position()).stream(),
                still.state().cards().stream().map(Card::actor))
            .toList()
        : cast.listings();
  }

  private static double cardsWidth(Still still, double width) {
    return isBetween(still)
        ? 376
        : Math.min(
            Math.max(NARROWEST_CARDS, Math.max(width * 0.33, codeWidth(still))),
            width - NARROWEST_WAY - NARROWEST_STORES);
  }

  /** The width of a card that shows the longest line of the lesson's own code at full size. */
  private static double codeWidth(Still still) {
    int columns =
        actors(still).stream()
            .filter(Actor::own)
            .flatMapToInt(
                actor ->
                    IntStream.concat(
                        actor.code().stream().mapToInt(line -> CodeRow.columns(line.text())),
                        IntStream.of(
                            Math.min(LONGEST_TITLE, CodeRow.columns(actor.title()))
                                + HEADER_COLUMNS)))
            .max()
            .orElse(0);
    return CardSizes.MARGINS + columns * CardSizes.ADVANCE * TextStyle.CODE.size() + 1;
  }

  /** The cache's part of a height that it shares with the database, in whole rows. */
  private static double cacheShare(Still still, double height) {
    double spare = height - cacheHeight(still) - databaseHeight(still);
    if (spare >= 0) {
      return cacheHeight(still) + spare / 2;
    }
    double rows = height - 2 * Panel.height(0) - TableRows.COLUMN_NAMES;
    int whole = (int) (rows / Panel.PITCH);
    int entries = Math.max(1, still.trace().extent().entries());
    int own = Math.max(1, Math.max(Math.min(entries, (whole + 1) / 2), whole - mostRows(still)));
    return Panel.height(own) + (rows - whole * Panel.PITCH) / 2;
  }

  /** With a row to spare, for a miss or a victim. */
  private static double cacheHeight(Still still) {
    return Panel.height(Math.max(2, still.trace().extent().entries() + 1));
  }

  private static double databaseHeight(Still still) {
    int rows =
        Math.max(2, hasCache(still) ? mostRows(still) : Math.min(MOST_WANTED, mostRows(still)));
    return DatabasePanel.tables(still).size() * (Panel.height(rows) + TableRows.COLUMN_NAMES);
  }

  private static int mostRows(Still still) {
    return still.trace().extent().tableRows().values().stream().reduce(1, Math::max);
  }

  /** A run that has used neither store yet shows both. */
  static boolean hasCache(Still still) {
    return still.trace().extent().usesCache() || still.trace().extent().requests().isEmpty();
  }

  private static boolean hasDatabase(Still still) {
    return !still.tables().isEmpty() || !still.trace().extent().usesCache();
  }

  private static boolean isBetween(Still still) {
    return hasCache(still)
        && hasDatabase(still)
        && still.through()
        && still.state().cluster().isEmpty()
        && !still.cast().hasOwnCode();
  }
}
