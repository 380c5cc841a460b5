package breadth.disk;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import breadth.search.IndexTable;
import breadth.search.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.zip.CRC32C;

/**
 * Saves an {@link IndexTable} as one file, and opens it again by mapping, so that it takes no heap.
 *
 * <pre>{@code
 * TableFile.save(IndexTable.of(search).orElseThrow(), file);
 * IndexTable table = TableFile.open(search, file);
 * }</pre>
 *
 * <p>A file of another search is an {@link IllegalStateException}. A damaged file, or any other
 * failure of a file, is an {@link UncheckedIOException}.
 */
public final class TableFile {
  private static final ByteBuffer MAGIC = US_ASCII.encode("breadth table\n\0\0");
  private static final int VERSION = 1;
  private static final int SAMPLES = 1 << 14;

  private static final int VERSION_AT = 16;
  private static final int CHECKSUM_AT = 20;
  private static final int SIZE_AT = 24;
  private static final int SEARCH_AT = 32;
  private static final int SAMPLE_MOVES_AT = 40;
  private static final int MOVES_AT = 48;
  private static final int HEADER_BYTES = 56;

  private TableFile() {}

  /**
   * Writes a table, whole or not at all. It lists every move once more, for {@link #open} to check.
   *
   * @param table the table
   * @param file where it goes. An older table there is replaced, and any other file is refused
   */
  public static void save(IndexTable table, Path file) {
    List<ByteBuffer> pages = table.pages();
    long size = pages.stream().mapToLong(ByteBuffer::capacity).sum();
    Path draft = Path.of(file + "." + UUID.randomUUID() + ".draft");
    try {
      if (Files.exists(file) && Files.size(file) > 0) {
        try (FileChannel old = FileChannel.open(file)) {
          readHeader(old);
        }
      }
      ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(0, MAGIC, 0, VERSION_AT);
      header.putInt(VERSION_AT, VERSION).putLong(SIZE_AT, size);
      header.putLong(SEARCH_AT, table.searchChecksum());
      header.putLong(SAMPLE_MOVES_AT, table.movesChecksum(sampleStride(size)));
      header.putLong(MOVES_AT, table.movesChecksum(1));
      header.putInt(CHECKSUM_AT, checksum(header, pages));
      try {
        write(draft, header, pages);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  private static void write(Path file, ByteBuffer header, List<ByteBuffer> pages)
      throws IOException {
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      write(channel, header);
      for (ByteBuffer page : pages) {
        write(channel, page);
      }
      channel.force(true);
    }
  }

  /** The JDK copies whatever it is given to write, so it gets a megabyte at a time. */
  private static void write(FileChannel channel, ByteBuffer bytes) throws IOException {
    for (int at = 0; at < bytes.capacity(); ) {
      at += channel.write(bytes.slice(at, Math.min(1 << 20, bytes.capacity() - at)));
    }
  }

  /**
   * {@return the table in a file} Code cannot be compared, so every move is listed again to prove
   * that these rules made it. That takes a large part of the time that it took to build.
   *
   * @param search the search that the table was made from
   * @param file as {@link #save} wrote it
   */
  public static IndexTable open(Search<Long> search, Path file) {
    return open(search, file, /* checksEveryMove= */ true);
  }

  /**
   * {@return the table in a file, at once} It checks every byte, but the moves of only a sample of
   * the states. That the rest are unchanged is your promise.
   *
   * @param search the search that the table was made from
   * @param file as {@link #save} wrote it
   */
  public static IndexTable openWithUnchangedRules(Search<Long> search, Path file) {
    return open(search, file, /* checksEveryMove= */ false);
  }

  private static IndexTable open(Search<Long> search, Path file, boolean checksEveryMove) {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer header = readHeader(channel);
      if (header.getInt(VERSION_AT) != VERSION) {
        throw new IOException("it is damaged, or from a later release: its version is not 1");
      }
      long size = header.getLong(SIZE_AT);
      if (size != channel.size() - HEADER_BYTES) {
        throw new IOException("it is damaged: its length is wrong");
      }
      List<ByteBuffer> pages = new ArrayList<>();
      for (long at = 0; at < size; at += IndexTable.PAGE_BYTES) {
        long length = Math.min(IndexTable.PAGE_BYTES, size - at);
        pages.add(channel.map(FileChannel.MapMode.READ_ONLY, HEADER_BYTES + at, length));
      }
      if (header.getInt(CHECKSUM_AT) != checksum(header, pages)) {
        throw new IOException("it is damaged: its checksum is wrong");
      }
      IndexTable table = IndexTable.over(search, pages);
      if (table.searchChecksum() != header.getLong(SEARCH_AT)) {
        throw new IllegalStateException(file + " is a table with another size, start or reach");
      }
      if (table.movesChecksum(sampleStride(size)) != header.getLong(SAMPLE_MOVES_AT)
          || (checksEveryMove && table.movesChecksum(1) != header.getLong(MOVES_AT))) {
        throw new IllegalStateException(file + " is a table of other rules: their moves differ");
      }
      return table;
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  private static ByteBuffer readHeader(FileChannel channel) throws IOException {
    byte[] bytes = Channels.newInputStream(channel).readNBytes(HEADER_BYTES);
    ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(bytes, HEADER_BYTES));
    if (!header.slice(0, VERSION_AT).equals(MAGIC)) {
      throw new IOException("it is not a table");
    }
    return header;
  }

  /** It is odd, so that the sample does not favour any low bits of an index. */
  private static long sampleStride(long size) {
    return size / SAMPLES | 1;
  }

  private static int checksum(ByteBuffer header, List<ByteBuffer> pages) {
    CRC32C crc = new CRC32C();
    crc.update(header.slice(SIZE_AT, HEADER_BYTES - SIZE_AT));
    pages.forEach(page -> crc.update(page.duplicate()));
    return (int) crc.getValue();
  }

  private static UncheckedIOException failure(Path file, IOException e) {
    // The JDK gives some failures only a class and a path.
    String cause = e instanceof FileSystemException ? e.toString() : e.getMessage();
    return new UncheckedIOException("the table file " + file + ": " + cause, e);
  }
}
