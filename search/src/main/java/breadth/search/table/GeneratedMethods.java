package breadth.search.table;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of a record's methods the compiler wrote. Reflection cannot, so this reads the class
 * file (JVMS chapter 4): a generated method only hands its arguments to {@code ObjectMethods}, by
 * an instruction that no Java source can spell. In any doubt, a method counts as the user's own.
 */
final class GeneratedMethods {
  private static final int ALOAD_0 = 0x2A;
  private static final int INVOKEDYNAMIC = 0xBA;
  private static final int IRETURN = 0xAC;
  private static final int PUTFIELD = 0xB5;
  private static final int ILOAD = 0x15;
  private static final int ILOAD_0 = 0x1A;

  /** The constant pool: a text, or else the one or two indices that an entry holds. */
  private String[] texts = {};

  private int[] firsts = {};
  private int[] seconds = {};

  /** The Code attribute of each method, by its name and descriptor. */
  private final Map<String, byte[]> codes = new HashMap<>();

  private byte[] bootstraps = {};
  private final Class<?> record;

  GeneratedMethods(Class<?> record) {
    this.record = record;
    try (InputStream file = open(record)) {
      if (file != null) {
        read(new DataInputStream(new ByteArrayInputStream(file.readAllBytes())));
      }
    } catch (IOException e) {
      codes.clear();
    }
  }

  boolean hasEquals() {
    return isGenerated("equals", "(Ljava/lang/Object;)Z", Object.class);
  }

  boolean hasHashCode() {
    return isGenerated("hashCode", "()I");
  }

  /** Whether the constructor only calls its super, and gives each field its own argument. */
  boolean hasConstructor(List<Field> fields) {
    StringBuilder signature = new StringBuilder("<init>(");
    for (Field field : fields) {
      signature.append(field.getType().descriptorString());
    }
    byte[] attribute = codes.get(signature.append(")V").toString());
    if (attribute == null) {
      return false;
    }
    ByteBuffer code = ByteBuffer.wrap(attribute).position(12);
    int local = 1;
    for (Field field : fields) {
      if (code.get() != ALOAD_0
          || loadedLocal(code) != local
          || code.get() != (byte) PUTFIELD
          || !field.getName().equals(texts[firsts[seconds[code.getChar()]]])) {
        return false;
      }
      local += field.getType() == long.class || field.getType() == double.class ? 2 : 1;
    }
    return code.position() + 1 == 8 + code.getInt(4);
  }

  /** Which local variable the next instruction loads, or -1. Five types have five forms each. */
  private static int loadedLocal(ByteBuffer code) {
    int opcode = code.get();
    if (opcode >= ILOAD && opcode < ILOAD_0) {
      return Byte.toUnsignedInt(code.get());
    }
    return opcode >= ILOAD_0 && opcode < ILOAD_0 + 5 * 4 ? (opcode - ILOAD_0) % 4 : -1;
  }

  /** The module asks only the class's own loader, where a parent might hold a namesake. */
  private static @Nullable InputStream open(Class<?> type) throws IOException {
    String path = "/" + type.getName().replace('.', '/') + ".class";
    InputStream file = type.getModule().getResourceAsStream(path);
    return file != null ? file : type.getResourceAsStream(path);
  }

  private boolean isGenerated(String name, String descriptor, Class<?>... parameters) {
    byte[] attribute = codes.get(name + descriptor);
    if (attribute == null || !isFinal(name, parameters)) {
      return false;
    }
    ByteBuffer code = ByteBuffer.wrap(attribute);
    int loads = 1 + parameters.length;
    if (code.getInt(4) != loads + 6) {
      return false;
    }
    code.position(8);
    for (int i = 0; i < loads; i++) {
      if (code.get() != ALOAD_0 + i) {
        return false;
      }
    }
    return code.get() == (byte) INVOKEDYNAMIC
        && callsObjectMethods(code.getChar(), name)
        && code.getChar() == 0
        && code.get() == (byte) IRETURN;
  }

  /** Asks the class as it was loaded, in case its file has changed since. */
  private boolean isFinal(String name, Class<?>[] parameters) {
    try {
      return Modifier.isFinal(record.getDeclaredMethod(name, parameters).getModifiers());
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  private boolean callsObjectMethods(int callSite, String name) {
    ByteBuffer table = ByteBuffer.wrap(bootstraps).position(2);
    for (int skipped = 0; skipped < firsts[callSite]; skipped++) {
      table.position(table.position() + 4 + 2 * table.getChar(table.position() + 2));
    }
    int method = firsts[table.getChar()];
    return name.equals(texts[firsts[seconds[callSite]]])
        && "java/lang/runtime/ObjectMethods".equals(texts[firsts[firsts[method]]]);
  }

  private void read(DataInputStream in) throws IOException {
    in.skipNBytes(8);
    readConstants(in);
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readChar());
    readMembers(in); // The fields.
    readMembers(in); // The methods.
    bootstraps = readAttribute(in, "BootstrapMethods");
  }

  private void readConstants(DataInputStream in) throws IOException {
    texts = new String[in.readChar()];
    firsts = new int[texts.length];
    seconds = new int[texts.length];
    for (int i = 1; i < texts.length; i++) {
      int tag = in.readByte();
      switch (tag) {
        case 1 -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> firsts[i] = in.readChar();
        case 3, 4, 9, 10, 11, 12, 17, 18 -> {
          firsts[i] = in.readChar();
          seconds[i] = in.readChar();
        }
        case 15 -> {
          in.skipNBytes(1);
          firsts[i] = in.readChar();
        }
        case 5, 6 -> {
          // A long or a double takes two places.
          in.skipNBytes(8);
          i++;
        }
        default -> throw new IOException("unknown constant " + tag);
      }
    }
  }

  private void readMembers(DataInputStream in) throws IOException {
    for (int left = in.readChar(); left > 0; left--) {
      in.skipNBytes(2);
      String signature = texts[in.readChar()] + texts[in.readChar()];
      byte[] code = readAttribute(in, "Code");
      if (code.length > 0) {
        codes.put(signature, code);
      }
    }
  }

  /** Reads a table of attributes, and returns the one of this name, or nothing. */
  private byte[] readAttribute(DataInputStream in, String name) throws IOException {
    byte[] wanted = {};
    for (int left = in.readChar(); left > 0; left--) {
      boolean matches = name.equals(texts[in.readChar()]);
      byte[] attribute = in.readNBytes(in.readInt());
      wanted = matches ? attribute : wanted;
    }
    return wanted;
  }
}
