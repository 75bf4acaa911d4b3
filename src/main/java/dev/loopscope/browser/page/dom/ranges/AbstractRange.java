package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;

/** What live and static ranges <a href="https://dom.spec.whatwg.org/#interface-abstractrange">share</a>. */
public abstract class AbstractRange extends HostObject {
    public static final HostClass<AbstractRange> BASE =
            HostClass.of("AbstractRange", AbstractRange.class, null, members -> members.getter(
                            "startContainer", range -> range.start().node())
                    .getter("startOffset", range -> range.start().offset())
                    .getter("endContainer", range -> range.end().node())
                    .getter("endOffset", range -> range.end().offset())
                    .getter("collapsed", AbstractRange::isCollapsed));

    public abstract Point start();

    public abstract Point end();

    public final boolean isCollapsed() {
        return start().equals(end());
    }
}
