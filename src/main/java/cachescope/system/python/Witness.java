package cachescope.system.python;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds what decided a rule. While a rule runs, each True or False carries the comparison that made
 * it, through variables, lists, {@code not}, {@code all} and {@code any}. A literal that is
 * returned takes the reason of the test that led to it.
 */
final class Witness {
  static final int MOST_OBSERVATIONS = 6;

  /** Texts and their values, and how many changes in place the run had made by then. */
  record Reason(List<String> texts, List<PyObject> values, long changes) {}

  private @Nullable Reason verdict;
  private long changesAtEnd;

  /** The operands of an instruction, and the comprehension variables that they may mention. */
  Reason observe(List<PyObject> operands, Instruction instruction, Activation call, Meter meter) {
    Instruction.Operands written = requireNonNull(instruction.operands());
    List<String> texts = new ArrayList<>(written.texts());
    List<PyObject> values = new ArrayList<>(operands);
    for (int slot : written.loopSlots()) {
      PyObject value = call.variables[slot];
      if (value != null) {
        texts.add(call.code.slots().get(slot).name());
        values.add(value);
      }
    }
    return new Reason(texts, values, meter.changes());
  }

  /** The reason that a value carries, or else the value itself as the instruction's operand. */
  Reason reasonFor(PyObject value, Instruction instruction, Activation call, Meter meter) {
    Reason carried = value.reason();
    return carried != null ? carried : observe(List.of(value), instruction, call, meter);
  }

  /** The value that a def returns, with its reason if it can carry one. */
  PyObject returned(PyObject value, Instruction instruction, Activation call, Meter meter) {
    Instruction.Operands written = instruction.operands();
    boolean literal = written == null || written.texts().get(0).isEmpty();
    verdict = literal ? call.lastTest : reasonFor(value, instruction, call, meter);
    changesAtEnd = meter.changes();
    return value instanceof PyBool ? new PyBool(value.truthy(), verdict) : value;
  }

  Judgement judgement(PyObject result, Activation rule) {
    Preview preview = new Preview();
    Map<String, Datum> seen = new LinkedHashMap<>();
    Reason reason = verdict;
    for (int i = 0; reason != null && i < reason.texts().size(); i++) {
      PyObject value = reason.values().get(i);
      // A list that may have changed since would be shown with items that it did not have then.
      boolean current = reason.changes() == changesAtEnd || value.isScalar();
      if (current && !reason.texts().get(i).isEmpty()) {
        seen.putIfAbsent(reason.texts().get(i), preview.of(value));
      }
    }
    for (Variable variable : rule.shownVariables(preview)) {
      if (!variable.parameter()) {
        seen.putIfAbsent(variable.name(), variable.value());
      }
    }
    return new Judgement(
        result.truthy(),
        seen.entrySet().stream()
            .limit(MOST_OBSERVATIONS)
            .map(entry -> new Observation(entry.getKey(), entry.getValue()))
            .toList());
  }
}
