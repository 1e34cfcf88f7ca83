package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativesTest {
  private static final List<String> USUAL = List.of("win", "linux", "mac-aarch64");

  @ParameterizedTest
  @CsvSource({
    "Windows 11, amd64",
    "Windows Server 2022, amd64",
    "Linux, amd64",
    "Mac OS X, aarch64"
  })
  void theUsualJarLacksNothingOnTheThreeSystems(String system, String processor) {
    assertThat(Natives.lacking(system, processor, USUAL)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Mac OS X, x86_64, install a Java for aarch64",
    "Mac OS X, x86_64, mvn package",
    "Linux, aarch64, mvn package",
    "Windows 10, x86, Java for x64",
    "Windows 11, aarch64, Java for x64",
    "FreeBSD, amd64, macOS or Linux"
  })
  void elsewhereItNamesTheSystemAndAWayOut(String system, String processor, String way) {
    assertThat(Natives.lacking(system, processor, USUAL).orElseThrow())
        .contains(system, processor, way);
  }

  @Test
  void aBuildHasTheNativesOfTheComputerThatMadeIt() {
    assertThat(Natives.lacking()).isEmpty();
  }
}
