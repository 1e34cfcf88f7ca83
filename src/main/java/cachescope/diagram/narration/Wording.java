package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.Operation;
import cachescope.system.port.Cache;
import cachescope.system.store.OwnSql;
import java.util.function.UnaryOperator;

/**
 * An operation in words.
 *
 * @param verb one word
 * @param pill two or three
 * @param message as it goes over the wire, with its real SQL
 * @param deed what follows "tries to" in a sentence
 */
record Wording(String verb, String pill, String message, String deed) {
  /**
   * Puts an operation into words.
   *
   * @param shorten is applied to the text values in the user system's SQL
   * @param own whether a lesson's own code makes it, so that its value stands for no row
   */
  static Wording of(Operation operation, UnaryOperator<String> shorten, boolean own) {
    return operation.accept(new Writer(shorten, own));
  }

  static Wording of(Operation operation) {
    return of(operation, Phrases::brief, false);
  }

  private record Writer(UnaryOperator<String> shorten, boolean own)
      implements Operation.Visitor<Wording> {
    @Override
    public Wording get(Operation.Get get) {
      return onCache("get", get, "");
    }

    @Override
    public Wording gets(Operation.Gets gets) {
      return onCache("gets", gets, "");
    }

    @Override
    public Wording put(Operation.Put put) {
      return onCache(
          put.condition() == Cache.Condition.ABSENT ? "add" : "set",
          put,
          own ? Phrases.ownValue(put.value()) : Phrases.value(put.key(), put.value()));
    }

    @Override
    public Wording putDirty(Operation.PutDirty put) {
      return onCache("set", put, Phrases.value(put.key(), put.value()));
    }

    @Override
    public Wording cas(Operation.Cas cas) {
      return onCache("cas", cas, Phrases.ownValue(cas.value()));
    }

    @Override
    public Wording increment(Operation.Increment increment) {
      long size = Math.abs(increment.amount());
      return onCache(
          increment.amount() < 0 ? "decr" : "incr",
          increment,
          size == 1 ? "" : String.valueOf(size));
    }

    @Override
    public Wording delete(Operation.Delete delete) {
      return onCache("delete", delete, "");
    }

    @Override
    public Wording deleteIf(Operation.DeleteIf delete) {
      return onCache("delete_if", delete, Phrases.ownValue(delete.value()));
    }

    @Override
    public Wording lock(Operation.Lock lock) {
      return onCache("lock", lock, "");
    }

    @Override
    public Wording unlock(Operation.Unlock unlock) {
      return onCache("unlock", unlock, "");
    }

    @Override
    public Wording read(Operation.Read read) {
      return onTable("SELECT", read, read.query().shown(shorten), tr("read the database"));
    }

    @Override
    public Wording query(Operation.Query query) {
      boolean locks = query.sql().verb() == OwnSql.Verb.LOCK;
      return onTable(
          "SELECT",
          query,
          Phrases.oneLine(query.sql().shown()),
          locks ? tr("lock rows of {0}", Phrases.table(query)) : tr("read the database"));
    }

    @Override
    public Wording update(Operation.Update update) {
      String statements =
          update.writes().stream().map(write -> write.sql().shown(shorten)).collect(joining("; "));
      return onTable(
          update.writes().get(0).sql().verb(),
          update,
          update.writes().size() == 1 ? statements : "BEGIN; " + statements + "; COMMIT",
          tr("write to the database"));
    }

    @Override
    public Wording execute(Operation.Execute execute) {
      return onTable(
          execute.sql().verb().name(),
          execute,
          Phrases.oneLine(execute.sql().shown()),
          tr("write to the database"));
    }

    @Override
    public Wording begin(Operation.Begin begin) {
      return alone("BEGIN", tr("open a transaction"));
    }

    @Override
    public Wording commit(Operation.Commit commit) {
      return alone("COMMIT", tr("commit"));
    }

    @Override
    public Wording rollback(Operation.Rollback rollback) {
      return alone("ROLLBACK", tr("roll back"));
    }

    @Override
    public Wording send(Operation.Send send) {
      return new Wording(
          "send",
          "send " + Phrases.brief(send.call().function()),
          "send " + send.call(),
          tr("send {0}", Phrases.brief(send.call().toString())));
    }

    private static Wording onCache(String verb, Operation.OnCache operation, String value) {
      String deed = verb + " " + Phrases.key(operation.key());
      String pill = value.isEmpty() ? deed : deed + " " + value;
      return new Wording(verb, pill, pill, deed);
    }

    private static Wording onTable(String verb, Operation operation, String sql, String deed) {
      return new Wording(verb, verb + " " + Phrases.table(operation), sql, deed);
    }

    private static Wording alone(String verb, String deed) {
      return new Wording(verb, verb, verb, deed);
    }
  }
}
