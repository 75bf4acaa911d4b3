package dev.loopscope.loop;

import dev.loopscope.result.Location;
import dev.loopscope.result.Paint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a job only so that it can be shown. Most microtasks of a long run never get one. */
final class JobNotes {
    @Nullable
    String label;

    /** For a script that has not been compiled yet, and so has no site. */
    @Nullable
    Location location;

    @Nullable
    String phase;

    @Nullable
    String why;

    @Nullable
    List<Paint> painted;

    /** Null unless the trace noted it when it was queued. */
    TraceLog.@Nullable Stay stay;

    /** Read in the place of a job's own, if it has none. Nothing writes to it. */
    static final JobNotes NONE = new JobNotes();
}
