package cachescope.cli;

import cachescope.live.MemcachedAddresses;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --memcached} flag. */
final class MemcachedOption {
  @Option(
      names = "--memcached",
      paramLabel = "HOST:PORT,...",
      description = "Real memcached servers, in place of the built-in cache.")
  private @Nullable String addresses;

  /** Tries the servers, so that a bad one is reported once and before any work starts. */
  Optional<MemcachedAddresses> servers() {
    Optional<MemcachedAddresses> servers =
        Optional.ofNullable(addresses).map(MemcachedAddresses::parse);
    servers.ifPresent(named -> named.connect().close());
    return servers;
  }
}
