package cachescope.packaging.prelink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has Java check the built jar's classes, since no run reaches them all. */
class PrelinkedIT {
  private static final Path JAR = Path.of("target/cachescope.jar");

  /**
   * It is loaded beside the jar, as only a class in the same module gets a lookup with all rights.
   */
  public static final class Neighbour {
    private Neighbour() {}

    public static MethodHandles.Lookup lookup() {
      return MethodHandles.lookup();
    }
  }

  @Test
  void everyClassVerifiesAndEveryLambdaMayCallItsTarget() throws Exception {
    URL[] path = {JAR.toUri().toURL(), Path.of("target/test-classes").toUri().toURL()};
    List<String> lambdas = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      MethodHandles.Lookup neighbour =
          (MethodHandles.Lookup)
              loader.loadClass(Neighbour.class.getName()).getMethod("lookup").invoke(null);
      for (ClassNode node : classes()) {
        try {
          Class<?> type = load(node.name, loader);
          // Listing them links the class, and so verifies it.
          type.getDeclaredConstructors();
          if (node.name.contains(LambdaClass.INFIX)) {
            resolveCalls(node, MethodHandles.privateLookupIn(type, neighbour), loader);
            lambdas.add(node.name);
          }
        } catch (NoClassDefFoundError e) {
          // H2 has parts for libraries that the app does without, such as Lucene.
          assertThat(node.name).as("%s", e).startsWith("org/h2/");
        }
      }
    }
    for (String each : Prelinker.PACKAGES) {
      assertThat(lambdas).anyMatch(name -> name.startsWith(each));
    }
  }

  private static List<ClassNode> classes() throws IOException {
    List<ClassNode> nodes = new ArrayList<>();
    try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
      for (Path file : Prelinker.classFiles(jar.getPath("/"))) {
        nodes.add(Prelinker.read(file));
      }
    }
    return nodes;
  }

  private static void resolveCalls(ClassNode node, MethodHandles.Lookup as, ClassLoader loader)
      throws ReflectiveOperationException {
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof MethodInsnNode call) {
          Class<?> owner = load(call.owner, loader);
          MethodType type = MethodType.fromMethodDescriptorString(call.desc, loader);
          switch (call.getOpcode()) {
            case Opcodes.INVOKESTATIC -> as.findStatic(owner, call.name, type);
            case Opcodes.INVOKESPECIAL -> as.findConstructor(owner, type);
            default -> as.findVirtual(owner, call.name, type);
          }
        }
      }
    }
  }

  private static Class<?> load(String name, ClassLoader loader) throws ClassNotFoundException {
    return Class.forName(name.replace('/', '.'), false, loader);
  }
}
