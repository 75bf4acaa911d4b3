package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a window <a href="https://html.spec.whatwg.org/#accessing-related-windows">reaches the windows</a> around it and inside it. */
public final class Frames {
    private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,5}");

    private Frames() {}

    public static void declare(Members<Window> members) {
        members.getter("top", window -> topOf(window.context(), window))
                .replaceable("parent", window -> parentOf(window.context(), window))
                .value("frames", Realm::global)
                .replaceable(
                        "length",
                        window -> window.isClosed()
                                ? 0
                                : listedIn(window.context()).size())
                .getter("frameElement", Frames::frameElement)
                .touching(Touch.NOTHING, "top", "parent")
                .unforgeable("top")
                .touching(Touch.PAGE, "length", "frameElement");
    }

    public static @Nullable HostObject parentOf(BrowsingContext context, Window viewer) {
        return isGone(context, viewer)
                ? null
                : Objects.requireNonNullElse(context.parent(), context).windowFor(viewer);
    }

    public static @Nullable HostObject topOf(BrowsingContext context, Window viewer) {
        return isGone(context, viewer) ? null : context.top().windowFor(viewer);
    }

    /** Those that {@code frames} has, which leaves out any in a shadow tree. */
    public static List<BrowsingContext> listedIn(BrowsingContext context) {
        return context.children().stream()
                .filter(child -> Objects.requireNonNull(child.container()).connectedRoot() instanceof Document)
                .toList();
    }

    /** The window of the frame with that index or name; null if there is none. */
    public static @Nullable HostObject named(BrowsingContext context, String name, Window viewer) {
        if (context.children().isEmpty()) {
            return null;
        }
        List<BrowsingContext> frames = listedIn(context);
        int index = INDEX.matcher(name).matches() ? Integer.parseInt(name) : frames.size();
        Stream<BrowsingContext> found = index < frames.size()
                ? Stream.of(frames.get(index))
                : frames.stream()
                        .filter(frame -> !name.isEmpty() && frame.name().equals(name));
        return found.findFirst().map(frame -> frame.windowFor(viewer)).orElse(null);
    }

    private static boolean isGone(BrowsingContext context, Window viewer) {
        return context.window().isClosed() || (viewer.context() == context && viewer.isClosed());
    }

    private static @Nullable IframeElement frameElement(Window window) {
        IframeElement container = window.context().container();
        return container != null && !window.isClosed() && container.scope().isSameOrigin(window) ? container : null;
    }
}
