package dev.loopscope.intake;

/** Adds up a folder's files before any is read, and refuses the folder as soon as they pass the limit. */
public final class FolderSize {
    static final int MAX_FILES = 20_000;

    private final int maxBytes;
    private final String setting;
    private int bytes;
    private int files;

    /** The setting is the one that raises the limit, for the refusal to name. */
    public FolderSize(int maxBytes, String setting) {
        this.maxBytes = maxBytes;
        this.setting = setting;
    }

    void add(String name, long size) {
        String advice = " Give the folder that the build wrote, and leave out what it does not load, such as videos.";
        if (size > (long) maxBytes - bytes - name.length()) {
            throw new TooLargeException(
                    "Unpacked, the files are over " + maxBytes + " bytes (" + setting + ")." + advice);
        } else if (++files > MAX_FILES) {
            throw new TooLargeException("There are over " + MAX_FILES + " files." + advice);
        }
        bytes += (int) size + name.length();
    }

    /** One with the same limit, and nothing added yet. */
    FolderSize fresh() {
        return new FolderSize(maxBytes, setting);
    }

    public int bytes() {
        return bytes;
    }
}
