package breadth.toolkit.trial;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Java orders a {@code Map.of}, a {@code Set.of} and a hash table of enums anew in each run, but
 * keeps to that order within the run. To see in one run whether a puzzle depends on it, a copy of
 * the puzzle's classes gets all of those in reverse.
 */
public final class ReversedOrder {
  private static final String MAP = "Ljava/util/Map;";
  private static final String SET = "Ljava/util/Set;";

  /** Where a class file has its major version. */
  private static final int VERSION = 7;

  private ReversedOrder() {}

  /** A class whose maps and sets pass through {@link #of(Map)} and {@link #of(Set)}. */
  static byte[] rewrite(byte[] code) {
    // ASM refuses a version that is newer than itself, though method calls are written as ever.
    byte[] older = code.clone();
    older[VERSION] = Opcodes.V17;
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(older)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String type, String signature, String[] thrown) {
                return new Calls(super.visitMethod(access, name, type, signature, thrown));
              }
            },
            0);
    byte[] rewritten = writer.toByteArray();
    rewritten[VERSION] = code[VERSION];
    return rewritten;
  }

  private static final class Calls extends MethodVisitor {
    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean isInterface) {
      if (owner.equals("java/util/Set") && (name.equals("iterator") || name.equals("stream"))) {
        reverse(SET);
      }
      super.visitMethodInsn(opcode, owner, name, type, isInterface);
      String result = type.substring(type.indexOf(')') + 1);
      if (owner.startsWith("java/") && (result.equals(MAP) || result.equals(SET))) {
        reverse(result);
      }
    }

    private void reverse(String type) {
      String owner = ReversedOrder.class.getName().replace('.', '/');
      super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "of", "(" + type + ")" + type, false);
    }
  }

  /** Called by rewritten classes. */
  public static <K, V> @Nullable Map<K, V> of(@Nullable Map<K, V> map) {
    if (map == null || !isSalted(map)) {
      return map;
    }
    Map<K, V> reversed = new LinkedHashMap<>();
    reversed(map.entrySet()).forEach(entry -> reversed.put(entry.getKey(), entry.getValue()));
    return Collections.unmodifiableMap(reversed);
  }

  /** Called by rewritten classes. */
  public static <T> @Nullable Set<T> of(@Nullable Set<T> set) {
    return set != null && (isSalted(set) || hashesEnums(set)) ? new ReversedSet<>(set) : set;
  }

  private static boolean isSalted(Object collection) {
    return collection.getClass().getName().startsWith("java.util.ImmutableCollections$");
  }

  private static boolean hashesEnums(Set<?> set) {
    Class<?> type = set.getClass();
    if (set.isEmpty() || (type != HashSet.class && type.getEnclosingClass() != HashMap.class)) {
      return false;
    }
    Object first = set.iterator().next();
    return (first instanceof Map.Entry<?, ?> entry ? entry.getKey() : first) instanceof Enum;
  }

  private static <T> List<T> reversed(Set<T> set) {
    List<T> elements = new ArrayList<>(set);
    Collections.reverse(elements);
    return elements;
  }

  private static final class ReversedSet<T> extends AbstractSet<T> {
    private final Set<T> set;

    ReversedSet(Set<T> set) {
      this.set = set;
    }

    /** It cannot remove. Rules that try to will throw, and so pass over that board. */
    @Override
    public Iterator<T> iterator() {
      return Collections.unmodifiableList(reversed(set)).iterator();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return set.contains(element);
    }

    @Override
    public int size() {
      return set.size();
    }
  }
}
