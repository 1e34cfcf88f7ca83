package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code range} gives. Its numbers are worked out as they are needed. */
final class PyRange extends PyObject {
  private final BigInteger start;
  private final BigInteger stop;
  private final BigInteger step;
  private final BigInteger count;

  PyRange(BigInteger start, BigInteger stop, BigInteger step) {
    if (step.signum() == 0) {
      throw new PythonFault(tr("the step of a range cannot be 0."));
    }
    this.start = start;
    this.stop = stop;
    this.step = step;
    count = Operator.floorDivide(start.subtract(stop), step).negate().max(BigInteger.ZERO);
  }

  /** The number at an index from 0, or null past the end. */
  @Nullable PyInt at(BigInteger index) {
    return index.compareTo(count) < 0 ? new PyInt(start.add(step.multiply(index))) : null;
  }

  /** Ranges are equal if their numbers are, so what makes no difference to those is left out. */
  private List<BigInteger> essence() {
    return List.of(count, start, step).subList(0, 1 + count.min(BigInteger.TWO).intValue());
  }

  @Override
  String typeName() {
    return "range";
  }

  @Override
  void repr(Printer out) {
    out.appendFormatted(
        "range(" + start + ", " + stop + (step.equals(BigInteger.ONE) ? "" : ", " + step) + ")");
  }

  @Override
  void describe(Snapshot snapshot) {
    snapshot.number('r', 0);
    List.of(start, stop, step).forEach(snapshot::integer);
  }

  @Override
  boolean truthy() {
    return count.signum() > 0;
  }

  @Override
  boolean equalTo(PyObject other, Meter meter) {
    return other instanceof PyRange range && essence().equals(range.essence());
  }

  @Override
  void key(StringBuilder out, Meter meter) {
    out.append('<');
    essence().forEach(number -> new PyInt(number).key(out, meter));
    out.append('>');
  }

  @Override
  long length() {
    if (count.bitLength() >= Long.SIZE) {
      throw Operator.tooLargeForASize();
    }
    return count.longValue();
  }

  @Override
  PyIterator iterator() {
    return new PyIterator.OverRange(this);
  }

  @Override
  PyObject item(PyObject index, Meter meter) {
    BigInteger written = index.integer();
    BigInteger position = written.signum() < 0 ? written.add(count) : written;
    PyInt number = position.signum() < 0 ? null : at(position);
    if (number == null) {
      throw outOfRange(written, count);
    }
    return number;
  }

  @Override
  boolean contains(PyObject wanted, Meter meter) {
    if (!(wanted instanceof PyInt number)) {
      return false;
    }
    BigInteger[] steps = number.value().subtract(start).divideAndRemainder(step);
    return steps[1].signum() == 0 && steps[0].signum() >= 0 && steps[0].compareTo(count) < 0;
  }
}
