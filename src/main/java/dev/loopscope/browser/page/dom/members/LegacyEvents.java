package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.input.BeforeUnloadEvent;
import dev.loopscope.js.Call;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import java.util.List;
import java.util.Map;

/** <a href="https://dom.spec.whatwg.org/#dom-document-createevent">{@code document.createEvent}</a>. */
final class LegacyEvents {
    private static final List<String> INTERFACES = Names.words(
            "BeforeUnloadEvent CompositionEvent CustomEvent DragEvent Event FocusEvent HashChangeEvent KeyboardEvent"
                    + " MessageEvent MouseEvent StorageEvent TextEvent UIEvent");
    private static final Map<String, String> ALIASES = Map.of(
            "events",
            "event",
            "htmlevents",
            "event",
            "svgevents",
            "event",
            "keyboardevents",
            "keyboardevent",
            "mouseevents",
            "mouseevent",
            "uievents",
            "uievent");

    private LegacyEvents() {}

    static Event create(Call call) {
        String given = call.text(0);
        String asked = ALIASES.getOrDefault(Names.lower(given), Names.lower(given));
        String name = INTERFACES.stream()
                .filter(known -> Names.lower(known).equals(asked))
                .findFirst()
                .orElseThrow(() -> DomException.of(
                        "NotSupportedError", call.failure("The provided event type ('" + given + "') is invalid.")));
        Event event = name.equals("BeforeUnloadEvent")
                ? new BeforeUnloadEvent("")
                : call.realm().global().get(name).construct("").peer(Event.class);
        if (event == null) {
            throw call.typeError(name + " has been replaced by something that makes no event.");
        }
        event.markUninitialized();
        return event;
    }
}
