package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Scheduler;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.request.Progress;
import cachescope.sim.request.Request;
import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.Reply;
import cachescope.sim.trace.Result;
import cachescope.system.python.Datum;
import cachescope.system.service.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Numbers how far a request has come. Two that will behave alike get one number, however they came
 * there. A sent request is given the next free seat when it is first met.
 */
final class Seats {
  /** A request that has yet to be sent. */
  static final int EMPTY = -1;

  /** One that has ended. Where replies matter, each reply has a number from here down. */
  static final int ENDED = -2;

  private static final int PROGRESS_BYTES = 600;
  private static final int RESULT_BYTES = 40;

  private record Likeness(Request request, Settings settings, Object future) {}

  private record Cause(int progress, Result result) {}

  private final List<String> names;
  private final boolean repliesMatter;
  private final Pool<Progress> progresses = new Pool<>();
  private final Pool<Datum> replies = new Pool<>();

  /** Own code reads no clock, so a result always takes it to the same place. */
  private final Map<Cause, Progress> outcomes = new HashMap<>();

  private Optional<CodeFault> fault = Optional.empty();
  private Optional<CodeFault> pastLimit = Optional.empty();
  private long bytes;

  Seats(List<String> names, boolean repliesMatter) {
    this.names = new ArrayList<>(names);
    this.repliesMatter = repliesMatter;
  }

  /** By seat. It grows as sent requests are met. */
  List<String> names() {
    return names;
  }

  int seatOf(String name) {
    if (!names.contains(name)) {
      names.add(name);
    }
    return names.indexOf(name);
  }

  int number(Progress progress) {
    Reply reply = progress.reply().orElse(null);
    if (reply != null) {
      fault = fault.or(() -> reply.fault().filter(it -> !it.limit()));
      pastLimit = pastLimit.or(() -> reply.fault().filter(CodeFault::limit));
      return ENDED - (repliesMatter ? replies.number(reply.value()) : 0);
    }
    return progresses.number(
        new Likeness(progress.request(), progress.settings(), progress.locals().future()),
        progress);
  }

  Progress get(int number) {
    return progresses.get(number);
  }

  Progress after(int number, Result result, Instant now) {
    Progress before = get(number);
    if (!(before.request() instanceof OwnRequest)) {
      return before.after(result, now);
    }
    return outcomes.computeIfAbsent(
        new Cause(number, result),
        cause -> {
          Progress after = before.after(result, now);
          bytes +=
              PROGRESS_BYTES
                  + RESULT_BYTES * after.log().size()
                  + 4L * (result.toString().length() + after.next().toString().length());
          return after;
        });
  }

  /** What the request with this number has answered. */
  Datum reply(int number) {
    return number >= 0 ? Reply.ERROR.value() : replies.get(ENDED - number);
  }

  /** The first error in any request's own code. */
  Optional<CodeFault> fault() {
    return fault;
  }

  /** The first limit that any has passed, beyond which its schedules are unknown. */
  Optional<CodeFault> pastLimit() {
    return pastLimit;
  }

  /** Notes that the request with this number has sent one too many. */
  void overfull(int number) {
    pastLimit =
        Optional.of(
            at(number, tr("a race may have at most {0} requests.", Scheduler.MOST_RUNNING)));
  }

  /** A limit, at the next call of a request of the lesson's own. */
  CodeFault at(int number, String message) {
    int site = get(number).next().orElseThrow().site();
    return new CodeFault(((OwnRequest) get(number).request()).location(site), site, message, true);
  }

  long bytes() {
    return bytes + (long) progresses.size() * PROGRESS_BYTES;
  }
}
