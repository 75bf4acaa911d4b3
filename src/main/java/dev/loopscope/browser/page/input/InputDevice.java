package dev.loopscope.browser.page.input;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import org.jspecify.annotations.Nullable;

/** <a href="https://wicg.github.io/input-device-capabilities/">InputDeviceCapabilities</a>: whether an event came from a touch. */
@Touches(Touch.NOTHING)
public final class InputDevice extends HostObject {
    public static final HostClass<InputDevice> CLASS =
            HostClass.of("InputDeviceCapabilities", InputDevice.class, null, members -> members.constructor(
                            0,
                            call -> new InputDevice(
                                    call.options(0).get("firesTouchEvents").toBoolean()))
                    .getter("firesTouchEvents", device -> device.isTouch));

    private static final RealmLocal<InputDevice> SCREEN = new RealmLocal<>(realm -> new InputDevice(true));
    private static final RealmLocal<InputDevice> OTHER = new RealmLocal<>(realm -> new InputDevice(false));

    private final boolean isTouch;

    private InputDevice(boolean isTouch) {
        this.isTouch = isTouch;
    }

    /** Only the user's mouse, key and touch events name their device. */
    static @Nullable InputDevice of(UiEvent event, EventKind kind) {
        boolean named = event.isTrusted()
                && (kind == EventKind.MOUSE
                        || kind == EventKind.KEYBOARD
                        || kind == EventKind.TOUCH
                        || event.type().equals("click"));
        return named
                ? Realm.current()
                        .get(kind == EventKind.TOUCH || "touch".equals(event.field("pointerType")) ? SCREEN : OTHER)
                : null;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
