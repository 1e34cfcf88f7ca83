package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;

/**
 * How pictures are made ready for someone else's slides.
 *
 * @param bare whether they have no heading and no caption
 * @param editableText whether an SVG's words are text and not outlines
 */
public record Finish(boolean bare, boolean editableText) {
  public static final Finish USUAL = new Finish(false, false);

  /** Refuses what a format cannot do. */
  public void check(Format format) {
    if (bare && !format.canBeBare()) {
      throw new InputException(
          tr("--bare is for pictures. Leave it out, or choose png, svg, gif or slides."));
    }
    if (editableText && format != Format.SVG) {
      throw new InputException(tr("--editable-text is for SVG. Add --format svg."));
    }
  }
}
