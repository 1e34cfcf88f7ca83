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

  @Test
  void theRestOfALongLineOfCodeStaysInsideItsBlock() {
    Typefaces measure = new Typefaces();
    double room = measure.width("x".repeat(30), TextStyle.CODE);
    String code = "def f():\n\n    return first_number + second_number\n";

    assertThat(StyledText.hung(code, TextStyle.CODE, measure, room).lines())
        .containsExactly("def f():", "", "    return first_number +", "        second_number");
  }
}
