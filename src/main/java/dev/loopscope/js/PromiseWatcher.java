package dev.loopscope.js;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.PromiseHook;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.JSObject;

/** Hears the life of each promise of a realm, as V8's promise hooks do. It must not throw to script. */
public interface PromiseWatcher {
    /** The parent is the promise whose {@code then} or {@code await} made it, and else undefined. */
    void created(JsValue promise, JsValue parent);

    /** It is about to be fulfilled or rejected. */
    void settles(JsValue promise);

    boolean hearsSettling();

    /** The job that will settle that promise starts. */
    void before(JsValue promise);

    void after(JsValue promise);

    /** The same, as GraalJS takes it. */
    static PromiseHook asHook(PromiseWatcher watcher) {
        return (change, promise, parent) -> {
            JsValue changed = new JsValue(promise);
            switch (change) {
                case PromiseHook.TYPE_INIT ->
                    watcher.created(changed, parent == null ? JsValue.UNDEFINED : new JsValue(parent));
                case PromiseHook.TYPE_RESOLVE -> {
                    if (watcher.hearsSettling() && !followsThenable()) {
                        watcher.settles(changed);
                    }
                }
                case PromiseHook.TYPE_BEFORE -> watcher.before(changed);
                default -> watcher.after(changed);
            }
        };
    }

    /** GraalJS calls its hook first thing in a resolving function, whose argument may leave the promise pending. */
    private static boolean followsThenable() {
        return Truffle.getRuntime().iterateFrames(frame -> {
            Object[] arguments =
                    frame.getFrame(FrameInstance.FrameAccess.READ_ONLY).getArguments();
            RootNode function = ((RootCallTarget) frame.getCallTarget()).getRootNode();
            return function.getClass().getSimpleName().equals("PromiseResolveRootNode")
                    && JSArguments.getUserArgumentCount(arguments) > 0
                    && JSArguments.getUserArgument(arguments, 0) instanceof JSObject value
                    && JSRuntime.isCallable(JSRuntime.getDataProperty(value, Strings.THEN));
        });
    }
}
