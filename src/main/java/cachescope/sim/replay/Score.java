package cachescope.sim.replay;

/** How one policy did at one capacity, starting empty. */
public record Score(Contender contender, int capacity, int requests, int misses) {
  public double missRatio() {
    return requests == 0 ? 0 : (double) misses / requests;
  }
}
