package dev.loopscope.web;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;

/** <a href="https://dom.spec.whatwg.org/#interface-abortcontroller">AbortController</a>. */
@Touches(Touch.NOTHING)
public class AbortController extends HostObject {
    public static final HostClass<AbortController> CLASS =
            HostClass.of("AbortController", AbortController.class, null, members -> members.constructor(
                            0, call -> new AbortController(new AbortSignal(GlobalScope.of(call.realm()))))
                    .getter("signal", controller -> controller.signal)
                    .action("abort", 0, (controller, call) -> controller.signal.abort(call.arg(0))));

    private final AbortSignal signal;

    protected AbortController(AbortSignal signal) {
        this.signal = signal;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
