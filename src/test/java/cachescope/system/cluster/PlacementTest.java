package cachescope.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Reference;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlacementTest {
  private static final List<String> ABC = List.of("A", "B", "C");

  static List<Scheme> schemes() {
    return Scheme.WORDS.stream().map(word -> Scheme.named(word, 7)).toList();
  }

  private static List<String> servers(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(i -> "127.0.0." + i + ":11211").toList();
  }

  @Test
  void ketamaAgreesWithSpymemcached() throws IOException {
    List<List<String>> rows = Reference.rows("reference/ketama.tsv");
    Map<String, Placement> rings = new HashMap<>();
    assertThat(rows).isNotEmpty();
    for (List<String> row : rows) {
      Placement ring =
          rings.computeIfAbsent(
              row.get(0), it -> Placement.of(Scheme.KETAMA, List.of(it.split(","))));
      assertThat(ring.owner(row.get(1))).as("%s", row).isEqualTo(row.get(2));
    }
  }

  @Test
  void jumpAgreesWithGuava() throws IOException {
    List<List<String>> rows = Reference.rows("reference/jump.tsv");
    assertThat(rows).isNotEmpty();
    for (List<String> row : rows) {
      assertThat(new Jump().shard(Key.of(row.get(0)), Integer.parseInt(row.get(1))))
          .as("%s", row)
          .isEqualTo(Integer.parseInt(row.get(2)));
    }
  }

  @ParameterizedTest
  @CsvSource({"ketama, user:, 7394", "modulo, '', 90901", "jump, '', 9042"})
  void anEleventhNodeMovesTheKnownNumberOfKeys(String scheme, String prefix, long moved) {
    Placement ten = Placement.of(Scheme.named(scheme, 1), servers(10));
    Placement eleven = ten.with("127.0.0.11:11211");
    assertThat(
            IntStream.rangeClosed(1, 100_000)
                .mapToObj(id -> Key.of(prefix + id))
                .filter(key -> ten.shard(key) != eleven.shard(key))
                .count())
        .isEqualTo(moved);
  }

  @ParameterizedTest
  @CsvSource({"7, B", "007, B", "+7, B", "-1, C", "18446744073709551616, B"})
  void moduloTakesAnIntegerOfAnySignOrSizeAsItIs(String key, String owner) {
    assertThat(Placement.of(Scheme.MODULO, ABC).owner(key)).isEqualTo(owner);
  }

  @ParameterizedTest
  @CsvSource({"0, C", "89, C", "90, B", "179, B", "180, A", "359, A", "360, C"})
  void theSimpleRingHalvesItsWidestArc(String key, String owner) {
    assertThat(Placement.of(Scheme.SIMPLE, ABC).owner(key)).isEqualTo(owner);
  }

  @Test
  void theSimpleRingGivesEachOf360ShardsADegreeAndRefusesMore() {
    Placement full = Placement.of(Scheme.SIMPLE, servers(360));
    assertThat(IntStream.range(0, 360).mapToObj(id -> full.owner("" + id))).doesNotHaveDuplicates();
    assertThatThrownBy(() -> full.with("X")).hasMessageContaining("room for 360");
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void throughRandomJoinsAndLeavesOnlyTheKeysThatMustMoveDo(Scheme scheme) {
    Random random = new Random(26);
    Placement placement = Placement.of(scheme, ABC);
    for (int round = 0; round < 60; round++) {
      List<String> nodes = placement.nodes();
      boolean joins = nodes.size() == 1 || random.nextInt(5) < 3;
      int leaver = scheme instanceof Jump ? nodes.size() - 1 : random.nextInt(nodes.size());
      String node = joins ? "n" + round : nodes.get(leaver);
      Placement next = joins ? placement.with(node) : placement.without(node);
      for (int i = 0; i < 100; i++) {
        String key = (i % 2 == 0 ? "" : "user:") + random.nextInt(1_000_000);
        if (!(scheme instanceof Modulo) && !next.owner(key).equals(placement.owner(key))) {
          assertThat((joins ? next : placement).owner(key)).isEqualTo(node);
        }
        int copies = 1 + random.nextInt(next.nodes().size());
        assertThat(next.owners(key, copies))
            .hasSize(copies)
            .doesNotHaveDuplicates()
            .startsWith(next.owner(key))
            .isSubsetOf(next.nodes());
      }
      placement = next;
    }
  }

  @Test
  void onAHashedRingTheSecondCopyIsWhereAKeyGoesWhenItsOwnerLeaves() {
    Placement placement = Placement.of(new HashedRing(20), servers(6));
    for (int id = 0; id < 300; id++) {
      List<String> owners = placement.owners("user:" + id, 2);
      assertThat(placement.without(owners.get(0)).owner("user:" + id)).isEqualTo(owners.get(1));
    }
  }

  @Test
  void aHashedRingDoesNotDependOnTheOrderOfJoining() {
    Placement one = Placement.of(new HashedRing(50), ABC);
    Placement other = Placement.of(new HashedRing(50), List.of("C", "X", "A", "B")).without("X");
    assertThat(IntStream.range(0, 1000).mapToObj(id -> "k" + id))
        .allMatch(key -> one.owner(key).equals(other.owner(key)));
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void whatCannotBeDoneIsRefusedWithItsCause(Scheme scheme) {
    Placement one = Placement.of(scheme, List.of("A"));
    assertThatThrownBy(() -> one.without("A")).hasMessageContaining("the last shard");
    assertThatThrownBy(() -> one.without("Q")).hasMessageContaining("unknown shard");
    assertThatThrownBy(() -> one.with("A")).hasMessageContaining("already a shard called \"A\"");
    assertThatThrownBy(() -> one.owners("k", 2)).hasMessageContaining("2 copies need 2");
    assertThatThrownBy(() -> Placement.of(scheme, List.of())).isInstanceOf(InputException.class);
    assertThat(one.nodes()).containsExactly("A");
  }
}
