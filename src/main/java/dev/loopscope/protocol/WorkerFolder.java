package dev.loopscope.protocol;

import java.io.File;
import java.nio.file.Files;

/**
 * The private temporary folder of a worker that has the compiler. The sandbox deletes it when the worker ends, and the
 * worker does when the sandbox ends, since either may be killed.
 */
public final class WorkerFolder {
    /** The system property that tells a worker its folder. */
    public static final String PROPERTY = "loopscope.worker.folder";

    private WorkerFolder() {}

    /** Deletes what it can, and follows no link. */
    public static void delete(File folder) {
        File[] children = Files.isSymbolicLink(folder.toPath()) ? null : folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child);
        }
        folder.delete();
    }
}
