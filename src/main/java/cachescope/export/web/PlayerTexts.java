package cachescope.export.web;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The texts that the player says, so that they are translated with all the others. */
final class PlayerTexts {
  /** A test holds these equal to those in the player's source. */
  static final List<String> ALL =
      List.of(
          msg("Back to the lesson"),
          msg("Skip to the answer"),
          msg("THE ANSWER"),
          msg("YOU PREDICTED IT"),
          msg("NOT WHAT YOU PREDICTED"),
          msg("{0} OF {1} RIGHT"),
          msg("Or click it on the stage."),
          msg("Or click them on the stage, in this order."),
          msg("PREDICT"),
          msg("Now press Next, and see."),
          msg("TRY IT"),
          msg("Again"),
          msg("Run it"),
          msg("Start again"),
          msg("Check all"),
          msg("Nothing can move here. To start other requests, use the app."),
          msg(
              "This page does not have that move: it holds up to {0} of a challenge's"
                  + " moves. Choose another, or play it in the app."),
          msg("✓ CHALLENGE MET"),
          msg("CHALLENGE"),
          msg("Good schedule: {0}"),
          msg("Bad schedule: {0}"),
          msg("Unchecked schedule: {0}"),
          msg(
              "This page does not have that schedule: it holds up to {0} steps of"
                  + " schedules. Play it in the app."),
          msg("EVERY SCHEDULE"),
          msg("Choose one to play it."),
          msg("FIX IT"),
          msg("To edit this code and check it, open the lesson in the app."),
          msg("Do the exercises in the app, or in the copy that your instructor gives you."),
          msg("Go to the first that you missed"),
          msg("All lessons →"),
          msg("You had {0} of {1} right."),
          msg("You had {0} of {1} right. A tick takes {2}."),
          msg("✓ UNDERSTOOD"),
          msg("END OF THE LESSON"),
          msg("Search the glossary"),
          msg("Glossary"),
          msg("Close"),
          msg("No term has those words."),
          msg("Lessons"),
          msg("{0} of {1} right"),
          msg("Seen, no answers"),
          msg("NEXT FOR YOU"),
          msg("Continue →"),
          msg("Start →"),
          msg("{0} of {1}"),
          msg("Show the commands"),
          msg("PAGE {0} OF {1}"),
          msg("The console, editing code and what-ifs are in the CacheScope app."),
          msg("This browser keeps nothing once the page is closed."),
          msg("Your answer"),
          msg("✗ You said {0}. The answer is {1}."),
          msg("The answer is {0}."),
          msg("Dark"),
          msg("Stage"),
          msg("← Back"),
          msg("Speed"),
          msg("Step"),
          msg("Next →"),
          msg("Pause"),
          msg("Play"),
          msg("Step {0} of {1}"),
          msg("Your work"),
          msg("Hand in…"),
          msg("Save the file"),
          msg(
              "Send the file to your instructor. If it cannot be saved here, copy"
                  + " this text and send that."),
          msg("Each name is one step of that request. To watch your moves, use the app."),
          msg("What it must pass"),
          msg("To check your code before you hand it in, use the app."),
          msg("Not answered yet: {0}"),
          msg("Every part has an answer."));

  private PlayerTexts() {}

  /** By their English, in the language in force. */
  static Map<String, String> translated() {
    Map<String, String> texts = new TreeMap<>();
    ALL.forEach(english -> texts.put(english, tr(english)));
    return texts;
  }
}
