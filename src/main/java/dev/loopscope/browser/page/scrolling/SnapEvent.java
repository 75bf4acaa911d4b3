package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-scroll-snap-2/#snapevent-interface">SnapEvent</a>. */
final class SnapEvent extends Event {
    static final HostClass<SnapEvent> CLASS =
            HostClass.of("SnapEvent", SnapEvent.class, Event.CLASS, members -> members.getter(
                            "snapTargetBlock", event -> event.block)
                    .getter("snapTargetInline", event -> event.inline));

    private final @Nullable Element block;
    private final @Nullable Element inline;

    SnapEvent(String type, @Nullable Element block, @Nullable Element inline, Flag... flags) {
        super(type, flags);
        this.block = block;
        this.inline = inline;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
