package cachescope.sim.replay;

/** A user who presses Cancel as soon as the bar moves. */
final class CancelOnceStarted implements Progress {
  double reached;

  @Override
  public void advanced(double fraction) {
    reached = fraction;
  }

  @Override
  public boolean cancelled() {
    return reached > 0;
  }
}
