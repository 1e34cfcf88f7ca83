package cachescope.system.eviction;

/** Gives each of its keys a slot: a small number, by which arrays can hold more about the key. */
interface Slots<K> {
  /** Slots count from 1, so this is no slot. */
  int NONE = 0;

  /** The key's slot, or {@link #NONE}. */
  int find(K key);

  K key(int slot);

  /** Takes in a key that is not here, and returns its slot. */
  int add(K key);

  void free(int slot);

  int size();
}
