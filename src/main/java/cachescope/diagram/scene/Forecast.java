package cachescope.diagram.scene;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Phrases;
import cachescope.lesson.command.Durations;
import cachescope.lesson.command.Words;
import cachescope.system.python.Invocation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the next command will do, in a sentence that does not give its outcome away. */
final class Forecast {
  private static final Pattern ON_SERVER = Pattern.compile("(?i)on\\h+([^\\h:：]+)\\h*[:：]\\h*(.+)");
  private static final Pattern NAMED = Pattern.compile("(?i)(start|crowd)\\h");

  /** The first that fits is used. */
  private static final List<Form> FORMS =
      List.of(
          new Form(
              "play shortest",
              msg("Next: the shortest schedule that goes wrong, one operation at a time.")),
          new Form("check", msg("Next: every schedule of these requests is checked.")),
          new Form("play", msg("Next: one of those schedules, one operation at a time.")),
          new Form("step *", msg("Next: each request in turn makes one operation.")),
          new Form(
              "every",
              msg("Next: one request is made again and again while the simulated clock runs.")),
          new Form("step _", msg("Next: {0} makes one operation.")),
          new Form("finish *", msg("Next: each request in turn runs to its end.")),
          new Form("finish _", msg("Next: {0} runs to its end.")),
          new Form("run _ until _", msg("Next: {0} runs, and stops just before {1}.")),
          new Form("fail _", msg("Next: the next operation of {0} fails.")),
          new Form("timeout _", msg("Next: the next operation of {0} times out.")),
          new Form("abort _", msg("Next: the database aborts {0}.")),
          new Form("crash _", msg("Next: {0} crashes.")),
          new Form("get-user _", msg("Next: a request reads user {0}.")),
          new Form("set-user _ name _", msg("Next: user {0} takes the name {1}.")),
          new Form("set-user _ city _", msg("Next: user {0} moves to {1}.")),
          new Form("register _", msg("Next: {0} registers.")),
          new Form("login _", msg("Next: {0} tries to log in.")),
          new Form("whoami _", msg("Next: {0}'s browser asks who is logged in.")),
          new Form("logout _", msg("Next: {0} logs out.")),
          new Form("follow _ _", msg("Next: user {0} follows user {1}.")),
          new Form("unfollow _ _", msg("Next: user {0} stops following user {1}.")),
          new Form("followers _", msg("Next: a request asks who follows user {0}.")),
          new Form("following _", msg("Next: a request asks whom user {0} follows.")),
          new Form("befriend _ _", msg("Next: user {0} befriends user {1}.")),
          new Form("unfriend _ _", msg("Next: user {0} unfriends user {1}.")),
          new Form("friends _", msg("Next: a request asks for the friends of user {0}.")),
          new Form("profile _", msg("Next: a request reads the avatar of user {0}.")),
          new Form("set-profile _", msg("Next: user {0} changes a preference.")),
          new Form("post _ _", msg("Next: user {0} posts “{1}”.")),
          new Form("feed _", msg("Next: a request reads the feed of user {0}.")),
          new Form("wide insert _", msg("Next: a cell goes into the wide row {0}.")),
          new Form("wide query _", msg("Next: a request reads from the wide row {0}.")),
          new Form("sql", msg("Next: the database runs a query.")),
          new Form("cache set _ _", msg("Next: the cache is given {1} under the key {0}.")),
          new Form("cache get _", msg("Next: the cache is asked for the key {0}.")),
          new Form("cache delete _", msg("Next: the key {0} is deleted from the cache.")),
          new Form("restart cache", msg("Next: the cache restarts.")),
          new Form("evict _", msg("Next: the cache evicts {0}.")),
          new Form("expire _", msg("Next: {0} expires.")),
          new Form("flush", msg("Next: the cache makes its oldest queued write.")),
          new Form("cookie copy _ _", msg("Next: {1} copies {0}'s cookie.")),
          new Form("cookie set _", msg("Next: {0} makes up a cookie.")),
          new Form("cookie clear _", msg("Next: {0}'s cookie is cleared.")),
          new Form("advance", msg("Next: the sequence goes on, a request at a time.")),
          new Form("skip", msg("Next: the sequence skips ahead.")),
          new Form("ask _", msg("Next: a request is for {0}.")),
          new Form(
              "curves",
              msg("Next: the whole sequence runs at each capacity, and the misses are charted.")),
          new Form("ring key _", msg("Next: the key {0} finds its shard.")),
          new Form("ring keys 1", msg("Next: one more key arrives.")),
          new Form("ring keys _", msg("Next: {0} keys arrive.")),
          new Form("ring clear", msg("Next: every key is removed.")),
          new Form("ring add _", msg("Next: shard {0} joins.")),
          new Form("ring add", msg("Next: a shard joins.")),
          new Form("ring remove _", msg("Next: shard {0} leaves.")),
          new Form("ring shards _", msg("Next: the number of shards becomes {0}.")),
          new Form("ring points _", msg("Next: the number of virtual nodes a shard becomes {0}.")),
          new Form("ring scheme", msg("Next: another scheme places the keys.")),
          new Form("ring compare none", msg("Next: the second scheme is put away.")),
          new Form("ring compare", msg("Next: a second scheme places the same keys.")),
          new Form("estimate _ none", msg("Next: one figure is taken out of the estimate.")),
          new Form("estimate users _", msg("Next: suppose {0} daily users.")),
          new Form(
              "estimate writes _",
              msg("Next: suppose that the writes per user and day come to {0}.")),
          new Form(
              "estimate reads _",
              msg("Next: suppose that the reads per user and day come to {0}.")),
          new Form("estimate peak _", msg("Next: suppose a peak factor of {0}.")),
          new Form("estimate hits _", msg("Next: suppose a hit ratio of {0}.")),
          new Form("add shard _", msg("Next: shard {0} joins.")),
          new Form("add cache _", msg("Next: the cache node {0} joins.")),
          new Form("add replica _ of _", msg("Next: {1} gets a replica, {0}.")),
          new Form("remove shard _", msg("Next: shard {0} leaves.")),
          new Form("remove cache _", msg("Next: the cache node {0} leaves.")),
          new Form("remove replica _", msg("Next: the replica {0} is taken away.")),
          new Form("split _ _", msg("Next: the table {0} gets a database of its own, {1}.")),
          new Form("move", msg("Next: rows move towards their new shard.")),
          new Form("deliver", msg("Next: writes from the log reach a replica.")),
          new Form("kill _", msg("Next: {0} stops answering.")),
          new Form("revive _", msg("Next: {0} comes back.")),
          new Form("failover _", msg("Next: a replica takes over from {0}.")));

  /** How a command begins, with {@code _} for each word that fills a slot of the sentence. */
  private record Form(List<String> start, String sentence) {
    Form(String start, String sentence) {
      this(List.of(start.split(" ")), sentence);
    }

    boolean fits(List<String> words) {
      return words.size() >= start.size()
          && IntStream.range(0, start.size())
              .allMatch(
                  i -> start.get(i).equals("_") || start.get(i).equalsIgnoreCase(words.get(i)));
    }

    String say(List<String> words) {
      return tr(
          sentence,
          IntStream.range(0, start.size())
              .filter(i -> start.get(i).equals("_"))
              .mapToObj(i -> Phrases.brief(words.get(i)))
              .toArray());
    }
  }

  private Forecast() {}

  /** Empty for a command that has no sentence. */
  static Optional<String> of(String command) {
    Matcher placed = ON_SERVER.matcher(command);
    if (placed.matches()) {
      return Optional.of(
          tr(
              "Next: the server {0} runs {1}.",
              Phrases.brief(placed.group(1)), Phrases.brief(placed.group(2))));
    }
    if (Invocation.looksLike(command)) {
      return Optional.of(tr("Next: a request runs {0}.", Phrases.brief(command)));
    }
    if (NAMED.matcher(command).lookingAt()) {
      return Optional.of(tr("Next: a request starts."));
    }
    List<String> words = Words.split(command);
    if (words.get(0).equalsIgnoreCase("wait")) {
      return Optional.of(
          tr(
              "Next: the simulated clock moves on by {0}.",
              Durations.spoken(Durations.parse(words.get(1)))));
    }
    return FORMS.stream().filter(form -> form.fits(words)).findFirst().map(form -> form.say(words));
  }
}
