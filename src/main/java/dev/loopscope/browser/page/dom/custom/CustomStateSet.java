package dev.loopscope.browser.page.dom.custom;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The <a href="https://html.spec.whatwg.org/#customstateset">states of a custom element</a>, which {@code :state()} matches. */
@Touches(Touch.PAGE)
public final class CustomStateSet extends HostObject {
    public static final HostClass<CustomStateSet> CLASS = HostClass.of(
            "CustomStateSet", CustomStateSet.class, null, members -> members.getter("size", set -> set.names.size())
                    .query("has", 1, (set, call) -> set.names.contains(call.text(0)))
                    // DEPARTURE: a set's add returns the set, but Chromium's returns nothing.
                    .action("add", 1, (set, call) -> set.changed(set.names.add(call.text(0))))
                    .method("delete", 1, (set, call) -> set.changed(set.names.remove(call.text(0))))
                    .action("clear", 0, (set, call) -> set.changed(set.names.removeIf(any -> true)))
                    .action("forEach", 1, (set, call) -> List.copyOf(set.names)
                            .forEach(name -> call.callback(0).call(call.arg(1), name, name, set)))
                    .method("entries", 0, (set, call) -> set.iterator(name -> List.of(name, name)))
                    .method("keys", 0, (set, call) -> set.iterator(name -> name))
                    .method("values", 0, (set, call) -> set.iterator(name -> name))
                    .alias(JsValue.ITERATOR, "values"));

    private final Element element;
    private final Set<String> names = new LinkedHashSet<>();

    CustomStateSet(Element element) {
        this.element = element;
    }

    public static boolean has(Element element, String name) {
        CustomState state = element instanceof HtmlElement html ? html.custom() : null;
        CustomStateSet states = state == null ? null : state.states();
        return states != null && states.names.contains(name);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue iterator(Function<String, Object> item) {
        element.meter().charge(Cost.ELEMENT_COPIED, names.size());
        return JsValue.of(names.stream().map(item).toList()).invoke(JsValue.ITERATOR);
    }

    private boolean changed(boolean did) {
        if (did) {
            element.pseudoClassChanged();
        }
        return did;
    }
}
