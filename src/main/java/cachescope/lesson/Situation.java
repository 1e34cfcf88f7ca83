package cachescope.lesson;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import java.util.Set;

/** A column of the strategy grid: a small race that tells strategies apart. */
public enum Situation {
  ONE_READER(
      msg("One reader"),
      msg("A reader and a writer, on a cold cache."),
      new Lineup(1, 1, false),
      Question.ENDS_STALE),
  TWO_WRITERS(
      msg("Two writers"),
      msg("Two writers, on a cold cache."),
      new Lineup(0, 2, false),
      Question.ENDS_STALE),
  FAILED_STEP(
      msg("A failed step"),
      msg("One writer on a warm cache, any one of whose steps may fail."),
      new Lineup(0, 1, true),
      new Question(Property.ENDS_STALE, new Faults(1, Set.of(Move.Kind.FAIL)))),
  CACHE_RESTART(
      msg("A cache restart"),
      msg("One writer on a warm cache, which may restart at any moment."),
      new Lineup(0, 1, true),
      new Question(Property.LOST_WRITE, new Faults(1, Set.of(Move.Kind.RESTART))));

  private final String title;
  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
  private final Lineup lineup;

  @SuppressWarnings("ImmutableEnumChecker") // its set cannot be changed
  private final Question question;

  Situation(String title, String description, Lineup lineup, Question question) {
    this.title = title;
    this.description = description;
    this.lineup = lineup;
    this.question = question;
  }

  public String title() {
    return tr(title);
  }

  public String description() {
    return tr(description);
  }

  public Lineup lineup() {
    return lineup;
  }

  public Property property() {
    return (Property) question.criterion();
  }

  public Question question() {
    return question;
  }
}
