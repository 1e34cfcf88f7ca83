package cachescope;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import cachescope.lesson.Playback;
import cachescope.lesson.exercise.Quiz;
import cachescope.sim.RowId;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses APP =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("cachescope");

  private static final List<List<String>> ROWS =
      List.of(
          List.of("system.model", "system.port"),
          List.of("system.python"),
          List.of("system.cache", "system.eviction", "system.store", "system.cluster"),
          List.of("system.strategy", "system.service"),
          List.of("sim"),
          List.of("live"),
          List.of("lesson"),
          List.of("diagram"),
          List.of("export"),
          List.of("ui"),
          List.of("cli"));

  @Test
  void everyClassIsInARow() {
    classes().should().resideInAnyPackage(packages(0, ROWS.size())).check(APP);
  }

  @Test
  void eachRowUsesOnlyTheRowsAboveIt() {
    for (int row = 1; row < ROWS.size(); row++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(0, row))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(row, row + 1))
          .check(APP);
    }
  }

  /** Released signatures force the three ways back that are left out here. */
  @ParameterizedTest
  @ValueSource(strings = {"sim", "lesson"})
  void thePackagesUnderOneRowHaveNoCycles(String row) {
    slices()
        .matching("cachescope.(**)")
        .that(describe("are under " + row, slice -> slice.getNamePart(1).startsWith(row)))
        .should()
        .beFreeOfCycles()
        // ClusterState.rows gives a map whose keys are RowIds.
        .ignoreDependency(resideInAPackage("cachescope.sim.cluster"), equivalentTo(RowId.class))
        // Change.InCluster holds a ClusterChange, and State.cluster gives a ClusterState.
        .ignoreDependency(
            resideInAPackage("cachescope.sim.trace"),
            belongToAnyOf(ClusterChange.class, ClusterState.class))
        // Playback.checks counts the questions that cannot be asked, and a Quiz reads a Playback.
        .ignoreDependency(Playback.class, Quiz.class)
        .check(APP);
  }

  @ParameterizedTest
  @CsvSource({
    "javafx, ui",
    "org.controlsfx, ui",
    "atlantafx, ui",
    "java.awt, export",
    "javax.imageio, export",
    "java.sql, system.store",
    "javax.sql, system.store"
  })
  void aToolkitIsUsedInOnePackageOnly(String toolkit, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage("cachescope." + home + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(toolkit + "..")
        .check(APP);
  }

  private static String[] packages(int fromRow, int toRow) {
    return ROWS.subList(fromRow, toRow).stream()
        .flatMap(List::stream)
        .map(name -> "cachescope." + name + "..")
        .toArray(String[]::new);
  }
}
