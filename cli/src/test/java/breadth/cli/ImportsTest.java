package breadth.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import breadth.puzzles.catalog.Catalog;
import breadth.toolkit.builtin.BuiltIn;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.Serializable;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each module keeps to its job, and imports point one way, toward search. */
class ImportsTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("breadth");

  @ParameterizedTest
  @CsvSource({
    "search, search",
    "disk, search disk",
    "puzzle, search puzzle",
    "toolkit, search disk puzzle toolkit",
    "judge, search disk puzzle toolkit judge",
    "viewer, search disk puzzle toolkit viewer",
    "sokoban, search disk puzzle toolkit sokoban",
    "puzzles, search disk puzzle toolkit sokoban puzzles"
  })
  void aModuleImportsOnlyThoseBelowIt(String module, String allowed) {
    String[] packages =
        Stream.of(allowed.split(" ", -1))
            .map(name -> "breadth." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("breadth." + module + "..")
        .should()
        .dependOnClassesThat(resideInAnyPackage("breadth..").and(not(resideInAnyPackage(packages))))
        .check(CODE);
  }

  @Test
  void onlyTheCommandReadsArgumentsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("breadth.cli..", "org.apache.commons.cli..")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "halt", int.class)
        .check(CODE);
  }

  @Test
  void onlyTheCommandUsesTheStandardStreams() {
    // TrialThread silences a user's rules, which may print. Disk writes to a file named
    // /dev/stdout.
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.cli..")
        .and()
        .doNotHaveSimpleName("TrialThread")
        .and()
        .doNotHaveSimpleName("Disk")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(FileDescriptor.class, java.io.Console.class)
        .check(CODE);
  }

  @Test
  void onlyTheJudgeAndTheBrowserStartPrograms() {
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.judge.run")
        .and()
        .doNotHaveSimpleName("Browser")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(CODE);
  }

  /** It reads the sources, so that it finds a name in a string, a script or a comment too. */
  @ParameterizedTest
  @ValueSource(strings = {"search", "disk", "puzzle", "toolkit", "judge", "viewer"})
  void aSharedModuleNamesNoPuzzle(String module) throws IOException {
    Pattern names =
        Pattern.compile(
            Catalog.puzzles().stream()
                .map(puzzle -> puzzle.name().replace("-", ".?"))
                .collect(Collectors.joining("|")),
            Pattern.CASE_INSENSITIVE);
    try (Stream<Path> files =
        Files.walk(Path.of(System.getProperty("project.root"), module, "src/main"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(names.matcher(Files.readString(file)).results().map(MatchResult::group))
            .as("%s", file)
            .isEmpty();
      }
    }
  }

  @Test
  void theLibraryKnowsNoGridFileOrTerminal() {
    // Three classes read and write class files, to pack records.
    classes()
        .that()
        .resideInAPackage("breadth.search..")
        .and()
        .haveNameNotMatching(".*\\.(GeneratedMethods|ClassFile|RecordCode).*")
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
                .or(equivalentTo(Serializable.class))
                .or(belongToAnyOf(Buffer.class, ByteBuffer.class))
                .or(equivalentTo(ByteBuffer[].class)))
        .check(CODE);
  }

  @Test
  void theLibraryHidesItsEngine() {
    // A search on disk needs one fixed codec, which Packing derives.
    noClasses()
        .that()
        .resideOutsideOfPackage("breadth.search..")
        .and()
        .doNotHaveSimpleName("Packing")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("breadth.search.table", "breadth.search.engine", "breadth.search.codec")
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
