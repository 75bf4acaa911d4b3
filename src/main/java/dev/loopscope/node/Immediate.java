package dev.loopscope.node;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Symbols;
import java.util.List;

/** What {@code setImmediate} returns. */
public final class Immediate extends HostObject {
    private static final HostClass<Immediate> CLASS =
            HostClass.of("Immediate", Immediate.class, null, members -> members.method(
                            "ref", 0, (immediate, call) -> immediate.setReferenced(true))
                    .method("unref", 0, (immediate, call) -> immediate.setReferenced(false))
                    .query("hasRef", 0, (immediate, call) -> immediate.entry.isReferenced())
                    .action(Symbols.DISPOSE, 0, (immediate, call) -> immediate.clear())
                    .getter("_destroyed", immediate -> immediate.entry.isDone()));

    private final Batches.Entry entry;

    public Immediate(NodeScope scope, JsValue callback, List<JsValue> arguments) {
        entry = scope.agent()
                .immediates()
                .add(scope.task("immediate", () -> scope.runCallback(() -> callback.apply(this, arguments)))
                        .running(callback)
                        .inFlow(scope.realm().flow()));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public Immediate setReferenced(boolean holdsLoop) {
        entry.setReferenced(holdsLoop);
        return this;
    }

    public void clear() {
        entry.cancel();
    }
}
