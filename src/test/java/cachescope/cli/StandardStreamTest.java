package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;

class StandardStreamTest {
  private static final Charset ENGLISH_WINDOWS = Charset.forName("IBM437");
  private static final Charset CHINESE_WINDOWS = Charset.forName("GBK");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void aChineseConsoleGetsChineseInItsOwnCharset() {
    assertThat(run(out, CHINESE_WINDOWS, "run 04 --lang zh")).isZero();
    assertThat(out.toString(CHINESE_WINDOWS)).contains("缓存");
    assertThat(err.size()).isZero();
  }

  @Test
  void anEnglishConsoleGetsPlainSignsForThoseThatItLacks() {
    run(out, ENGLISH_WINDOWS, "estimate --dau 1000 --reads 10 --writes 1 --peak 3");
    assertThat(out.toString(ENGLISH_WINDOWS)).contains("users x 10 ÷").doesNotContain("?");
    assertThat(err.size()).isZero();
  }

  @Test
  void aConsoleThatCannotShowTheTextIsToldOfOnce() {
    assertThat(run(out, ENGLISH_WINDOWS, "run 04 --lang zh")).isZero();
    assertThat(err.toString(ENGLISH_WINDOWS)).hasLineCount(1).contains("chcp 65001");
  }

  @Test
  void outputThatAFullDiskRefusesIsAFailure() {
    OutputStream full =
        new BrokenOutputStream((Throwable) new IOException("No space left on device"));
    assertThat(run(full, UTF_8, "run 10")).isEqualTo(Main.BAD_INPUT);
    assertThat(err.toString(UTF_8)).hasLineCount(1).contains("standard output", "No space left");
  }

  private int run(OutputStream to, Charset charset, String line) {
    return Main.execute(
        new StandardStream(to, charset), new StandardStream(err, charset), line.split(" "));
  }
}
