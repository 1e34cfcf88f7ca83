package cachescope.system.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What programs that knew it as an enum rely on. */
class TableTest {
  private static final List<String> RELEASED =
      List.of(
          "USERS",
          "SESSIONS",
          "FOLLOWS",
          "FRIEND_PAIRS",
          "FRIEND_LINKS",
          "PROFILES",
          "FEED",
          "CELLS");

  @Test
  void theBuiltInTablesKeepTheirNamesAndTheirOrder() {
    assertThat(Table.values()).extracting(Table::name).isEqualTo(RELEASED);
    assertThat(Table.values()).extracting(Table::ordinal).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    assertThat(new TreeSet<>(Set.of(Table.values())))
        .extracting(Table::toString)
        .isEqualTo(RELEASED);
  }

  @Test
  void aNameGivesTheConstantItself() {
    assertThat(Table.valueOf("FRIEND_PAIRS")).isSameAs(Table.FRIEND_PAIRS);
    assertThatIllegalArgumentException().isThrownBy(() -> Table.valueOf("users"));
  }
}
