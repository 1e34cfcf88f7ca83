package cachescope.system.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The hashed ring that memcached clients share, so that programs in different languages send a key
 * to the same server. Each server has 160 points: four from each of 40 digests of its name. Clients
 * agree only if they give a server the same name: libmemcached leaves out the port when it is
 * 11211, and spymemcached does not.
 */
public record Ketama() implements Scheme.Hashed {
  private static final int DIGESTS = 40;

  @Override
  public String word() {
    return "ketama";
  }

  @Override
  public long[] points(String node, Ring ring) {
    return IntStream.range(0, DIGESTS)
        .mapToObj(i -> Md5.words(node + "-" + i))
        .flatMapToLong(Arrays::stream)
        .toArray();
  }
}
