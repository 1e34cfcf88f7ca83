package cachescope.system.eviction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

class PolicyPropertiesTest {
  private static final int NEVER_SEEN = -1;
  private static final int LARGEST_CAPACITY = 24;

  enum Verb {
    REQUEST,
    REMOVE,
    RESIZE
  }

  record Call(Verb verb, int number) {
    /** Makes the call, and returns the victims. */
    List<Integer> on(EvictionPolicy<Integer> policy) {
      if (verb == Verb.RESIZE) {
        return policy.resize(capacity()).stream().map(Eviction::victim).toList();
      }
      if (verb == Verb.REMOVE) {
        policy.remove(number);
        return List.of();
      }
      return policy.touch(number)
          ? List.of()
          : Stream.ofNullable(policy.admit(number)).map(Eviction::victim).toList();
    }

    int capacity() {
      return number % LARGEST_CAPACITY + 1;
    }
  }

  @Provide
  Arbitrary<List<Call>> calls() {
    Arbitrary<Verb> verbs =
        Arbitraries.frequency(
            Tuple.of(40, Verb.REQUEST), Tuple.of(5, Verb.REMOVE), Tuple.of(1, Verb.RESIZE));
    return Combinators.combine(verbs, Arbitraries.integers().between(0, 40))
        .as(Call::new)
        .list()
        .ofMinSize(60)
        .ofMaxSize(250);
  }

  @Provide
  Arbitrary<Policy> simple() {
    return Arbitraries.of(Policy.FIFO, Policy.LRU, Policy.MRU, Policy.LFU);
  }

  @Property(seed = "1", tries = 300)
  void aPolicyHoldsWhatCameInAndEvictsOnlyWhatDoesNotFit(
      @ForAll Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = kind.create(capacity);
    Set<Integer> resident = new HashSet<>();
    for (Call call : calls) {
      switch (call.verb()) {
        case REQUEST -> resident.add(call.number());
        case REMOVE -> resident.remove(call.number());
        case RESIZE -> capacity = call.capacity();
      }
      List<Integer> victims = call.on(policy);
      assertThat(victims).hasSize(Math.max(0, resident.size() - capacity));
      resident.removeAll(victims);
      assertThat(policy.order().stream().sorted().toList())
          .isEqualTo(resident.stream().sorted().toList());
    }
  }

  @Property(seed = "2", tries = 300)
  void theFirstKeyInOrderIsTheVictimOfANewKey(
      @ForAll Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = kind.create(capacity);
    for (Call call : calls) {
      call.on(policy);
      Eviction<Integer> eviction = policy.copy().admit(NEVER_SEEN);
      if (eviction != null) {
        assertThat(eviction.victim()).isEqualTo(policy.order().get(0));
        assertThat(eviction.reason().clause()).isNotBlank();
      }
    }
  }

  @Property(seed = "3", tries = 300)
  void orderIsTheOrderOfEvictions(
      @ForAll Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = kind.create(capacity);
    calls.forEach(call -> call.on(policy));
    for (int foretold : policy.order()) {
      assertThat(policy.evict().victim()).isEqualTo(foretold);
    }
  }

  @Property(seed = "4", tries = 300)
  void aCopyBehavesAsItsOriginalAndLeavesItAlone(
      @ForAll Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = kind.create(capacity);
    for (Call call : calls) {
      Structure<Integer> before = policy.structure();
      EvictionPolicy<Integer> copy = policy.copy();
      List<Integer> victims = call.on(copy);
      assertThat(policy.structure()).isEqualTo(before);
      assertThat(call.on(policy)).isEqualTo(victims);
      assertThat(policy.structure()).isEqualTo(copy.structure());
    }
  }

  @Property(seed = "5", tries = 200)
  void theSimplePoliciesAgreeWithSortingByTheirRule(
      @ForAll("simple") Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = kind.create(capacity);
    NaiveCache model = new NaiveCache(kind, capacity);
    for (Call call : calls) {
      switch (call.verb()) {
        case REQUEST -> model.request(call.number());
        case REMOVE -> model.remove(call.number());
        case RESIZE -> model.resize(call.capacity());
      }
      call.on(policy);
      assertThat(policy.order()).isEqualTo(model.order());
    }
  }

  @Property(seed = "6", tries = 300)
  void noPolicyEvictsLessThanOpt(
      @ForAll Policy kind,
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    List<Integer> keys = calls.stream().map(Call::number).toList();
    assertThat(evictions(new OptPolicy<>(capacity, keys), keys))
        .isLessThanOrEqualTo(evictions(kind.create(capacity), keys));
  }

  @Property(seed = "7", tries = 50)
  void lruForNumberedKeysEvictsWhatLruDoes(
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> hashed = Policy.LRU.create(capacity);
    EvictionPolicy<Integer> numbered = Policy.LRU.createForNumbers(capacity);
    for (Call call : calls) {
      assertThat(call.on(numbered)).isEqualTo(call.on(hashed));
    }
    assertThat(numbered.structure()).isEqualTo(hashed.structure());
  }

  /** The model is the form that textbooks give: a queue whose head goes round if its bit is set. */
  @Property(seed = "8", tries = 50)
  void secondChanceEvictsAsAQueueOfBitsDoes(
      @ForAll @IntRange(min = 1, max = LARGEST_CAPACITY) int capacity,
      @ForAll("calls") List<Call> calls) {
    EvictionPolicy<Integer> policy = Policy.SECOND_CHANCE.create(capacity);
    Deque<Integer> queue = new ArrayDeque<>();
    Set<Integer> referenced = new HashSet<>();
    for (Call call : calls) {
      List<Integer> victims = List.of();
      if (!queue.contains(call.number())) {
        while (queue.size() == capacity && referenced.remove(queue.getFirst())) {
          queue.addLast(queue.removeFirst());
        }
        victims = queue.size() == capacity ? List.of(queue.removeFirst()) : List.of();
        queue.addLast(call.number());
      }
      referenced.add(call.number());
      assertThat(new Call(Verb.REQUEST, call.number()).on(policy)).isEqualTo(victims);
    }
  }

  private static int evictions(EvictionPolicy<Integer> policy, List<Integer> keys) {
    return keys.stream().mapToInt(key -> new Call(Verb.REQUEST, key).on(policy).size()).sum();
  }
}
