package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.clone.Serialized;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** <a href="https://drafts.fxtf.org/geometry/#DOMRect">DOMRect</a> and its read-only base. */
@Touches(Touch.NOTHING)
public final class DomRect extends HostObject implements Serialized.Copyable {
    public static final HostClass<DomRect> READ_ONLY =
            HostClass.of("DOMRectReadOnly", DomRect.class, null, members -> declare(members, false));
    public static final HostClass<DomRect> CLASS =
            HostClass.of("DOMRect", DomRect.class, READ_ONLY, members -> declare(members, true));

    private static final List<String> STORED = List.of("x", "y", "width", "height");
    private static final List<String> ALL = List.of("x", "y", "width", "height", "top", "right", "bottom", "left");

    private final double[] values;
    private final boolean writable;

    public DomRect(Rect rect, boolean writable) {
        this.values = new double[] {rect.x(), rect.y(), rect.width(), rect.height()};
        this.writable = writable;
    }

    @Override
    public HostClass<?> hostClass() {
        return writable ? CLASS : READ_ONLY;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        Rect rect = new Rect(values[0], values[1], values[2], values[3]);
        return () -> new DomRect(rect, writable);
    }

    private static void declare(Members<DomRect> members, boolean writable) {
        members.constructor(0, call -> of(call::arg, writable))
                .staticMethod("fromRect", 0, call -> of(i -> call.options(0).get(STORED.get(i)), writable));
        if (writable) {
            STORED.forEach(name -> members.property(
                    name,
                    rect -> rect.get(name),
                    (rect, value) -> rect.values[STORED.indexOf(name)] = value.toNumber()));
        } else {
            ALL.forEach(name -> members.getter(name, rect -> rect.get(name)));
            members.query("toJSON", 0, (rect, call) -> {
                JsValue json = call.realm().newObject();
                ALL.forEach(name -> json.define(name, rect.get(name)));
                return json;
            });
        }
    }

    private static DomRect of(IntFunction<JsValue> given, boolean writable) {
        DomRect rect = new DomRect(Rect.EMPTY, writable);
        Arrays.setAll(rect.values, i -> {
            JsValue value = given.apply(i);
            return value.isUndefined() ? 0 : value.toNumber();
        });
        return rect;
    }

    private double get(String name) {
        return switch (name) {
            case "left" -> values[0] + Math.min(values[2], 0);
            case "top" -> values[1] + Math.min(values[3], 0);
            case "right" -> values[0] + Math.max(values[2], 0);
            case "bottom" -> values[1] + Math.max(values[3], 0);
            default -> values[STORED.indexOf(name)];
        };
    }
}
