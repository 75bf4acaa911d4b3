package dev.loopscope.js.builtins;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.Thrown;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a block's {@code using} declarations, or a disposable stack, have to dispose of: the standard's record of that
 * name. GraalJS lacks it.
 */
final class DisposeCapability {
    /** One that is null or undefined has no step. */
    private record Resource(boolean async, @Nullable Supplier<JsValue> step) {}

    private final Deque<Resource> resources = new ArrayDeque<>(2);
    private @Nullable JsValue error;
    private boolean needsAwait;
    private boolean hasAwaited;

    void use(JsValue value, boolean async) {
        if (value.isNullish()) {
            if (async) {
                resources.push(new Resource(true, null));
            }
            return;
        }
        if (!value.isObject()) {
            throw JsError.typeError("An object is expected with `using` declarations");
        }
        JsValue own = async ? value.get(Symbols.ASYNC_DISPOSE) : JsValue.UNDEFINED;
        JsValue method = own.isNullish() ? value.get(Symbols.DISPOSE) : own;
        if (!method.isCallable()) {
            throw JsError.typeError(
                    "Symbol(Symbol." + (own.isNullish() ? "dispose" : "asyncDispose") + ") is not a function");
        }
        defer(async && own.isNullish() ? () -> asPromise(method, value) : () -> method.call(value), async);
    }

    void defer(Supplier<JsValue> step, boolean async) {
        resources.push(new Resource(async, step));
    }

    /** Notes an error of the block or of a disposal. It suppresses any that came before. */
    void fail(JsValue thrown) {
        error = error == null ? thrown : DisposalClasses.suppressing(thrown, error);
    }

    boolean hasFailed() {
        return error != null;
    }

    /** Disposes, last first, until a value must be awaited. Returns that value, or null when all is done. */
    @Nullable
    JsValue disposeUntilAwait() {
        // Resources that are null share one await, and need none if another resource was awaited.
        while (!resources.isEmpty() && (resources.element().async || !owesAwait())) {
            Resource resource = resources.pop();
            Supplier<JsValue> step = resource.step;
            if (step == null) {
                needsAwait = true;
                continue;
            }
            JsValue[] result = new JsValue[1];
            Thrown thrown = Thrown.by(() -> result[0] = step.get());
            if (thrown != null) {
                fail(thrown.value());
            } else if (resource.async) {
                hasAwaited = true;
                return result[0];
            }
        }
        boolean owed = owesAwait();
        needsAwait = false;
        return owed ? JsValue.UNDEFINED : null;
    }

    /** Disposes of the rest, none of which may be asynchronous, and throws what was thrown. */
    void finish() {
        disposeUntilAwait();
        if (error != null) {
            throw JsError.throwing(error);
        }
    }

    private boolean owesAwait() {
        return needsAwait && !hasAwaited;
    }

    /** What a synchronous method returns is never awaited. */
    private static JsValue asPromise(JsValue method, JsValue value) {
        return Realm.current().newDeferred().settleWith(() -> {
            method.call(value);
            return JsValue.UNDEFINED;
        });
    }
}
