package cachescope.sim.request;

import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.model.ColumnKey;
import cachescope.system.service.Settings;
import cachescope.system.store.ProfileSql;
import cachescope.system.store.WideColumnSql;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The requests about profiles, the news feed and the wide-column store. */
public final class StorageRequests {
  private StorageRequests() {}

  /** Replies with the avatar, or none. */
  public record GetProfile(long id) implements Request {
    @Override
    public Reply run(Services services) {
      return listed(
          services.database().read(ProfileSql.read(id)).stream()
              .map(row -> row.cell(0))
              .filter(it -> !it.isEmpty())
              .toList());
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("profile = db.read(id)").lines();
    }
  }

  /** Sets one field of a profile. */
  public record SetProfile(long id, ProfileSql.Field field, String value) implements Request {
    @Override
    public Reply run(Services services) {
      services.database().write(ProfileSql.set(id, field, value));
      return Reply.OK;
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("db.write(id, " + field.word() + ")").lines();
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Puts a tweet in the feeds of its author and the author's friends. */
  public record Post(long author, long tweet, String text) implements Request {
    @Override
    public Reply run(Services services) {
      services.feed().post(author, tweet, text);
      return Reply.OK;
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return Holdings.gathered("ids", log);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      List<CodeLine> lines =
          new ArrayList<>(
              new FriendRequests.ListIds(FriendRequests.Relation.FRIENDS, author).code(settings));
      lines.add(new CodeLine("db.insert(each feed, tweet)", lines.size()));
      return List.copyOf(lines);
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Replies with the tweets, newest first, or none. */
  public record ReadFeed(long owner, Optional<Duration> age) implements Request {
    @Override
    public Reply run(Services services) {
      return listed(services.feed().read(owner, age));
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing()
          .call("tweets = db.read(owner" + (age.isPresent() ? ", since)" : ")"))
          .lines();
    }
  }

  /** Stores a cell, with no service in between. */
  public record WideInsert(String row, ColumnKey column, String value) implements Request {
    @Override
    public Reply run(Services services) {
      services.database().write(WideColumnSql.insert(row, column, value));
      return Reply.OK;
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("insert(row, column, value)").lines();
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Replies with the values of a range of cells, in order, or none. */
  public record WideQuery(String row, Optional<ColumnKey> from, Optional<ColumnKey> to)
      implements Request {
    @Override
    public Reply run(Services services) {
      return listed(
          services.database().read(WideColumnSql.query(row, from, to)).stream()
              .map(cell -> cell.cell(0))
              .toList());
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call("cells = query(row, from, to)").lines();
    }
  }

  private static Reply listed(List<String> values) {
    return values.isEmpty() ? Reply.NONE : Reply.of(String.join(" | ", values));
  }
}
