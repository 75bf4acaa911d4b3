package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.ReplacedWork;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Time;

/** The {@code loopscope} object, with which a scenario declares work instead of writing it. */
@Touches(Touch.NOTHING)
public final class ModelledWork extends HostObject implements ReplacedWork.Declarer {
    static final HostClass<ModelledWork> CLASS =
            HostClass.namespace("loopscope", ModelledWork.class, members -> members.action(
                            "work", 1, (self, call) -> self.work(durationOf(call), call.text(1, "work")))
                    .action("layout", 1, (self, call) -> self.layout(durationOf(call)))
                    .touching(Touch.PAGE, "layout"));

    /** A scope that has frames to charge. */
    public interface Renders {
        void addLayoutWork(long ps);
    }

    /** Script has declared that much work. */
    public record Declared(long ps) {}

    private final GlobalScope scope;

    public ModelledWork(GlobalScope scope) {
        this.scope = scope;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void work(long ps, String label) {
        long start = scope.meter().now();
        scope.meter().declare(ps);
        scope.recorder().emit(new Declared(ps));
        scope.recorder().span(scope.agent(), "work", label, start, scope.meter().now());
    }

    private void layout(long ps) {
        if (!(scope instanceof Renders page)) {
            throw JsError.typeError("loopscope.layout() needs a page: nothing here renders.");
        }
        page.addLayoutWork(ps);
    }

    private static long durationOf(Call call) {
        double ms = call.number(0);
        if (!Double.isFinite(ms) || ms < 0) {
            throw call.typeError("The duration must be a finite number of milliseconds, zero or more.");
        }
        return Time.ofMs(ms);
    }
}
