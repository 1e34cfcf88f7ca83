package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The methods of lists and dicts that the language has. */
enum Method {
  APPEND("item", 1, 1),
  COUNT("item", 1, 1),
  GET("key, default", 1, 2),
  KEYS("", 0, 0),
  VALUES("", 0, 0),
  ITEMS("", 0, 0);

  /** An instruction names one by its index here. */
  static final List<Method> TABLE = List.of(values());

  @SuppressWarnings("ImmutableEnumChecker") // a record of strings and numbers
  private final Signature signature;

  Method(String parameters, int fewest, int most) {
    signature = new Signature(name().toLowerCase(Locale.ROOT), parameters, fewest, most);
  }

  static Optional<Method> named(String word) {
    return Stream.of(values()).filter(method -> method.word().equals(word)).findFirst();
  }

  String word() {
    return signature.name();
  }

  Signature signature() {
    return signature;
  }

  /** Python looks a method up before it evaluates the arguments. */
  void checkOwner(PyObject owner) {
    boolean has =
        switch (this) {
          case APPEND -> owner instanceof PyList;
          case COUNT ->
              owner instanceof PySequence || owner instanceof PyStr || owner instanceof PyRange;
          case GET, KEYS, VALUES, ITEMS -> owner instanceof PyDict;
        };
    if (!has) {
      String hint =
          owner instanceof PyView ? " " + tr("Put list(…) around it.") : owner.hint(owner);
      throw new PythonFault(tr("{0} has no method {1}.", owner.typeName(), word()) + hint);
    }
  }

  PyObject call(PyObject owner, List<PyObject> arguments, Meter meter) {
    return switch (this) {
      case APPEND -> {
        meter.noteChange();
        ((PyList) owner).add(arguments.get(0));
        yield PyNone.NONE;
      }
      case COUNT -> PyInt.of(count(owner, arguments.get(0), meter));
      case GET -> {
        PyObject value = ((PyDict) owner).get(arguments.get(0), meter);
        yield value != null ? value : arguments.size() == 2 ? arguments.get(1) : PyNone.NONE;
      }
      case KEYS -> new PyView((PyDict) owner, PyView.Part.KEYS);
      case VALUES -> new PyView((PyDict) owner, PyView.Part.VALUES);
      case ITEMS -> new PyView((PyDict) owner, PyView.Part.ITEMS);
    };
  }

  private static long count(PyObject owner, PyObject wanted, Meter meter) {
    if (owner instanceof PyStr text) {
      return text.count(wanted, meter);
    }
    if (owner instanceof PyRange) {
      return owner.contains(wanted, meter) ? 1 : 0;
    }
    return owner.toList(meter).stream().filter(item -> item.equalTo(wanted, meter)).count();
  }
}
