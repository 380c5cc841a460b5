package breadth.disk;

/** What an {@link ExternalSearch} has been told, beyond its search's own settings. */
record DiskSettings(long maxDiskBytes, boolean keepsEveryLayer, boolean checksEveryMove) {
  static final DiskSettings DEFAULTS = new DiskSettings(Long.MAX_VALUE, true, true);
}
