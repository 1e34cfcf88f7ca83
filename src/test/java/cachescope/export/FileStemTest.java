package cachescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileStemTest {
  @ParameterizedTest
  @CsvSource({
    "The stale set, the-stale-set",
    "'a<b>c:d\"e/f\\g|h?i*j', a-b-c-d-e-f-g-h-i-j",
    "../../Week 3., week-3",
    "?!, lesson"
  })
  void onlyLettersAndDigitsAreKept(String title, String stem) {
    assertThat(SlideExport.stem(title)).isEqualTo(stem);
  }

  @ParameterizedTest
  @CsvSource({
    "CON, con-lesson",
    "prn, prn-lesson",
    "Aux., aux-lesson",
    "NUL, nul-lesson",
    "COM1, com1-lesson",
    "LPT9, lpt9-lesson",
    "Console, console",
    "COM10, com10",
    "Con 1, con-1"
  })
  void noNameIsOneThatWindowsReadsAsADevice(String title, String stem) {
    assertThat(SlideExport.stem(title)).isEqualTo(stem);
  }

  @Test
  void aChineseTitleNamesItsFile(@TempDir Path folder) throws IOException {
    assumeTrue(
        SystemUtils.IS_OS_WINDOWS || System.getProperty("sun.jnu.encoding").equals("UTF-8"),
        "in this locale, Java cannot name a file in Chinese");
    Files.createFile(folder.resolve(SlideExport.stem("缓存：命中与未命中") + ".pdf"));
    assertThat(folder.toFile().list()).containsExactly("缓存-命中与未命中.pdf");
  }
}
