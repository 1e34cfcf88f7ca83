package cachescope.lesson;

import java.util.ArrayList;
import java.util.List;

/**
 * What can be read of a page at one stop. Whatever stands under a block of commands waits until
 * those have run, so a conclusion appears beside its picture and gives nothing away before.
 *
 * @param blocks the page's blocks so far, without its commands
 * @param fresh how many of the last of them appear at this stop. At a page's first stop, none
 */
public record Reading(List<Block> blocks, int fresh) {
  public static Reading at(Tour tour, int index) {
    return at(tour, index, false);
  }

  /** The same with each block of Python or SQL in its place. */
  public static Reading withCode(Tour tour, int index) {
    return at(tour, index, true);
  }

  private static Reading at(Tour tour, int index, boolean code) {
    List<Block> blocks = reached(tour, index, code);
    boolean first = index == 0 || page(tour, index - 1) != page(tour, index);
    return new Reading(blocks, first ? 0 : blocks.size() - reached(tour, index - 1, code).size());
  }

  /** The blocks that appear at this stop. */
  public List<Block> news() {
    return blocks.subList(blocks.size() - fresh, blocks.size());
  }

  /** How many of the lesson's commands have nothing more to show after the stop with this index. */
  public static int commandsDone(Tour tour, int index) {
    if (index + 1 == tour.stops().size() || page(tour, index + 1) != page(tour, index)) {
      return Integer.MAX_VALUE;
    }
    Stop next = tour.stops().get(index + 1);
    // A rest names the command after those whose result it shows.
    return next.isRest() ? next.statement() - 1 : next.statement();
  }

  private static List<Block> reached(Tour tour, int index, boolean code) {
    int page = page(tour, index);
    int done = commandsDone(tour, index);
    int passed = tour.commands().start(page);
    List<Block> blocks = new ArrayList<>();
    for (Block block : tour.playback().lesson().pages().get(page).blocks()) {
      if (block instanceof Block.Commands commands) {
        if (code && passed <= done && commands.code().isPresent()) {
          blocks.add(block);
        }
        passed += commands.statements().size();
      } else if (passed <= done) {
        blocks.add(block);
      }
    }
    return List.copyOf(blocks);
  }

  private static int page(Tour tour, int index) {
    return tour.stops().get(index).page();
  }
}
