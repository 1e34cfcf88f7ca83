package cachescope.cli;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Theme;
import cachescope.diagram.eviction.MissChart;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.export.Inputs;
import cachescope.export.Output;
import cachescope.export.Png;
import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Comparison;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.Score;
import cachescope.sim.replay.ScoreCsv;
import cachescope.sim.replay.TraceFile;
import cachescope.system.model.Choices;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Compares eviction policies on a log of requests. */
@Command(
    name = "evict",
    description = "Counts the misses of eviction policies on a log of requests.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class EvictCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "A key a line, or a table with --column or --field. It may be .gz or .zst.")
  private Path file;

  @Option(
      names = "--policy",
      required = true,
      split = ",",
      paramLabel = "P",
      completionCandidates = ContenderWords.class,
      description = "Any of: ${COMPLETION-CANDIDATES}.")
  private List<String> policies;

  @Option(
      names = "--capacity",
      required = true,
      split = ",",
      paramLabel = "N",
      description = "Cache sizes, in keys.")
  private List<Integer> capacities;

  @Mixin private KeyFileOptions reading;

  @Option(names = "--json", description = "Prints JSON instead of a table.")
  private boolean json;

  @Option(
      names = "--csv",
      paramLabel = "OUT",
      description = "Also writes the results to a new CSV file.")
  private @Nullable Path csv;

  @Option(
      names = "--chart",
      paramLabel = "OUT",
      description = "Also draws the chart and the table in a new PNG file, at 1920x1080.")
  private @Nullable Path chart;

  @Option(
      names = "--theme",
      paramLabel = "light|dark",
      description = "The chart's colours (default: light).")
  private String theme = Theme.LIGHT.word();

  @Option(names = "--force", description = "Lets --csv and --chart replace a file.")
  private boolean force;

  /** The policies, for the help text. */
  static final class ContenderWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Contender.all().stream().map(Contender::word).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    Theme colours = Choices.pick("theme", theme, Theme.values());
    Stream.of(csv, chart)
        .filter(Objects::nonNull)
        .forEach(it -> Destination.requireAbsent(it, force, Inputs.of(file)));
    if (chart != null && !chart.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw InputException.at(
          chart.toString(), 1, "the chart is a PNG picture. End its name with .png.");
    }
    Curves curves = Exhaustion.guard(this::compare, e -> e.placedAt(file.toString(), 1));
    List<Score> scores = curves.scores();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      printJson(scores, out);
    } else {
      printTable(scores, out);
      EvictionPhrases.variants(curves.contenders()).forEach(out::println);
    }
    out.flush();
    if (curves.distinctKeys() == curves.requests()) {
      warn(
          tr(
              "no key comes twice, so every request misses. If a line holds more than its"
                  + " key, check --field or --column."));
    }
    if (csv != null) {
      StringWriter text = new StringWriter();
      ScoreCsv.write(scores, text);
      Destination.write(csv, text.toString(), force);
    }
    if (chart != null) {
      System.setProperty("java.awt.headless", "true");
      Png png = new Png(colours);
      Output.write(chart, png.encode(new MissChart(curves).slide(png.typefaces())));
      png.typefaces().warning().ifPresent(spec.commandLine().getErr()::println);
    }
    return Main.DONE;
  }

  private Curves compare() {
    try {
      Comparison comparison =
          new Comparison(
              policies.stream().map(String::strip).map(Contender::named).toList(), capacities);
      KeySequence keys = TraceFile.read(file, reading.format(), Progress.IGNORED);
      keys.warning().ifPresent(this::warn);
      return Curves.of(String.valueOf(file.getFileName()), keys, comparison, Progress.IGNORED);
    } catch (InputException e) {
      throw e.placedAt(file.toString(), 1);
    }
  }

  private void warn(String message) {
    spec.commandLine().getErr().println(file + ":1: " + message);
  }

  private static void printJson(List<Score> scores, PrintWriter out) throws IOException {
    try (JsonGenerator json = Json.to(out)) {
      json.writeStartArray();
      for (Score score : scores) {
        json.writeStartObject();
        json.writeStringField("policy", score.contender().word());
        json.writeNumberField("capacity", score.capacity());
        json.writeNumberField("requests", score.requests());
        json.writeNumberField("misses", score.misses());
        json.writeBooleanField("varies", score.contender().varies());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    out.println();
  }

  private static void printTable(List<Score> scores, PrintWriter out) {
    int width =
        scores.stream().mapToInt(it -> it.contender().title().length()).reduce(8, Math::max);
    out.printf(
        Locale.ROOT,
        "%s %11s %12s %12s %11s%n",
        StringUtils.rightPad("Policy", width),
        "Capacity",
        "Requests",
        "Misses",
        "Miss ratio");
    for (Score score : scores) {
      out.printf(
          Locale.ROOT,
          "%s %,11d %,12d %,12d %10.2f%%%s%n",
          StringUtils.rightPad(score.contender().title(), width),
          score.capacity(),
          score.requests(),
          score.misses(),
          100 * score.missRatio(),
          score.contender().varies() ? "  (varies from run to run)" : "");
    }
  }
}
