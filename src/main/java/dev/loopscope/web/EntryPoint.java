package dev.loopscope.web;

import dev.loopscope.js.JsValue;

/**
 * The browser has entered script from outside, and that took long enough for a long animation frame to name it. It is
 * emitted once the microtasks that follow have run.
 *
 * @param type and invoker are as PerformanceScriptTiming has them
 * @param function undefined for a whole script
 */
public record EntryPoint(GlobalScope scope, String type, String invoker, JsValue function, long startPs) {
    /** Runs a callback of that Web IDL type. */
    public static void call(GlobalScope scope, String invoker, JsValue function, Runnable code) {
        enter(scope, "user-callback", invoker, function, () -> scope.runCallback(function, code));
    }

    public static void runScript(GlobalScope scope, boolean module, String url, Runnable code) {
        enter(scope, module ? "module-script" : "classic-script", url, JsValue.UNDEFINED, code);
    }

    private static void enter(GlobalScope scope, String type, String invoker, JsValue function, Runnable code) {
        boolean outermost = !scope.meter().isInScript();
        long startPs = scope.agent().now();
        code.run();
        if (outermost && scope.agent().now() - startPs > Dispatch.SLOW_PS) {
            scope.recorder().emit(new EntryPoint(scope, type, invoker, function, startPs));
        }
    }
}
