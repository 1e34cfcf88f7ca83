package cachescope.cli;

import cachescope.lesson.Verdict;
import cachescope.lesson.command.RaceLines;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Schedule;
import cachescope.sim.search.Why;
import cachescope.sim.trace.Operation;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Prints what {@code race} found. */
final class RaceReport {
  private RaceReport() {}

  static void text(Verdict verdict, PrintWriter out) {
    Outcome outcome = verdict.outcome();
    verdict.race().entrants().forEach(out::println);
    out.println();
    out.println(outcome.summary());
    out.println(outcome.bounds());
    Why why = outcome.explanation().why();
    if (why.kind() != Why.Kind.NONE) {
      out.println(why.sentence(outcome.question().criterion(), true));
    }
    if (!outcome.complete()) {
      out.println(
          outcome.ending() == Outcome.Ending.STATE_LIMIT
              ? "Use fewer requests or faults, or raise --max-states."
              : "Use fewer requests or faults, or give Java more, as in java -Xmx4g -jar.");
    }
    outcome.shortest().ifPresent(schedule -> text(schedule, outcome.complete(), out));
  }

  /** The count of bad schedules is "stale" whatever the property, so scripts read one field. */
  static void json(Outcome outcome, PrintWriter out) throws IOException {
    try (JsonGenerator json = Json.to(out)) {
      json.writeStartObject();
      json.writeNumberField("schedules", outcome.schedules());
      json.writeNumberField("stale", outcome.bad());
      json.writeObjectField(
          "shortest", outcome.shortest().map(it -> it.moves().size()).orElse(null));
      json.writeBooleanField("complete", outcome.complete());
      json.writeBooleanField("watched", !outcome.checkedNothing());
      json.writeStringField("ending", outcome.ending().word());
      json.writeStringField("property", outcome.question().criterion().word());
      json.writeNumberField("faults", outcome.question().faults().most());
      json.writeNumberField("deadlocked", outcome.stuck());
      json.writeNumberField("states", outcome.states());
      json.writeArrayFieldStart("counterexample");
      for (String line : outcome.shortest().map(RaceLines::of).orElse(List.of())) {
        json.writeString(line);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    out.println();
  }

  private static void text(Schedule schedule, boolean complete, PrintWriter out) {
    out.println();
    out.println(complete ? "The shortest bad schedule:" : "The shortest bad schedule found:");
    int number = 1;
    for (Move move : schedule.moves()) {
      String operation = move.operation().map(Operation.Kind::word).orElse("");
      out.println(
          String.format(Locale.ROOT, "%3d  %-12s %s", number++, RaceLines.of(move), operation)
              .stripTrailing());
    }
  }
}
