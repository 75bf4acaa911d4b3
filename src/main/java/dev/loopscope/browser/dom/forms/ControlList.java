package dev.loopscope.browser.dom.forms;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.HtmlCollection;
import dev.loopscope.js.HostClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#htmlformcontrolscollection">HTMLFormControlsCollection</a>: {@code form.elements}. */
public final class ControlList extends HtmlCollection {
    public static final HostClass<ControlList> CLASS = HostClass.of("HTMLFormControlsCollection", ControlList.class, HtmlCollection.CLASS, members -> {});

    ControlList(FormElement form) {
        super(form, form::controls);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        List<Element> called = elements().filter(element -> element.isCalled(name)).toList();
        return called.size() > 1 ? new RadioList(called) : called.isEmpty() ? null : called.get(0);
    }
}
