package cachescope.sim.trace;

/** The operations so far. */
public record Tally(int hits, int misses, int dbReads, int dbWrites) {
  public static final Tally ZERO = new Tally(0, 0, 0, 0);

  /** What has been added since an earlier tally. */
  public Tally since(Tally earlier) {
    return new Tally(
        hits - earlier.hits,
        misses - earlier.misses,
        dbReads - earlier.dbReads,
        dbWrites - earlier.dbWrites);
  }

  public Tally after(Event event) {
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
    boolean gets = operation.kind() == Operation.Kind.CACHE_GET;
    return new Tally(
        hits + (gets && hit ? 1 : 0),
        misses + (gets && miss ? 1 : 0),
        dbReads + (operation.kind() == Operation.Kind.DB_READ ? 1 : 0),
        dbWrites + (operation.kind() == Operation.Kind.DB_WRITE ? 1 : 0));
  }
}
