package dev.loopscope.node.context;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.AsyncContext;
import dev.loopscope.node.EnabledHooks;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.EnumMap;
import java.util.Map;

/** {@code node:async_hooks}. */
public final class AsyncHooks {
    private static final OrdinaryObjects.Slot<EnabledHooks.Hook> HOOK =
            new OrdinaryObjects.Slot<>(EnabledHooks.Hook.class);

    private AsyncHooks() {}

    public static JsValue module() {
        AsyncContext context = NodeScope.current().asyncContext();
        JsValue hook = OrdinaryObjects.constructor(
                "AsyncHook", Api.returningNothing(call -> HOOK.put(call.self(), hookOf(call.self(), call.arg(0)))));
        Api.prototypeOf(hook)
                .chained("enable", call -> context.hooks().enable(HOOK.of(call.self())))
                .chained("disable", call -> context.hooks().disable(HOOK.of(call.self())));
        return Api.object()
                .value("AsyncLocalStorage", LocalStorage.constructor())
                .function("createHook", call -> hook.construct(call.arg(0)))
                .function("executionAsyncId", call -> context.executionId())
                .function("triggerAsyncId", call -> context.current().triggerId())
                .function("executionAsyncResource", call -> context.current().resource())
                .value("AsyncResource", Realm.current().get(AsyncResources.CONSTRUCTOR))
                .done();
    }

    private static EnabledHooks.Hook hookOf(JsValue self, JsValue options) {
        if (options.isNullish()) {
            throw JsError.typeError("Cannot destructure property 'init' of '"
                    + (options.isNull() ? "object null" : "undefined") + "' as it is " + options + ".");
        }
        Map<EnabledHooks.Event, JsValue> callbacks = new EnumMap<>(EnabledHooks.Event.class);
        for (EnabledHooks.Event event : EnabledHooks.Event.values()) {
            JsValue callback = options.get(event.option);
            if (callback.isCallable()) {
                callbacks.put(event, callback);
            } else if (!callback.isUndefined()) {
                throw NodeErrors.raise(
                        NodeErrors.typeError("ERR_ASYNC_CALLBACK", "hook." + event.option + " must be a function"));
            }
        }
        JsValue tracks = options.get("trackPromises");
        if (!tracks.isUndefined() && !tracks.isBoolean()) {
            throw NodeErrors.invalidType("trackPromises", "of type boolean", tracks);
        } else if (Check.isFalse(tracks) && callbacks.containsKey(EnabledHooks.Event.PROMISE_RESOLVE)) {
            throw NodeErrors.invalidValue("trackPromises", tracks, "must not be false when promiseResolve is enabled");
        }
        return new EnabledHooks.Hook(self, callbacks, !Check.isFalse(tracks));
    }
}
