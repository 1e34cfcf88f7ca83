package cachescope.export.web;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes records as the player's {@code types.d.ts} describes them. An empty optional is left out,
 * a place is a list of numbers, and a shape says its kind.
 */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
        }
      };

  private Json() {}

  static String of(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("a record cannot be read", e);
    }
    return text.toString();
  }

  /** A constant as the player and its style sheet spell it: {@code blue-soft}. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void write(Object value, JsonGenerator out)
      throws IOException, ReflectiveOperationException {
    if (value instanceof Number number) {
      // A tenth of a unit is less than a pixel on any screen.
      long tenths = Math.round(number.doubleValue() * 10);
      out.writeNumber(
          tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10d));
    } else if (value instanceof String text) {
      out.writeString(text);
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Enum<?> constant) {
      out.writeString(word(constant));
    } else if (value instanceof Point point) {
      write(List.of(point.x(), point.y()), out);
    } else if (value instanceof Rect area) {
      write(List.of(area.x(), area.y(), area.width(), area.height()), out);
    } else if (value instanceof Iterable<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        field(entry.getKey().toString(), entry.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Record) {
      out.writeStartObject();
      if (value instanceof Shape) {
        field("kind", value.getClass().getSimpleName().toLowerCase(Locale.ROOT), out);
      }
      for (Method accessor : ACCESSORS.get(value.getClass())) {
        field(accessor.getName(), accessor.invoke(value), out);
      }
      out.writeEndObject();
    } else {
      throw new IllegalArgumentException("no JSON for " + value.getClass());
    }
  }

  private static void field(String name, Object value, JsonGenerator out)
      throws IOException, ReflectiveOperationException {
    Optional<?> present = value instanceof Optional<?> optional ? optional : Optional.of(value);
    if (present.isPresent()) {
      out.writeFieldName(name);
      write(present.get(), out);
    }
  }
}
