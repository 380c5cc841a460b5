package breadth.toolkit.check;

import breadth.toolkit.check.Reading.Layout;
import breadth.toolkit.rules.OutputText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/**
 * Finds which words of an output answer which board. Nothing need mark the end of an answer, so
 * every right reading is followed, and the output is right if one of them gets to its end.
 *
 * <p>An answer that is right only if its lines are ignored is a suspect. It is blamed if the rest
 * of the output turns out to be right by the lines, and in no other way.
 */
final class Alignment {
  /** After so many answers on lines of their own, the next ones are expected on theirs too. */
  private static final int ANSWERS_TO_TRUST_LINES = 2;

  private static final int MOST_PLACES = 200;

  /** Where the next answer may begin, and how the answers before it sit on their lines. */
  private record Place(int at, Layout layout) {}

  /** {@code next} is where the next answer begins if that board's was wrong. */
  private record Suspect(int board, Verdict verdict, int next) {}

  private final OutputText text;
  private final ObjIntConsumer<Verdict> blame;
  private List<Place> places = List.of(new Place(OutputText.START, Layout.USUAL));
  private Optional<Suspect> suspect = Optional.empty();
  private int answers;
  private int lastBoard;

  /** Whether the last answer was such that it is not sure where the next begins. */
  private boolean isLost;

  private boolean lastTookNoMoves;

  /** {@code blame} is told of an earlier board whose answer turns out to be wrong. */
  Alignment(OutputText text, ObjIntConsumer<Verdict> blame) {
    this.text = text;
    this.blame = blame;
  }

  <S> BoardVerdict<S> next(int number, AnswerReader<S> reader) {
    if (isLost) {
      places = List.of(new Place(reader.findStart(places.get(0).at), places.get(0).layout));
    }
    limitPlaces();
    Optional<Suspect> remaining = suspect.flatMap(old -> pastNextAnswer(old, reader));
    Optional<Reading<S>> right = followRight(number, reader, remaining);
    if (right.isEmpty() && (remaining.isPresent() || suspectTookLastLine())) {
      convict(suspect.orElseThrow());
      right = followRight(number, reader, Optional.empty());
    }
    BoardVerdict<S> boardVerdict =
        right.isPresent() ? right.get().boardVerdict().get() : followLikeliest(reader);
    Verdict.Kind kind = boardVerdict.verdict().kind();
    isLost = kind == Verdict.Kind.MALFORMED || kind == Verdict.Kind.ILLEGAL;
    lastTookNoMoves =
        boardVerdict.replay().filter(replay -> replay.play().moves().isEmpty()).isPresent();
    answers++;
    lastBoard = number;
    if (suspect.isEmpty()) {
      text.forgetBefore(places.stream().mapToInt(Place::at).min().orElseThrow());
    }
    return boardVerdict;
  }

  private boolean suspectTookLastLine() {
    return text.hasEnded(likeliestPlace().at)
        && suspect.filter(one -> !text.hasEnded(one.next)).isPresent();
  }

  private static Optional<Suspect> pastNextAnswer(Suspect suspect, AnswerReader<?> reader) {
    return reader.right(suspect.next, true).stream()
        .filter(reading -> reading.layout().isUsual())
        .findFirst()
        .map(reading -> new Suspect(suspect.board, suspect.verdict, reading.next()));
  }

  /** Moves past every right reading, and gives the likeliest. If there is none, nothing changes. */
  private <S> Optional<Reading<S>> followRight(
      int number, AnswerReader<S> reader, Optional<Suspect> remaining) {
    List<Reading<S>> right = new ArrayList<>();
    Set<Place> after = new LinkedHashSet<>();
    Place likeliest = likeliestPlace();
    List<Reading<S>> fromLikeliest = List.of();
    for (Place place : places) {
      List<Reading<S>> readings =
          reader
              .right(place.at, place.layout.isUsual() && answers >= ANSWERS_TO_TRUST_LINES)
              .stream()
              .filter(reading -> place.layout.and(reading.layout()).isPossible())
              .toList();
      right.addAll(readings);
      readings.forEach(one -> after.add(new Place(one.next(), place.layout.and(one.layout()))));
      fromLikeliest = place.equals(likeliest) ? readings : fromLikeliest;
    }
    if (!right.isEmpty()) {
      boolean isAnotherUsual =
          fromLikeliest.isEmpty() && after.stream().anyMatch(place -> place.layout.isUsual());
      suspect =
          remaining.isEmpty() && likeliest.layout.isUsual() && !isAnotherUsual
              ? doubt(number, reader, likeliest.at, fromLikeliest)
              : remaining;
      places = List.copyOf(after);
    }
    return right.stream().min(Comparator.comparing(reading -> !reading.layout().isUsual()));
  }

  private <S> Optional<Suspect> doubt(
      int number, AnswerReader<S> reader, int from, List<Reading<S>> right) {
    Optional<Reading<S>> usual =
        right.stream().filter(one -> one.layout().isUsual()).reduce((first, last) -> last);
    Reading<S> likeliest = usual.orElseGet(() -> reader.likeliest(from, true));
    int end = likeliest.next();
    if (right.stream().noneMatch(one -> one.next() == end)) {
      Verdict verdict = likeliest.boardVerdict().get().verdict();
      return Optional.of(new Suspect(number, verdict, end)).filter(one -> !verdict.isRight());
    }
    Optional<Integer> label = reader.labelPast(end);
    if (label.isEmpty() && !likeliest.layout().sharesLine()) {
      return Optional.empty();
    }
    Verdict extra = Verdict.extra("answer", text.wordAfter(end));
    return Optional.of(
        new Suspect(number, extra, label.orElseGet(() -> text.wordStart(text.lineEnd(end)))));
  }

  private void convict(Suspect guilty) {
    blame.accept(guilty.verdict, guilty.board);
    places = List.of(new Place(guilty.next, Layout.USUAL));
    suspect = Optional.empty();
  }

  private <S> BoardVerdict<S> followLikeliest(AnswerReader<S> reader) {
    Place place = likeliestPlace();
    Reading<S> reading = reader.likeliest(place.at, false);
    BoardVerdict<S> boardVerdict = reading.boardVerdict().get();
    places = List.of(new Place(reading.next(), Layout.USUAL));
    suspect = Optional.empty();
    // Its words may be right, and yet stand where another board's answer belongs.
    return boardVerdict.verdict().isRight()
            || boardVerdict.verdict().kind() == Verdict.Kind.UNDECIDED
        ? BoardVerdict.of(
            new Verdict(
                Verdict.Kind.MALFORMED,
                "it is not clear where this answer is; end each answer with its own line break",
                boardVerdict.verdict().answer()))
        : boardVerdict;
  }

  private Place likeliestPlace() {
    return places.stream()
        .max(Comparator.comparing((Place place) -> place.layout.isUsual()).thenComparing(Place::at))
        .orElseThrow();
  }

  private void limitPlaces() {
    if (places.size() > MOST_PLACES && likeliestPlace().layout.isUsual()) {
      places = places.stream().filter(place -> place.layout.isUsual()).toList();
    }
    if (places.size() > MOST_PLACES) {
      throw new IllegalArgumentException(
          "nothing shows where one board's route ends and the next begins; put {moves} or {case}"
              + " before {route} in the answer's words");
    }
  }

  boolean mayBeAtEnd() {
    return places.stream().anyMatch(place -> text.hasEnded(place.at))
        || suspect.filter(one -> text.hasEnded(one.next)).isPresent();
  }

  /** Judges what follows the last board's answer. */
  Verdict finish() {
    // Answers that share a line give way to one for each line, if there are lines enough.
    boolean hasEnoughLines = suspect.filter(one -> text.hasEnded(one.next)).isPresent();
    if (isLost
        || places.stream()
            .anyMatch(
                place -> text.hasEnded(place.at) && !(place.layout.lacksEnd() && hasEnoughLines))) {
      return Verdict.right("");
    }
    Verdict extra =
        Verdict.extra(
            lastTookNoMoves ? "last answer, which takes no moves" : "last answer",
            text.wordAfter(likeliestPlace().at));
    suspect
        .filter(one -> text.hasEnded(one.next) && !isAboutWhatFollows(one))
        .ifPresent(this::convict);
    return extra;
  }

  /** With no more boards to go by, a route that goes on along its line is judged as a whole. */
  void stop() {
    if (places.stream().allMatch(place -> text.charAt(place.at - 1) == ' ')) {
      suspect.filter(one -> !isAboutWhatFollows(one)).ifPresent(this::convict);
    }
  }

  private boolean isAboutWhatFollows(Suspect suspect) {
    return suspect.verdict.kind() == Verdict.Kind.EXTRA && suspect.board == lastBoard;
  }
}
