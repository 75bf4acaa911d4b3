package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.scenario.Device;
import dev.loopscope.web.EventTarget;

/** <a href="https://drafts.csswg.org/cssom-view/#the-screen-interface">The screen</a>, which the page's window fills. */
public final class Screen extends EventTarget {
    private static final int BITS_OF_A_COLOR = 24;

    private static final HostClass<Screen> ORIENTATION =
            HostClass.of("ScreenOrientation", Screen.class, EventTarget.CLASS, members -> members.getter(
                            "type",
                            screen -> (screen.size.width() > screen.size.height() ? "landscape" : "portrait")
                                    + "-primary")
                    .getter("angle", screen -> 0)
                    .with(EventTarget.handlers("change")));
    private static final RealmLocal<Screen> ORIENTATION_OF_REALM =
            new RealmLocal<>(realm -> new Screen(Window.of(realm), ORIENTATION));

    private static final HostClass<Screen> CLASS = HostClass.of(
            "Screen", Screen.class, EventTarget.CLASS, members -> members.getter("width", screen -> screen.size.width())
                    .getter("height", screen -> screen.size.height())
                    .getter("availWidth", screen -> screen.size.width())
                    .getter("availHeight", screen -> screen.size.height())
                    .getter("availLeft", screen -> 0)
                    .getter("availTop", screen -> 0)
                    .getter("colorDepth", screen -> BITS_OF_A_COLOR)
                    .getter("pixelDepth", screen -> BITS_OF_A_COLOR)
                    .getter("isExtended", screen -> false)
                    .getter("orientation", screen -> screen.scope().realm().get(ORIENTATION_OF_REALM))
                    .with(EventTarget.handlers("change")));

    private final HostClass<Screen> type;
    private final Device.Viewport size;

    private Screen(Window window, HostClass<Screen> type) {
        super(window);
        this.type = type;
        this.size = sizeIn(window.realm());
    }

    public static void declare(Members<Window> members) {
        members.value("screen", realm -> new Screen(Window.of(realm), CLASS))
                .value("outerWidth", realm -> sizeIn(realm).width())
                .value("outerHeight", realm -> sizeIn(realm).height())
                .exposes(CLASS, ORIENTATION);
    }

    /** Pages test for touch by members that only such a device has. */
    public static boolean takesTouch(Realm realm) {
        return Window.of(realm).world().scenario().device().hasTouchScreen();
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    private static Device.Viewport sizeIn(Realm realm) {
        return Window.of(realm).world().scenario().device().screenSize();
    }
}
