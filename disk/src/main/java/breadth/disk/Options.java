package breadth.disk;

/** What an {@link ExternalSearch} has been told, beyond its search's own settings. */
record Options(long maxDiskBytes, boolean keepsEveryLayer, boolean checksEveryMove) {
  static final Options DEFAULTS = new Options(Long.MAX_VALUE, true, true);
}
