package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import java.util.List;

/** What a resize or intersection observer reports: fields that never change. */
final class ObserverEntry extends HostObject {
    static final HostClass<ObserverEntry> RESIZE =
            type("ResizeObserverEntry", "target contentRect contentBoxSize borderBoxSize devicePixelContentBoxSize");
    static final HostClass<ObserverEntry> SIZE = type("ResizeObserverSize", "inlineSize blockSize");
    static final HostClass<ObserverEntry> INTERSECTION = type(
            "IntersectionObserverEntry",
            "time rootBounds boundingClientRect intersectionRect isIntersecting intersectionRatio target");

    private final HostClass<ObserverEntry> type;
    private final List<Object> values;

    /** The values come in the order that the type lists its fields. */
    ObserverEntry(HostClass<ObserverEntry> type, Object... values) {
        this.type = type;
        this.values = List.of(values);
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    private static HostClass<ObserverEntry> type(String name, String fields) {
        List<String> names = Names.words(fields);
        return HostClass.of(
                name,
                ObserverEntry.class,
                null,
                members -> names.forEach(field -> members.getter(field, entry -> entry.values.get(names.indexOf(field)))
                        .touching(field.equals("time") ? Touch.ANYTHING : Touch.NOTHING, field)));
    }
}
