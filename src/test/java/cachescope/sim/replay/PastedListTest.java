package cachescope.sim.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PastedListTest {
  @Provide
  Arbitrary<List<String>> keys() {
    return Arbitraries.strings()
        .withChars("ab5 |,.#->[]()'\"“”`，。")
        .ofMaxLength(5)
        .map(String::strip)
        .filter(key -> !key.isEmpty())
        .list()
        .ofMaxSize(4);
  }

  @Property(seed = "1", tries = 2000)
  void anyKeysSurviveBeingWrittenAndRead(@ForAll("keys") List<String> keys) {
    assertThat(PastedList.split(PastedList.join(keys))).isEqualTo(keys);
    assertThat(PastedList.split("[ " + PastedList.join(keys) + " ]")).isEqualTo(keys);
  }

  @Test
  void aBarIsAKeyOnlyInQuotesOrInsideAWord() {
    assertThat(PastedList.split("| 7 | user|7 | '|' |")).containsExactly("7", "user|7", "|");
  }
}
