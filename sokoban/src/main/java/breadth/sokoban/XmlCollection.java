package breadth.sokoban;

import breadth.sokoban.Drawing.Row;
import breadth.toolkit.read.Lines;
import breadth.toolkit.read.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Finds the levels in an SLC file: each {@code Level} has an {@code Id} and an {@code L} for each
 * row.
 */
final class XmlCollection extends DefaultHandler {
  private static final Map<String, String> SOK_KEYS =
      Map.of("Title", "Collection", "Description", "Comment", "Email", "Email", "Url", "Homepage");

  private final List<Drawing> drawings = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder heading = new StringBuilder();
  private final List<String> authors = new ArrayList<>();
  private List<Row> rows = new ArrayList<>();
  private Optional<String> title = Optional.empty();
  private @Nullable Locator locator;

  private XmlCollection() {}

  static boolean begins(String firstLine) {
    return firstLine.strip().matches("<(\\?xml|SokobanLevels|!).*");
  }

  /** Reads on from the file's first line, which has just been read. */
  static XmlCollection read(Lines file, String firstLine) {
    XmlCollection collection = new XmlCollection();
    try {
      InputSource source = new InputSource(file.fromLastLine());
      if (firstLine.toLowerCase(Locale.ROOT).contains("utf-16")) {
        // It has been turned into UTF-8 by now.
        source.setEncoding("UTF-8");
      }
      SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
      // With no DOCTYPE there are no entities, so a file can neither read another nor explode.
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parsers.newSAXParser().parse(source, collection);
    } catch (SAXParseException e) {
      String problem = Words.printable(String.valueOf(e.getMessage()));
      String found = problem.contains("DOCTYPE") ? "a DOCTYPE" : "broken XML (" + problem + ")";
      throw file.error(
          Math.max(1, e.getLineNumber()),
          Math.max(1, e.getColumnNumber()),
          found,
          "an SLC collection");
    } catch (IOException e) {
      throw file.error(
          1,
          1,
          "unreadable XML (" + Words.printable(String.valueOf(e.getMessage())) + ")",
          "an SLC collection");
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return collection;
  }

  List<Drawing> drawings() {
    return drawings;
  }

  /** The collection written as SOK, with its titles, credits and description. */
  String asSok() {
    StringBuilder sok = new StringBuilder(heading);
    for (int level = 0; level < drawings.size(); level++) {
      sok.append(sok.isEmpty() ? "" : "\n");
      for (Row row : drawings.get(level).rows()) {
        sok.append(row.text().isEmpty() ? "-" : row.text()).append('\n');
      }
      sok.append(notes("Title", drawings.get(level).title().orElse(null)))
          .append(authors.get(level));
    }
    return sok.toString();
  }

  /** Each line has the key before it, so that none can be taken for a row or a route. */
  private static String notes(String key, @Nullable String text) {
    StringBuilder notes = new StringBuilder();
    for (String line : Objects.requireNonNullElse(text, "").lines().toList()) {
      notes.append(line.isBlank() ? "" : key + ": " + line.strip() + "\n");
    }
    return notes.toString();
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes) {
    text.setLength(0);
    if (name.equals("Level")) {
      rows = new ArrayList<>();
      title = Optional.ofNullable(attributes.getValue("Id"));
      authors.add(notes("Author", attributes.getValue("Copyright")));
    } else if (name.equals("LevelCollection")) {
      heading.append(notes("Author", attributes.getValue("Copyright")));
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    long line = locator == null ? 1 : locator.getLineNumber();
    if (name.equals("L")) {
      rows.add(new Row(text.toString().stripTrailing(), line));
    } else if (name.equals("Level")) {
      drawings.add(new Drawing(rows.isEmpty() ? List.of(new Row("", line)) : rows, title));
    } else if (SOK_KEYS.containsKey(name)) {
      heading.append(notes(SOK_KEYS.get(name), text.toString()));
    }
  }
}
