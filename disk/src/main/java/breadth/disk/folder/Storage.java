package breadth.disk.folder;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;

/** The files of one folder, on this machine or on a cluster. Its string says where it is. */
public interface Storage extends Serializable {
  /** A file takes whole blocks of its disk, so a budget allows this much more for each. */
  int SLACK = 4096;

  /** Makes the folder if need be, and keeps other searches out until the result is closed. */
  Closeable lock() throws IOException;

  /** Comes before a search changes the folder, for storage whose lock keeps nobody out. */
  default void takeOver() throws IOException {}

  List<String> list() throws IOException;

  /** Throws {@link java.nio.file.NoSuchFileException} if there is no such file. */
  InputStream open(String name) throws IOException;

  /** A new file, which is safely stored once the stream is closed. */
  OutputStream create(String name) throws IOException;

  /** Gives a file a name that is not in use, for good and at a stroke. */
  void rename(String name, String newName) throws IOException;

  /** Deletes a file if it is there. */
  void delete(String name) throws IOException;

  /** A failure of one of a folder's files, in words that name the folder. */
  static UncheckedIOException failure(Storage storage, IOException e) {
    // The JDK gives some failures only a class and a path.
    String cause =
        e instanceof FileSystemException named && named.getReason() == null
            ? e.toString()
            : e.getMessage();
    return new UncheckedIOException("the work folder " + storage + ": " + cause, e);
  }
}
