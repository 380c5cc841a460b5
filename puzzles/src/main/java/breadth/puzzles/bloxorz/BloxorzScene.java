package breadth.puzzles.bloxorz;

import breadth.puzzles.Effort;
import breadth.puzzles.check.Verdict;
import breadth.puzzles.grid.Grid;
import breadth.puzzles.input.Words;
import breadth.puzzles.json.Fields;
import breadth.puzzles.view.Places;
import breadth.puzzles.view.Play;
import breadth.puzzles.view.Replay;
import breadth.puzzles.view.Scene;
import breadth.puzzles.view.Trace;
import breadth.puzzles.view.Track;
import breadth.search.Limits;
import breadth.search.Outcome;
import java.util.Optional;

/** Records a plane for each posture, and in the full game one more for the halves. */
final class BloxorzScene implements Scene {
  private static final int POSTURES = 3;
  private static final int HALVES = POSTURES;

  private final Bloxorz puzzle;
  private final Level level;
  private final Grid grid;
  private final Places places;
  private final GameRules game;

  private BloxorzScene(Bloxorz puzzle, Level level) {
    this.puzzle = puzzle;
    this.level = level;
    grid = level.grid();
    places = Places.ofCells(grid);
    game = new GameRules(level);
  }

  static Scene of(Bloxorz puzzle, Level level) {
    return new BloxorzScene(puzzle, level);
  }

  @Override
  public Trace search(Limits limits) {
    return level.isPlain() ? searchBoard(limits) : searchGame(limits);
  }

  private Trace searchBoard(Limits limits) {
    BlockRules rules = new BlockRules(grid);
    long goal = rules.goal();
    Trace trace = new Trace(places, POSTURES);
    return trace.follow(
        rules.search().limits(limits).leanFrontier(),
        state -> state == goal,
        (state, frame) ->
            trace.settle(frame, BlockRules.posture(state), BlockRules.firstCell(state)));
  }

  private Trace searchGame(Limits limits) {
    Trace trace = new Trace(places, POSTURES + 1);
    return trace.follow(
        game.search().limits(limits).leanFrontier(),
        state -> game.isWon(state),
        (state, frame) -> {
          Block block = game.block(state);
          if (block.isWhole(grid)) {
            trace.settle(frame, posture(block), block.first());
          } else {
            trace.settle(frame, HALVES, block.first());
            trace.settle(frame, HALVES, block.last());
          }
        });
  }

  private static int posture(Block whole) {
    return switch (whole.last() - whole.first()) {
      case 0 -> BlockRules.STANDING;
      case 1 -> BlockRules.IN_A_ROW;
      default -> BlockRules.IN_A_COLUMN;
    };
  }

  @Override
  public Outcome<Track> solve(Limits limits) {
    return puzzle
        .solve(level, Effort.within(limits))
        .map(Rolls.class::cast)
        .map(
            rolls ->
                Replay.ofBest(Rolling::new, rolls.route())
                    .costing(Words.count(rolls.moves(), "move")));
  }

  @Override
  public Optional<Track> replay(Verdict theirs, Limits limits) {
    return Replay.ofTheirs(Rolling::new, theirs, GameRules.ROLLS + GameRules.SWAP, limits);
  }

  @Override
  public Fields scenery() {
    Fields switches = new Fields();
    level.switches().forEach((symbol, tile) -> switches.with(symbol.toString(), kind(tile)));
    return new Fields()
        .with("start", new Rolling().pose())
        .with("switches", switches)
        .with("declarations", level.declarations());
  }

  private static String kind(Level.Switch tile) {
    if (tile instanceof Level.Lever lever) {
      return lever.heavy() ? "heavy" : "soft";
    }
    return "split";
  }

  /** A pose is the active half, the other half, and the bridges that are on. */
  private final class Rolling implements Play {
    private Block block = game.start();
    private long moves;

    @Override
    public boolean step(char letter) {
      if (game.isWon(block)) {
        return false;
      }
      if (letter == GameRules.SWAP) {
        boolean split = !block.isWhole(grid);
        block = split ? block.swapped() : block;
        return split;
      }
      Optional<Block> next = game.roll(block, GameRules.ROLLS.indexOf(letter));
      block = next.orElse(block);
      moves += next.isPresent() ? 1 : 0;
      return next.isPresent();
    }

    @Override
    public int[] pose() {
      return new int[] {places.of(block.active()), places.of(block.other()), block.bridges()};
    }

    @Override
    public Outcome<Long> bestTotal(Limits limits) {
      return movesLeft(limits).map(left -> moves + left);
    }

    private Outcome<Long> movesLeft(Limits limits) {
      if (!level.isPlain()) {
        return game.search().from(game.state(block)).limits(limits).costToAny(game::isWon);
      }
      BlockRules rules = new BlockRules(grid);
      long state = BlockRules.state(block.first(), posture(block));
      return rules.search().from(state).limits(limits).costTo(rules.goal());
    }
  }
}
