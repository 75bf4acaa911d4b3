package dev.loopscope.node.support;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A promise that one side awaits and the other settles. Waking when nobody waits does nothing. */
public final class Wakeup {
    private @Nullable Deferred waiting;

    public JsValue next() {
        waiting = Realm.current().newDeferred();
        return waiting.promise();
    }

    public void wake() {
        settle(promise -> promise.resolve(JsValue.UNDEFINED));
    }

    public void settle(Consumer<Deferred> how) {
        Deferred woken = waiting;
        waiting = null;
        if (woken != null) {
            how.accept(woken);
        }
    }
}
