package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The steps from one number to another, both included. The first step is 1. */
public record StepRange(int first, int last) {
  private static final Pattern FORM =
      Pattern.compile("\\h*([0-9]{1,9})\\h*(?:([-–])\\h*([0-9]{1,9})?)?\\h*");

  /** Reads "3-7", "3-" or "3", for a run with this many steps. */
  public static StepRange parse(String text, int steps) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      throw new InputException(
          tr("{0} is not a range of steps. Write one as 3-7, 3- or 3.", Choices.quote(text)));
    }
    int first = Integer.parseInt(form.group(1));
    int last =
        form.group(3) != null
            ? Integer.parseInt(form.group(3))
            : form.group(2) != null ? steps : first;
    if (first < 1 || last < first || last > steps) {
      throw new InputException(
          tr(
              "there are no steps {0}. Choose a range within 1-{1}, lowest first.",
              text.strip(), steps));
    }
    return new StepRange(first, last);
  }

  public int size() {
    return last - first + 1;
  }
}
