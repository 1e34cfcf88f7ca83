package cachescope.sim.request;

import cachescope.sim.history.Intent;
import cachescope.sim.history.Subject;
import cachescope.sim.trace.CodeLine;
import cachescope.sim.trace.Held;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.service.Settings;
import cachescope.system.strategy.Strategy;
import java.util.List;
import java.util.Optional;

/** The requests to {@link AuthService}. A browser is named after the user who sits at it. */
public final class AuthRequests {
  private AuthRequests() {}

  /** Makes an account. */
  public record Register(String username, String password, String entropy) implements Request {
    @Override
    public Reply run(Services services) {
      return services.auth().register(username, password) ? Reply.OK : Reply.DENIED;
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing()
          .plain("hash = bcrypt(password)")
          .call("db.write(username, hash)")
          .lines();
    }

    /** The cache may hold that the new id is no user's. */
    @Override
    public boolean touchesCachedRow(Settings settings) {
      return true;
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Trades a password for a cookie. */
  public record Login(String username, String password, String entropy) implements Request {
    @Override
    public Reply run(Services services) {
      return services
          .auth()
          .login(username, password)
          .map(key -> new Reply(Reply.OK.text(), Optional.of(key)))
          .orElse(Reply.DENIED);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing()
          .call("hash = db.read(username)")
          .plain("bcrypt.check(password, hash)")
          .plain("key = random 128 bits")
          .write(settings.loginStrategy())
          .lines();
    }

    @Override
    public Optional<Strategy> strategy(Settings settings) {
      return Optional.of(settings.loginStrategy());
    }

    @Override
    public boolean touchesCachedRow(Settings settings) {
      return settings.sessions() == Settings.SessionHome.BOTH;
    }

    @Override
    public Optional<String> browser() {
      return Optional.of(username);
    }

    @Override
    public boolean writes() {
      return true;
    }
  }

  /** Asks whose session the cookie names. */
  public record WhoAmI(String from, Optional<String> cookie) implements Request {
    @Override
    public Reply run(Services services) {
      return cookie.flatMap(services.auth()::check).map(Reply::of).orElse(Reply.DENIED);
    }

    @Override
    public Optional<Intent> intent() {
      return cookie.map(key -> Intent.read(new Subject.Session(key)));
    }

    @Override
    public List<Held> holds(List<Result> log) {
      return Holdings.latest("row", log);
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing()
          .plain("key = cookie")
          .readByKey(settings.sessionStrategy())
          .plain("deny if no row, or expired")
          .lines();
    }

    @Override
    public Optional<Strategy> strategy(Settings settings) {
      return Optional.of(settings.sessionStrategy());
    }

    @Override
    public Optional<String> browser() {
      return Optional.of(from);
    }
  }

  /**
   * Ends the session that the cookie names. The browser keeps the cookie, which is now worthless.
   */
  public record Logout(String from, Optional<String> cookie) implements Request {
    @Override
    public Reply run(Services services) {
      return cookie.isPresent() && services.auth().logout(cookie.get()) ? Reply.OK : Reply.DENIED;
    }

    @Override
    public Optional<Intent> intent() {
      return cookie.map(key -> Intent.write(new Subject.Session(key), Subject.ABSENT));
    }

    @Override
    public List<CodeLine> code(Settings settings) {
      return new Listing().plain("key = cookie").removal(settings.sessionStrategy()).lines();
    }

    @Override
    public Optional<Strategy> strategy(Settings settings) {
      return Optional.of(settings.sessionStrategy());
    }

    @Override
    public Optional<String> browser() {
      return Optional.of(from);
    }

    @Override
    public boolean writes() {
      return true;
    }
  }
}
