package breadth.toolkit.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.toolkit.read.Encoding;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one file in memory. A class of its own, since a bare runtime lacks what it imports. */
final class Javac {
  private static final int MOST_ERRORS = 10;

  /** The codes of the errors that leave a name or a type unknown. */
  private static final Pattern TYPE_ERROR =
      Pattern.compile(
          "compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist|type\\.found\\.req|no\\.intf\\.expected"
              + "|wrong\\.number\\.type\\.args)");

  private Javac() {}

  /** The code of each class, by name. */
  static Map<String, byte[]> compile(String path, byte[] source, String... moreOptions) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Map<String, byte[]> classes = new TreeMap<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, null, UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, PuzzleFile.classPath());
      files.setLocation(StandardLocation.SOURCE_PATH, List.of());
      String text =
          new String(Encoding.toUtf8(new ByteArrayInputStream(source)).readAllBytes(), UTF_8);
      // Linking a string concatenation at run time would cost a short run milliseconds.
      List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-XDstringConcat=inline"));
      options.addAll(List.of(moreOptions));
      JavaFileManager output = inMemory(files, classes);
      Function<String, JavacTask> tasks =
          code ->
              (JavacTask)
                  compiler.getTask(
                      Writer.nullWriter(),
                      output,
                      diagnostics,
                      options,
                      null,
                      List.of(source(path, code)));
      JavacTask task = tasks.apply(text);
      CompilationUnitTree unit = task.parse().iterator().next();
      refuse(path, text, errors(path, text, diagnostics, code -> true));
      task.analyze();
      // A method's first line is judged once its types are known, and in plainer words than
      // javac's.
      refuse(path, text, errors(path, text, diagnostics, TYPE_ERROR.asMatchPredicate()));
      refuse(path, text, Signatures.slips(task, unit, text));
      refuse(path, text, errors(path, text, diagnostics, code -> true));
      IdentityChecks.insert(task, unit, text).map(tasks).orElse(task).generate();
      refuse(path, text, errors(path, text, diagnostics, code -> true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return classes;
  }

  private static JavaFileObject source(String path, String text) {
    return new SimpleJavaFileObject(new File(path).toURI(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      /** A file that was copied or downloaded under another name is still the same puzzle. */
      @Override
      public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static JavaFileManager inMemory(JavaFileManager files, Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          JavaFileManager.Location location,
          String name,
          JavaFileObject.Kind kind,
          FileObject sibling) {
        return new SimpleJavaFileObject(sibling.toUri(), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** The compiler's errors so far whose codes are wanted. */
  private static List<Slip> errors(
      String path,
      String text,
      DiagnosticCollector<JavaFileObject> diagnostics,
      Predicate<String> isWanted) {
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR && isWanted.test(found.getCode()))
        .map(
            error -> {
              long line = Math.max(1, error.getLineNumber());
              String message = error.getMessage(Locale.ENGLISH);
              return new Slip(line, message, CompileHints.of(path, message, line(text, line)));
            })
        .toList();
  }

  /** Shows each slip as {@code FILE:LINE: error: ...}, above the line itself and the advice. */
  private static void refuse(String path, String text, List<Slip> slips) {
    Set<String> advised = new HashSet<>();
    List<String> lines = new ArrayList<>();
    for (Slip slip : slips) {
      // One slip, such as a missing import, often causes many errors.
      if (lines.size() < MOST_ERRORS && slip.advice().map(advised::add).orElse(true)) {
        lines.add(
            "%s:%s: error: %s\n    %s%s"
                .formatted(
                    path,
                    slip.line(),
                    slip.message(),
                    line(text, slip.line()),
                    slip.advice().map(advice -> "\n  " + advice).orElse("")));
      }
    }
    if (!lines.isEmpty()) {
      throw new BadPuzzleFile(String.join("\n", lines));
    }
  }

  private static String line(String text, long number) {
    return text.lines().skip(number - 1).findFirst().orElse("").strip();
  }
}
