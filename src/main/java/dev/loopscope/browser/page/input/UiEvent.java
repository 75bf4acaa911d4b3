package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.input.pointer.TouchList;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An event of one of the {@link EventKind}s, such as those of <a href="https://w3c.github.io/uievents/">UI Events</a>. */
@Touches(Touch.PAGE)
public final class UiEvent extends Event {
    private static final Map<String, String> MODIFIERS =
            Map.of("Control", "ctrlKey", "Shift", "shiftKey", "Alt", "altKey", "Meta", "metaKey");

    private final EventKind kind;
    private final Map<String, Object> fields = new HashMap<>();

    /** An event that the browser makes. Fields that it is not given {@link #with} keep their defaults. */
    public UiEvent(EventKind kind, String type, Flag... flags) {
        super(type, flags);
        this.kind = kind;
        fields.put("view", GlobalScope.current());
    }

    UiEvent(EventKind kind, Call call) {
        super(call);
        this.kind = kind;
        kind.defaults().keySet().forEach(name -> convert(call, name, call.arg(1).get(name)));
        if (kind.isMouse() && fields.get("view") instanceof JsValue view) {
            takeScrollOf(view.peer(Window.class));
        }
        JsValue ranges = kind == EventKind.INPUT ? call.arg(1).get("targetRanges") : JsValue.UNDEFINED;
        if (!ranges.isUndefined()) {
            fields.put("targetRanges", call.sequence(ranges));
        }
    }

    /** The click of {@code element.click()}, of a label on its control, or of a key on a button. */
    static UiEvent simulatedClick(@Nullable Event cause) {
        UiEvent click = new UiEvent(EventKind.POINTER, "click", Flag.BUBBLES, Flag.CANCELABLE, Flag.COMPOSED)
                .with("pointerId", -1);
        if (cause instanceof UiEvent first && first.kind == EventKind.POINTER) {
            click.fields.remove("pointerId");
            click.fields.putAll(first.fields);
        } else if (cause instanceof UiEvent first) {
            Stream.concat(MODIFIERS.values().stream(), Stream.of("clientX", "clientY", "screenX", "screenY"))
                    .filter(first.fields::containsKey)
                    .forEach(name -> click.with(name, first.field(name)));
        } else {
            click.with("hasNoPlace", true);
        }
        return click;
    }

    public UiEvent with(String name, @Nullable Object value) {
        fields.put(name, value == null ? JsValue.NULL : value);
        return this;
    }

    @Override
    public HostClass<?> hostClass() {
        return kind.hostClass();
    }

    @Override
    public boolean isActivation() {
        return kind.isMouse() && type().equals("click");
    }

    @Override
    protected @Nullable EventTarget relatedTarget() {
        Object related = fields.get("relatedTarget");
        return related == null
                ? null
                : related instanceof EventTarget target
                        ? target
                        : JsValue.of(related).peer(EventTarget.class);
    }

    @Override
    protected void setRelatedTarget(@Nullable EventTarget related) {
        with("relatedTarget", related);
    }

    /** Puts the pointer at that point of the viewport, on a page scrolled that far. */
    public UiEvent at(double x, double y, EventOrigins origins, Rect scrolled) {
        fields.putAll(Map.of("clientX", x, "clientY", y, "screenX", x, "screenY", y));
        fields.putAll(Map.of("origins", origins, "scrollX", scrolled.x(), "scrollY", scrolled.y()));
        return this;
    }

    private void takeScrollOf(@Nullable Window view) {
        Document document = view == null ? null : view.documentIfMade();
        Element root = document == null ? null : document.documentElement();
        Rect scrolled = root == null ? Rect.EMPTY : Geometry.scrollPosition(root);
        with("scrollX", scrolled.x()).with("scrollY", scrolled.y());
    }

    /** An event that script made finds them when they are first read, which forces layout. */
    private EventOrigins origins(String api) {
        if (!fields.containsKey("origins")
                && target() instanceof Element element
                && element.isConnected()
                && element.document().isPage()) {
            fields.put("origins", EventOrigins.of(Measurements.laidOut(element, api)));
        }
        return (EventOrigins) fields.getOrDefault("origins", EventOrigins.NONE);
    }

    /** Only pointer events that are no clicks have fractions. A click that no pointer made is at no offset. */
    private double offset(double exact) {
        if (fields.containsKey("hasNoPlace")) {
            return 0;
        }
        return kind == EventKind.POINTER && !type().equals("click") ? exact : Math.floor(exact + 0.5);
    }

    @Nullable
    Object field(String name) {
        if (name.equals("which") && kind.isMouse()) {
            return Boolean.TRUE.equals(fields.get("hasNoButton")) ? 0 : (int) number("button") + 1;
        }
        if (name.equals("which") && kind == EventKind.KEYBOARD) {
            return field("keyCode");
        }
        return fields.getOrDefault(name, kind.defaults().get(name));
    }

    /** The members that are more than a stored field. */
    static void declareExtras(EventKind kind, Members<UiEvent> members) {
        switch (kind) {
            case UI ->
                members.action("initUIEvent", 1, initializer("view detail"))
                        .getter("sourceCapabilities", event -> InputDevice.of(event, event.kind));
            case MOUSE ->
                members.query("getModifierState", 1, UiEvent::modifierState)
                        .getter("fromElement", event -> event.endOfMove(true))
                        .getter("toElement", event -> event.endOfMove(false))
                        .getter("x", event -> event.number("clientX"))
                        .getter("y", event -> event.number("clientY"))
                        .getter("pageX", event -> event.number("clientX") + event.number("scrollX"))
                        .getter("pageY", event -> event.number("clientY") + event.number("scrollY"))
                        .getter(
                                "layerX",
                                event -> Math.floor(event.exact("clientX")
                                        - event.origins("layerX").layer().x()))
                        .getter(
                                "layerY",
                                event -> Math.floor(event.exact("clientY")
                                        - event.origins("layerY").layer().y()))
                        .getter(
                                "offsetX",
                                event -> event.offset(event.exact("clientX")
                                        - event.origins("offsetX").box().x()))
                        .getter(
                                "offsetY",
                                event -> event.offset(event.exact("clientY")
                                        - event.origins("offsetY").box().y()))
                        .action(
                                "initMouseEvent",
                                1,
                                initializer(
                                        "view detail screenX screenY clientX clientY ctrlKey altKey shiftKey metaKey button relatedTarget"));
            case KEYBOARD ->
                members.query("getModifierState", 1, UiEvent::modifierState)
                        .action(
                                "initKeyboardEvent",
                                1,
                                initializer("view keyIdentifier location ctrlKey altKey shiftKey metaKey"))
                        .constant("DOM_KEY_LOCATION_STANDARD", 0)
                        .constant("DOM_KEY_LOCATION_LEFT", 1)
                        .constant("DOM_KEY_LOCATION_RIGHT", 2)
                        .constant("DOM_KEY_LOCATION_NUMPAD", 3);
            case POINTER ->
                members.query(
                                "getCoalescedEvents",
                                0,
                                (event, call) -> event.fields.getOrDefault("coalesced", List.of()))
                        .query("getPredictedEvents", 0, (event, call) -> List.of());
            case INPUT ->
                members.query(
                        "getTargetRanges", 0, (event, call) -> event.fields.getOrDefault("targetRanges", List.of()));
            case COMPOSITION -> members.action("initCompositionEvent", 1, initializer("view data"));
            case TEXT -> members.action("initTextEvent", 1, initializer("view data"));
            case WHEEL ->
                members.constant("DOM_DELTA_PIXEL", 0)
                        .constant("DOM_DELTA_LINE", 1)
                        .constant("DOM_DELTA_PAGE", 2);
            default -> {}
        }
    }

    /** A legacy {@code init...Event} method, which takes those fields after the three that all of them take. */
    private static BiConsumer<UiEvent, Call> initializer(String names) {
        List<String> inOrder = List.of(names.split(" "));
        return (event, call) -> {
            if (event.initialize(call)) {
                IntStream.range(0, inOrder.size()).forEach(i -> event.convert(call, inOrder.get(i), call.arg(3 + i)));
            }
        };
    }

    /** The old names for the target and the related target. Pointer events have neither. */
    private @Nullable EventTarget endOfMove(boolean start) {
        boolean leaves = type().equals("mouseout") || type().equals("mouseleave");
        return kind == EventKind.POINTER ? null : leaves == start ? target() : relatedTarget();
    }

    private boolean modifierState(Call call) {
        return Boolean.TRUE.equals(field(MODIFIERS.getOrDefault(call.text(0), "")));
    }

    /** With the fraction that script gave, which a mouse event's own property drops. */
    private double exact(String name) {
        return number(name) + (fields.get(name + "Fraction") instanceof Double fraction ? fraction : 0);
    }

    private double number(String name) {
        return field(name) instanceof Number number ? number.doubleValue() : 0;
    }

    /** Gives the value the type of the field's default. */
    private void convert(Call call, String name, JsValue value) {
        Object absent = kind.defaults().get(name);
        if (kind == EventKind.TOUCH && name.endsWith("ouches")) {
            fields.put(name, TouchList.from(call, value));
        } else if (value.isUndefined()) {
            fields.remove(name);
            fields.remove(name + "Fraction");
        } else if (name.equals("view") && !value.isNull() && value.peer(Window.class) == null) {
            throw call.typeError("Failed to convert value to 'Window'.");
        } else if (name.equals("relatedTarget") && !value.isNull() && value.peer(EventTarget.class) == null) {
            throw call.typeError("Failed to convert value to 'EventTarget'.");
        } else if (absent instanceof Integer && name.matches("(client|screen)[XY]")) {
            double exact = call.finite(value);
            fields.put(name, (int) Math.floor(exact));
            fields.put(name + "Fraction", exact - Math.floor(exact));
        } else if (absent instanceof Integer) {
            fields.put(name, value.toInt32());
        } else if (absent instanceof Double) {
            fields.put(name, call.finite(value));
        } else if (absent instanceof Boolean) {
            fields.put(name, value.toBoolean());
        } else {
            fields.put(
                    name,
                    absent instanceof String || (name.equals("data") && !value.isNull()) ? value.toText() : value);
        }
    }
}
