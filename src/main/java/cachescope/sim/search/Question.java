package cachescope.sim.search;

/** What a search is asked: does any schedule with at most these faults break this property? */
public record Question(Property property, Faults faults) {
  public static final Question ENDS_STALE = new Question(Property.ENDS_STALE, Faults.NONE);
}
