package breadth.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import breadth.puzzles.Puzzle;
import breadth.puzzles.catalog.Catalog;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Imports point one way: cli to puzzles to search. */
class ImportsTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("breadth");

  @Test
  void theLibraryKnowsNoGridFileOrTerminal() {
    classes()
        .that()
        .resideInAPackage("breadth.search..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "breadth.search..",
            "java.lang..",
            "java.util..",
            "java.math",
            "java.time",
            "org.jspecify..",
            "")
        .check(CODE);
  }

  @Test
  void puzzlesKnowNoCommandAndNothingInsideTheLibrary() {
    noClasses()
        .that()
        .resideInAPackage("breadth.puzzles..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("breadth.cli..")
        .check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.search..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("breadth.search.table")
        .check(CODE);
  }

  @Test
  void onlyTheCatalogKnowsAPuzzleByName() {
    for (Puzzle<?> puzzle : Catalog.PUZZLES) {
      String own = puzzle.getClass().getPackageName() + "..";
      noClasses()
          .that()
          .resideOutsideOfPackages(own, "breadth.puzzles.catalog")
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
