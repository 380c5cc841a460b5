package breadth.toolkit.load;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * Guards each {@code ==} and {@code !=} between objects. They compare identity, so two {@code
 * Integer}s are "the same" only up to 127, and rules that pass on small boards fail on large ones.
 * The comparison is not refused, since it may be sound. It throws when it calls equal values
 * different.
 */
final class IdentityChecks extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private static final String GUARD =
      """

      final class Identity$ {
        static boolean same(java.lang.Object a, java.lang.Object b) {
          if (a == b || a == null || !a.equals(b)) {
            return a == b;
          }
          var fault = new java.lang.IllegalArgumentException(
              "Both values are " + a + ", but == and != compare objects and not their values."
                  + " Write a.equals(b) for a == b, and !a.equals(b) for a != b.");
          var frames = fault.getStackTrace();
          fault.setStackTrace(java.util.Arrays.copyOfRange(frames, 1, frames.length));
          throw fault;
        }
      }
      """;

  /** Finds the last type in a line such as {@code implements Puzzle<Grid, Maze.Walker>}. */
  private static final Pattern STATE_TYPE =
      Pattern.compile("implements[^{]*?(\\w+)[>\\s]*>\\s*\\{");

  /** Text that replaces the source as far as {@code end}. */
  private record Edit(int end, String text) {}

  private final NavigableMap<Integer, Edit> editsByStart = new TreeMap<>();
  private final Trees trees;
  private final CompilationUnitTree unit;
  private final String source;

  private IdentityChecks(JavacTask task, CompilationUnitTree unit, String source) {
    trees = Trees.instance(task);
    this.unit = unit;
    this.source = source;
  }

  /** An analyzed file's source with the guards in, on the same lines. Empty if it needs none. */
  static Optional<String> insert(JavacTask task, CompilationUnitTree unit, String source) {
    IdentityChecks checks = new IdentityChecks(task, unit, source);
    checks.scan(unit, null);
    StringBuilder guarded = new StringBuilder(source);
    checks
        .editsByStart
        .descendingMap()
        .forEach((start, edit) -> guarded.replace(start, edit.end, edit.text));
    return checks.editsByStart.isEmpty() ? Optional.empty() : Optional.of(guarded + GUARD);
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
    boolean isEqual = tree.getKind() == Tree.Kind.EQUAL_TO;
    if ((isEqual || tree.getKind() == Tree.Kind.NOT_EQUAL_TO)
        && isValue(tree.getLeftOperand())
        && isValue(tree.getRightOperand())
        && !isShortcut(isEqual)) {
      SourcePositions positions = trees.getSourcePositions();
      int start = (int) positions.getStartPosition(unit, tree);
      int leftEnd = (int) positions.getEndPosition(unit, tree.getLeftOperand());
      int rightStart = (int) positions.getStartPosition(unit, tree.getRightOperand());
      int end = (int) positions.getEndPosition(unit, tree);
      String lineBreaks = source.substring(leftEnd, rightStart).replaceAll("[^\r\n]", "");
      editsByStart.put(start, new Edit(start, isEqual ? " Identity$.same(" : " !Identity$.same("));
      editsByStart.put(leftEnd, new Edit(rightStart, "," + lineBreaks));
      editsByStart.put(end, new Edit(end, ")"));
    }
    return super.visitBinary(tree, null);
  }

  /** An enum has one object for each value, and {@code this == other} is meant as it is. */
  private boolean isValue(ExpressionTree operand) {
    return trees.getTypeMirror(new TreePath(getCurrentPath(), operand)) instanceof DeclaredType type
        && type.asElement().getKind() != ElementKind.ENUM
        && !operand.toString().equals("this")
        && (trees.getTree(type.asElement()) == null || isInState(type));
  }

  /**
   * A class of the file's own that is no part of the state lives in the board, where two equal
   * objects can be two things, as when a loop over towers skips one of them.
   */
  private boolean isInState(DeclaredType type) {
    Matcher state = STATE_TYPE.matcher(source);
    String name = type.asElement().getSimpleName().toString();
    return !state.find()
        || state.group(1).equals(name)
        || Pattern.compile("record\\s+%s\\s*\\([^)]*\\b%s\\b".formatted(state.group(1), name))
            .matcher(source)
            .find();
  }

  /** As in {@code a == b || a.equals(b)}, where the author knows the difference. */
  private boolean isShortcut(boolean isEqual) {
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    return parent.getKind() == (isEqual ? Tree.Kind.CONDITIONAL_OR : Tree.Kind.CONDITIONAL_AND)
        && getCurrentPath().getLeaf() instanceof BinaryTree own
        && parent
            .toString()
            .contains(own.getLeftOperand() + ".equals(" + own.getRightOperand() + ")");
  }
}
