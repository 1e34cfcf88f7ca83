package cachescope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
