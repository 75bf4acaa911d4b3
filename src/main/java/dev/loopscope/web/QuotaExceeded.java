package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** <a href="https://webidl.spec.whatwg.org/#quotaexceedederror">QuotaExceededError</a>. DEPARTURE: in Chromium, any finite amounts will do. */
public final class QuotaExceeded extends DomException {
    public static final HostClass<QuotaExceeded> CLASS =
            HostClass.of("QuotaExceededError", QuotaExceeded.class, DomException.CLASS, members -> members.constructor(
                            0,
                            call -> new QuotaExceeded(
                                    call.text(0, ""), amount(call, "quota"), amount(call, "requested"), true))
                    .getter("quota", error -> error.quota)
                    .getter("requested", error -> error.requested));

    private final @Nullable Double quota;
    private final @Nullable Double requested;

    private QuotaExceeded(String message, @Nullable Double quota, @Nullable Double requested, boolean madeByScript) {
        super("QuotaExceededError", message, madeByScript);
        this.quota = quota;
        this.requested = requested;
    }

    /** For host code to throw. Node has only the name. */
    public static RuntimeException of(String message) {
        return Quirk.QUOTA_ERROR_IS_A_CLASS.applies()
                ? JsError.throwing(new QuotaExceeded(message, null, null, false))
                : DomException.of("QuotaExceededError", message);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return () -> new QuotaExceeded(message(), quota, requested, true);
    }

    private static @Nullable Double amount(Call call, String name) {
        JsValue value = call.options(1).get(name);
        return value.isUndefined() ? null : call.finite(value);
    }
}
