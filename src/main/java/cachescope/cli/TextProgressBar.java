package cachescope.cli;

import cachescope.sim.replay.Progress;
import java.io.PrintWriter;

/** A bar that is drawn again on one line of a terminal. */
final class TextProgressBar implements Progress {
  private static final int WIDTH = 25;

  private final PrintWriter out;
  private int shown = -1;

  TextProgressBar(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void advanced(double fraction) {
    int percent = (int) (100 * fraction);
    if (percent != shown) {
      shown = percent;
      int filled = percent * WIDTH / 100;
      out.print("\r[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + percent + "%");
      if (percent == 100) {
        out.println();
      }
      out.flush();
    }
  }
}
