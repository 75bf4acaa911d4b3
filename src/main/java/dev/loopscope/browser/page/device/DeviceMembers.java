package dev.loopscope.browser.page.device;

import dev.loopscope.browser.Navigator;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.scrolling.ScrollMembers;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;

/** What a page can learn of the device and the browser around it. The connection is fast, and the user never zooms. */
public final class DeviceMembers {
    private static final HostClass<Facility> CONNECTION = Facility.target(
            "NetworkInformation", "change", members -> members.getter("effectiveType", connection -> "4g")
                    .getter("rtt", connection -> 50)
                    .getter("downlink", connection -> 10)
                    .getter("saveData", connection -> false));

    private static final HostClass<Facility> VISUAL_VIEWPORT = Facility.target(
            "VisualViewport", "resize scroll scrollend", members -> members.getter("offsetLeft", view -> 0)
                    .getter("offsetTop", view -> 0)
                    .getter("pageLeft", view -> ScrollMembers.ofPage(view.window, "pageLeft", true))
                    .getter("pageTop", view -> ScrollMembers.ofPage(view.window, "pageTop", false))
                    .getter("width", view -> view.window.viewport().width())
                    .getter("height", view -> view.window.viewport().height())
                    .getter("scale", view -> 1)
                    .touching(Touch.PAGE, "pageLeft", "pageTop", "width", "height"));

    private static final HostClass<Facility> BAR =
            Facility.type("BarProp", members -> members.getter("visible", bar -> true));

    private DeviceMembers() {}

    public static void declare(Members<Window> members) {
        members.value("visualViewport", realm -> Facility.in(realm, VISUAL_VIEWPORT))
                .exposes(CONNECTION, VISUAL_VIEWPORT, BAR, UserAgentData.CLASS)
                .exposes(
                        Permissions.CLASS,
                        Permissions.Status.TYPE,
                        Permissions.CLIPBOARD,
                        Permissions.GEOLOCATION,
                        Permissions.STORAGE)
                .exposes(Plugins.ARRAY, Plugins.PLUGIN, Plugins.TYPE_ARRAY, Plugins.Format.CLASS);
        Names.words("screenX screenY screenLeft screenTop").forEach(name -> members.value(name, realm -> 0));
        Names.words("locationbar menubar personalbar scrollbars statusbar toolbar")
                .forEach(name -> members.value(name, realm -> Facility.in(realm, BAR)));
    }

    public static void declareOnNavigator(Members<Navigator> members) {
        members.with(Facility.onNavigator("connection", CONNECTION))
                .with(Facility.onNavigator("userAgentData", UserAgentData.CLASS))
                .with(Facility.onNavigator("permissions", Permissions.CLASS))
                .with(Facility.onNavigator("clipboard", Permissions.CLIPBOARD))
                .with(Facility.onNavigator("geolocation", Permissions.GEOLOCATION))
                .with(Facility.onNavigator("storage", Permissions.STORAGE))
                .getter("plugins", navigator -> navigator.scope().realm().get(Plugins.OF_PLUGINS))
                .getter("mimeTypes", navigator -> navigator.scope().realm().get(Plugins.OF_TYPES))
                .getter("pdfViewerEnabled", navigator -> true)
                .getter("doNotTrack", navigator -> null);
    }
}
