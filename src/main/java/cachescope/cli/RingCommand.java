package cachescope.cli;

import cachescope.sim.replay.TraceFile;
import cachescope.sim.ring.Lab;
import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Places a list of keys on nodes, and counts those that a new node would move. */
@Command(name = "ring", description = "Places keys on nodes, and counts what a new node moves.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RingCommand implements Callable<Integer> {
  private static final int KEYS_LISTED = 20;

  @Spec private CommandSpec spec;

  @Option(
      names = "--scheme",
      required = true,
      paramLabel = "SCHEME",
      description = "One of: modulo, simple, hashed, ketama, jump.")
  private String scheme;

  @Option(
      names = "--nodes",
      required = true,
      paramLabel = "A,B,...",
      description = "The nodes' names, in order.")
  private String nodes;

  @Option(
      names = "--keys",
      required = true,
      paramLabel = "FILE",
      description = "A key a line, or a table with --column or --field.")
  private Path file;

  @Mixin private KeyFileOptions reading;

  @Option(names = "--add", paramLabel = "NODE", description = "A node that then joins.")
  private Optional<String> added = Optional.empty();

  @Option(
      names = "--points",
      paramLabel = "N",
      description = "Points a node on the hashed ring, from 1 to 1000 (default: 1).")
  private Optional<Integer> points = Optional.empty();

  @Option(names = "--json", description = "Prints JSON, with every key's node, instead of tables.")
  private boolean json;

  private final List<String> owners = new ArrayList<>();
  private final List<String> listed = new ArrayList<>();
  private final Map<String, Long> loads = new LinkedHashMap<>();
  private long keys;
  private long moved;

  @Override
  public Integer call() throws IOException {
    try {
      Exhaustion.guard(this::place, UnaryOperator.identity());
    } catch (InputException e) {
      throw e.placedAt(file.toString(), 1);
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      printJson(out);
    } else {
      printTables(out);
    }
    out.flush();
    return Main.DONE;
  }

  /** Returns how many keys there are. */
  private long place() {
    Scheme chosen = Scheme.named(scheme, points.orElse(Lab.DEFAULT_POINTS));
    if (points.isPresent() && !(chosen instanceof HashedRing)) {
      throw new InputException("only the hashed scheme takes --points. Leave it out.");
    }
    if (added.filter(name -> name.contains(",")).isPresent()) {
      throw new InputException("--add takes one node. List the others in --nodes.");
    }
    Placement before =
        Placement.of(chosen, Stream.of(nodes.split("[,，]", -1)).map(String::strip).toList());
    Placement after = added.map(String::strip).map(before::with).orElse(before);
    after.nodes().forEach(node -> loads.put(node, 0L));
    Optional<String> warning =
        TraceFile.forEachKey(
            file,
            reading.format(),
            text -> {
              Key key = Key.of(text);
              String from = before.nodes().get(before.shard(key));
              String to = after.nodes().get(after.shard(key));
              if (json) {
                owners.add(to);
              }
              keys++;
              loads.merge(to, 1L, Long::sum);
              moved += from.equals(to) ? 0 : 1;
              if (listed.size() < KEYS_LISTED) {
                listed.add(text + " → " + to + (from.equals(to) ? "" : " (was " + from + ")"));
              }
            });
    if (keys == 0) {
      throw new InputException("this file has no keys. Give a key a line.");
    }
    warning.ifPresent(it -> spec.commandLine().getErr().println(file + ":1: " + it));
    return keys;
  }

  private void printJson(PrintWriter out) throws IOException {
    try (JsonGenerator json = Json.to(out)) {
      json.writeStartObject();
      json.writeArrayFieldStart("owners");
      for (String owner : owners) {
        json.writeString(owner);
      }
      json.writeEndArray();
      json.writeNumberField("moved", moved);
      json.writeObjectFieldStart("load");
      for (Map.Entry<String, Long> load : loads.entrySet()) {
        json.writeNumberField(load.getKey(), load.getValue());
      }
      json.writeEndObject();
      json.writeEndObject();
    }
    out.println();
  }

  private void printTables(PrintWriter out) {
    listed.forEach(out::println);
    if (keys > listed.size()) {
      out.println("+ " + Figures.whole(keys - listed.size()) + " more; --json lists all");
    }
    int width = Math.max(4, loads.keySet().stream().mapToInt(String::length).max().orElseThrow());
    String row = "%-" + width + "s %11s %7s%n";
    out.println();
    out.printf(row, "Node", "Keys", "Share");
    loads.forEach((node, load) -> out.printf(row, node, Figures.whole(load), share(load)));
    added.ifPresent(
        node ->
            out.printf(
                "%nAdding %s moves %s of %s (%s).%n",
                node.strip(), Figures.whole(moved), Figures.count(keys, "key"), share(moved)));
  }

  private String share(long count) {
    return Figures.percent((double) count / keys);
  }
}
