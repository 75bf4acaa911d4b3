package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import java.util.List;

/** <a href="https://w3c.github.io/touch-events/#touchlist-interface">TouchList</a>. */
public final class TouchList extends HostObject implements HostObject.Indexed {
    public static final HostClass<TouchList> CLASS =
            HostClass.of("TouchList", TouchList.class, null, members -> members.with(NodeList::declareIndexed)
                    .arrayMethods("values"));

    private final List<TouchPoint> touches;

    TouchList(List<TouchPoint> touches) {
        this.touches = touches;
    }

    /** Of the touches that script gives an event. */
    public static TouchList from(Call call, JsValue given) {
        return new TouchList(
                given.isUndefined()
                        ? List.of()
                        : call.sequence(given).stream()
                                .map(value -> {
                                    TouchPoint touch = value.peer(TouchPoint.class);
                                    if (touch == null) {
                                        throw call.typeError("Failed to convert value to 'Touch'.");
                                    }
                                    return touch;
                                })
                                .toList());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return touches.size();
    }

    @Override
    public Object item(int index) {
        return touches.get(index);
    }
}
