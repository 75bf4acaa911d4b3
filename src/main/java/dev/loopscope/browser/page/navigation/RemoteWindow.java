package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.frames.Frames;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import org.jspecify.annotations.Nullable;

/** A window of another origin. */
final class RemoteWindow extends RemoteObject {
    private static final String SETTING_HREF = "Failed to set the 'href' property on 'Location': ";

    private final RemoteLocation location;

    RemoteWindow(BrowsingContext context, Realm home) {
        super(context, home, "Window");
        location = new RemoteLocation(context, home);
    }

    @Override
    @Nullable
    Object member(String name, Window viewer) {
        viewer.meter().readShared();
        return switch (name) {
            case "window", "self", "frames" -> this;
            case "parent" -> JsValue.of(Frames.parentOf(context, viewer));
            case "top" -> JsValue.of(Frames.topOf(context, viewer));
            case "opener" -> JsValue.of(Opening.openerOf(context, viewer));
            case "length" -> Frames.listedIn(context).size();
            case "closed" -> context.isClosing();
            case "location" -> location;
            case "postMessage" -> method(name, 1, (call, caller) -> WindowMessages.post(call, context.window()));
            case "close" -> method(name, 0, (call, caller) -> Opening.closeByScript(context));
            case "focus" -> method(name, 0, (call, caller) -> FrameFocus.moveTo(context, caller));
            case "blur" -> method(name, 0, (call, caller) -> {});
            default -> Frames.named(context, name, viewer);
        };
    }

    @Override
    boolean setMember(String name, JsValue value, Window viewer) {
        return name.equals("location") && location.setMember("href", value, viewer);
    }

    private static final class RemoteLocation extends RemoteObject {
        RemoteLocation(BrowsingContext context, Realm home) {
            super(context, home, "Location");
        }

        @Override
        @Nullable
        Object member(String name, Window viewer) {
            return name.equals("replace")
                    ? method(
                            name,
                            1,
                            (call, caller) -> LocationObject.navigate(
                                    context, caller, call.text(0), NavigationType.REPLACE, call.failure("")))
                    : null;
        }

        @Override
        boolean setMember(String name, JsValue value, Window viewer) {
            if (name.equals("href")) {
                LocationObject.navigate(context, viewer, value.toText(), null, SETTING_HREF);
            }
            return name.equals("href");
        }
    }
}
