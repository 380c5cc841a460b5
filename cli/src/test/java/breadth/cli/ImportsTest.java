package breadth.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import breadth.puzzles.catalog.Catalog;
import breadth.toolkit.builtin.BuiltIn;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.Serializable;
import org.junit.jupiter.api.Test;

/** Imports point one way, toward search. Maven's modules hold the code to most of that. */
class ImportsTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("breadth");

  @Test
  void theLibraryKnowsNoGridFileOrTerminal() {
    // One class reads a record's own class file, to see whether its equals is generated.
    classes()
        .that()
        .resideInAPackage("breadth.search..")
        .and()
        .doNotHaveSimpleName("GeneratedMethods")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "breadth.search..",
                    "java.lang..",
                    "java.util..",
                    "java.math",
                    "java.time",
                    "org.jspecify..",
                    "")
                .or(equivalentTo(Serializable.class)))
        .check(CODE);
  }

  @Test
  void builtInPuzzlesKnowNoCommand() {
    noClasses()
        .that()
        .resideInAPackage("breadth.puzzles..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("breadth.cli..", "org.apache..")
        .check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.search..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("breadth.search.table", "breadth.search.engine")
        .check(CODE);
  }

  @Test
  void onlyTheCatalogKnowsAPuzzleByName() {
    for (BuiltIn<?, ?> puzzle : Catalog.puzzles()) {
      String own = puzzle.getClass().getPackageName() + "..";
      noClasses()
          .that()
          .resideOutsideOfPackages(own, "breadth.puzzles.catalog", "breadth.cli..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage(own)
          .check(CODE);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("breadth.(**)").should().beFreeOfCycles().check(CODE);
  }
}
