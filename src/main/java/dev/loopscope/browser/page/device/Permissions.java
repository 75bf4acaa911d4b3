package dev.loopscope.browser.page.device;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.stream.Stream;

/** What needs the user's leave, on a site that has never asked for it. The user answers no prompt, so asking is reported. */
final class Permissions {
    private static final List<String> GRANTED = Names.words(
            "clipboard-write background-sync screen-wake-lock storage-access accelerometer gyroscope magnetometer");
    private static final List<String> ASKED = Names.words(
            "geolocation notifications clipboard-read camera microphone persistent-storage midi idle-detection local-fonts window-management display-capture");

    static final HostClass<Facility> CLASS =
            Facility.type("Permissions", members -> members.promising("query", 1, Permissions::query));

    static final HostClass<Facility> CLIPBOARD = Facility.target(
            "Clipboard", "clipboardchange", members -> members.promising("writeText", 1, Permissions::writeText));

    static final HostClass<Facility> GEOLOCATION = Facility.type("Geolocation", members -> members.action(
                    "getCurrentPosition",
                    1,
                    (self, call) -> Unsupported.note(self.window, "Geolocation.getCurrentPosition"))
            .method("watchPosition", 1, (self, call) -> {
                Unsupported.note(self.window, "Geolocation.watchPosition");
                return 1;
            })
            .action("clearWatch", 1, (self, call) -> {}));

    static final HostClass<Facility> STORAGE = Facility.type("StorageManager", members -> members.promising(
                    "persisted", 0, (self, call) -> self.askBrowser("storage", false))
            .promising("persist", 0, (self, call) -> self.askBrowser("storage", false)));

    private Permissions() {}

    private static JsValue query(Facility permissions, Call call) {
        Dictionary descriptor = new Dictionary(call, call.arg(0), "PermissionDescriptor");
        String name = descriptor.choice(
                "name",
                "PermissionName",
                Stream.concat(GRANTED.stream(), ASKED.stream()).toList(),
                "");
        if (name.isEmpty()) {
            throw descriptor.failure("name", "Required member is undefined.");
        }
        return permissions.askBrowser("permission", new Status(permissions.window, name));
    }

    private static JsValue writeText(Facility clipboard, Call call) {
        clipboard.window.meter().charge(Cost.CHARACTER, call.text(0).length());
        if (clipboard.window.rendering().isHidden()) {
            throw DomException.of("NotAllowedError", call.failure("Document is not focused."));
        }
        return clipboard.askBrowser("clipboard", JsValue.UNDEFINED);
    }

    @Touches(Touch.NOTHING)
    static final class Status extends EventTarget {
        static final HostClass<Status> TYPE =
                HostClass.of("PermissionStatus", Status.class, EventTarget.CLASS, members -> members.getter(
                                "name", Status::shownName)
                        .getter("state", status -> GRANTED.contains(status.name) ? "granted" : "prompt")
                        .with(handlers("change")));

        private final String name;

        Status(Window window, String name) {
            super(window);
            this.name = name;
        }

        @Override
        public HostClass<?> hostClass() {
            return TYPE;
        }

        /** DEPARTURE: the standard gives back the name that was asked for, and Chromium its own. */
        private String shownName() {
            return switch (name) {
                case "camera" -> "video_capture";
                case "microphone" -> "audio_capture";
                case "persistent-storage" -> "durable_storage";
                case "accelerometer", "gyroscope", "magnetometer" -> "sensors";
                case "storage-access", "window-management" -> name;
                default -> name.replace('-', '_');
            };
        }
    }
}
