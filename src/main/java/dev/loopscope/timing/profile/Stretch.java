package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A time in which a thread was in one place.
 *
 * @param top null outside script
 * @param pass tells one layout from the next
 */
record Stretch(
        long startPs,
        long endPs,
        @Nullable Frame top,
        @Nullable Site site,
        @Nullable String builtIn,
        Use use,
        int pass) {
    long ps() {
        return endPs - startPs;
    }

    Stretch within(long fromPs, long toPs) {
        return new Stretch(Math.max(startPs, fromPs), Math.min(endPs, toPs), top, site, builtIn, use, pass);
    }

    /** The same time as its component's own, if it is in one. */
    Stretch asComponent() {
        Frame component = top == null ? null : top.component();
        return component == null ? this : new Stretch(startPs, endPs, component, null, null, use, pass);
    }

    /** The user's own frames, outermost first. With none, the library that was entered stands in for them. */
    List<Frame> ownFrames() {
        List<Frame> path = Frame.path(top);
        List<Frame> own = path.stream().filter(frame -> !frame.isLibrary()).toList();
        return own.isEmpty() ? path : own;
    }
}
