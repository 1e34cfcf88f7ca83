package cachescope.export;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of export. */
public enum Format implements Named {
  PNG(true, 1, 8, msg("A picture of each step, for slides.")),
  SVG(true, 1, 8, msg("A vector picture of each step, sharp at any size.")),
  PDF(false, 1, 8, msg("A handout with the lesson's prose and a picture of each step.")),
  GIF(false, 0.75, 2, msg("One animation, which pauses for each caption to be read.")),
  SLIDES(
      false, 1, 8, msg("A deck of 16:9 slides in one PDF, with the questions and their answers."));

  private static final double LEAST_SCALE = 0.1;
  private static final Pattern SCALE =
      Pattern.compile("\\h*([0-9]{1,6}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9})\\h*([xX×%]?)\\h*");

  private final boolean filePerStep;
  private final double usualScale;
  private final int largestScale;
  private final String summary;

  Format(boolean filePerStep, double usualScale, int largestScale, String summary) {
    this.filePerStep = filePerStep;
    this.usualScale = usualScale;
    this.largestScale = largestScale;
    this.summary = summary;
  }

  public boolean filePerStep() {
    return filePerStep;
  }

  /** What follows the lesson's name in the name of its file. */
  String ending() {
    return this == SLIDES ? "-slides.pdf" : "." + word();
  }

  /** Whether it is made of pixels, or has a size in them. */
  public boolean hasScale() {
    return this != PDF && this != SLIDES;
  }

  /** Whether it can hold pictures alone. */
  public boolean canBeBare() {
    return this == PNG || this == SVG || this == GIF || this == SLIDES;
  }

  /** The scale that it has unless another is asked for. 1 is 1920 by 1080. */
  public double usualScale() {
    return usualScale;
  }

  public String summary() {
    return tr(summary);
  }

  /** Reads "2", "1.5", "1,5", "2x" or "150%". */
  public double scale(String text) {
    Matcher form = SCALE.matcher(text);
    double scale =
        form.matches()
            ? Double.parseDouble(form.group(1).replace(',', '.'))
                / (form.group(2).equals("%") ? 100 : 1)
            : 0;
    if (scale < LEAST_SCALE || scale > largestScale) {
      throw new InputException(
          tr(
              "{0} is not a scale for {1}. Give a number from {2} to {3}, where 1 is 1920x1080.",
              Choices.quote(text), name(), LEAST_SCALE, largestScale));
    }
    return scale;
  }
}
