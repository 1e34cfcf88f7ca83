package cachescope.diagram.narration;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.request.CacheValues;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.python.Datum;
import java.util.List;

/** What came back from an operation, in a word or two. Empty where only the expected did. */
record Answers(Result result, boolean own) implements Operation.Visitor<String> {
  @Override
  public String get(Operation.Get get) {
    if (result instanceof Result.Hit hit) {
      return tr(
          "hit: {0}", own ? Phrases.ownValue(hit.value()) : Phrases.value(get.key(), hit.value()));
    }
    return switch (get.onMiss()) {
      case NOTHING -> tr("miss");
      case LOCK -> tr("miss, locked");
      case LEASE, LEASE_OR_WAIT ->
          ((Result.Miss) result).granted() ? tr("miss, lease") : tr("miss, no lease");
    };
  }

  @Override
  public String gets(Operation.Gets gets) {
    return result instanceof Result.Hit hit
        ? tr("hit: {0}", Phrases.ownValue(hit.value()))
        : tr("miss");
  }

  @Override
  public String put(Operation.Put put) {
    return unlessDone(tr("refused"));
  }

  @Override
  public String putDirty(Operation.PutDirty put) {
    return "";
  }

  @Override
  public String cas(Operation.Cas cas) {
    return unlessDone(tr("refused"));
  }

  @Override
  public String increment(Operation.Increment increment) {
    return result instanceof Result.Hit hit ? hit.value().text() : tr("none");
  }

  @Override
  public String delete(Operation.Delete delete) {
    return unlessDone(tr("none"));
  }

  @Override
  public String deleteIf(Operation.DeleteIf delete) {
    return unlessDone(tr("refused"));
  }

  @Override
  public String lock(Operation.Lock lock) {
    return "";
  }

  @Override
  public String unlock(Operation.Unlock unlock) {
    return unlessDone(tr("none"));
  }

  @Override
  public String read(Operation.Read read) {
    return Phrases.rows(read.query().sqlTable(), ((Result.Rows) result).rows());
  }

  @Override
  public String query(Operation.Query query) {
    List<List<Datum>> rows = ((Result.Selected) result).rows();
    return rows.isEmpty()
        ? tr("no row")
        : Phrases.ownValue(CacheValues.encode(CacheValues.answer(rows, query.one())));
  }

  @Override
  public String update(Operation.Update update) {
    return unlessDone(Phrases.verb(update).equals("INSERT") ? tr("duplicate") : tr("no row"));
  }

  @Override
  public String execute(Operation.Execute execute) {
    Result.Changed changed = (Result.Changed) result;
    return changed.duplicate() ? tr("duplicate") : trn(changed.rows(), "{0} row", "{0} rows");
  }

  @Override
  public String begin(Operation.Begin begin) {
    return "";
  }

  @Override
  public String commit(Operation.Commit commit) {
    return "";
  }

  @Override
  public String rollback(Operation.Rollback rollback) {
    return "";
  }

  @Override
  public String send(Operation.Send send) {
    return "";
  }

  private String unlessDone(String word) {
    return ((Result.Flag) result).yes() ? "" : word;
  }
}
