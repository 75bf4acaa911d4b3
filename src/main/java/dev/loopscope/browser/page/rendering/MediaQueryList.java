package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Viewport;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.frames.FrameSizes;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.EventTarget;
import java.util.ArrayList;
import java.util.List;

/** What <a href="https://drafts.csswg.org/cssom-view/#the-mediaquerylist-interface">{@code matchMedia}</a> gives. */
public final class MediaQueryList extends EventTarget {
    public static final HostClass<MediaQueryList> CLASS =
            HostClass.of("MediaQueryList", MediaQueryList.class, EventTarget.CLASS, members -> members.getter(
                            "media", list -> list.media)
                    .getter("matches", MediaQueryList::matches)
                    .action("addListener", 1, (list, call) -> call.self()
                            .invoke("addEventListener", "change", call.arg(0)))
                    .action("removeListener", 1, (list, call) -> call.self()
                            .invoke("removeEventListener", "change", call.arg(0)))
                    .with(handlers("change")));

    /** Those of a window that can be resized, oldest first. */
    private static final RealmLocal<List<MediaQueryList>> WATCHED = new RealmLocal<>(realm -> new ArrayList<>());

    private final Window window;
    private final String media;
    private Viewport answeredFor;
    private boolean matches;
    private boolean reported;

    public MediaQueryList(Window window, Call call) {
        super(window);
        String text = call.text(0);
        window.meter().charge(Cost.MARKUP_CHARACTER, text.length());
        this.window = window;
        FrameSizes.fit(window);
        media = String.join(", ", MediaQuery.canonical(text));
        answeredFor = window.viewport();
        matches = MediaQuery.in(window).matches(media);
        reported = matches;
        if (window.context().parent() != null) {
            window.realm().get(WATCHED).add(this);
        }
    }

    /** A step of each rendering update. */
    static void evaluateAndReportChanges(Window window) {
        List<MediaQueryList> watched = window.realm().peek(WATCHED);
        for (MediaQueryList list : watched == null ? List.<MediaQueryList>of() : List.copyOf(watched)) {
            window.meter().charge(Cost.ELEMENT_SCANNED);
            if (list.answer() != list.reported) {
                list.reported = list.matches;
                list.fire(new UiEvent(EventKind.MEDIA_QUERY, "change")
                        .with("media", list.media)
                        .with("matches", list.matches));
            }
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private boolean matches() {
        FrameSizes.fit(window);
        return answer();
    }

    private boolean answer() {
        if (!answeredFor.equals(window.viewport())) {
            answeredFor = window.viewport();
            matches = MediaQuery.in(window).matches(media);
        }
        return matches;
    }
}
