package cachescope.system.cluster;

/**
 * Jump consistent hash (Lamping and Veach, 2014). Imagine the shards joining one by one: when the
 * nth joins, a key should move to it with chance 1/n. The key seeds a random sequence that gives
 * its next move directly, and it stays at the last shard that exists. There is no table to keep,
 * but only the last shard can leave cheaply, as any other renumbers those after it.
 */
public record Jump() implements Scheme.Numbered {
  private static final long MULTIPLIER = 2862933555777941757L;

  @Override
  public String word() {
    return "jump";
  }

  @Override
  public int shard(Key key, int shards) {
    long random = key.number().longValue();
    long shard = 0;
    long next = 0;
    while (next < shards) {
      shard = next;
      random = random * MULTIPLIER + 1;
      double fraction = ((random >>> 33) + 1) / 0x1p31;
      next = (long) ((shard + 1) / fraction);
    }
    return (int) shard;
  }
}
