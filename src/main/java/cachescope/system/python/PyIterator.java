package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A loop's place in what it goes through. It lives on the stack, and code never holds one. */
abstract sealed class PyIterator extends PyObject {
  private final PyObject source;
  int position;

  PyIterator(PyObject source) {
    this.source = source;
  }

  /** The next item, or null at the end. */
  abstract @Nullable PyObject next();

  @Override
  final String typeName() {
    return "iterator";
  }

  @Override
  final void repr(Printer out) {
    out.append(typeName());
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.number('>', position);
    snapshot.value(source);
  }

  /** Goes by index, so it meets the items that are appended meanwhile. */
  static final class OverSequence extends PyIterator {
    private final PySequence sequence;

    OverSequence(PySequence sequence) {
      super(sequence);
      this.sequence = sequence;
    }

    @Override
    @Nullable PyObject next() {
      return position < sequence.items.size() ? sequence.items.get(position++) : null;
    }
  }

  /** Goes by code point. */
  static final class OverText extends PyIterator {
    private final String text;

    OverText(PyStr text) {
      super(text);
      this.text = text.value();
    }

    @Override
    @Nullable PyObject next() {
      if (position == text.length()) {
        return null;
      }
      String character = Character.toString(text.codePointAt(position));
      position += character.length();
      return new PyStr(character);
    }
  }

  /** Counts. The limit on instructions keeps the position within an int. */
  static final class OverRange extends PyIterator {
    private final PyRange range;

    OverRange(PyRange range) {
      super(range);
      this.range = range;
    }

    @Override
    @Nullable PyObject next() {
      return range.at(BigInteger.valueOf(position++));
    }
  }

  /** Faults if the dict gains a key meanwhile. */
  static final class OverDict extends PyIterator {
    private final PyView view;
    private final long size;

    OverDict(PyView view) {
      super(view);
      this.view = view;
      size = view.length();
    }

    @Override
    @Nullable PyObject next() {
      if (view.length() != size) {
        throw new PythonFault(
            tr("the dict gained a key during the loop over it. Loop over list(…) of it."));
      }
      return position < size ? view.at(position++) : null;
    }

    @Override
    void describe(Snapshot snapshot) {
      snapshot.number('d', size);
      super.describe(snapshot);
    }
  }
}
