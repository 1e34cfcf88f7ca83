package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer. */
sealed class PyInt extends PyObject permits PyBool {
  private static final BigInteger TOO_LARGE = BigInteger.TEN.pow(PythonLimits.DIGITS);

  private final BigInteger value;

  PyInt(BigInteger value) {
    this.value = value;
  }

  static PyInt of(long value) {
    return new PyInt(BigInteger.valueOf(value));
  }

  static PyInt of(BigInteger value) {
    if (value.bitLength() >= Long.SIZE && value.abs().compareTo(TOO_LARGE) >= 0) {
      throw tooLarge();
    }
    return new PyInt(value);
  }

  /** As Python's {@code int()} reads a string, or null. Digits of any script count. */
  static @Nullable PyInt parse(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    boolean negative = text.startsWith("-", start);
    if (negative || text.startsWith("+", start)) {
      start++;
    }
    StringBuilder digits = new StringBuilder();
    boolean afterDigit = false;
    for (int at = start; at < end; at += Character.charCount(text.codePointAt(at))) {
      int c = text.codePointAt(at);
      if (!Character.isDigit(c) && !(c == '_' && afterDigit)) {
        return null;
      }
      afterDigit = c != '_';
      if (afterDigit) {
        digits.append(Character.digit(c, 10));
      }
    }
    if (!afterDigit) {
      return null;
    }
    if (digits.length() > PythonLimits.DIGITS) {
      throw tooLarge();
    }
    return new PyInt(new BigInteger((negative ? "-" : "") + digits));
  }

  private static boolean isSpace(char c) {
    return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
  }

  private static PythonFault tooLarge() {
    return PythonFault.pastLimit(tr("a number can have at most {0} digits.", PythonLimits.DIGITS));
  }

  final BigInteger value() {
    return value;
  }

  @Override
  String typeName() {
    return "int";
  }

  @Override
  void repr(Printer out) {
    out.appendFormatted(new Datum.Int(value).repr());
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.integer(value);
  }

  @Override
  Datum toDatum(Border border) {
    // A decimal digit holds a little over three bits.
    border.count(value.bitLength() / 3);
    return new Datum.Int(value);
  }

  @Override
  final boolean isScalar() {
    return true;
  }

  @Override
  final boolean truthy() {
    return value.signum() != 0;
  }

  @Override
  final boolean equalTo(PyObject other, Meter meter) {
    return other instanceof PyInt number && value.equals(number.value);
  }

  @Override
  final int order(PyObject other, Meter meter) {
    return other instanceof PyInt number
        ? value.compareTo(number.value)
        : super.order(other, meter);
  }

  @Override
  final void key(StringBuilder out, Meter meter) {
    meter.charge(value.bitLength() / 8);
    out.append('i').append(new Datum.Int(value).repr()).append(' ');
  }

  @Override
  final BigInteger integer() {
    return value;
  }
}
