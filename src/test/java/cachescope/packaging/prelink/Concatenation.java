package cachescope.packaging.prelink;

import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.MethodInsnNode;

/** Does the work of {@link java.lang.invoke.StringConcatFactory} with a {@link StringBuilder}. */
final class Concatenation {
  private static final Type BUILDER = Type.getType(StringBuilder.class);

  /** Stands for an argument in the recipe. */
  private static final String ARGUMENT = "\1";

  private Concatenation() {}

  /** Empty for the rare recipe that has its constants apart. */
  static Optional<MethodInsnNode> write(Site site) {
    Object[] recipe = site.call().bsmArgs;
    return recipe.length == 1
        ? Optional.of(site.helper(code -> join(code, ((String) recipe[0]).split(ARGUMENT, -1))))
        : Optional.empty();
  }

  private static void join(GeneratorAdapter code, String[] between) {
    code.newInstance(BUILDER);
    code.dup();
    code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
    for (int i = 0; i < between.length; i++) {
      if (i > 0) {
        code.loadArg(i - 1);
        append(code, code.getArgumentTypes()[i - 1]);
      }
      if (!between[i].isEmpty()) {
        code.push(between[i]);
        append(code, Site.OBJECT);
      }
    }
    code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
  }

  private static void append(GeneratorAdapter code, Type value) {
    Type taken =
        switch (value.getSort()) {
          case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
          case Type.ARRAY, Type.OBJECT -> Site.OBJECT;
          default -> value;
        };
    code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {taken}));
  }
}
