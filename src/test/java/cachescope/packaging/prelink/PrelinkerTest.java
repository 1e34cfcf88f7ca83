package cachescope.packaging.prelink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

class PrelinkerTest {
  private static final String SAMPLE = "src/test/resources/prelink/Shapes.java";

  @TempDir Path classes;

  @BeforeEach
  void compile() {
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "--release", "17", "-d", classes.toString(), SAMPLE))
        .isZero();
  }

  @Test
  void eachShapeGivesWhatItGaveWhenJavaLinkedIt() throws Exception {
    String linkedByJava = results();
    Prelinker.rewrite(classes);
    assertThat(results()).isEqualTo(linkedByJava).contains("hello 2!", "refused");
  }

  @Test
  void onlyTheRareShapesAreLeftForJava() throws IOException {
    assertThat(dynamicCalls()).contains("apply", "equals", "hashCode");
    Prelinker.rewrite(classes);
    // Three records' texts, the recipe with a tag, and the serializable lambda with its reader.
    assertThat(dynamicCalls())
        .containsExactlyInAnyOrder(
            "toString", "toString", "toString", "makeConcatWithConstants", "get", "get");
  }

  private String results() throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      Object shapes = loader.loadClass("cachescope.sample.Shapes").getConstructor().newInstance();
      return ((Supplier<?>) shapes).get().toString();
    }
  }

  private List<String> dynamicCalls() throws IOException {
    List<String> names = new ArrayList<>();
    for (Path file : Prelinker.classFiles(classes)) {
      for (MethodNode method : Prelinker.read(file).methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof InvokeDynamicInsnNode call) {
            names.add(call.name);
          }
        }
      }
    }
    return names;
  }
}
