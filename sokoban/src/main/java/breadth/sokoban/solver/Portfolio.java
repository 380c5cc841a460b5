package breadth.sokoban.solver;

import breadth.puzzle.override.Incumbent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/**
 * Decides which searches work on a level, and how much. None suits all levels, and which one will
 * is hard to tell beforehand, so they take turns and share their routes and patterns.
 *
 * <p>Pushes are settled first, whatever the measure: ignoring the walks leaves far fewer positions.
 */
final class Portfolio {
  /** Most small levels are solved within this, by a search that needs nothing prepared. */
  private static final int QUICK_WORK = 20_000;

  /** Shares of the work. The leading direction is the one that last raised the lower bound. */
  private static final int LEADING = 8;

  private static final int LEADING_WITH_WALKS = 24;
  private static final int TRAILING = 2;
  private static final int FINDING = 8;
  private static final int FINDING_OTHERWISE = 2;
  private static final int IMPROVING = 3;
  private static final int IMPROVING_FROM_FAR = 20;
  private static final int SMALL_TABLE = 128;
  private static final int LARGE_TABLE = 6;

  /** In pushes. */
  private static final int FAR = 10;

  private static final int MOST_SETS_OF_SMALL_TABLE = 1 << 22;

  /** A table waits for the searches to do a unit of work for so many of its sets, up to a limit. */
  private static final int SETS_PER_WORK = 32;

  private static final int MOST_TABLE_DELAY = 300_000;
  private static final int MOST_TIDYING_WORK = 1_000_000;

  private final Measure measure;
  private final Incumbent incumbent;
  private final BestRoute best;
  private final WorkMeter meter;
  private final LowerBound forward;
  private final List<LowerBound> bounds = new ArrayList<>();
  private final Scheduler scheduler;

  /** The tasks that end with the stage in hand. */
  private final List<Task> stage = new ArrayList<>();

  private boolean backwardLeads;
  private boolean isExhausted;

  Portfolio(
      DirectedLevel level, Measure measure, Incumbent incumbent, BestRoute best, WorkMeter meter) {
    this.measure = measure;
    this.incumbent = incumbent;
    this.best = best;
    this.meter = meter;
    forward = new LowerBound(level, meter);
    bounds.add(forward);
    scheduler = new Scheduler(meter, bounds);
  }

  /** True once the best route is proved best, or that there is none. False if memory ran out. */
  boolean prove() {
    addTable();
    if (!searchQuickly(measure)) {
      return isProved();
    }
    // On a wide floor the walks swamp that search, and the stages are slow to prepare.
    if (measure != Measure.PUSHES && !best.exists()) {
      searchQuickly(Measure.PUSHES);
    }
    return isProved() || proveInStages();
  }

  /** True if it used up its work and proved nothing. */
  private boolean searchQuickly(Measure by) {
    add(new BestFirst(forward, by, best, meter), () -> 1);
    long end = meter.work() + QUICK_WORK;
    runStage(() -> meter.work() >= end);
    return !isProved() && meter.work() >= end;
  }

  /**
   * Works on a level that the quick search and the table have not settled. True if it ends with a
   * proof.
   */
  boolean proveInStages() {
    prepare();
    if (!arePushesSettled()) {
      searchByPushes();
    }
    if (!isProved() && arePushesSettled()) {
      searchWithWalks();
    }
    if (!isProved()) {
      searchForRoutes();
    }
    return isProved();
  }

  /** A search by pushes alone may hop from box to box. This takes out the worst of the walking. */
  void shortenWalks() {
    if (measure == Measure.PUSHES && meter.work() > QUICK_WORK && best.isOwn()) {
      Task improver = new VicinitySearch(forward, Measure.PUSHES_MOVES, 1, best, meter);
      long end = meter.work() + MOST_TIDYING_WORK;
      while (meter.work() < end && improver.advance(QUICK_WORK)) {
        meter.require(improver.bytes());
      }
    }
  }

  private void prepare() {
    forward.matching.useFrozenBoxes();
    if (!forward.level.hasSpareGoals()) {
      bounds.add(new LowerBound(forward.level.backward(), meter));
    }
  }

  private void addTable() {
    if (TableProof.fits(forward, measure)) {
      TableProof table = new TableProof(forward, measure, best, meter);
      long start = meter.work() + Math.min(MOST_TABLE_DELAY, table.sets() / SETS_PER_WORK);
      int share = table.sets() <= MOST_SETS_OF_SMALL_TABLE ? SMALL_TABLE : LARGE_TABLE;
      scheduler.add(table, () -> meter.work() < start ? 0 : share);
    }
  }

  private void searchByPushes() {
    for (LowerBound bound : bounds) {
      PackingOrder packing = new PackingOrder(bound.level, meter);
      addProof(
          new BestFirst(bound, Measure.PUSHES, best, meter).spreadBy(packing).learning(), LEADING);
      if (bound == forward) {
        add(
            new GreedySearch(forward, SearchOrder.FEWEST_CHANGES, packing, best, meter),
            () -> FINDING);
      }
      add(
          new GreedySearch(bound, SearchOrder.NEAREST, packing, best, meter),
          () -> FINDING_OTHERWISE);
    }
    addImprover(Measure.PUSHES);
    runStage(this::arePushesSettled);
  }

  private void searchWithWalks() {
    for (LowerBound bound : bounds) {
      addProof(new BestFirst(bound, measure, best, meter).learning(), LEADING_WITH_WALKS);
    }
    addImprover(measure);
    runStage(() -> false);
  }

  /** The proofs have run out of memory, and what they held is free again. */
  private void searchForRoutes() {
    add(
        new GreedySearch(
            forward,
            SearchOrder.FEWEST_CHANGES,
            new PackingOrder(forward.level, meter),
            best,
            meter),
        () -> FINDING);
    addImprover(arePushesSettled() ? measure : Measure.PUSHES);
    runStage(() -> false);
  }

  /** Where moves come first, any route will do to start from. */
  private boolean arePushesSettled() {
    return best.exists()
        && (measure == Measure.MOVES || best.pushes().length <= incumbent.lowerBound());
  }

  private boolean isProved() {
    return isExhausted || (measure == Measure.PUSHES && arePushesSettled());
  }

  private void addProof(BestFirst search, int leading) {
    add(search, () -> search.isBackward() == backwardLeads ? leading : TRAILING);
  }

  private void addImprover(Measure by) {
    Task improver = new VicinitySearch(forward, by, forward.level.boxes.length - 1, best, meter);
    add(improver, () -> best.exists() ? improvingShare(by) : 0);
  }

  /** A route far above the bound is likely to be improved, and a proof is far off. */
  private int improvingShare(Measure by) {
    boolean isFar = by == Measure.PUSHES && best.pushes().length > incumbent.lowerBound() + FAR;
    return isFar ? IMPROVING_FROM_FAR : IMPROVING;
  }

  private void add(Task task, IntSupplier share) {
    stage.add(task);
    scheduler.add(task, share);
  }

  private void runStage(BooleanSupplier isOver) {
    while (!isProved() && !isOver.getAsBoolean()) {
      Scheduler.Turn turn = scheduler.take();
      if (turn == null) {
        break;
      }
      incumbent.report(meter.states(), turn.bytes());
      if (turn.task() instanceof ExhaustiveTask proof) {
        note(proof, turn.isFinished());
      }
    }
    for (Task task : stage) {
      scheduler.remove(task);
    }
    stage.clear();
  }

  private void note(ExhaustiveTask proof, boolean isFinished) {
    isExhausted = isFinished && (proof.measure() == measure || !best.exists());
    if ((best.exists() || !isFinished) && proof.lowerBound() > incumbent.lowerBound()) {
      incumbent.prove(proof.lowerBound());
      if (proof instanceof BestFirst search) {
        backwardLeads = search.isBackward();
      }
    }
  }
}
