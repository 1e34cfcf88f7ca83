package cachescope.cli;

import cachescope.diagram.load.Readings;
import cachescope.live.load.Knob;
import cachescope.live.load.Knobs;
import cachescope.live.load.OwnCode;
import cachescope.live.load.Rig;
import cachescope.live.load.Sample;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.OptionalDouble;

/** Prints the seconds of a live load, as a table or as JSON. */
final class LoadReport {
  private static final String COLUMNS = "%6s %10s %9s %7s %6s %7s %8s %8s %6s%s%n";

  private LoadReport() {}

  static void header(Rig rig, Knobs knobs, PrintWriter out) {
    out.println(rig.title(knobs) + ": " + Knob.summary(knobs) + ".");
    out.println(rig.method());
    out.printf(
        COLUMNS,
        "Second",
        "Requests/s",
        "Hit ratio",
        "DB load",
        "SQL/s",
        "Waiting",
        "p50",
        "p99",
        "Stale",
        "");
  }

  static void line(int second, Sample sample, boolean emptied, PrintWriter out) {
    out.printf(
        Locale.ROOT,
        COLUMNS,
        second,
        Readings.count(sample.requestsPerSecond()),
        Readings.finePercent(sample.hitRatio()),
        Readings.percent(sample.busy()),
        Readings.count(sample.statementsPerSecond()),
        Readings.count(sample.waiting()),
        Readings.duration(sample.p50Millis()),
        Readings.duration(sample.p99Millis()),
        sample.judged() ? Long.toString(sample.staleReads()) : "–",
        emptied ? "  cache emptied" : "");
  }

  static void settings(Rig rig, Knobs knobs, JsonGenerator writer) throws IOException {
    writer.writeStringField("mode", knobs.mode().word());
    writer.writeStringField("db", rig.engine().word());
    writer.writeNumberField("readPercent", knobs.readPercent());
    writer.writeNumberField("skew", knobs.skew());
    if (knobs.mode().sized()) {
      writer.writeNumberField("capacity", knobs.capacity());
    }
    writer.writeNumberField("addedDelayMs", knobs.delayMillis());
    writer.writeNumberField("users", rig.users());
    writer.writeNumberField("threads", rig.threads());
    writer.writeNumberField("connections", rig.connections());
    writer.writeNumberField("pauseMs", rig.pauseMillis());
    if (rig.own().isPresent()) {
      OwnCode own = rig.own().get();
      writer.writeStringField("readWith", own.read());
      writer.writeStringField("writeWith", own.write().orElse(null));
      writer.writeStringField("fillWith", own.fill().orElse(null));
    } else if (knobs.mode().programmable()) {
      writer.writeStringField("strategy", knobs.strategy().name());
    }
    writer.writeNumberField("ttlSeconds", knobs.lifetime().seconds());
    writer.writeNumberField("spreadPercent", knobs.lifetime().spreadPercent());
  }

  static void json(int second, Sample sample, boolean emptied, Knobs knobs, JsonGenerator writer)
      throws IOException {
    writer.writeStartObject();
    writer.writeNumberField("second", second);
    writer.writeBooleanField("emptied", emptied);
    writer.writeNumberField("requestsPerSecond", sample.requestsPerSecond());
    writer.writeNumberField("reads", sample.reads());
    writer.writeNumberField("writes", sample.writes());
    writer.writeNumberField("hits", sample.hits());
    write("hitRatio", sample.hitRatio(), writer);
    writer.writeNumberField("statements", sample.statements());
    writer.writeNumberField("dbLoad", sample.busy());
    writer.writeNumberField("waiting", sample.waiting());
    write("p50Ms", sample.p50Millis(), writer);
    write("p99Ms", sample.p99Millis(), writer);
    if (knobs.mode().sized()) {
      writer.writeNumberField("expired", sample.expired());
    }
    if (sample.judged()) {
      writer.writeNumberField("staleReads", sample.staleReads());
    } else {
      writer.writeNullField("staleReads");
    }
    writer.writeEndObject();
    writer.flush();
  }

  private static void write(String name, OptionalDouble value, JsonGenerator writer)
      throws IOException {
    if (value.isPresent()) {
      writer.writeNumberField(name, value.getAsDouble());
    } else {
      writer.writeNullField(name);
    }
  }
}
