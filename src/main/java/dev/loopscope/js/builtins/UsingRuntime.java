package dev.loopscope.js.builtins;

import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.source.Disposal;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What the code that {@link Disposal} writes calls. Only a realm that compiles such code gets it. */
public final class UsingRuntime {
    private static final OrdinaryObjects.Slot<Block> BLOCKS = new OrdinaryObjects.Slot<>(Block.class);

    private static final class Block {
        final DisposeCapability resources = new DisposeCapability();

        @Nullable
        JsValue awaited;
    }

    private UsingRuntime() {}

    public static void provideFor(String code, Realm realm) {
        if (code.contains(Disposal.RUNTIME) && !realm.global().hasOwn(Disposal.RUNTIME)) {
            JsValue methods = methods();
            realm.global().defineHidden(Disposal.RUNTIME, OrdinaryObjects.function("using", call -> {
                JsValue block = OrdinaryObjects.create(methods);
                BLOCKS.put(block, new Block());
                return block;
            }));
        }
    }

    private static JsValue methods() {
        JsValue methods = OrdinaryObjects.create(JsValue.NULL);
        action(methods, "use", (block, value) -> block.resources.use(value, false));
        action(methods, "useAsync", (block, value) -> block.resources.use(value, true));
        action(methods, "fail", (block, error) -> block.resources.fail(error));
        action(methods, "finish", (block, unused) -> block.resources.finish());
        action(methods, "hoisted", (block, unused) -> Realm.current()
                .host()
                .approximates(
                        "After a top-level `using`, this module's variables act as `var`, as in the output of tsc:"
                                + " an early read, or an assignment to a `const`, does not throw.",
                        "If that matters, put the `using` and what follows it in a block or a function."));
        method(methods, "hasFailed", call -> BLOCKS.of(call.self()).resources.hasFailed());
        method(methods, "awaited", call -> BLOCKS.of(call.self()).awaited);
        method(methods, "disposeUntilAwait", call -> {
            Block block = BLOCKS.of(call.self());
            block.awaited = block.resources.disposeUntilAwait();
            return block.awaited != null;
        });
        return methods;
    }

    /** It returns the block, which an empty pattern can take. */
    private static void action(JsValue methods, String name, BiConsumer<Block, JsValue> body) {
        method(methods, name, call -> {
            body.accept(BLOCKS.of(call.self()), call.arg(0));
            return call.self();
        });
    }

    private static void method(JsValue methods, String name, HostFunction.Body body) {
        methods.defineHidden(name, OrdinaryObjects.function(name, body));
    }
}
