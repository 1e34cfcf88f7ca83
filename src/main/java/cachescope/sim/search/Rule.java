package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.World;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Held;
import cachescope.system.python.Datum;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Judgement;
import cachescope.system.python.Program;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A def that must be true when a race is over. It keeps the defs that there were when it was named,
 * so no later code can replace it or what it calls.
 */
public record Rule(Program program, Invocation call) implements Criterion {
  public Rule {
    OwnRequest.check(program, call);
  }

  @Override
  public String word() {
    return call.toString();
  }

  /** Its docstring on one line, or else its call. */
  @Override
  public String title() {
    return docstring().orElse(word());
  }

  public Optional<String> docstring() {
    return program
        .definition(call.function())
        .flatMap(Definition::docstring)
        .map(it -> it.replaceAll("\\s+", " "));
  }

  @Override
  public String predicate(boolean one) {
    return one ? tr("breaks {0}", word()) : tr("break {0}", word());
  }

  @Override
  public String goal() {
    return tr("Break the rule: {0}", title());
  }

  @Override
  public String subjects() {
    return tr("It reads neither their replies nor any key or table that they use.");
  }

  @Override
  public <R> R match(Function<Property, R> builtIn, Function<Rule, R> own) {
    return own.apply(this);
  }

  /** Whether none of its code changes a store or sends a request. */
  public boolean onlyReads() {
    return OwnRequest.onlyReads(program, call.function());
  }

  public boolean readsReplies() {
    return program.reachedFrom(call.function()).stream().anyMatch(Definition::readsReplies);
  }

  /**
   * Judges the stores as they are.
   *
   * @param read is told all that the rule looks at
   */
  Ruling judge(World world, Supplier<Datum> replies, Footprint read) {
    OwnRequest code = new OwnRequest(program, call, world.catalogue(), "", 0);
    Judgement judgement =
        code.judge(
            (next, locals) -> {
              Call look = next.get();
              read.add(look.operation());
              return world.inspect(look.operation(), look.address());
            },
            () -> {
              read.addReplies();
              return replies.get();
            });
    return new Ruling(
        this,
        judgement.kept(),
        judgement.observations().stream()
            .map(it -> new Held(it.expression(), it.value().repr()))
            .toList());
  }
}
