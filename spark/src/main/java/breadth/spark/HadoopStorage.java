package breadth.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadth.disk.folder.Storage;
import breadth.disk.folder.WorkFolder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.spark.util.SerializableConfiguration;

/** A folder on one of Hadoop's file systems, such as HDFS. */
final class HadoopStorage implements Storage {
  private static final long serialVersionUID = 1;
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path folder;
  private final SerializableConfiguration hadoop;
  private final AtomicBoolean isLocked = new AtomicBoolean();
  private final String token = UUID.randomUUID().toString();

  HadoopStorage(Path folder, SerializableConfiguration hadoop) {
    this.folder = folder;
    this.hadoop = hadoop;
  }

  /** Hadoop has no lock that dies with its holder, so this keeps out only this object's threads. */
  @Override
  public Closeable lock() throws IOException {
    files().mkdirs(folder);
    if (isLocked.getAndSet(true)) {
      throw new IllegalStateException("another search is using " + folder);
    }
    return () -> isLocked.set(false);
  }

  /** Nobody can tell a dead driver from a slow one, so an older one is barred from changes. */
  @Override
  public void takeOver() throws IOException {
    try (OutputStream out = files().create(new Path(folder, WorkFolder.LOCK), true)) {
      out.write(token.getBytes(UTF_8));
    }
  }

  private void requireLock() throws IOException {
    try (InputStream in = open(WorkFolder.LOCK)) {
      if (!new String(in.readAllBytes(), UTF_8).equals(token)) {
        throw new IllegalStateException("another search has taken over " + folder);
      }
    }
  }

  @Override
  public List<String> list() throws IOException {
    return Arrays.stream(files().listStatus(folder)).map(file -> file.getPath().getName()).toList();
  }

  @Override
  public InputStream open(String name) throws IOException {
    try {
      return files().open(new Path(folder, name), BUFFER_BYTES);
    } catch (FileNotFoundException e) {
      throw (IOException) new NoSuchFileException(name).initCause(e);
    }
  }

  /** Closing a file does not sync it. On HDFS, hsync covers only the last block of a file. */
  @Override
  public OutputStream create(String name) throws IOException {
    FileSystem files = files();
    Path path = new Path(folder, name);
    FSDataOutputStream file =
        files.create(
            path,
            FsCreateModes.applyUMask(
                FsPermission.getFileDefault(), FsPermission.getUMask(hadoop.value())),
            EnumSet.of(CreateFlag.CREATE, CreateFlag.SYNC_BLOCK),
            BUFFER_BYTES,
            files.getDefaultReplication(path),
            files.getDefaultBlockSize(path),
            null);
    return new BufferedOutputStream(file) {
      @Override
      public void close() throws IOException {
        try (file) {
          flush();
          // An object store cannot sync, and has stored the file once it is closed.
          if (file.hasCapability(StreamCapabilities.HSYNC)) {
            file.hsync();
          }
        }
      }
    };
  }

  @Override
  public void rename(String name, String newName) throws IOException {
    requireLock();
    if (!files().rename(new Path(folder, name), new Path(folder, newName))) {
      throw new IOException("cannot rename " + name + " to " + newName);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    requireLock();
    files().delete(new Path(folder, name), false);
  }

  private FileSystem files() throws IOException {
    return folder.getFileSystem(hadoop.value());
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}
