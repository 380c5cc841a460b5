package breadth.toolkit.load;

import breadth.puzzle.Puzzle;
import java.io.File;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What to write, for the compile errors that someone new to Java makes most. */
final class CompileHints {
  /**
   * The pattern is sought in the compiler's message with the source line after it. The advice may
   * use its groups, as $1.
   */
  private record Hint(Pattern error, String advice) {
    Hint(String error, String advice) {
      this(Pattern.compile(error, Pattern.DOTALL), advice);
    }

    Optional<String> on(String text) {
      Matcher found = error.matcher(text);
      if (!found.find()) {
        return Optional.empty();
      }
      StringBuilder replaced = new StringBuilder();
      found.appendReplacement(replaced, advice);
      return Optional.of(replaced.substring(found.start()));
    }
  }

  private static final String ONE_FILE = "a puzzle is one file, and Breadth compiles no other";

  private static final List<Hint> HINTS =
      List.of(
          new Hint("illegal character: '`'", "Delete the ``` lines around the code."),
          new Hint(
              "illegal character",
              "Type that symbol again on an English keyboard, such as \" ' ; , ( ) or a space."),
          new Hint("\\nimport\\s+module\\b", "Write import java.util.*; in place of this line."),
          new Hint(
              "class, interface, .*expected|(unnamed|implicitly declared) class",
              "Every method and field goes between the { and } of a class, such as public class"
                  + " Maze implements Puzzle<Grid, Cell> { ... }. If there is one, look above for"
                  + " a } too many."),
          new Hint("reached end of file", "A } is missing. Each { needs one."),
          new Hint(
              "required: reference\\s+found:\\s+int\\b",
              "Between < and >, write Integer in place of int."),
          new Hint(
              "required: reference\\s+found:\\s+(?:char\\b)",
              "Between < and >, write Character in place of char."),
          new Hint(
              "required: reference",
              "Between < and >, begin the type with a capital letter, as in Long or Boolean."),
          new Hint("no interface expected here", "Write implements in place of extends."),
          new Hint(
              "wrong number of type arguments; required"
                  + " 2.*(Puzzle|Guided|Bidirectional|Symmetric)<",
              "Name the board's type and then the state's, as in $1<Grid, Cell>."),
          new Hint(
              "^';' expected", "End the statement with ; or look for a ( or { with no partner."),
          new Hint(
              "^(\\w+)\\(.* cannot implement .*return type .* is not compatible with"
                  + " (?:\\w+\\.)*(\\S+)",
              "Make the method $1 return $2."),
          new Hint(
              "does not override or implement",
              "A method after @Override must be one of the puzzle's. Check its name, and that its"
                  + " class begins like public class Maze implements Puzzle<Grid, Cell>."),
          new Hint(
              "no suitable method found for add\\(.*MoveList",
              "Write moves.add(\"name\", nextState), or moves.add(\"name\", nextState, cost)."),
          new Hint(
              "(?:int|long) cannot be converted to (?:java.lang.)?String",
              "Write a String in double quotes, as in \"-1\", or turn a number n into one with \"\""
                  + " + n."),
          new Hint("weaker access privileges", "Write public at the start of this method."),
          new Hint(
              "(?:non-static method|unexpected instance method) (\\w+)",
              "Write static at the start of the method $1."),
          new Hint("non-static variable this .*new (\\w+)", "Write static before class $1."),
          new Hint(
              "^(\\w+) has private access",
              "To get a part of a record, such as a Cell, write $1() with the brackets."),
          new Hint(
              "cannot assign a value to (?:static )?final variable",
              "A state never changes. Make a new one with the new value, and give that to"
                  + " moves.add."),
          new Hint(
              "must be final or effectively final",
              "Code after -> cannot use a variable that changes. Copy it to a new variable first."),
          new Hint(
              "char cannot be converted to (?:java.lang.)?String",
              "Write a String in double quotes, as in \"U\", or turn a char c into one with \"\" +"
                  + " c."),
          new Hint(
              "String cannot be converted to char|incomparable types: (?=.*char)(?=.*String)"
                  + "|bad operand types for binary operator '[=!]='(?=.*char)(?=.*String)",
              "Write one symbol in single quotes, as in 'S'."),
          new Hint(
              "unclosed character literal",
              "Write several symbols in double quotes, as in \"ST\"."),
          new Hint(
              "array required, but (?:java.lang.)?String", "Write .charAt(i) in place of [i]."),
          new Hint("array required, but \\S*Grid", "Write grid.at(new Cell(row, column))."),
          new Hint("array required, but \\S*List", "Write .get(i) in place of [i]."),
          new Hint(
              "symbol:\\s+\\w+ length\\b.*location:.* java.util.",
              "Write .size() for the length of a list."),
          new Hint("symbol:\\s+variable (length|size)\\b", "Write $1() with the brackets."),
          new Hint("symbol:\\s+method ([A-Z]\\w*)\\(", "Write new $1(...) to make one."),
          new Hint(
              "cannot be converted to java.util.List<.*\\breturn ",
              "Put it in a list: return List.of(...);"),
          new Hint(
              "lossy conversion from \\w+ to (\\w+)",
              "If the value always fits, write ($1) (...) around it."),
          new Hint(
              "package (?!java|breadth)([a-z]\\S*) does not exist",
              "Copy the classes of $1 into this file: " + ONE_FILE + "."));

  private static final Pattern UNKNOWN_CLASS =
      Pattern.compile("symbol:\\s+(?:class|variable) ([A-Z]\\w*)(?![^\\n]*\\n.* of type)");
  private static final Pattern UNKNOWN_MEMBER =
      Pattern.compile("location: (?:variable \\w+ of type|class|interface) (breadth[\\w.]+)");
  private static final List<String> PACKAGES =
      List.of("breadth.puzzle", "java.util", "java.util.function", "java.util.stream", "java.math");

  private CompileHints() {}

  /** A sentence or two, if the error is a usual one. {@code line} is the source line. */
  static Optional<String> of(String path, String message, String line) {
    String text = message + "\n" + line;
    return HINTS.stream()
        .flatMap(hint -> hint.on(text).stream())
        .findFirst()
        .or(() -> unknownMember(message))
        .or(() -> unknownClass(path, message));
  }

  private static Optional<String> unknownMember(String message) {
    return UNKNOWN_MEMBER
        .matcher(message)
        .results()
        .flatMap(found -> find(found.group(1)).stream())
        .findFirst()
        .map(type -> type.getSimpleName() + " has: " + members(type) + ".");
  }

  private static String members(Class<?> type) {
    return Stream.concat(
            Stream.of(type.getFields()).map(field -> field.getName()),
            Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() == type)
                .map(Method::getName)
                .filter(name -> !name.matches("equals|hashCode|toString"))
                .map(name -> name + "()"))
        .distinct()
        .sorted()
        .collect(Collectors.joining(", "));
  }

  private static Optional<String> unknownClass(String path, String message) {
    Matcher found = UNKNOWN_CLASS.matcher(message);
    if (!found.find()) {
      return Optional.empty();
    }
    String name = found.group(1);
    if (new File(new File(path).getParentFile(), name + PuzzleFile.SUFFIX).isFile()) {
      return Optional.of(
          "Copy what is in %s.java to the end of this file, and its imports to the top: %s."
              .formatted(name, ONE_FILE));
    }
    return PACKAGES.stream()
        .filter(home -> find(home + "." + name).isPresent())
        .findFirst()
        .map(home -> "Write import " + home + ".*; at the top of the file.")
        .or(
            () ->
                Optional.of(
                    "Check the spelling of %s, or declare it in this file: %s."
                        .formatted(name, ONE_FILE)));
  }

  private static Optional<Class<?>> find(String name) {
    return Stream.of(Puzzle.class.getModule(), List.class.getModule())
        .<Class<?>>flatMap(module -> Stream.ofNullable(Class.forName(module, name)))
        .findFirst();
  }
}
