package cachescope.system.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.eviction.Structure.Bit;
import cachescope.system.eviction.Structure.Counted;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Short sequences whose outcome follows from each policy's rules. A letter is a request. */
class WorkedSequencesTest {
  private final List<String> sentences = new ArrayList<>();

  private Structure<String> after(EvictionPolicy<String> policy, String requests) {
    for (String key : requests.split("")) {
      Eviction<String> eviction = policy.touch(key) ? null : policy.admit(key);
      if (eviction != null) {
        sentences.add(eviction.victim() + " " + eviction.reason().clause());
      }
    }
    return policy.structure();
  }

  @Test
  void fifoIgnoresAHit() {
    assertThat(after(Policy.FIFO.create(2), "abac"))
        .isEqualTo(new Structure.Fifo<>(List.of("b", "c")));
  }

  @Test
  void lruRelinksAHitKeyAtTheEnd() {
    assertThat(after(Policy.LRU.create(2), "aba"))
        .isEqualTo(
            new Structure.Lru<>(
                List.of(
                    new Structure.Node<>("b", Optional.empty(), Optional.of("a")),
                    new Structure.Node<>("a", Optional.of("b"), Optional.empty()))));
  }

  @Test
  void lfuKeepsNoEmptyBucket() {
    assertThat(after(Policy.LFU.create(3), "aaabc"))
        .isEqualTo(
            new Structure.Lfu<>(
                List.of(
                    new Structure.Bucket<>(1, List.of("b", "c")),
                    new Structure.Bucket<>(3, List.of("a")))));
  }

  @Test
  void clockPutsANewKeyInItsVictimsSlot() {
    assertThat(after(Policy.CLOCK.create(3), "abcad"))
        .isEqualTo(new Structure.Clock<>(clear("a", "d", "c"), 2));
    assertThat(sentences)
        .containsExactly("b was the first with its bit clear, after the hand cleared 1 bit");
  }

  @Test
  void clockKeepsItsSlotsForAWholeTurn() {
    assertThat(after(Policy.CLOCK.create(3), "abcdefg"))
        .isEqualTo(new Structure.Clock<>(clear("g", "e", "f"), 1));
  }

  @Test
  void sievePutsANewKeyAtTheNewestEnd() {
    assertThat(after(Policy.SIEVE.create(3), "abcad"))
        .isEqualTo(new Structure.Sieve<>(clear("a", "c", "d"), 1));
  }

  @Test
  void arcGrowsTheListWhoseGhostIsAskedFor() {
    assertThat(after(Policy.ARC.create(2), "aabcb"))
        .isEqualTo(new Structure.Arc<>(List.of("c"), List.of("b"), List.of(), List.of("a"), 1));
  }

  @Test
  void s3FifoPromotesAKeyWithTwoHitsAndAGhostThatReturns() {
    assertThat(after(Policy.S3FIFO.create(3), "aaabcdb"))
        .isEqualTo(
            new Structure.S3Fifo<>(
                List.of(new Counted<>("d", 0)),
                List.of(new Counted<>("a", 0), new Counted<>("b", 0)),
                List.of("c"),
                0));
  }

  @Test
  void optEvictsTheKeyNeededLast() {
    String requests = "abcab";
    after(new OptPolicy<>(2, List.of(requests.split(""))), requests);
    assertThat(sentences)
        .containsExactly(
            "b is needed last, at request 5",
            "c tied as never needed again and was used longest ago");
  }

  @Test
  void optClaimsNoTieWhenOneKeyAloneIsNeverNeeded() {
    after(new OptPolicy<>(2, List.of("a", "b", "c", "a")), "abca");
    assertThat(sentences).containsExactly("b is never needed again");
  }

  @Test
  void lfuSaysWhenATieChoseItsVictim() {
    after(Policy.LFU.create(2), "abbacd");
    assertThat(sentences)
        .containsExactly(
            "b tied for the fewest uses (2) and was used longest ago", "c had the fewest uses: 1");
  }

  @Test
  void mruEvictsTheKeyUsedJustBeforeTheMiss() {
    after(Policy.MRU.create(3), "abcad");
    assertThat(sentences).containsExactly("a was used most recently");
  }

  @Test
  void secondChanceClearsEveryNewKeysBitBeforeItEvicts() {
    assertThat(after(Policy.SECOND_CHANCE.create(3), "abcad"))
        .isEqualTo(
            new Structure.Clock<>(
                List.of(new Bit<>("d", true), new Bit<>("b", false), new Bit<>("c", false)), 1));
    assertThat(sentences)
        .containsExactly("a was the first with its bit clear, after the hand cleared 3 bits");
  }

  private static List<Bit<String>> clear(String... keys) {
    return Stream.of(keys).map(key -> new Bit<>(key, false)).toList();
  }
}
