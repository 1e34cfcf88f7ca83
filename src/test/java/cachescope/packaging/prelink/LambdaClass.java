package cachescope.packaging.prelink;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory} would make for one lambda. */
final class LambdaClass {
  static final String INFIX = "$$Lambda";

  private static final String FACTORY = "of$";
  private static final String INSTANCE = "INSTANCE";
  private static final String CAPTURED = "captured";

  private final Site site;
  private final Type self;
  private final Type[] captured;
  private final Method constructor;
  private final ClassNode type = new ClassNode();

  LambdaClass(Site site) {
    this.site = site;
    self = Type.getObjectType(site.host().name + INFIX + site.number());
    captured = Type.getArgumentTypes(site.call().desc);
    constructor = new Method("<init>", Type.VOID_TYPE, captured);
  }

  /** What takes the site's place. */
  MethodInsnNode creation() {
    return new MethodInsnNode(INVOKESTATIC, self.getInternalName(), FACTORY, site.call().desc);
  }

  ClassNode write(String nest) {
    type.visit(
        site.host().version,
        ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC,
        self.getInternalName(),
        null,
        Site.OBJECT.getInternalName(),
        new String[] {Type.getReturnType(site.call().desc).getInternalName()});
    type.visitNestHost(nest);
    Site.define(type, ACC_PRIVATE, constructor, this::capture);
    Method factory = new Method(FACTORY, site.call().desc);
    if (captured.length > 0) {
      Site.define(type, ACC_STATIC, factory, this::create);
    } else {
      type.visitField(ACC_STATIC | ACC_FINAL, INSTANCE, self.getDescriptor(), null, null);
      Site.define(
          type,
          ACC_STATIC,
          Method.getMethod("void <clinit>()"),
          code -> {
            create(code);
            code.putStatic(self, INSTANCE, self);
          });
      Site.define(type, ACC_STATIC, factory, code -> code.getStatic(self, INSTANCE, self));
    }
    Type erased = (Type) site.call().bsmArgs[0];
    Site.define(
        type, ACC_PUBLIC, new Method(site.call().name, erased.getDescriptor()), this::forward);
    return type;
  }

  private void capture(GeneratorAdapter code) {
    code.loadThis();
    code.invokeConstructor(Site.OBJECT, Method.getMethod("void <init>()"));
    for (int i = 0; i < captured.length; i++) {
      type.visitField(
          ACC_PRIVATE | ACC_FINAL, CAPTURED + i, captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, CAPTURED + i, captured[i]);
    }
  }

  private void create(GeneratorAdapter code) {
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
  }

  /** Calls the target with what was captured, and then the interface method's arguments. */
  private void forward(GeneratorAdapter code) {
    Handle target = (Handle) site.call().bsmArgs[1];
    Type[] specific = ((Type) site.call().bsmArgs[2]).getArgumentTypes();
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> taken = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    Type result = Type.getReturnType(target.getDesc());
    int opcode = INVOKESTATIC;
    if (target.getTag() == H_NEWINVOKESPECIAL) {
      opcode = INVOKESPECIAL;
      result = owner;
      code.newInstance(owner);
      code.dup();
    } else if (target.getTag() != H_INVOKESTATIC) {
      opcode = target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
      taken.add(0, owner);
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, CAPTURED + i, captured[i]);
    }
    for (int i = 0; i < specific.length; i++) {
      code.loadArg(i);
      convert(code, code.getArgumentTypes()[i], specific[i]);
      convert(code, specific[i], taken.get(captured.length + i));
    }
    code.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    if (!code.getReturnType().equals(Type.VOID_TYPE)) {
      convert(code, result, code.getReturnType());
    }
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (Site.isPrimitive(from) && Site.isPrimitive(to)) {
      code.cast(from, to);
    } else if (Site.isPrimitive(from)) {
      code.valueOf(from);
    } else if (Site.isPrimitive(to) && from.equals(Type.getType(Character.class))) {
      // It is no Number, and so is widened only once it is a char.
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else if (Site.isPrimitive(to)) {
      code.unbox(to);
    } else if (!from.equals(to)) {
      code.checkCast(to);
    }
  }
}
