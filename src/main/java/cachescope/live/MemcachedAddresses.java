package cachescope.live;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The memcached servers that a user has named. It holds no connection. */
public final class MemcachedAddresses {
  private static final int HIGHEST_PORT = 65_535;
  private static final Pattern HOST_AND_PORT =
      Pattern.compile("(\\[[0-9a-fA-F:.]+]|[\\w.-]+):([0-9]{1,5})");

  private final Map<InetSocketAddress, String> names;

  private MemcachedAddresses(Map<InetSocketAddress, String> names) {
    this.names = names;
  }

  /** Reads {@code HOST:PORT,...}, and looks the hosts up. */
  public static MemcachedAddresses parse(String text) {
    Map<InetSocketAddress, String> names = new LinkedHashMap<>();
    for (String part : text.split(",", -1)) {
      String name = part.strip();
      if (names.put(address(name), name) != null) {
        throw new InputException(
            tr("the memcached server {0} is named twice. Name it once.", name));
      }
    }
    return new MemcachedAddresses(names);
  }

  /** Starts a run, under a key prefix of its own. Every server must answer. */
  public RemoteCache connect() {
    return RemoteMemcached.connect(names);
  }

  private static InetSocketAddress address(String name) {
    Matcher parts = HOST_AND_PORT.matcher(name);
    int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    if (port < 1 || port > HIGHEST_PORT) {
      throw new InputException(
          tr(
              "{0} is not a memcached address. Write HOST:PORT, as in 127.0.0.1:11211, with a port"
                  + " from 1 to 65535 and commas between servers.",
              Choices.quote(name)));
    }
    InetSocketAddress address = new InetSocketAddress(parts.group(1), port);
    if (address.isUnresolved()) {
      throw new InputException(
          tr(
              "the host of the memcached server {0} is unknown. Check its spelling, or use its IP"
                  + " address.",
              name));
    }
    return address;
  }
}
