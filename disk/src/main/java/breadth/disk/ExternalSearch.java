package breadth.disk;

import breadth.disk.block.KeyArrays;
import breadth.disk.engine.Engine;
import breadth.disk.engine.LocalEngine;
import breadth.disk.folder.LocalStorage;
import breadth.disk.folder.Storage;
import breadth.search.DistanceTable;
import breadth.search.Farthest;
import breadth.search.Layer;
import breadth.search.Outcome;
import breadth.search.PackedSearch;
import breadth.search.PackedSpace;
import breadth.search.Route;
import breadth.search.Search;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * A breadth-first search whose layers are in a work folder, not in memory.
 *
 * <pre>{@code
 * Search<Long> search = Search.ofLongs(rules).from(solved).parallel();
 * List<Layer> census = ExternalSearch.onDisk(search, Path.of("work")).census().orElseThrow();
 * }</pre>
 *
 * <p>It is immutable. Each question goes through the layers that the folder holds, reporting them
 * as if they were new, and then finds more. So to resume a search, ask again.
 *
 * <p>A folder that holds another search, or is in use, is an {@link IllegalStateException}. A
 * damaged file, a full disk or any other failure of a file is an {@link UncheckedIOException}.
 *
 * @param <S> the type of a state
 */
@SuppressWarnings("try") // A lock is held, not used.
public final class ExternalSearch<S> {
  /**
   * Reads an answer from the layers. It is for Breadth's own modules, and may change.
   *
   * @param <S> the type of a state
   * @param <T> the type of the answer
   */
  public interface Question<S, T> {
    /** {@return the answer} */
    Outcome<T> ask(StoredLayers<S> layers) throws IOException;
  }

  private final Search<S> search;
  private final Storage storage;
  private final Engine.Factory engines;
  private final DiskSettings settings;

  private ExternalSearch(
      Search<S> search, Storage storage, Engine.Factory engines, DiskSettings settings) {
    this.search = search;
    this.storage = storage;
    this.engines = engines;
    this.settings = settings;
  }

  /**
   * {@return a search on this machine's disk}
   *
   * <pre>{@code
   * Route<Long> route = ExternalSearch.onDisk(search, folder).routeTo(goal).orElseThrow();
   * }</pre>
   *
   * @param search a search of longs, indices or keys whose moves all cost 1. Its starts, threads,
   *     limits, listener and {@link Search#within within} all hold
   * @param folder where the layers go. It is made if need be, and other files in it are left alone
   */
  public static <S> ExternalSearch<S> onDisk(Search<S> search, Path folder) {
    LocalStorage storage = new LocalStorage(folder);
    return on(search, storage, (packed, budget) -> new LocalEngine(storage, packed, budget));
  }

  /** {@return a search by another engine} This is for Breadth's own modules, and may change. */
  public static <S> ExternalSearch<S> on(
      Search<S> search, Storage storage, Engine.Factory engines) {
    return new ExternalSearch<>(search, storage, engines, DiskSettings.DEFAULTS);
  }

  /**
   * {@return this search, keeping only the layers that it needs to go on} It is faster and far
   * smaller, but gives no route. Every move must have a move that undoes it; one that has none is
   * an {@link IllegalStateException}. Once it has deleted layers, the rules cannot be checked
   * against them, so a later question on the folder needs {@link #withUnchangedRules}.
   *
   * <pre>{@code
   * ExternalSearch.onDisk(search, folder).keepingLastLayers().withUnchangedRules().census();
   * }</pre>
   */
  public ExternalSearch<S> keepingLastLayers() {
    return with(new DiskSettings(settings.maxDiskBytes(), false, settings.checksEveryMove()));
  }

  /**
   * {@return this search, for rules that you know have not changed since they filled the folder} It
   * checks only a sample of the stored layers' moves, and so resumes at once. That the rest are
   * unchanged is your promise.
   */
  public ExternalSearch<S> withUnchangedRules() {
    return with(new DiskSettings(settings.maxDiskBytes(), settings.keepsEveryLayer(), false));
  }

  /**
   * {@return this search, with an allowance of disk} It stops with {@link
   * breadth.search.Limit#DISK} rather than exceed it, and goes on if asked again with more.
   *
   * @param bytes the most that its files may hold together
   */
  public ExternalSearch<S> maxDiskBytes(long bytes) {
    if (bytes < 0) {
      throw new IllegalArgumentException("a limit cannot be negative");
    }
    return with(new DiskSettings(bytes, settings.keepsEveryLayer(), settings.checksEveryMove()));
  }

  private ExternalSearch<S> with(DiskSettings changed) {
    return new ExternalSearch<>(search, storage, engines, changed);
  }

  /** {@return how many states lie at each depth; never {@link Outcome.Unreachable}} */
  public Outcome<List<Layer>> census() {
    return ask(false, Questions::census);
  }

  /** {@return the states of the census's last layer, in ascending order} They must fit the heap. */
  public Outcome<Farthest<S>> farthest() {
    return ask(false, Questions::farthest);
  }

  /**
   * {@return a table that looks states up in the folder; never {@link Outcome.Unreachable}} It
   * finishes the search first, and reads through the layers once. A lookup then reads at most one
   * block of each layer.
   *
   * <pre>{@code
   * DistanceTable<Long> table = ExternalSearch.onDisk(search, folder).distances().orElseThrow();
   * }</pre>
   */
  public Outcome<DistanceTable<S>> distances() {
    if (!settings.keepsEveryLayer()) {
      throw new IllegalStateException("a table needs every layer: leave out keepingLastLayers");
    }
    return ask(
        false,
        layers -> {
          Questions.census(layers);
          return new Outcome.Found<>(new FolderTable<>(search, layers));
        });
  }

  /**
   * {@return a shortest route to a state}
   *
   * @param goal where to end
   */
  public Outcome<Route<S>> routeTo(S goal) {
    return askForRoute(
        layers -> {
          long[] key = layers.search.space().pack(goal);
          return Questions.route(
              layers, () -> (keys, at) -> KeyArrays.equal(keys, at, key, 0, key.length));
        });
  }

  /**
   * {@return a shortest route to the nearest state that passes a test} Of several, it ends at the
   * least, and comes to each state from the least that will do.
   *
   * @param isGoal whether a state is a goal. It is called from the search's threads
   */
  public Outcome<Route<S>> routeToAny(Predicate<? super S> isGoal) {
    return askForRoute(
        layers -> {
          PackedSpace<S> space = layers.search.space();
          return Questions.route(layers, () -> (keys, at) -> isGoal.test(space.unpack(keys, at)));
        });
  }

  /** Deletes the files that this search wrote. A folder that holds another search is refused. */
  public void deleteFiles() {
    ask(
            false,
            layers -> {
              layers.folder.delete();
              return new Outcome.Found<>(layers.folder);
            })
        .orElseThrow();
  }

  private Outcome<Route<S>> askForRoute(Question<S, Route<S>> question) {
    if (!settings.keepsEveryLayer()) {
      throw new IllegalStateException("a route needs every layer: leave out keepingLastLayers");
    }
    return ask(true, question);
  }

  /**
   * {@return the answer to any question, for a caller that holds the folder's lock} This is for
   * Breadth's own modules, and may change.
   */
  public <T> Outcome<T> askUnderLock(Question<S, T> question) {
    return ask(false, () -> () -> {}, question);
  }

  private <T> Outcome<T> ask(boolean seeksGoal, Question<S, T> question) {
    return ask(seeksGoal, storage::lock, question);
  }

  private interface Lock {
    Closeable take() throws IOException;
  }

  private <T> Outcome<T> ask(boolean seeksGoal, Lock lock, Question<S, T> question) {
    return PackedSearch.ask(
        search,
        seeksGoal,
        packed -> {
          try (Closeable unused = lock.take();
              StoredLayers<S> layers = new StoredLayers<>(packed, storage, engines, settings)) {
            return question.ask(layers);
          } catch (IOException e) {
            // An interrupt closes whichever file is in use, which is no fault of the file.
            packed.checkClock();
            throw Storage.failure(storage, e);
          }
        });
  }
}
