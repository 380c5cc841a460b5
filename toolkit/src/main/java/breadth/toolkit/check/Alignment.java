package breadth.toolkit.check;

import breadth.toolkit.rules.BrokenContract;
import breadth.toolkit.rules.OutputText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds which words of an output answer which board. Nothing needs to mark the end of an answer, so
 * every right reading is followed. The output is right if one of them gets to its end.
 *
 * <p>If none does, the first board with no right reading is not always the wrong one. An earlier
 * answer may have seemed right only because it took words from the next line, or left some for the
 * next board. Such an answer is a suspect. From there on the output is also read line by line, and
 * the suspect is blamed if that reading makes sense of the rest.
 */
final class Alignment {
  private static final int MOST_PLACES = 200;

  /**
   * Where every move is legal, a route can be followed through all the later answers. So the work
   * of looking past the end of a line is limited, in proportion to the output that has been read.
   */
  private static final int FREE_MATCHES = 200_000;

  private static final int MATCHES_PER_CHARACTER = 20;

  /** Where the next answer may begin, and the line breaks of the answers before it. */
  private record Place(int at, LineBreaks breaks) {}

  /**
   * An answer that is wrong if every answer has its own lines.
   *
   * @param next where the next answer then begins
   * @param isOnlyFault whether all the answers since are then right
   */
  private record Suspect(int board, Verdict verdict, int next, boolean isOnlyFault) {}

  private final OutputText text;
  private final ObjIntConsumer<Verdict> blame;
  private List<Place> places = List.of(new Place(OutputText.START, LineBreaks.USUAL));
  private @Nullable Suspect suspect;
  private int lastBoard;
  private int lastWrongBoard;

  /** Whether the last answer was so wrong that its end could not be found. */
  private boolean isLost;

  private boolean lastTookNoMoves;

  /** {@code blame} is told of a board whose answer seemed right, but turns out to be wrong. */
  Alignment(OutputText text, ObjIntConsumer<Verdict> blame) {
    this.text = text;
    this.blame = blame;
  }

  boolean hasSuspect() {
    return suspect != null;
  }

  <S> BoardVerdict<S> next(int number, AnswerReader<S> reader) {
    if (isLost) {
      places = List.of(new Place(reader.findStart(places.get(0).at), places.get(0).breaks));
    }
    limitPlaces();
    Suspect earlier = suspect;
    suspect = earlier == null ? null : pastNextAnswer(earlier, reader);
    Reading<S> right = followRight(number, reader);
    if (right == null && earlier != null && explainsFault(earlier, reader)) {
      convict(earlier);
      right = followRight(number, reader);
    }
    BoardVerdict<S> verdict = right == null ? followLikeliest(reader) : right.verdict().get();
    Verdict.Kind kind = verdict.verdict().kind();
    isLost = kind == Verdict.Kind.MALFORMED || kind == Verdict.Kind.ILLEGAL;
    lastTookNoMoves =
        verdict.replay().isPresent() && verdict.replay().get().play().moves().isEmpty();
    lastBoard = number;
    lastWrongBoard = right == null ? number : lastWrongBoard;
    if (suspect == null && places.size() == 1) {
      text.forgetBefore(places.get(0).at);
    }
    return verdict;
  }

  /** Moves past every right reading, and gives the likeliest. If there is none, nothing changes. */
  private <S> @Nullable Reading<S> followRight(int number, AnswerReader<S> reader) {
    Place likeliest = likeliestPlace();
    boolean mustHurry =
        text.matchesTried() > FREE_MATCHES + (long) MATCHES_PER_CHARACTER * likeliest.at;
    List<Place> after = new ArrayList<>();
    List<Reading<S>> fromLikeliest = new ArrayList<>();
    Reading<S> chosen = null;
    for (Place place : places) {
      for (Reading<S> reading : reader.right(place.at, mustHurry && place.breaks.isUsual())) {
        LineBreaks breaks = place.breaks.and(reading.breaks());
        if (!breaks.isPossible()) {
          continue;
        }
        after.add(new Place(reading.next(), breaks));
        if (place.at == likeliest.at) {
          fromLikeliest.add(reading);
        }
        if (chosen == null || (reading.breaks().isUsual() && !chosen.breaks().isUsual())) {
          chosen = reading;
        }
      }
    }
    if (chosen != null) {
      places = after.size() == 1 ? after : after.stream().distinct().toList();
      boolean isAnotherUsual = fromLikeliest.isEmpty() && likeliestPlace().breaks.isUsual();
      if (suspect == null && likeliest.breaks.isUsual() && !isAnotherUsual) {
        suspect = faultOnOwnLines(number, reader, likeliest.at, fromLikeliest);
      }
    }
    return chosen;
  }

  /** Gives the fault that an answer has if it must fill its own lines, and no more than those. */
  private <S> @Nullable Suspect faultOnOwnLines(
      int number, AnswerReader<S> reader, int from, List<Reading<S>> right) {
    Reading<S> usual = lastUsual(right);
    Reading<S> reading = usual == null ? reader.likeliest(from, true) : usual;
    int end = reading.next();
    if (usual == null && right.stream().noneMatch(one -> one.next() == end)) {
      Verdict verdict = reading.verdict().get().verdict();
      return verdict.isRight() ? null : new Suspect(number, verdict, end, true);
    }
    Optional<Integer> label = reader.labelAfterExtraWords(end);
    if (label.isEmpty() && !reading.breaks().sharesLine()) {
      return null;
    }
    Verdict extra = Verdict.extra("answer", text.wordAfter(end));
    return new Suspect(number, extra, label.orElseGet(() -> reader.pastLine(end)), true);
  }

  /** Reads one more answer line by line. The suspect is cleared if no line is left for it. */
  private <S> @Nullable Suspect pastNextAnswer(Suspect old, AnswerReader<S> reader) {
    Reading<S> right = lastUsual(reader.right(old.next, true));
    if (right != null) {
      return new Suspect(old.board, old.verdict, right.next(), old.isOnlyFault);
    }
    Reading<S> wrong = reader.likeliest(old.next, true);
    if (text.hasEnded(old.next) && wrong.verdict().get().verdict().kind() == Verdict.Kind.MISSING) {
      return null;
    }
    int next = wrong.breaks().sharesLine() ? reader.pastLine(wrong.next()) : wrong.next();
    return new Suspect(old.board, old.verdict, next, false);
  }

  /** Whether it is the suspect's fault that this board's answer has no right reading. */
  private boolean explainsFault(Suspect earlier, AnswerReader<?> reader) {
    if (!earlier.isOnlyFault) {
      return false;
    }
    boolean isRightOnOwnLines = suspect != null && suspect.isOnlyFault;
    int at = likeliestPlace().at;
    boolean tookItsLines = text.hasEnded(at);
    boolean leftJunk = text.wordStart(reader.findStart(at)) == text.wordStart(earlier.next);
    return isRightOnOwnLines || (!text.hasEnded(earlier.next) && (tookItsLines || leftJunk));
  }

  private void convict(Suspect guilty) {
    blame.accept(guilty.verdict, guilty.board);
    places = List.of(new Place(guilty.next, LineBreaks.USUAL));
    suspect = null;
  }

  /** Moves past an answer that has no right reading, and says what is wrong with it. */
  private <S> BoardVerdict<S> followLikeliest(AnswerReader<S> reader) {
    Reading<S> reading = reader.likeliest(likeliestPlace().at, false);
    BoardVerdict<S> verdict = reading.verdict().get();
    places = List.of(new Place(reading.next(), LineBreaks.USUAL));
    if (!verdict.verdict().mayBeRight()) {
      return verdict;
    }
    // Its words are right, but they stand where another board's answer belongs.
    String reason = "it is not clear where this answer is; end each answer with its own line break";
    return BoardVerdict.of(new Verdict(Verdict.Kind.MALFORMED, reason, verdict.verdict().answer()));
  }

  private static <S> @Nullable Reading<S> lastUsual(List<Reading<S>> readings) {
    Reading<S> usual = null;
    for (Reading<S> reading : readings) {
      usual = reading.breaks().isUsual() ? reading : usual;
    }
    return usual;
  }

  /** Prefers a place that the usual line breaks lead to, and then the one that is furthest on. */
  private Place likeliestPlace() {
    Place best = places.get(0);
    for (Place place : places) {
      boolean isUsual = place.breaks.isUsual();
      best = (isUsual == best.breaks.isUsual() ? place.at > best.at : isUsual) ? place : best;
    }
    return best;
  }

  private void limitPlaces() {
    if (places.size() > MOST_PLACES && likeliestPlace().breaks.isUsual()) {
      places = places.stream().filter(place -> place.breaks.isUsual()).toList();
    }
    if (places.size() > MOST_PLACES) {
      throw unmarkedRouteEnds();
    }
  }

  static BrokenContract unmarkedRouteEnds() {
    return new BrokenContract(
        "nothing shows where one board's route ends and the next begins; put {moves} or {case}"
            + " before {route} in the output format");
  }

  boolean mayBeAtEnd() {
    return places.stream().anyMatch(place -> text.hasEnded(place.at))
        || (suspect != null && text.hasEnded(suspect.next));
  }

  /** Judges what follows the last board's answer. */
  Verdict finish() {
    // The suspect is likely to be wrong if the output has just one answer's lines for each board.
    Suspect likely = suspect != null && text.hasEnded(suspect.next) ? suspect : null;
    // Bare answers may share a line only if there are too few lines for them all.
    boolean hasEnoughLines = likely != null && likely.isOnlyFault;
    boolean hasExtraWords =
        !isLost
            && places.stream()
                .noneMatch(
                    place ->
                        text.hasEnded(place.at)
                            && !(place.breaks.lacksLineEnd() && hasEnoughLines));
    Verdict end =
        hasExtraWords
            ? Verdict.extra(
                lastTookNoMoves ? "last answer, which takes no moves" : "last answer",
                text.wordAfter(likeliestPlace().at))
            : Verdict.right("");
    if (likely != null
        && (hasExtraWords || lastWrongBoard > likely.board)
        && !isAboutWhatFollows(likely)) {
      convict(likely);
    }
    return end;
  }

  /** With no more boards to go by, a route that goes on along its line is judged as a whole. */
  void stop() {
    if (suspect != null
        && suspect.isOnlyFault
        && !isAboutWhatFollows(suspect)
        && places.stream().allMatch(place -> text.charAt(place.at - 1) == ' ')) {
      convict(suspect);
    }
  }

  private boolean isAboutWhatFollows(Suspect one) {
    return one.verdict.kind() == Verdict.Kind.EXTRA && one.board == lastBoard;
  }
}
