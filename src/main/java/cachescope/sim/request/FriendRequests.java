package cachescope.sim.request;

import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.model.Named;
import cachescope.system.service.Settings;
import cachescope.system.service.Settings.FriendLayout;
import cachescope.system.strategy.Action;
import java.util.List;

/** The requests to {@link FriendshipService}. Nobody can follow or befriend themselves. */
public final class FriendRequests {
  private FriendRequests() {}

  /** Starts or stops following. */
  public record Follow(long from, long to, boolean add) implements Request {
    @Override
    public Reply run(Services services) {
      if (from == to) {
        return Reply.DENIED;
      }
      if (add) {
        services.friendships().follow(from, to);
      } else {
        services.friendships().unfollow(from, to);
      }
      return Reply.OK;
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().call(write(add, from, to)).lines();
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Makes or ends a friendship. */
  public record Befriend(long a, long b, boolean add) implements Request {
    @Override
    public Reply run(Services services) {
      if (a == b) {
        return Reply.DENIED;
      }
      if (add) {
        services.friendships().befriend(a, b);
      } else {
        services.friendships().unfriend(a, b);
      }
      return Reply.OK;
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      if (settings.friends() == FriendLayout.ONE_ROW) {
        return new Listing()
            .plain("// the smaller id goes first")
            .call(write(add, Math.min(a, b), Math.max(a, b)))
            .lines();
      }
      String there = write(add, a, b);
      String back = write(add, b, a);
      if (settings.friends() == FriendLayout.WIDE_COLUMN) {
        return new Listing().plain("// no transaction across rows").call(there).call(back).lines();
      }
      String begin = Action.BEGIN.code(true);
      String commit = Action.COMMIT.code(true);
      return switch (settings.transactions()) {
        case ON -> new Listing().call(begin, there, back, commit).lines();
        case STEPS -> new Listing().call(begin).call(there).call(back).call(commit).lines();
        case OFF -> new Listing().call(there).call(back).lines();
      };
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Which of a user's lists is wanted. */
  public enum Relation implements Named {
    FOLLOWERS,
    FOLLOWING,
    FRIENDS
  }

  /** Replies with ids, ascending, or none. */
  public record ListIds(Relation relation, long id) implements Request {
    @Override
    public Reply run(Services services) {
      List<Long> ids =
          switch (relation) {
            case FOLLOWERS -> services.friendships().followers(id);
            case FOLLOWING -> services.friendships().following(id);
            case FRIENDS -> services.friendships().friends(id);
          };
      return ids.isEmpty()
          ? Reply.NONE
          : Reply.of(ids.stream().map(String::valueOf).collect(joining(" ")));
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return Holdings.gathered("ids", log);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      if (relation == Relation.FRIENDS && settings.friends() == FriendLayout.ONE_ROW) {
        return new Listing()
            .call("ids = db.read(smaller = " + id + ")")
            .call("ids += db.read(bigger = " + id + ")")
            .lines();
      }
      if (relation == Relation.FRIENDS && settings.friends() == FriendLayout.WIDE_COLUMN) {
        return new Listing().call("ids = query(friends:" + id + ")").lines();
      }
      String column = relation == Relation.FOLLOWERS ? "to" : "from";
      return new Listing().call("ids = db.read(" + column + " = " + id + ")").lines();
    }
  }

  private static String write(boolean add, long left, long right) {
    return (add ? "db.insert(" : "db.delete(") + left + ", " + right + ")";
  }
}
