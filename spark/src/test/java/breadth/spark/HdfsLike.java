package breadth.spark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.Syncable;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files under the scheme "remote". Like HDFS, it never renames onto a file. */
public final class HdfsLike extends RawLocalFileSystem {
  interface Rename {
    boolean call() throws IOException;
  }

  interface AroundRename {
    boolean call(String newName, Rename rename) throws IOException;
  }

  /** For each file, how many of its bytes were synced. */
  static final Map<String, Long> SYNCED = new ConcurrentHashMap<>();

  static volatile AroundRename aroundRename = (name, rename) -> rename.call();

  @Override
  public URI getUri() {
    return URI.create("remote:///");
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    SYNCED.put(pathToFile(to).toString(), SYNCED.getOrDefault(pathToFile(from).toString(), 0L));
    return aroundRename.call(
        to.getName(), () -> !exists(to) && pathToFile(from).renameTo(pathToFile(to)));
  }

  /** Hadoop would start a process for each file. */
  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode)
      throws IOException {
    return new SyncedFile(pathToFile(path).toString());
  }

  private static final class SyncedFile extends FileOutputStream
      implements Syncable, StreamCapabilities {
    private final String file;

    SyncedFile(String file) throws IOException {
      super(file);
      this.file = file;
    }

    @Override
    public void hflush() {}

    @Override
    public void hsync() throws IOException {
      SYNCED.put(file, getChannel().size());
    }

    @Override
    public boolean hasCapability(String capability) {
      return capability.equals(HSYNC);
    }
  }
}
