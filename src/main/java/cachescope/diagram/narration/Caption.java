package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.search.Ruling;

/** What happened and why, in plain sentences. */
public record Caption(String text, Tone tone) {
  /** How the news is to be taken. */
  public enum Tone {
    PLAIN,
    GOOD,
    WARNING,
    BAD
  }

  public static Caption plain(String text) {
    return new Caption(text, Tone.PLAIN);
  }

  public static Caption good(String text) {
    return new Caption(text, Tone.GOOD);
  }

  public static Caption warning(String text) {
    return new Caption(text, Tone.WARNING);
  }

  public static Caption bad(String text) {
    return new Caption(text, Tone.BAD);
  }

  /** With another sentence after it, and the graver of the two tones. */
  Caption then(Caption other) {
    // A Chinese full stop brings its own gap.
    String gap = text.endsWith("。") ? "" : " ";
    return other.text.isEmpty()
        ? this
        : new Caption(text + gap + other.text, tone.compareTo(other.tone) >= 0 ? tone : other.tone);
  }

  public Caption then(String sentence) {
    return then(plain(sentence));
  }

  /** With what a rule says of the race that this step ends. */
  public Caption judged(Ruling ruling) {
    return then(ruling.kept() ? good(tr("The rule is kept.")) : bad(tr("The rule is broken.")));
  }
}
