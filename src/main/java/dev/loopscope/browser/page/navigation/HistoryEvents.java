package dev.loopscope.browser.page.navigation;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Event;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.url.Url;

/** PopStateEvent and HashChangeEvent. */
final class HistoryEvents {
    static final HostClass<PopState> POP_STATE =
            HostClass.of("PopStateEvent", PopState.class, Event.CLASS, members -> members.constructor(1, PopState::new)
                    .getter("state", event -> event.state.isUndefined() ? null : event.state)
                    .getter("hasUAVisualTransition", event -> false));

    static final HostClass<HashChange> HASH_CHANGE = HostClass.of(
            "HashChangeEvent", HashChange.class, Event.CLASS, members -> members.constructor(1, HashChange::new)
                    .getter("oldURL", event -> event.from)
                    .getter("newURL", event -> event.to));

    private HistoryEvents() {}

    static final class PopState extends Event {
        private final JsValue state;

        PopState(JsValue state) {
            super("popstate");
            this.state = state;
        }

        private PopState(Call call) {
            super(call);
            state = call.arg(1).get("state");
        }

        @Override
        public HostClass<?> hostClass() {
            return POP_STATE;
        }
    }

    static final class HashChange extends Event {
        private final String from;
        private final String to;

        HashChange(Url from, Url to) {
            super("hashchange");
            this.from = from.href();
            this.to = to.href();
        }

        private HashChange(Call call) {
            super(call);
            Dictionary init = new Dictionary(call, call.arg(1), "HashChangeEventInit");
            to = init.text("newURL", "");
            from = init.text("oldURL", "");
        }

        @Override
        public HostClass<?> hostClass() {
            return HASH_CHANGE;
        }
    }
}
