package cachescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The loop that anyone would write, as the yardstick for {@code evict}. It prints its misses. */
public final class PlainLru {
  private PlainLru() {}

  public static void main(String[] args) throws IOException {
    int capacity = Integer.parseInt(args[1]);
    Map<String, Boolean> cache =
        new LinkedHashMap<>(16, 0.75f, true) {
          @Override
          protected boolean removeEldestEntry(Map.Entry<String, Boolean> eldest) {
            return size() > capacity;
          }
        };
    long misses = 0;
    try (BufferedReader lines = Files.newBufferedReader(Path.of(args[0]), UTF_8)) {
      for (String key = lines.readLine(); key != null; key = lines.readLine()) {
        if (cache.get(key) == null) {
          misses++;
          cache.put(key, true);
        }
      }
    }
    System.out.println(misses);
  }
}
