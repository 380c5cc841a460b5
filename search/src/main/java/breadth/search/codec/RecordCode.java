package breadth.search.codec;

import static breadth.search.codec.ClassFile.FIELD;
import static breadth.search.codec.ClassFile.METHOD;

import breadth.search.table.Component;
import breadth.search.table.RecordType;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Writes, for each type of record, the subclass of {@link RecordShape} that reads its fields and
 * calls its constructor. Reflection would double the time of a search, and method handles take
 * longer to link than a search of a large grid does. For {@code record Run(Cell at, int time)} it
 * is:
 *
 * <pre>{@code
 * long packParts(Object run, int at, long[] key) {
 *   return packValue(0, ((Run) run).at, at, key) | packNumber(1, ((Run) run).time, at, key);
 * }
 * Object unpack(long first, long[] key, int at) {
 *   return new Run((Cell) value(0, first, key, at), (int) number(1, first, key, at));
 * }
 * }</pre>
 */
final class RecordCode {
  private static final int LCONST_0 = 0x09;
  private static final int SIPUSH = 0x11;
  private static final int ILOAD = 0x15;
  private static final int LLOAD = 0x16;
  private static final int ALOAD = 0x19;
  private static final int DUP = 0x59;
  private static final int LOR = 0x81;
  private static final int I2L = 0x85;
  private static final int L2I = 0x88;
  private static final int F2D = 0x8D;
  private static final int D2F = 0x90;
  private static final int LRETURN = 0xAD;
  private static final int ARETURN = 0xB0;
  private static final int RETURN = 0xB1;
  private static final int GETFIELD = 0xB4;
  private static final int INVOKEVIRTUAL = 0xB6;
  private static final int INVOKESPECIAL = 0xB7;
  private static final int INVOKESTATIC = 0xB8;
  private static final int NEW = 0xBB;
  private static final int CHECKCAST = 0xC0;

  private static final AtomicInteger CLASSES = new AtomicInteger();
  private static final ClassValue<Optional<Class<?>>> SHAPES =
      new ClassValue<>() {
        @Override
        protected Optional<Class<?>> computeValue(Class<?> record) {
          Component[] components = RecordType.of(record).components;
          try {
            return components == null ? Optional.empty() : Optional.of(define(record, components));
          } catch (ReflectiveOperationException
              | IOException
              | LinkageError
              | SecurityException e) {
            // Its module or its loader is closed to this library, so it stays an object.
            return Optional.empty();
          }
        }
      };

  private RecordCode() {}

  /** Null if the record has an equals of its own, or is closed to this library. */
  static @Nullable RecordShape newShape(Class<?> record) {
    Optional<Class<?>> shape = SHAPES.get(record);
    try {
      return shape.isEmpty() ? null : (RecordShape) shape.get().getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Class<?> define(Class<?> record, Component[] components)
      throws IOException, ReflectiveOperationException {
    Module library = RecordCode.class.getModule();
    library.addReads(record.getModule());
    library.addExports(RecordCode.class.getPackageName(), record.getModule());
    ClassFile file = new ClassFile();
    file.add(ALOAD, 0).add(INVOKESPECIAL, METHOD, RecordShape.class, "<init>", "()V").add(RETURN);
    file.endMethod(Modifier.PUBLIC, "<init>", "()V");
    writePack(file, record, components);
    writeUnpack(file, record, components);
    return MethodHandles.privateLookupIn(record, lookupBeside(record))
        .defineHiddenClass(
            file.toBytes(nameBeside(record), RecordShape.class), true, Lookup.ClassOption.NESTMATE)
        .lookupClass();
  }

  /** Only a lookup from the record's own module may add a class that reads its private fields. */
  private static Lookup lookupBeside(Class<?> record)
      throws IOException, ReflectiveOperationException {
    if (record.getModule().equals(RecordCode.class.getModule())) {
      return MethodHandles.lookup();
    }
    String descriptor = "()Ljava/lang/invoke/MethodHandles$Lookup;";
    ClassFile file = new ClassFile();
    file.add(INVOKESTATIC, METHOD, MethodHandles.class, "lookup", descriptor).add(ARETURN);
    file.endMethod(Modifier.STATIC | Modifier.PRIVATE, "lookup", descriptor);
    Method lookup =
        MethodHandles.privateLookupIn(record, MethodHandles.lookup())
            .defineClass(file.toBytes(nameBeside(record), Object.class))
            .getDeclaredMethod("lookup");
    lookup.setAccessible(true);
    return (Lookup) lookup.invoke(null);
  }

  private static String nameBeside(Class<?> record) {
    return record.getName().concat("$Codec").concat(Integer.toString(CLASSES.incrementAndGet()));
  }

  private static void writePack(ClassFile file, Class<?> record, Component[] components)
      throws IOException {
    file.add(LCONST_0);
    for (int i = 0; i < components.length; i++) {
      Class<?> type = components[i].type;
      file.add(ALOAD, 0, SIPUSH, 0, i, ALOAD, 1).add(CHECKCAST, record);
      file.add(GETFIELD, FIELD, record, components[i].name(), type.descriptorString());
      if (type == float.class) {
        file.add(F2D);
      }
      if (type == float.class || type == double.class) {
        file.add(INVOKESTATIC, METHOD, Double.class, "doubleToLongBits", "(D)J");
      } else if (type.isPrimitive() && type != long.class) {
        file.add(I2L);
      }
      file.add(ILOAD, 2, ALOAD, 3);
      if (type.isPrimitive()) {
        callShape(file, "packNumber", "(IJI[J)J").add(LOR);
      } else {
        callShape(file, "packValue", "(ILjava/lang/Object;I[J)J").add(LOR);
      }
    }
    file.add(LRETURN).endMethod(Modifier.PUBLIC, "packParts", "(Ljava/lang/Object;I[J)J");
  }

  private static void writeUnpack(ClassFile file, Class<?> record, Component[] components)
      throws IOException {
    StringBuilder constructor = new StringBuilder("(");
    file.add(NEW, record).add(DUP);
    for (int i = 0; i < components.length; i++) {
      Class<?> type = components[i].type;
      constructor.append(type.descriptorString());
      file.add(ALOAD, 0, SIPUSH, 0, i, LLOAD, 1, ALOAD, 3, ILOAD, 4);
      if (type.isPrimitive()) {
        callShape(file, "number", "(IJ[JI)J");
      } else {
        callShape(file, "value", "(IJ[JI)Ljava/lang/Object;").add(CHECKCAST, type);
      }
      if (type == float.class || type == double.class) {
        file.add(INVOKESTATIC, METHOD, Double.class, "longBitsToDouble", "(J)D");
      } else if (type.isPrimitive() && type != long.class) {
        file.add(L2I);
      }
      if (type == float.class) {
        file.add(D2F);
      }
    }
    file.add(INVOKESPECIAL, METHOD, record, "<init>", constructor.append(")V").toString());
    file.add(ARETURN).endMethod(Modifier.PUBLIC, "unpack", "(J[JI)Ljava/lang/Object;");
  }

  private static ClassFile callShape(ClassFile file, String name, String descriptor)
      throws IOException {
    return file.add(INVOKEVIRTUAL, METHOD, RecordShape.class, name, descriptor);
  }
}
