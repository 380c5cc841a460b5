package breadth.disk.folder;

import breadth.search.PackedSpace;
import java.util.List;

/**
 * What a work folder is for, as its header says. A search that differs in any of these is refused.
 *
 * @param starts a checksum of the starts
 */
public record SearchIdentity(PackedSpace<?> space, long starts, boolean keepsEveryLayer) {
  List<String> lines() {
    return List.of("states " + states(), "starts " + Long.toHexString(starts), "keeps " + keeps());
  }

  void requireSame(FieldFile header, Storage folder) {
    if (!header.one("states").equals(states())) {
      throw refusal(folder, "its states are " + header.one("states") + ", not " + states());
    }
    if (!header.one("starts").equals(Long.toHexString(starts))) {
      throw refusal(folder, "it has other starts");
    }
    if (!header.one("keeps").equals(keeps())) {
      throw refusal(folder, "it keeps " + header.one("keeps") + ", not " + keeps());
    }
  }

  public static IllegalStateException refusal(Storage folder, String reason) {
    return new SearchRefused(
        folder + " holds another search: " + reason + ". Name a new folder for this one");
  }

  private String states() {
    if (space.size().isPresent()) {
      return "indices below " + space.size().getAsLong();
    }
    return space.words() == 1 ? "longs" : "keys of " + space.words() + " longs";
  }

  private String keeps() {
    return keepsEveryLayer ? "every layer" : "the last layers";
  }
}
