package breadth.judge.run;

import breadth.toolkit.check.Verdict;
import java.time.Duration;

/** The program under test. */
public interface Program {
  /**
   * How one run went.
   *
   * @param ending right if the program exited normally, whatever it printed
   * @param took without the time that the machine kept it waiting
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Run(Verdict ending, byte[] output, String errorTail, Duration took) {}

  Run run(byte[] input, Duration limit);
}
