package cachescope.packaging.prelink;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.function.Consumer;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** An {@code invokedynamic}, with its number among those of its class. */
record Site(ClassNode host, InvokeDynamicInsnNode call, int number) {
  static final Type OBJECT = Type.getType(Object.class);

  static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  /** Adds a method to a class. The body leaves what is returned on the stack. */
  static void define(ClassNode type, int access, Method method, Consumer<GeneratorAdapter> body) {
    GeneratorAdapter code = new GeneratorAdapter(access, method, null, null, type);
    body.accept(code);
    code.returnValue();
    code.endMethod();
  }

  /** Adds a method to the host that takes and gives what the site does, and returns its call. */
  MethodInsnNode helper(Consumer<GeneratorAdapter> body) {
    String name = call.name + "$" + number;
    define(host, ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, new Method(name, call.desc), body);
    return new MethodInsnNode(
        INVOKESTATIC, host.name, name, call.desc, (host.access & ACC_INTERFACE) != 0);
  }
}
