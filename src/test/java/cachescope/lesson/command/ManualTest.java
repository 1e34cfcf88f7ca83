package cachescope.lesson.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ManualTest {
  @Test
  void theReferencePageIsWhatTheCodePrints() {
    assertThat(Path.of("docs/language.md"))
        .as("rewrite it with: java -jar target/cachescope.jar commands > docs/language.md")
        .content(UTF_8)
        .isEqualToIgnoringNewLines(Manual.markdown());
  }
}
