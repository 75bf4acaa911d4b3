package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.EventTarget;

/** What {@code matchMedia} gives. The screen never changes, so it never fires. */
public final class MediaQueryList extends EventTarget {
    public static final HostClass<MediaQueryList> CLASS =
            HostClass.of("MediaQueryList", MediaQueryList.class, EventTarget.CLASS, members -> members.getter(
                            "media", list -> list.media)
                    .getter("matches", list -> list.matches)
                    .action("addListener", 1, (list, call) -> call.self()
                            .invoke("addEventListener", "change", call.arg(0)))
                    .action("removeListener", 1, (list, call) -> call.self()
                            .invoke("removeEventListener", "change", call.arg(0)))
                    .with(handlers("change")));

    private final String media;
    private final boolean matches;

    public MediaQueryList(Window window, Call call) {
        super(window);
        String text = call.text(0);
        window.meter().charge(Cost.MARKUP_CHARACTER, text.length());
        media = String.join(", ", MediaQuery.canonical(text));
        matches = MediaQuery.in(window).matches(media);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
