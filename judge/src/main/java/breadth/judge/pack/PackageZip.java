package breadth.judge.pack;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import breadth.toolkit.files.Cleanup;
import breadth.toolkit.files.Disk;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A package as a zip, in which scripts are executable even if it is made on Windows. */
final class PackageZip {
  private PackageZip() {}

  static void write(Path root, Path file) {
    Path scratch = Disk.temporaryFolder("breadth-");
    Path draft = scratch.resolve("package.zip");
    try (Cleanup cleanup = new Cleanup(() -> FileUtils.deleteQuietly(scratch.toFile()))) {
      cleanup.uninterrupted(() -> zip(root, file, draft));
      Disk.write(file, Files.readAllBytes(draft));
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** Unlike ZipOutputStream, the zip file system can store permissions. */
  private static void zip(Path root, Path file, Path draft) throws IOException {
    try (FileSystem zip =
            FileSystems.newFileSystem(
                draft, Map.of("create", true, "enablePosixFileAttributes", true));
        Stream<Path> walk = Files.walk(root, FOLLOW_LINKS)) {
      for (Path source : walk.skip(1).sorted().toList()) {
        String path = PackageFolder.pathOf(root, source);
        if (!isPartOfProblem(path) || Disk.isSame(file, source.toString())) {
          continue;
        }
        Path entry =
            Files.isDirectory(source)
                ? Files.createDirectory(zip.getPath(path))
                : Files.write(zip.getPath(path), Files.readAllBytes(source));
        Files.setPosixFilePermissions(
            entry, PosixFilePermissions.fromString(runs(source) ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
  }

  private static boolean isPartOfProblem(String path) {
    return path.equals(Metadata.TIME_LIMIT)
        || !(path.matches("(.*/)?\\..*|" + PackageFolder.REPLACED + "(/.*)?")
            || path.endsWith(PackageFolder.NEW_DRAFT));
  }

  private static boolean runs(Path source) {
    boolean hasBits = source.getFileSystem().supportedFileAttributeViews().contains("posix");
    return Files.isDirectory(source)
        || List.of("build", "run").contains(String.valueOf(source.getFileName()))
        || (hasBits && Files.isExecutable(source));
  }
}
