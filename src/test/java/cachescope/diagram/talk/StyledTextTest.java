package cachescope.diagram.talk;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.TextStyle;
import cachescope.export.Typefaces;
import org.junit.jupiter.api.Test;

class StyledTextTest {
  @Test
  void aCallKeepsItsArgumentsOnItsLine() {
    Typefaces measure = new Typefaces();
    StyledText text =
        new StyledText(StyledText.plain("break never_oversold(1)."), TextStyle.BODY, measure);

    assertThat(text.lines(measure.width("break never_oversold", TextStyle.BODY) + 1))
        .extracting(line -> line.get(0).text())
        .containsExactly("break", "never_oversold(1).");
  }
}
