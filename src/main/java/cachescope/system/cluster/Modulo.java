package cachescope.system.cluster;

/**
 * {@code id % n}. It spreads consecutive ids perfectly, but a new {@code n} changes nearly every
 * remainder: going from n shards to n + 1 moves n keys in every n + 1.
 */
public record Modulo() implements Scheme.Numbered {
  @Override
  public String word() {
    return "modulo";
  }

  @Override
  public int shard(Key key, int shards) {
    return key.mod(shards);
  }
}
