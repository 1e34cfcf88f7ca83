package cachescope.sim.trace;

/** The operations so far. */
public record Tally(int hits, int misses, int dbReads, int dbWrites) {
  static final Tally ZERO = new Tally(0, 0, 0, 0);

  Tally after(Event event) {
    if (event instanceof Event.Flushed) {
      return new Tally(hits, misses, dbReads, dbWrites + 1);
    }
    if (event instanceof Event.Operated done) {
      return plus(
          done.call().operation(),
          done.result() instanceof Result.Hit,
          done.result() instanceof Result.Miss);
    }
    if (event instanceof Event.Failed failed && failed.fault() == Fault.TIMEOUT) {
      return plus(failed.call().operation(), false, false);
    }
    return this;
  }

  private Tally plus(Operation operation, boolean hit, boolean miss) {
    return new Tally(
        hits + (hit ? 1 : 0),
        misses + (miss ? 1 : 0),
        dbReads + (operation instanceof Operation.Read ? 1 : 0),
        dbWrites + (operation instanceof Operation.Update ? 1 : 0));
  }
}
