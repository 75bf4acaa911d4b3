package dev.loopscope.node;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Symbols;
import dev.loopscope.web.console.Inspectable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code setImmediate} returns. */
public final class Immediate extends HostObject implements Inspectable, HostObject.Named {
    /** Named, so that an immediate that nobody looks into costs nothing for them. */
    private static final List<String> OWN_FIELDS =
            List.of("_idleNext", "_idlePrev", "_onImmediate", "_argv", "_destroyed");

    private static final HostClass<Immediate> CLASS =
            HostClass.of("Immediate", Immediate.class, null, members -> members.method(
                            "ref", 0, (immediate, call) -> immediate.setReferenced(true))
                    .method("unref", 0, (immediate, call) -> immediate.setReferenced(false))
                    .query("hasRef", 0, (immediate, call) -> immediate.entry.isReferenced())
                    .action(Symbols.DISPOSE, 0, (immediate, call) -> immediate.clear()));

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
        JsValue shown = InspectStandIns.instanceOf("Immediate");
        OWN_FIELDS.forEach(name -> shown.define(name, named(name)));
        shown.define(OrdinaryObjects.symbol("refed"), entry.isDone() ? null : entry.isReferenced());
        return InspectStandIns.withIds(shown, work);
    }

    @Override
    public List<String> names() {
        return OWN_FIELDS;
    }

    @Override
    public @Nullable Object named(String name) {
        return switch (name) {
            case "_idleNext", "_idlePrev" -> JsValue.NULL;
            case "_onImmediate" -> pending;
            case "_argv" -> InspectStandIns.arguments(arguments);
            case "_destroyed" -> entry.isDone();
            default -> null;
        };
    }

    @Override
    public boolean setNamed(String name, JsValue value) {
        pending = name.equals("_onImmediate") ? value : pending;
        return OWN_FIELDS.contains(name);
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
