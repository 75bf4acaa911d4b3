package dev.loopscope.node;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.web.console.Inspectable;
import java.util.List;

/** What {@code setImmediate} returns. */
public final class Immediate extends HostObject implements Inspectable {
    private static final HostClass<Immediate> CLASS =
            HostClass.of("Immediate", Immediate.class, null, members -> members.method(
                            "ref", 0, (immediate, call) -> immediate.setReferenced(true))
                    .method("unref", 0, (immediate, call) -> immediate.setReferenced(false))
                    .query("hasRef", 0, (immediate, call) -> immediate.entry.isReferenced())
                    .action(Symbols.DISPOSE, 0, (immediate, call) -> immediate.clear())
                    .getter("_destroyed", immediate -> immediate.entry.isDone())
                    .getter("_argv", immediate -> InspectStandIns.arguments(immediate.arguments))
                    .property(
                            "_onImmediate",
                            immediate -> immediate.pending,
                            (immediate, callback) -> immediate.pending = callback));

    private final Batches.Entry entry;
    private final List<JsValue> arguments;
    private final AsyncWork work;

    /** Null once it has run or is cleared. */
    private JsValue pending;

    public Immediate(NodeScope scope, JsValue callback, List<JsValue> arguments) {
        this.arguments = arguments;
        this.pending = callback;
        entry = scope.agent()
                .immediates()
                .add(scope.task("immediate", () -> {
                            scope.runCallback(this::fire);
                            pending = JsValue.NULL;
                        })
                        .running(callback)
                        .inFlow(scope.realm().flow()));
        work = scope.asyncContext().create(scope.asyncContext().executionId(), this);
        scope.asyncContext().announce("Immediate", work);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        JsValue shown = InspectStandIns.instanceOf("Immediate")
                .define("_idleNext", null)
                .define("_idlePrev", null)
                .define("_onImmediate", pending)
                .define("_argv", InspectStandIns.arguments(arguments))
                .define("_destroyed", entry.isDone())
                .define(OrdinaryObjects.symbol("refed"), entry.isDone() ? null : entry.isReferenced());
        return InspectStandIns.withIds(shown, work);
    }

    public Immediate setReferenced(boolean holdsLoop) {
        entry.setReferenced(holdsLoop);
        return this;
    }

    public void clear() {
        if (!entry.isDone()) {
            entry.cancel();
            pending = JsValue.NULL;
            work.destroy();
        }
    }

    private void fire() {
        work.runLast(() -> pending.apply(this, arguments));
    }
}
