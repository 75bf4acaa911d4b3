package dev.loopscope.browser.page.dom.media;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.DomException;

/** What a media element with no data has buffered, has played and can seek to: nothing. */
final class TimeRanges extends HostObject {
    static final HostClass<TimeRanges> CLASS =
            HostClass.of("TimeRanges", TimeRanges.class, null, members -> members.getter("length", ranges -> 0)
                    .query("start", 1, TimeRanges::refuse)
                    .query("end", 1, TimeRanges::refuse));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Object refuse(Call call) {
        throw DomException.of(
                "IndexSizeError",
                call.failure("The index provided (" + call.arg(0).toUint32()
                        + ") is greater than or equal to the maximum bound (0)."));
    }
}
