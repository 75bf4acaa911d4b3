package dev.loopscope.browser.trusted;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** TrustedTypePolicy: script's own functions, through which a string becomes trusted. */
@Touches(Touch.NOTHING)
final class Policy extends HostObject {
    static final HostClass<Policy> CLASS = HostClass.of("TrustedTypePolicy", Policy.class, null, members -> {
        members.getter("name", policy -> policy.name);
        TrustedText.KINDS.forEach(
                kind -> members.method("create" + kind, 1, (policy, call) -> policy.create(kind, call)));
    });

    final String name;
    private final Map<String, JsValue> rules = new HashMap<>();

    Policy(Call call) {
        name = call.text(0);
        Dictionary options = new Dictionary(call, call.options(1), "TrustedTypePolicyOptions");
        for (String kind : TrustedText.KINDS) {
            JsValue rule = options.value().get("create" + kind);
            if (rule.isCallable()) {
                rules.put(kind, rule);
            } else if (!rule.isUndefined()) {
                throw options.failure("create" + kind, "The given value is not a function.");
            }
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private TrustedText create(String kind, Call call) {
        JsValue rule = rules.get(kind);
        if (rule == null) {
            throw call.typeError(
                    "Policy " + name + "'s TrustedTypePolicyOptions did not specify a 'create" + kind + "' member.");
        }
        if (kind.equals("Script")) {
            // The engine's eval hands back any object unevaluated.
            Unsupported.note(GlobalScope.of(call.realm()), "a TrustedScript");
        }
        List<Object> arguments = new ArrayList<>(call.from(0));
        arguments.set(0, call.text(0));
        JsValue text = rule.apply(JsValue.NULL, arguments);
        return new TrustedText(kind, text.isNullish() ? "" : text.toText());
    }
}
