package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;

/** <a href="https://w3c.github.io/touch-events/#touch-interface">Touch</a>: one finger at one moment. */
public final class TouchPoint extends HostObject {
    private static final List<String> NUMBERS =
            Names.words("identifier screenX screenY clientX clientY pageX pageY radiusX radiusY rotationAngle force");

    public static final HostClass<TouchPoint> CLASS = HostClass.of("Touch", TouchPoint.class, null, members -> {
        members.constructor(1, TouchPoint::new).getter("target", touch -> touch.target);
        NUMBERS.forEach(name -> members.getter(name, touch -> touch.numbers[NUMBERS.indexOf(name)]));
    });

    private final EventTarget target;
    private final double[] numbers;

    TouchPoint(Pointer finger, Element target) {
        Element root = target.document().documentElement();
        Rect scrolled = root == null ? Rect.EMPTY : Geometry.scrollPosition(root);
        double x = finger.spot.x();
        double y = finger.spot.y();
        this.target = target;
        this.numbers = new double[] {0, x, y, x, y, x + scrolled.x(), y + scrolled.y(), 1, 1, 0, 1};
    }

    private TouchPoint(Call call) {
        Dictionary init = new Dictionary(call, call.arg(0), "TouchInit");
        EventTarget given = init.peer("target", EventTarget.class, "EventTarget", false);
        boolean lacksId = call.options(0).get("identifier").isUndefined();
        if (lacksId || given == null) {
            throw init.failure(lacksId ? "identifier" : "target", "Required member is undefined.");
        }
        this.target = given;
        this.numbers =
                NUMBERS.stream().mapToDouble(name -> init.number(name, 0)).toArray();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
