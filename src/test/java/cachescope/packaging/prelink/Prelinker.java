package cachescope.packaging.prelink;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out, at build time, the code that Java would generate when each lambda, concatenation or
 * record's {@code equals} is first reached. Generating it takes about a seventh of a launch, and
 * JDK 17's class archive keeps little of it.
 */
public final class Prelinker {
  /** The app, JavaFX and H2, which are most of what a launch runs. */
  static final List<String> PACKAGES = List.of("cachescope", "javafx", "com/sun", "org/h2");

  private final Map<String, ClassNode> read = new TreeMap<>();
  private final Map<String, ClassNode> changed = new TreeMap<>();

  private Prelinker() {}

  /** The argument is a jar, which is changed in place. */
  public static void main(String[] args) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
      rewrite(jar.getPath("/"));
    }
  }

  /** Changes the classes under the root of a class path. */
  static void rewrite(Path root) throws IOException {
    Prelinker prelinker = new Prelinker();
    for (Path file : classFiles(root)) {
      ClassNode type = read(file);
      // A lambda's class reaches its private body as a nestmate, which older classes cannot have.
      if (type.version >= Opcodes.V11) {
        prelinker.read.put(type.name, type);
      }
    }
    prelinker.read.values().forEach(prelinker::link);
    for (ClassNode type : prelinker.changed.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      Files.write(root.resolve(type.name + ".class"), writer.toByteArray());
    }
  }

  static List<Path> classFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file -> file.toString().endsWith(".class"))
          .filter(file -> PACKAGES.stream().map(root::resolve).anyMatch(file::startsWith))
          .toList();
    }
  }

  static ClassNode read(Path file) throws IOException {
    ClassNode type = new ClassNode();
    new ClassReader(Files.readAllBytes(file)).accept(type, 0);
    return type;
  }

  private void link(ClassNode host) {
    int sites = 0;
    for (MethodNode method : List.copyOf(host.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode call) {
          replacement(new Site(host, call, sites++))
              .ifPresent(
                  plain -> {
                    method.instructions.set(call, plain);
                    changed.put(host.name, host);
                  });
        }
      }
    }
  }

  /** Whatever has none stays for Java to link, as do serializable lambdas. */
  private Optional<MethodInsnNode> replacement(Site site) {
    return switch (site.call().bsm.getName()) {
      case "metafactory" -> Optional.of(lambda(site));
      case "makeConcatWithConstants" -> Concatenation.write(site);
      case "bootstrap" -> RecordMethods.write(site);
      default -> Optional.empty();
    };
  }

  private MethodInsnNode lambda(Site site) {
    ClassNode host = site.host();
    ClassNode nest = host.nestHostClass == null ? host : read.get(host.nestHostClass);
    LambdaClass lambda = new LambdaClass(site);
    ClassNode type = lambda.write(nest.name);
    nest.visitNestMember(type.name);
    changed.put(nest.name, nest);
    changed.put(type.name, type);
    return lambda.creation();
  }
}
