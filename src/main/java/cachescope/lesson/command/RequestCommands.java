package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;

import cachescope.sim.request.AuthRequests;
import cachescope.sim.request.FriendRequests;
import cachescope.sim.request.FriendRequests.Relation;
import cachescope.sim.request.UserRequests;
import cachescope.system.model.Profile;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The commands that send a request. */
final class RequestCommands {
  private static final List<Spec> SERVICES =
      List.of(
          spec(
              "get-user ID",
              msg("Replies with the name, or none. The cache key is user:ID."),
              RequestCommands::getUser),
          spec(
              "set-user ID name|city VALUE",
              msg(
                  "Submits the whole profile with one field changed, as an edit form does. Replies"
                      + " ok, or none if there is no such user."),
              RequestCommands::setUser),
          spec(
              "register USERNAME PASSWORD",
              msg("Makes a user with the next id. Replies ok, or denied if the username is taken."),
              RequestCommands::register),
          spec(
              "login USERNAME PASSWORD",
              msg(
                  "Logs in from that user's browser, which keeps the cookie. Replies ok or"
                      + " denied."),
              RequestCommands::login),
          spec(
              "whoami BROWSER",
              msg("Sends the browser's cookie. Replies with the username, or denied."),
              RequestCommands::whoAmI),
          spec(
              "logout BROWSER",
              msg("Ends the session in the browser's cookie. Replies ok or denied."),
              RequestCommands::logout),
          spec("follow ID ID", msg("The first user follows the second."), it -> follow(it, true)),
          spec(
              "unfollow ID ID",
              msg("The first user stops following the second."),
              it -> follow(it, false)),
          spec(
              "followers ID",
              msg("Replies with the ids of those who follow the user, ascending, or none."),
              it -> list(it, Relation.FOLLOWERS)),
          spec(
              "following ID",
              msg("Replies with the ids of those whom the user follows."),
              it -> list(it, Relation.FOLLOWING)),
          spec(
              "befriend ID ID",
              msg("Makes the two users friends of each other."),
              it -> befriend(it, true)),
          spec("unfriend ID ID", msg("Ends their friendship."), it -> befriend(it, false)),
          spec(
              "friends ID",
              msg("Replies with the ids of the user's friends."),
              it -> list(it, Relation.FRIENDS)));

  static final List<Spec> SPECS =
      Stream.of(SERVICES, StorageCommands.REQUESTS, CacheCommands.SPECS)
          .flatMap(List::stream)
          .toList();

  private RequestCommands() {}

  private static Spec spec(String usage, String help, Function<Arguments, Command> parser) {
    return new Spec(Spec.Group.REQUEST, usage, help, parser);
  }

  private static Issue getUser(Arguments arguments) {
    long id = arguments.id();
    return new Issue("get-user " + id, at -> new UserRequests.GetUser(id));
  }

  private static Issue setUser(Arguments arguments) {
    long id = arguments.id();
    Profile.Field field = arguments.choice(msg("field"), Profile.Field.values());
    String value =
        field == Profile.Field.NAME
            ? arguments.name(msg("the name"))
            : arguments.text(msg("the city"));
    return new Issue(
        "set-user " + id + " " + Words.line(field.word(), value),
        at -> new UserRequests.SetUser(at.profile(id), field, value));
  }

  private static Issue register(Arguments arguments) {
    String username = arguments.name(msg("the username"));
    String password = arguments.password();
    return new Issue(
        Words.line("register", username, password),
        at -> new AuthRequests.Register(username, password, at.freshEntropy()));
  }

  private static Issue login(Arguments arguments) {
    String username = arguments.name(msg("the username"));
    String password = arguments.password();
    return new Issue(
        Words.line("login", username, password),
        at -> new AuthRequests.Login(username, password, at.freshEntropy()));
  }

  private static Issue whoAmI(Arguments arguments) {
    String browser = arguments.name(msg("the browser"));
    return new Issue(
        Words.line("whoami", browser), at -> new AuthRequests.WhoAmI(browser, at.cookie(browser)));
  }

  private static Issue logout(Arguments arguments) {
    String browser = arguments.name(msg("the browser"));
    return new Issue(
        Words.line("logout", browser), at -> new AuthRequests.Logout(browser, at.cookie(browser)));
  }

  private static Issue follow(Arguments arguments, boolean add) {
    long from = arguments.id();
    long to = arguments.id();
    return new Issue(
        (add ? "follow " : "unfollow ") + from + " " + to,
        at -> new FriendRequests.Follow(from, to, add));
  }

  private static Issue befriend(Arguments arguments, boolean add) {
    long a = arguments.id();
    long b = arguments.id();
    return new Issue(
        (add ? "befriend " : "unfriend ") + a + " " + b,
        at -> new FriendRequests.Befriend(a, b, add));
  }

  private static Issue list(Arguments arguments, Relation relation) {
    long id = arguments.id();
    return new Issue(relation.word() + " " + id, at -> new FriendRequests.ListIds(relation, id));
  }
}
