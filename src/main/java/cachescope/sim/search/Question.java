package cachescope.sim.search;

/**
 * What a search is asked: does any schedule with at most these faults break this property or rule?
 */
public record Question(Criterion criterion, Faults faults) {
  public static final Question ENDS_STALE = new Question(Property.ENDS_STALE, Faults.NONE);

  public Question(Property property, Faults faults) {
    this((Criterion) property, faults);
  }

  /**
   * The built-in property that it asks about.
   *
   * @throws IllegalStateException if it asks about a lesson's own rule
   * @deprecated {@link #criterion} is right for both.
   */
  @Deprecated
  public Property property() {
    return criterion.match(
        property -> property,
        rule -> {
          throw new IllegalStateException(rule.word() + " is a lesson's own rule");
        });
  }
}
