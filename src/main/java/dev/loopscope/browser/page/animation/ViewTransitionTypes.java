package dev.loopscope.browser.page.animation;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A view transition's {@code types}: a set of names that selectors can ask for. */
@Touches(Touch.PAGE)
final class ViewTransitionTypes extends HostObject {
    static final HostClass<ViewTransitionTypes> CLASS =
            HostClass.of("ViewTransitionTypeSet", ViewTransitionTypes.class, null, members -> members.getter(
                            "size", set -> set.names.size())
                    .method("add", 1, (set, call) -> {
                        set.changed(set.names.add(call.text(0)));
                        return set;
                    })
                    .action("clear", 0, (set, call) -> set.changed(set.names.removeIf(name -> true)))
                    .method("delete", 1, (set, call) -> set.changed(set.names.remove(call.text(0))))
                    .method("entries", 0, (set, call) -> JsValue.of(set.names.stream()
                                    .map(name -> List.of(name, name))
                                    .toList())
                            .invoke("values"))
                    .action("forEach", 1, (set, call) -> List.copyOf(set.names)
                            .forEach(name -> call.callback(0).call(call.arg(1), name, name, set)))
                    .query("has", 1, (set, call) -> set.has(call.text(0)))
                    .method("keys", 0, (set, call) -> set.iterator())
                    .method("values", 0, (set, call) -> set.iterator())
                    .alias(JsValue.ITERATOR, "values"));

    private final Set<String> names;
    private final Runnable onChange;

    ViewTransitionTypes(List<String> names, Runnable onChange) {
        this.names = new LinkedHashSet<>(names);
        this.onChange = onChange;
    }

    boolean has(String name) {
        return names.contains(name);
    }

    private JsValue iterator() {
        return JsValue.of(List.copyOf(names)).invoke("values");
    }

    private boolean changed(boolean isChanged) {
        if (isChanged) {
            onChange.run();
        }
        return isChanged;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
