package breadth.toolkit.rules;

import breadth.toolkit.play.Play;
import breadth.toolkit.read.Lines;
import java.util.List;
import java.util.Optional;

/**
 * A route played through the rules, as far as it is legal.
 *
 * @param illegal the step after those, if the route goes on
 */
public record Replay<S>(Play<S> play, Optional<Illegal> illegal) {
  /**
   * A step that the rules do not list.
   *
   * @param isForeign whether the rules, which give reasons for other steps, have never heard of it
   */
  public record Illegal(String name, String reason, boolean isForeign) {}

  /** Plays a route that is the whole of a text. */
  public static <S> Replay<S> of(Game<?, S> game, List<S> starts, String route) {
    OutputText text = new OutputText(Lines.of("the route", route));
    RouteReader<S> reader = new RouteReader<>(game, text);
    RouteReader.Step<S> last =
        reader.read(starts, text.wordStart(OutputText.START), step -> true, step -> false);
    return new Replay<>(
        last.play(),
        text.hasEnded(last.end()) ? Optional.empty() : Optional.of(reader.illegalAfter(last)));
  }
}
