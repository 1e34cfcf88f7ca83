package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each variable of a def a slot. A comprehension's own variables hide the def's. */
final class Scope {
  private final Source source;
  private final List<Code.Slot> slots = new ArrayList<>();

  /** Innermost first. */
  private final Deque<Map<String, Integer>> levels = new ArrayDeque<>();

  Scope(Def def, Source source) {
    this.source = source;
    levels.push(new LinkedHashMap<>());
    for (Token parameter : def.parameters()) {
      if (slotOf(parameter.text()) >= 0) {
        throw source.refusal(
            parameter.start(),
            tr("two parameters are named {0}. Rename one.", Choices.quote(parameter.text())));
      }
      declare(parameter.text(), parameter.start());
    }
    def.assigned().forEach(name -> declare(name.name(), name.start()));
  }

  void enter(Expr.Comprehension comprehension) {
    levels.push(new LinkedHashMap<>());
    comprehension.clauses().stream()
        .flatMap(clause -> clause.target().names())
        .forEach(name -> declare(name.name(), name.start()));
  }

  /** Ends a comprehension, and gives the slots that it had. */
  Collection<Integer> leave() {
    return levels.pop().values();
  }

  /** The slot of a variable, or -1 if there is none of that name. */
  int slotOf(String name) {
    for (Map<String, Integer> level : levels) {
      Integer slot = level.get(name);
      if (slot != null) {
        return slot;
      }
    }
    return -1;
  }

  List<String> names() {
    return levels.stream().flatMap(level -> level.keySet().stream()).toList();
  }

  /** The slots of the innermost comprehension, if there is one. */
  List<Integer> loopSlots() {
    return levels.size() == 1
        ? List.of()
        : levels.element().values().stream().limit(Witness.MOST_OBSERVATIONS).toList();
  }

  List<Code.Slot> slots() {
    return List.copyOf(slots);
  }

  private void declare(String name, int start) {
    if (levels.element().putIfAbsent(name, slots.size()) == null) {
      slots.add(new Code.Slot(name, start));
    }
    if (slots.size() > PythonLimits.VARIABLES) {
      throw source.refusal(
          start, tr("a def can have at most {0} variables. Split it.", PythonLimits.VARIABLES));
    }
  }
}
