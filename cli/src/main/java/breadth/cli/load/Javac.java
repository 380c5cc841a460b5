package breadth.cli.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.puzzle.input.Encoding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
      if (!compiler
          .getTask(
              Writer.nullWriter(),
              inMemory(files, classes),
              diagnostics,
              options,
              null,
              List.of(source(path, text)))
          .call()) {
        throw new BadPuzzleFile(errors(path, text, diagnostics));
      }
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

  /** Each as {@code FILE:LINE: error: ...}, above the line itself. */
  private static String errors(
      String path, String text, DiagnosticCollector<JavaFileObject> diagnostics) {
    List<String> lines = text.lines().toList();
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
        .limit(MOST_ERRORS)
        .map(
            error -> {
              int line = (int) Math.max(1, error.getLineNumber());
              String shown = line <= lines.size() ? "\n    " + lines.get(line - 1).strip() : "";
              return path + ":" + line + ": error: " + error.getMessage(Locale.ENGLISH) + shown;
            })
        .collect(Collectors.joining("\n"));
  }
}
