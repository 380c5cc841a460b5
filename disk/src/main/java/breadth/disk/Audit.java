package breadth.disk;

import breadth.disk.block.Cursor;
import breadth.disk.block.Range;
import breadth.disk.block.RunReader;
import breadth.disk.engine.Engine;
import breadth.disk.folder.LayerFiles;
import breadth.disk.folder.Part;
import breadth.disk.folder.Subject;
import breadth.disk.folder.WorkFolder;
import breadth.disk.step.MoveLister;
import breadth.disk.step.Sample;
import breadth.search.PackedSpace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks a folder before its layers are believed: that every file is whole, and that these rules
 * made it. Code cannot be compared, so moves are: all from the first layers, and a sample of the
 * rest.
 */
final class Audit {
  private Audit() {}

  static void run(WorkFolder folder, PackedSpace<?> space, Engine engine) throws IOException {
    checkSamples(folder, space);
    checkFiles(folder.files(), folder.held(), engine);
    checkFirstLayers(folder, space, engine);
  }

  /** Shallow layers go first, so that other rules are refused before they meet a strange state. */
  private static void checkSamples(WorkFolder folder, PackedSpace<?> space) {
    for (int depth = 0; depth + 1 < folder.layers(); depth++) {
      long checksum = Sample.ofMoves(folder.layer(depth).parts(), space).checksum();
      requireSame(checksum, folder.layer(depth + 1).sampleMoves(), folder, depth);
    }
  }

  private static void checkFiles(LayerFiles files, List<Part> parts, Engine engine)
      throws IOException {
    int tasks = Math.min(parts.size(), engine.capacity().tasks());
    engine.run(
        tasks,
        (task, monitor) -> {
          for (int k = task; k < parts.size(); k += tasks) {
            try (RunReader run = files.open(parts.get(k), monitor)) {
              while (run.next()) {
                // To read a block is to check it.
              }
            }
          }
          return List.of();
        });
  }

  private static void checkFirstLayers(WorkFolder folder, PackedSpace<?> space, Engine engine)
      throws IOException {
    LayerFiles files = folder.files();
    List<List<Part>> layers = new ArrayList<>();
    for (int depth = 0; folder.isAmongFirst(depth) && depth + 1 < folder.layers(); depth++) {
      layers.add(folder.layer(depth).parts());
    }
    List<Long> checksums =
        engine.run(
            layers.size(),
            (depth, monitor) -> {
              MoveLister lister = new MoveLister(space);
              try (Cursor states = files.read(layers.get(depth), Range.ALL, monitor)) {
                for (; states.fill(); states.at = lister.batchEnd(states)) {
                  lister.list(states.keys, states.at, lister.batchEnd(states));
                }
              }
              return List.of(lister.checksum());
            });
    for (int depth = 0; depth < layers.size(); depth++) {
      requireSame(checksums.get(depth), folder.layer(depth + 1).moves(), folder, depth);
    }
  }

  private static void requireSame(long checksum, long stored, WorkFolder folder, int depth) {
    if (checksum != stored) {
      throw Subject.refusal(
          folder.files().storage(), "its rules gave other moves at depth " + depth);
    }
  }
}
