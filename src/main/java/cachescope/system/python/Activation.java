package cachescope.system.python;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call of a def that has not yet returned. */
final class Activation {
  final Definition definition;
  final Code code;

  /** By slot. An unbound variable is null. */
  final @Nullable PyObject[] variables;

  /** How high the stack of values was when the call began. */
  final int base;

  /** The instruction to run next. */
  int next;

  int line;

  /** In a rule, what the latest {@code if} or {@code while} of this call looked at. */
  Witness.@Nullable Reason lastTest;

  Activation(Definition definition, int base) {
    this.definition = definition;
    this.base = base;
    code = definition.code();
    variables = new PyObject[code.slots().size()];
  }

  Site site() {
    return new Site(definition.name(), line);
  }

  /** The bound variables, in written order. Of two with one name, a comprehension's is shown. */
  List<Variable> shownVariables(Preview preview) {
    Map<String, Integer> slots = new HashMap<>();
    for (int slot = 0; slot < variables.length; slot++) {
      if (variables[slot] != null) {
        slots.put(code.slots().get(slot).name(), slot);
      }
    }
    return slots.values().stream()
        .sorted(Comparator.comparingInt(slot -> code.slots().get(slot).start()))
        .map(
            slot ->
                new Variable(
                    code.slots().get(slot).name(),
                    preview.of(requireNonNull(variables[slot])),
                    slot < definition.parameters().size()))
        .toList();
  }
}
