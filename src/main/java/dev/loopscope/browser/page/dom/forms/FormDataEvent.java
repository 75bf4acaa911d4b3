package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.js.HostClass;
import dev.loopscope.web.Event;
import dev.loopscope.web.fetch.FormData;

/** <a href="https://html.spec.whatwg.org/#formdataevent">FormDataEvent</a>. */
public final class FormDataEvent extends Event {
    public static final HostClass<FormDataEvent> CLASS = HostClass.of(
            "FormDataEvent",
            FormDataEvent.class,
            Event.CLASS,
            members -> members.getter("formData", event -> event.data));

    private final FormData data;

    FormDataEvent(FormData data) {
        super("formdata", Flag.BUBBLES);
        this.data = data;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
