package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.js.HostClass;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#htmlformcontrolscollection">HTMLFormControlsCollection</a>: {@code form.elements}. */
public final class ControlList extends HtmlCollection {
    public static final HostClass<ControlList> CLASS =
            HostClass.of("HTMLFormControlsCollection", ControlList.class, HtmlCollection.CLASS, members -> {});

    private final FormElement form;

    ControlList(FormElement form) {
        super(form::listed);
        this.form = form;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        return form.controlsNamed(name);
    }
}
