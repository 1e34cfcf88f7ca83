package cachescope.lesson.command;

import cachescope.sim.search.Question;

/**
 * A {@code compare} has set up a twin.
 *
 * @param own what the lesson's own side has, in words; empty where its status line says so
 * @param other what the twin has in its place
 * @param question what both sides are judged by
 */
public record Compared(String own, String other, Question question) implements Note {}
