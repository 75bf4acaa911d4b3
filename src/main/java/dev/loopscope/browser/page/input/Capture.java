package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.DomException;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/pointerevents/#pointer-capture">Pointer capture</a>, for the one mouse. */
public final class Capture {
    private static final RealmLocal<Capture> OF_REALM = new RealmLocal<>(realm -> new Capture());

    private boolean buttonIsDown;
    private @Nullable Element captor;

    private Capture() {}

    static Capture of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static void declare(Members<Element> members) {
        members.action("setPointerCapture", 1, (element, call) -> forMouse(element, call)
                        .set(element, call))
                .action("releasePointerCapture", 1, (element, call) -> forMouse(element, call)
                        .release(element))
                .query(
                        "hasPointerCapture",
                        1,
                        (element, call) ->
                                call.arg(0).toInt32() == Pointer.ID && of(element.scope()).captor == element);
    }

    void allow() {
        buttonIsDown = true;
    }

    /** The element that the pointer's next event goes to, wherever the pointer is. */
    @Nullable
    Element captor() {
        return captor != null && captor.isConnected() ? captor : null;
    }

    void end() {
        buttonIsDown = false;
        captor = null;
    }

    private static Capture forMouse(Element element, Call call) {
        if (call.arg(0).toInt32() != Pointer.ID) {
            throw DomException.of("NotFoundError", call.failure("No active pointer with the given id is found."));
        }
        return of(element.scope());
    }

    private void set(Element element, Call call) {
        if (!element.isConnected()) {
            throw DomException.of("InvalidStateError", call.failure("InvalidStateError"));
        }
        captor = buttonIsDown ? element : null;
    }

    private void release(Element element) {
        captor = captor == element ? null : captor;
    }
}
