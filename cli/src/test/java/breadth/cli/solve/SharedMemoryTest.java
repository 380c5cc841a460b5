package breadth.cli.solve;

import static org.assertj.core.api.Assertions.assertThat;

import breadth.search.Limit;
import breadth.search.Limits;
import breadth.search.Outcome;
import breadth.toolkit.solve.Optimum;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SharedMemoryTest {
  private static final Limits WHOLE = Limits.defaults().maxBytes(2);
  private static final Limits SHARE = Limits.defaults().maxBytes(1);

  @Test
  void aBoardThatRanOutIsTriedAgainOnlyIfItHadLessThanAll() {
    assertThat(tries(/* isDivided= */ true, /* hasCompany= */ false)).containsExactly(SHARE, WHOLE);
    assertThat(tries(/* isDivided= */ false, /* hasCompany= */ true)).containsExactly(SHARE, WHOLE);
    assertThat(tries(/* isDivided= */ false, /* hasCompany= */ false)).containsExactly(SHARE);
  }

  private static List<Limits> tries(boolean isDivided, boolean hasCompany) {
    SharedMemory memory = new SharedMemory(WHOLE, isDivided);
    List<Limits> tries = new ArrayList<>();
    memory.search(
        SHARE,
        limits -> {
          if (hasCompany && tries.isEmpty()) {
            CompletableFuture.runAsync(
                    () -> memory.search(SHARE, other -> new Outcome.Unreachable<Optimum>()))
                .join();
          }
          tries.add(limits);
          return new Outcome.Stopped<Optimum>(Limit.MEMORY, 0);
        });
    return tries;
  }
}
