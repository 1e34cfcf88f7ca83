package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return Stream.concat(
        Stream.of(""), new CommandLine(new Main()).getSubcommands().keySet().stream());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpShowsNoJavaValueAndNoDefaultTwice(String command) {
    Terminal.Outcome help = Terminal.execute((command + " --help").strip().split(" "));
    assertThat(help.status()).isZero();
    assertThat(help.out())
        .contains("--lang")
        .doesNotContain("Optional", "null", "${", "java.", "[]")
        .doesNotContainPattern("@\\p{XDigit}{4}")
        .doesNotContainPattern("Default: [A-Z]")
        .doesNotContainPattern("\\(default:[^)]*\\)\\.\\s+Default:");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandThatIsReadAloneHasTheOptionsThatItHasAmongTheOthers(String command) {
    String alone = Terminal.execute((command + " --help").strip().split(" ")).out();
    String among = Terminal.execute(("--lang en " + command + " --help").split(" +")).out();
    assertThat(alone.lines()).containsExactlyInAnyOrderElementsOf(among.lines().toList());
  }
}
