package breadth.toolkit.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** One board's input in parts, which may or may not be valid: what the shrinker cuts. */
public record ParsedInput(List<Part> parts) {
  /** As a judge would write it, with single spaces and a line feed after each line. */
  public String text() {
    StringBuilder text = new StringBuilder();
    write(parts, text);
    return endLine(text).toString();
  }

  /** How many cells, symbols and numbers it has. */
  public long size() {
    return size(parts);
  }

  private static long size(List<Part> parts) {
    long size = 0;
    for (Part part : parts) {
      if (part instanceof Part.Items list) {
        for (List<Part> item : list.items()) {
          size += size(item);
        }
      } else if (part instanceof Part.Rows rows) {
        size += (long) rows.lines().size() * rows.width();
      } else if (part instanceof Part.Word word) {
        size += word.text().length();
      } else if (part instanceof Part.Numeral numeral && !numeral.isCount()) {
        size++;
      }
    }
    return size;
  }

  /** Every part in order, each list before what it holds. */
  public List<Part> allParts() {
    List<Part> all = new ArrayList<>();
    map(
        part -> {
          all.add(part);
          return part;
        });
    return all;
  }

  /** A copy with every part passed through a function, each list before what it then holds. */
  public ParsedInput map(UnaryOperator<Part> change) {
    return new ParsedInput(map(parts, change));
  }

  private static List<Part> map(List<Part> parts, UnaryOperator<Part> change) {
    List<Part> changed = new ArrayList<>();
    for (Part before : parts) {
      Part part = change.apply(before);
      changed.add(
          part instanceof Part.Items list
              ? new Part.Items(list.items().stream().map(item -> map(item, change)).toList())
              : part);
    }
    return changed;
  }

  private static void write(List<Part> parts, StringBuilder text) {
    for (Part part : parts) {
      if (part instanceof Part.Numeral numeral) {
        space(text).append(numeral.value());
      } else if (part instanceof Part.Word word) {
        space(text)
            .append(word.isPermutation() ? word.text().replace("", " ").strip() : word.text());
      } else if (part instanceof Part.Items list) {
        list.items().forEach(item -> write(item, text));
      } else if (part instanceof Part.Rows rows) {
        for (int row = 0; row < rows.lines().size(); row++) {
          boolean endsLayer = rows.layers() > 0 && (row + 1) % rows.height() == 0;
          endLine(text)
              .append(rows.legend().spell(rows.lines().get(row)))
              .append(endsLayer ? "\n\n" : "\n");
        }
      } else if (part instanceof Part.Line line) {
        endLine(text).append(line.text()).append('\n');
      } else {
        endLine(text);
      }
    }
  }

  private static StringBuilder space(StringBuilder text) {
    return isMidLine(text) ? text.append(' ') : text;
  }

  private static StringBuilder endLine(StringBuilder text) {
    return isMidLine(text) ? text.append('\n') : text;
  }

  private static boolean isMidLine(StringBuilder text) {
    return !text.isEmpty() && text.charAt(text.length() - 1) != '\n';
  }
}
