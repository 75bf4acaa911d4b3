package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.Event;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The event interfaces that only carry data. Each lists its fields, with the value that a field has when not given. */
public enum EventKind {
    UI("UIEvent", null, Map.of(JsValue.NULL, "view", 0, "detail which")),
    FOCUS("FocusEvent", UI, Map.of(JsValue.NULL, "relatedTarget")),
    MOUSE(
            "MouseEvent",
            UI,
            Map.of(
                    JsValue.NULL,
                    "relatedTarget",
                    0,
                    "screenX screenY clientX clientY movementX movementY button buttons",
                    false,
                    "ctrlKey shiftKey altKey metaKey")),
    POINTER(
            "PointerEvent",
            MOUSE,
            Map.of(
                    0,
                    "pointerId tiltX tiltY twist",
                    0.0,
                    "screenX screenY clientX clientY pressure tangentialPressure",
                    1.0,
                    "width height",
                    "",
                    "pointerType",
                    false,
                    "isPrimary")),
    WHEEL("WheelEvent", MOUSE, Map.of(0.0, "deltaX deltaY deltaZ", 0, "deltaMode")),
    DRAG("DragEvent", MOUSE, Map.of(JsValue.NULL, "dataTransfer")),
    TOUCH(
            "TouchEvent",
            UI,
            Map.of(JsValue.NULL, "touches targetTouches changedTouches", false, "ctrlKey shiftKey altKey metaKey")),
    KEYBOARD(
            "KeyboardEvent",
            UI,
            Map.of(
                    "",
                    "key code",
                    0,
                    "location keyCode charCode",
                    false,
                    "ctrlKey shiftKey altKey metaKey repeat isComposing")),
    INPUT("InputEvent", UI, Map.of(JsValue.NULL, "data dataTransfer", "", "inputType", false, "isComposing")),
    TEXT("TextEvent", UI, Map.of("", "data")),
    COMPOSITION("CompositionEvent", UI, Map.of("", "data")),
    CLIPBOARD("ClipboardEvent", null, Map.of(JsValue.NULL, "clipboardData")),
    TRANSITION(
            "TransitionEvent",
            null,
            Map.of(JsValue.NULL, "animation", "", "propertyName pseudoElement", 0.0, "elapsedTime")),
    ANIMATION(
            "AnimationEvent",
            null,
            Map.of(JsValue.NULL, "animation", "", "animationName pseudoElement", 0.0, "elapsedTime")),
    MEDIA_QUERY("MediaQueryListEvent", null, Map.of("", "media", false, "matches"));

    @SuppressWarnings("ImmutableEnumChecker") // Neither changes once it is made.
    private final HostClass<UiEvent> hostClass;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, Object> defaults = new TreeMap<>();

    EventKind(String name, @Nullable EventKind parent, Map<Object, String> namesByDefault) {
        Map<String, Object> own = new TreeMap<>();
        namesByDefault.forEach((value, names) -> Stream.of(names.split(" ")).forEach(field -> own.put(field, value)));
        if (parent != null) {
            defaults.putAll(parent.defaults);
        }
        defaults.putAll(own);
        hostClass = HostClass.of(name, UiEvent.class, parent == null ? Event.CLASS : parent.hostClass, members -> {
            members.constructor(1, call -> new UiEvent(this, call));
            own.keySet().forEach(field -> members.getter(field, event -> event.field(field)));
            UiEvent.declareExtras(this, members);
        });
    }

    public static void declare(Members<Window> members) {
        for (EventKind kind : values()) {
            members.exposes(kind.hostClass);
        }
        members.exposes(DataTransfer.CLASS, DataTransferItems.CLASS, DataTransferItems.ITEM, BeforeUnloadEvent.CLASS);
    }

    public HostClass<UiEvent> hostClass() {
        return hostClass;
    }

    /** Its fields and those of its ancestors. */
    Map<String, Object> defaults() {
        return defaults;
    }

    boolean isMouse() {
        return this == MOUSE || this == POINTER || this == WHEEL || this == DRAG;
    }
}
