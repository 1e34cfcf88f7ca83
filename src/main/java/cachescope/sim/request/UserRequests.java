package cachescope.sim.request;

import cachescope.sim.history.Intent;
import cachescope.sim.history.Subject;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.model.Profile;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;

/** The requests to {@link UserService}. */
public final class UserRequests {
  private UserRequests() {}

  /** Replies with the name, or none. */
  public record GetUser(long id) implements Request {
    @Override
    public Reply run(Services services) {
      return services.users().get(id).map(user -> Reply.of(user.name())).orElse(Reply.NONE);
    }

    @Override
    public Optional<Intent> intent() {
      return Optional.of(Intent.read(new Subject.Field(id, Profile.Field.NAME)));
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return Holdings.latest("row", log);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().read(settings.strategy()).lines();
    }

    @Override
    public Optional<Strategy> strategy(Settings settings) {
      return Optional.of(settings.strategy());
    }
  }

  /** Submits the whole form with one field changed. There is no form if there was no such user. */
  public record SetUser(Optional<Profile> form, Profile.Field field, String value)
      implements Request {
    @Override
    public Reply run(Services services) {
      if (form.isEmpty()) {
        return Reply.NONE;
      }
      services.users().save(form.get().with(field, value));
      return Reply.OK;
    }

    @Override
    public Optional<Intent> intent() {
      return form.map(user -> Intent.write(new Subject.Field(user.id(), field), value));
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return form.map(user -> Holdings.submitted(user.with(field, value).toRow(), log))
          .orElse(List.of());
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().write(settings.strategy()).lines();
    }

    @Override
    public Optional<Strategy> strategy(Settings settings) {
      return Optional.of(settings.strategy());
    }

    @Override
    public boolean writes() {
      return true;
    }
  }
}
