package cachescope.export.web;

/**
 * How much of what a student may choose is played ahead for one page.
 *
 * @param challengeMoves the moves of one challenge
 * @param lessonMoves those of all the lesson's challenges
 * @param rowSteps the steps of the schedules that its checks list
 */
record PlayAhead(int challengeMoves, int lessonMoves, int rowSteps) {
  static final PlayAhead USUAL = new PlayAhead(1000, 2000, 1500);
}
