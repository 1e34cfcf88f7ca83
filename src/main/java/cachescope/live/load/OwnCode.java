package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.request.OwnRequest;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.python.Datum;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A lesson's defs and tables, and which of the defs a load calls.
 *
 * @param file the lesson's name in messages
 * @param rows what the tables start with. The load makes the users itself.
 * @param read is called with an id
 * @param write is called with an id, and with a new text if it takes two arguments
 * @param fill is called with each id before the load starts
 */
public record OwnCode(
    String file,
    Program program,
    Catalogue catalogue,
    Map<SqlTable, List<Row>> rows,
    String read,
    Optional<String> write,
    Optional<String> fill) {
  public OwnCode {
    for (String name : Stream.concat(Stream.of(read), fill.stream()).toList()) {
      if (definition(program, name).parameters().size() != 1) {
        throw new InputException(
            tr(
                "a live load calls {0} with an id alone. Write a def of one argument that calls"
                    + " it.",
                definition(program, name)));
      }
    }
    if (write.isPresent()
        && !List.of(1, 2).contains(definition(program, write.get()).parameters().size())) {
      throw new InputException(
          tr(
              "a live load calls {0} with an id, or with an id and a text. Write a def like that"
                  + " which calls it.",
              definition(program, write.get())));
    }
  }

  String title() {
    return write.map(it -> tr("{0}, {1}", read, it)).orElse(read);
  }

  /** Whether the write is handed a value, by which a stale read can be told. */
  boolean writesValues() {
    return write.filter(it -> definition(program, it).parameters().size() == 2).isPresent();
  }

  /** Refuses what could not run with these settings. */
  public void check(Knobs knobs) {
    if (!knobs.mode().programmable()) {
      throw new InputException(
          tr(
              "the mode {0} does its own caching, so it cannot run {1}. Use aside or memcached.",
              knobs.mode().word(), read));
    }
    if (write.isEmpty() && knobs.readPercent() < 100) {
      throw new InputException(
          tr(
              "no def is named to write, so all requests must be reads. Name one, or use 100%"
                  + " reads."));
    }
    for (String name :
        Stream.of(Optional.of(read), write, fill).flatMap(Optional::stream).toList()) {
      List<Datum> arguments =
          Collections.nCopies(definition(program, name).parameters().size(), Datum.NONE);
      try {
        OwnRequest.check(program, new Invocation(name, arguments));
        program.reachedFrom(name).forEach(it -> Abilities.require(it, knobs.mode()));
      } catch (InputException e) {
        throw e.placedAt(file, definition(program, name).firstLine());
      }
    }
  }

  private static Definition definition(Program program, String name) {
    if (program.definitions().isEmpty()) {
      throw new InputException(
          tr("the lesson has no def. Put {0} in a block that opens with ```python run.", name));
    }
    return program
        .definition(name)
        .orElseThrow(
            () ->
                Choices.unknown(
                    "def", name, program.definitions().stream().map(Definition::name).toList()));
  }
}
