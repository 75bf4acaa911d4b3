package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.web.Event;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Clicks that no pointer made: {@code element.click()}, a label's on its control, and a key's on a button. */
public final class Clicks {
    private static final RealmLocal<Set<Element>> IN_PROGRESS = new RealmLocal<>(realm -> new HashSet<>());

    private Clicks() {}

    public static void declare(Members<HtmlElement> members) {
        members.action("click", 0, (element, call) -> element.scope().realm().inside(() -> simulate(element, false)));
    }

    /** Does nothing to a disabled control, or to an element that is being clicked this way already. */
    public static void simulate(Element element, boolean trusted) {
        simulate(element, trusted, null);
    }

    /** A label's click on its control, which tells of the same pointer and keys as the click on the label. */
    public static void forward(Element control, Event cause) {
        simulate(control, cause.isTrusted(), cause);
    }

    private static void simulate(Element element, boolean trusted, @Nullable Event cause) {
        Set<Element> inProgress = element.scope().realm().get(IN_PROGRESS);
        if (element.refusesClicks() || !inProgress.add(element)) {
            return;
        }
        try {
            if (trusted) {
                element.fire(UiEvent.simulatedClick(cause));
            } else {
                element.fireUntrusted(UiEvent.simulatedClick(cause));
            }
        } finally {
            inProgress.remove(element);
        }
    }
}
