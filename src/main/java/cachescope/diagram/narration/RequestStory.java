package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.lesson.command.Words;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Fault;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.system.python.Datum;
import cachescope.system.service.CacheKeys;
import java.util.List;
import java.util.Optional;

/** The caption of a request's step: its call, its wait or its fault, and how it ends. */
final class RequestStory {
  private static final int LONGEST_LINE = 44;
  private static final int LONGEST_CALL = 48;

  private final Moment moment;
  private final State state;
  private final Past past;
  private final RouteStory route;

  RequestStory(Moment moment, State state, Past past) {
    this.moment = moment;
    this.state = state;
    this.past = past;
    route = new RouteStory(moment, state);
  }

  Caption operated(Event.Operated done) {
    Operation operation = done.call().operation();
    if (done.result() instanceof Result.Rejected rejected) {
      return Caption.bad(
              tr(
                  "{0} tries to {1}, and ends with an error: {2}",
                  Shown.name(done.actor().name()), deed(done), rejected.reason()))
          .then(rolledBack());
    }
    Caption deed =
        operation.match(
            onCache -> onCache(done, onCache),
            onDatabase ->
                route.placed(
                    onDatabase.visit(new DatabaseStory(done, moment, state, past)), operation),
            send -> sent(done.actor(), send));
    boolean settles =
        operation.kind() == Operation.Kind.DB_COMMIT
            || operation.kind() == Operation.Kind.DB_ROLLBACK;
    return deed.then(Narrator.evictions(moment))
        .then(done.reply().map(reply -> reply(done.actor(), reply)).orElse(Caption.plain("")))
        .then(Caption.warning(done.actor().own() && !settles ? rolledBack() : ""));
  }

  private Caption onCache(Event.Operated done, Operation.OnCache operation) {
    CacheStory story = new CacheStory(done, moment, state, past);
    if (!done.call().address().isRouted()) {
      return story.tell(operation);
    }
    return route.placed(
        route
            .cutOff(done)
            .or(() -> done.actor().own() ? Optional.empty() : route.staleFill(done))
            .orElseGet(() -> story.tell(operation)),
        operation);
  }

  private Caption sent(Actor sender, Operation.Send send) {
    Card card = card(send.name(sender.name())).orElseThrow();
    String name = card.actor().name();
    String call = Phrases.cut(send.call().toString(), LONGEST_CALL);
    Caption sends =
        Caption.plain(
            card.actor()
                .server()
                .map(server -> tr("{0} sends {1} to {2}.", Shown.name(sender.name()), call, server))
                .orElse(tr("{0} sends {1}.", Shown.name(sender.name()), call)));
    return card.reply()
        .map(
            reply ->
                sends.then(
                    reply
                        .fault()
                        .map(fault -> fault(name, fault))
                        .orElse(
                            Caption.plain(tr("That request, {0}, ends with no operation.", name)))))
        .orElse(
            sends.then(tr("It is now the request {0}, which may run at any later time.", name)));
  }

  Caption answered(Event.Answered answered) {
    Actor actor = answered.actor();
    Caption reply = reply(actor, answered.reply());
    if (actor.own()) {
      return answered.reply().fault().isPresent()
          ? reply
          : Caption.plain(tr("{0}'s code returns with no operation.", Shown.name(actor.name())))
              .then(reply);
    }
    String why =
        actor
            .browser()
            .map(
                browser ->
                    tr(
                        "{0}'s browser has no cookie to send, so {1} needs neither store.",
                        brief(browser), Shown.name(actor.name())))
            .orElse(
                answered.reply().equals(Reply.NONE)
                    ? tr(
                        "There is no such user to edit, so {0} needs neither store.",
                        Shown.name(actor.name()))
                    : tr(
                        "Nobody can follow or befriend themselves, so {0} needs neither store.",
                        Shown.name(actor.name())));
    return Caption.warning(why).then(reply);
  }

  Caption blocked(Event.Blocked blocked) {
    String name = blocked.actor().name();
    Caption waits =
        Caption.warning(
            tr(
                "{0} cannot {1} yet: it waits for {2}.",
                Shown.name(name), deed(blocked), Phrases.waiting(blocked.waitingFor())));
    List<String> circle = Wait.deadlock(name, it -> card(it).flatMap(Card::waitingFor));
    if (!circle.isEmpty()) {
      // A request that has yet to try its call is not waiting, though it would have to.
      return circle.stream().skip(1).allMatch(past::wasBlocked)
          ? waits.then(
              Caption.bad(
                  tr(
                      "{0} wait for each other: this is a deadlock. The database has to abort one"
                          + " of them.",
                      Phrases.listed(circle.stream().map(Shown::name).toList()))))
          : waits;
    }
    boolean stuck =
        state.cards().stream()
            .filter(Card::running)
            .allMatch(
                card ->
                    card.waitingFor()
                        .filter(wait -> wait.resource() != Wait.Resource.LEASE)
                        .isPresent());
    return stuck ? waits.then(Caption.bad(tr("No request can move: this is a deadlock."))) : waits;
  }

  Caption failed(Event.Failed failed) {
    return route.cutOff(failed).orElseGet(() -> faulted(failed));
  }

  private Caption faulted(Event.Failed failed) {
    String name = Shown.name(failed.actor().name());
    Operation operation = failed.call().operation();
    Caption caption =
        Caption.bad(
            switch (failed.fault()) {
              case FAIL ->
                  tr("{0} tries to {1} and fails, so it ends with an error.", name, deed(failed));
              case TIMEOUT ->
                  tr(
                      "{0} gets to {1}, but the answer is lost, so it ends with an error.",
                      name, deed(failed));
              case ABORT ->
                  tr(
                      "The database ends the deadlock by aborting {0}. Its writes are undone, its"
                          + " row locks are free, and it ends with an error.",
                      name);
              case CRASH -> tr("{0} crashes before it can {1}.", name, deed(failed));
            });
    if (failed.fault() != Fault.ABORT && !rolledBack().isEmpty()) {
      caption = caption.then(rolledBack());
    } else if (failed.fault() != Fault.ABORT
        && operation instanceof Operation.Update
        && failed.call().site() > 0
        && failed.actor().strategy().isEmpty()) {
      caption = caption.then(tr("Nothing undoes the row that it has already written."));
    }
    return caption.then(
        state.divergences().keySet().stream()
            .filter(key -> state.isStale(key) && concerns(failed, key))
            .findFirst()
            .map(key -> Narrator.disagreement(key, state))
            .orElse(""));
  }

  private String rolledBack() {
    return !moment.changes(Change.Settled.class).isEmpty()
            && moment.changes(Change.InTable.class).isEmpty()
        ? tr("The database rolls its transaction back.")
        : "";
  }

  private static Caption reply(Actor actor, Reply reply) {
    if (reply.fault().isPresent()) {
      return fault(Shown.name(actor.name()), reply.fault().get());
    }
    if (reply.cookie().isPresent()) {
      return Caption.good(tr("The key goes to the browser as a cookie."));
    }
    if (actor.own() ? reply.value().equals(Datum.NONE) : reply.equals(Reply.OK) && actor.writes()) {
      return Caption.plain("");
    }
    String sentence = tr("The reply is “{0}”.", brief(Shown.reply(reply)));
    return reply.equals(Reply.DENIED) ? Caption.warning(sentence) : Caption.plain(sentence);
  }

  private static Caption fault(String name, CodeFault fault) {
    return Caption.bad(
        tr(
            "{0}'s code fails on line {1}, “{2}”: {3}",
            name,
            String.valueOf(fault.location().line()),
            Phrases.cut(fault.location().text(), LONGEST_LINE),
            fault.message()));
  }

  private Optional<Card> card(String name) {
    return state.cards().stream().filter(card -> card.actor().name().equals(name)).findFirst();
  }

  private static String deed(Event.OfCall step) {
    return Wording.of(step.call().operation()).deed();
  }

  /** Whether a key is the one that a request is about. */
  private boolean concerns(Event.Failed failed, String key) {
    Actor actor = failed.actor();
    if (actor.own()) {
      return requireNonNull(state.divergences().get(key)).writer().equals(actor.name())
          || (failed.call().operation() instanceof Operation.OnCache onCache
              && onCache.key().equals(key));
    }
    List<String> words = Words.split(actor.title());
    return key.startsWith(CacheKeys.SESSION)
        ? actor.browser().isPresent()
        : key.equals(CacheKeys.USER + words.get(1)) || words.contains(key);
  }
}
