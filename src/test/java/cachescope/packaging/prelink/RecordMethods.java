package cachescope.packaging.prelink;

import java.lang.runtime.ObjectMethods;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodInsnNode;

/** A record's {@code equals} and {@code hashCode}, with the results of {@link ObjectMethods}. */
final class RecordMethods {
  private static final Type OBJECTS = Type.getType(Objects.class);

  private final Type record;
  private final List<Handle> fields;

  private RecordMethods(Site site) {
    record = Type.getObjectType(site.host().name);
    // The class and the fields' names come first.
    fields = Arrays.stream(site.call().bsmArgs).skip(2).map(Handle.class::cast).toList();
  }

  static Optional<MethodInsnNode> write(Site site) {
    return switch (site.call().name) {
      case "hashCode" -> Optional.of(site.helper(new RecordMethods(site)::hash));
      case "equals" -> Optional.of(site.helper(new RecordMethods(site)::compare));
      default -> Optional.empty();
    };
  }

  private void hash(GeneratorAdapter code) {
    code.push(0);
    for (Handle field : fields) {
      code.push(31);
      code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
      Type type = load(code, 0, field);
      if (Site.isPrimitive(type)) {
        code.invokeStatic(wrapper(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
      } else {
        code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
      }
      code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
  }

  private void compare(GeneratorAdapter code) {
    Label equal = new Label();
    Label different = new Label();
    code.loadArgs();
    code.ifCmp(record, GeneratorAdapter.EQ, equal);
    code.loadArg(1);
    code.instanceOf(record);
    code.ifZCmp(GeneratorAdapter.EQ, different);
    for (Handle field : fields) {
      Type type = load(code, 0, field);
      load(code, 1, field);
      if (Site.isPrimitive(type)) {
        code.invokeStatic(
            wrapper(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
        code.ifZCmp(GeneratorAdapter.NE, different);
      } else {
        code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
        code.ifZCmp(GeneratorAdapter.EQ, different);
      }
    }
    answer(code, equal, true);
    code.returnValue();
    answer(code, different, false);
  }

  private void answer(GeneratorAdapter code, Label at, boolean value) {
    Object[] locals = {record.getInternalName(), Site.OBJECT.getInternalName()};
    code.mark(at);
    code.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, new Object[0]);
    code.push(value);
  }

  private Type load(GeneratorAdapter code, int argument, Handle field) {
    Type type = Type.getType(field.getDesc());
    code.loadArg(argument);
    code.checkCast(record);
    code.getField(record, field.getName(), type);
    return type;
  }

  private static Type wrapper(Type primitive) {
    try {
      return Type.getType(
          ClassUtils.primitiveToWrapper(ClassUtils.getClass(primitive.getClassName())));
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(primitive + " is not primitive", e);
    }
  }
}
