package cachescope.sim.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.system.model.InputException;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables here, a slash is a line end. A place is a column's name after "=", or a field. */
class TraceFormatTest {
  @TempDir Path folder;

  private static KeyPlace place(String word) {
    if (word.equals("none")) {
      return new KeyPlace.Unstated();
    }
    return word.startsWith("=") ? new KeyPlace.Column(word.substring(1)) : KeyPlace.field(word);
  }

  private List<String> keys(String name, byte[] bytes, TraceFormat format) throws IOException {
    List<String> keys = new ArrayList<>();
    TraceFile.forEachKey(Files.write(folder.resolve(name), bytes), format, keys::add);
    return keys;
  }

  private List<String> keys(String text, TraceFormat format) throws IOException {
    return keys("log", text.replace('/', '\n').getBytes(UTF_8), format);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          2    | 0,a,6/0,b,6/1,a,7                   | a/b/a
          2    | 1,5;a;2,5/2,5;b;3,5/3,5;a;4,5       | a/b/a
          2    | 1\ta,x\t3/2\tb,x\t4                 | a,x/b,x
          2    | 1,a,x; y/2,b,x; y                   | a/b
          2    | 1, a b, 3/2, "c,d", 4               | a b/c,d
          2    | 1，甲，3/2，乙，4                     | 甲/乙
          2    | ~  1   a 9/2 b\t9//3 a 9 x ~        | a/b/a
          2    | 1 a,x 9/2 b 9/3 a 9                 | a,x/b/a
          2    | NaN,a/2,b,extra/3,a                 | a/b/a
          1    | a/b/a                               | a/b/a
          1    | "a b"/"c"                           | a b/c
          line | New York/Los Angeles/New York       | New York/Los Angeles/New York
          none | New York/Paris/New York/Rome/Oslo   | New York/Paris/New York/Rome/Oslo
          none | user:1/2/3/4                        | user:1/2/3/4
          all  | 5 6 5/7, 6                          | 5/6/5/7/6
          all  | ```json/[/  "a b",/  "c,d"/]/```    | a b/c,d
          =key | time key size/1 a 9/2 b 9           | a/b
          =who | who,op/ada,get/bob,get/ada,set      | ada/bob/ada
          =who | by,me/who,n/ada,1/bob,2/ada,3       | ada/bob/ada
          """)
  void theKeysAreTakenFromWhereTheyAreSaidToBe(String place, String text, String keys)
      throws IOException {
    assertThat(keys(text, TraceFormat.of(place(place)))).containsExactly(keys.split("/", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          2    ~ 1|a|get/2|b|get/3|a|set                       ~ a/b/a
          2    ~ 1 | a b/2 | c/3 | a b                         ~ a b/c/a b
          =key ~ time|key/1|a/2|b/3|a                          ~ a/b/a
          =key ~ | time | key |/|--:|---|/| 1 | a |/| 2 | b |  ~ a/b
          2    ~ 1,user|7|x/2,user|8|x                         ~ user|7|x/user|8|x
          2    ~ 1 user|7|x/2 user|8|x                         ~ user|7|x/user|8|x
          none ~ user|7/user|8/user|7                          ~ user|7/user|8/user|7
          all  ~ 7|0|7/1|2|3                                   ~ 7/0/7/1/2/3
          all  ~ | 7 | 0 | 7 |                                 ~ 7/0/7
          line ~ user|7|x/user|8|x                             ~ user|7|x/user|8|x
          """)
  void barsPartFieldsWhereNothingElseDoes(String place, String text, String keys)
      throws IOException {
    assertThat(keys(text, TraceFormat.of(place(place)))).containsExactly(keys.split("/", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1|a|get/2|b|get", "1 | a/2 | b"})
  void aTableOfBarsIsNotReadALineToAKey(String text) {
    assertThatThrownBy(() -> keys(text, TraceFormat.of(place("none"))))
        .hasMessageContaining("fields between vertical bars");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          none | 0,a,6/0,b,6                   | 1: this is a table      | 3 fields between commas
          none | May/1 a/2 b/3 a               | 1: this is a table      | --field N
          none | Ada Lovelace/Alan Turing      | 1: this is a table      | --field line
          none | 5 6 5 7                       | 1: this looks like a list | --field all
          none | 5、6、5                        | 1: this looks like a list | --field all
          none | Pages:/5 6 5 7                | 1: this looks like a list | --field all
          1    | [/5,/6/]                      | 1: this looks like a list | --field all
          none | key/a/b/a                     | 1: "key" looks like     | --skip 1
          none | page/1/2/1                    | 1: "page" looks like    | --skip 1
          none | Keys of May//a/b/a            | 1: "Keys of May" looks  | --skip 1
          none | sep=,/a/b/a                   | 1: "sep=," looks        | --skip 1
          none | # made today/a/b/a            | 1: "# made today" looks | --skip 1
          2    | time,page/1,a/2,b             | 1: "time page" looks    | --skip 1
          1    | May,,//t,p,n/1,a,2/2,b,3/3,a,4 | 1: "May" looks like    | --skip 3
          all  | Reference string/5 6 5 7      | 1: "Reference string"   | --skip 1
          3    | 1 a 9/2 b 9/3 a               | 3: this row has no field 3 | between spaces
          2    | 1,a/2,/3,b                    | 2: field 2 of this row  | is empty
          all  | 5 6/7 8/[9 5                  | 3: the bracket          | no partner
          =1   | 0,a,6/0,b,6/1,a,7             | 3: "1" is in a row      | --field N
          =0   | 0,a,6/1,b,7/2,c,8             | 1: "0" is in a row      | --field N
          =a   | a,6/b,7/c,8                   | 1: "a" is in a row      | --field N
          =ada | ada,get/bob,get/cy,set        | 1: "ada" is in a row    | --field N
          =bob | ada,get/bob,put/cy,set        | 2: "bob" is in a row    | --field N
          =a   | a/b/a                         | 1: "a" is in a row      | --field N
          =key | 0,a,6/0,b,6                   | 1: there is no column   | --field N
          =key | time,key/s,text/1,a/2,b/3,a   | 2: this row looks like units | --field 2 --skip 2
          """)
  void whatCouldBeMisreadIsRefusedWithAWayOut(String place, String text, String cause, String way) {
    assertThatThrownBy(() -> keys(text, TraceFormat.of(place(place))))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("log:" + cause, way);
  }

  @Test
  void skippedLinesAreNotReadButAreCountedInAMessage() throws IOException {
    TraceFormat third = new TraceFormat(place("2"), UTF_8, OptionalInt.of(2));
    assertThat(keys("\"May\r/t,p\r/1,a\r/t,p\r/2,b", third)).containsExactly("a", "b");
    assertThatThrownBy(() -> keys("May/t,p/1,a/2,/3,b", third)).hasMessageContaining("log:4: ");
    assertThatThrownBy(() -> keys("1,a", third)).hasMessageContaining("cannot skip so many");
    assertThat(keys("key/a", new TraceFormat(place("none"), UTF_8, OptionalInt.of(0))))
        .containsExactly("key", "a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "UTF-16", "x-UTF-16LE-BOM"})
  void aNamedEncodingIsRead(String name) throws IOException {
    Charset encoding = Charset.forName(name);
    byte[] bytes = "页面\t次数\r\n首页\t1\r\n关于\t2\r\n".getBytes(encoding);
    assertThat(keys("log.csv", bytes, new TraceFormat(place("=页面"), encoding, OptionalInt.empty())))
        .containsExactly("首页", "关于");
    assertThatThrownBy(() -> keys("log.csv", bytes, TraceFormat.of(place("=页面"))))
        .hasMessageContainingAll("log.csv:1: this is not UTF-8", "--encoding");
  }

  private static byte[] packed(String name, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        name.endsWith(".gz") ? new GZIPOutputStream(bytes) : new ZstdOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"log.gz", "log.ZST"})
  void aPackedFileIsReadToItsEndOrRefused(String name) throws IOException {
    TraceFormat format = TraceFormat.of(place("2"));
    byte[] joined = ArrayUtils.addAll(packed(name, "1,a\n".repeat(40_000)), packed(name, "2,b\n"));
    assertThat(keys(name, joined, format)).hasSize(40_001).endsWith("a", "b");
    for (byte[] bad : List.of(Arrays.copyOf(joined, joined.length - 3), "1,a".getBytes(UTF_8))) {
      assertThatThrownBy(() -> keys(name, bad, format))
          .hasMessageContaining(name + ":1: cannot unpack this file");
    }
  }

  @Test
  void aRowWithoutEndIsRefusedAtTheLimit() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(packed("log.zst", "a\n"));
    byte[] million = packed("log.zst", "k".repeat(1_000_000));
    for (int i = 0; i < 5_000; i++) {
      bytes.write(million);
    }
    assertThatThrownBy(() -> keys("log.zst", bytes.toByteArray(), TraceFormat.of(place("line"))))
        .hasMessageContaining("log.zst:2: this row is longer than the limit of 50,000,000");
  }
}
