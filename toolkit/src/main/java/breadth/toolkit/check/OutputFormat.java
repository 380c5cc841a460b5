package breadth.toolkit.check;

import breadth.toolkit.read.Lines;
import breadth.toolkit.solve.OutputWriter;
import java.util.function.ObjIntConsumer;

/** A puzzle that writes its own output, and so must read it back too. */
public interface OutputFormat extends OutputWriter {
  /**
   * Begins to read one output.
   *
   * @param blame is told the number of an earlier board whose answer turns out to be wrong
   */
  OutputReader answersIn(Lines output, ObjIntConsumer<Verdict> blame);
}
