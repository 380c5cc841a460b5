package breadth.toolkit.mistake;

import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Watches the conditions in a {@link ProbedRules} while a search runs, and may force one of them.
 * Each condition has two branches: number {@code 2n} goes on, and {@code 2n + 1} jumps.
 */
public final class BranchProbe {
  static final int NO_BRANCH = -2;
  private static final ThreadLocal<@Nullable BranchProbe> CURRENT = new ThreadLocal<>();

  /** The branches that have been taken. */
  final BitSet taken = new BitSet();

  /** How many conditions have been tested. */
  long tests;

  private final int forced;
  private final long mostTests;

  /** A forced branch may make a loop endless, so the rules are stopped after so many tests. */
  BranchProbe(int forced, long mostTests) {
    this.forced = forced;
    this.mostTests = mostTests;
  }

  <T> T during(Supplier<T> search) {
    CURRENT.set(this);
    try {
      return search.get();
    } finally {
      CURRENT.remove();
    }
  }

  /** Called by rewritten classes in place of a comparison of two ints. */
  public static boolean jumps(int left, int right, int opcode, int condition) {
    boolean jumps =
        switch (opcode) {
          case Opcodes.IF_ICMPEQ -> left == right;
          case Opcodes.IF_ICMPNE -> left != right;
          case Opcodes.IF_ICMPLT -> left < right;
          case Opcodes.IF_ICMPGE -> left >= right;
          case Opcodes.IF_ICMPGT -> left > right;
          default -> left <= right;
        };
    BranchProbe probe = CURRENT.get();
    if (probe == null) {
      return jumps;
    }
    if (++probe.tests > probe.mostTests) {
      throw new IllegalStateException("the changed rules do not end");
    }
    probe.taken.set(2 * condition + (jumps ? 1 : 0));
    return condition == probe.forced / 2 ? probe.forced % 2 == 1 : jumps;
  }
}
