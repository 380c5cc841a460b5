package breadth.disk.engine;

import breadth.disk.folder.LocalStorage;
import breadth.disk.folder.Storage;
import java.nio.file.Path;
import java.util.ServiceLoader;

/** Where a command's searches keep their folders and run their tasks: here, or on a cluster. */
public interface Backend {
  Storage storage(String folder);

  /** The engines for a folder that {@link #storage} gave. */
  Engine.Factory engines(Storage storage);

  /** The one that a jar on the class path provides, as Spark's does, or else this machine. */
  static Backend find() {
    return ServiceLoader.load(Backend.class).findFirst().orElseGet(Local::new);
  }

  /** This machine's disk and threads. */
  final class Local implements Backend {
    @Override
    public Storage storage(String folder) {
      return new LocalStorage(Path.of(folder));
    }

    @Override
    public Engine.Factory engines(Storage storage) {
      return (search, budget) -> new LocalEngine((LocalStorage) storage, search, budget);
    }
  }
}
