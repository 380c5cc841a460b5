package breadth.search.codec;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes a public class whose methods have no branches (JVMS chapter 4). */
final class ClassFile {
  private static final int JAVA_17 = 61;
  private static final int PUBLIC = 0x01;
  private static final int MOST_STACK = 300;
  private static final int MOST_LOCALS = 5;

  // The kinds of constant.
  private static final int TEXT = 1;
  private static final int CLASS = 7;
  static final int FIELD = 9;
  static final int METHOD = 10;
  private static final int NAME_AND_TYPE = 12;

  private final ByteArrayOutputStream constants = new ByteArrayOutputStream();
  private final ByteArrayOutputStream methods = new ByteArrayOutputStream();
  private final ByteArrayOutputStream code = new ByteArrayOutputStream();
  private int constantCount;
  private int methodCount;

  /** Adds instructions that have no constant, to the method being written. */
  ClassFile add(int... bytes) {
    for (int one : bytes) {
      code.write(one);
    }
    return this;
  }

  /** Adds an instruction on a class. */
  ClassFile add(int opcode, Class<?> type) throws IOException {
    code.write(opcode);
    write(code, classNamed(type.getName()));
    return this;
  }

  /** Adds an instruction on a {@link #FIELD} or a {@link #METHOD}. */
  ClassFile add(int opcode, int kind, Class<?> owner, String name, String descriptor)
      throws IOException {
    int nameAndType = constant(NAME_AND_TYPE, text(name), text(descriptor));
    code.write(opcode);
    write(code, constant(kind, classNamed(owner.getName()), nameAndType));
    return this;
  }

  /** Makes a method of the instructions that were added since the last one. */
  void endMethod(int modifiers, String name, String descriptor) throws IOException {
    write(methods, modifiers, text(name), text(descriptor), 1, text("Code"));
    write(methods, 0, 12 + code.size(), MOST_STACK, MOST_LOCALS, 0, code.size());
    code.writeTo(methods);
    write(methods, 0, 0);
    code.reset();
    methodCount++;
  }

  byte[] toBytes(String name, Class<?> parent) throws IOException {
    int self = classNamed(name);
    int superclass = classNamed(parent.getName());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    write(file, 0xCAFE, 0xBABE, 0, JAVA_17, constantCount + 1);
    constants.writeTo(file);
    write(file, PUBLIC, self, superclass, 0, 0, methodCount);
    methods.writeTo(file);
    write(file, 0);
    return file.toByteArray();
  }

  private int classNamed(String name) throws IOException {
    return constant(CLASS, text(name.replace('.', '/')));
  }

  private int text(String text) throws IOException {
    constants.write(TEXT);
    new DataOutputStream(constants).writeUTF(text);
    return ++constantCount;
  }

  private int constant(int kind, int... indices) {
    constants.write(kind);
    write(constants, indices);
    return ++constantCount;
  }

  /** Two bytes each. */
  private static void write(ByteArrayOutputStream out, int... numbers) {
    for (int number : numbers) {
      out.write(number >> 8);
      out.write(number);
    }
  }
}
