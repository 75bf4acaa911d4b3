package dev.loopscope.browser.trusted;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/trusted-types/dist/spec/">trustedTypes</a>, on a page whose policy does not require them. */
@Touches(Touch.NOTHING)
public final class TrustedTypes extends HostObject {
    private static final HostClass<TrustedTypes> CLASS =
            HostClass.of("TrustedTypePolicyFactory", TrustedTypes.class, null, members -> {
                members.method("createPolicy", 1, TrustedTypes::createPolicy)
                        .getter("defaultPolicy", factory -> factory.defaultPolicy)
                        .getter("emptyHTML", factory -> factory.emptyHtml)
                        .getter("emptyScript", factory -> factory.emptyScript)
                        .query(
                                "getAttributeType",
                                2,
                                (factory, call) -> attributeType(lower(call.text(0)), lower(call.text(1))))
                        .query(
                                "getPropertyType",
                                2,
                                (factory, call) -> propertyType(lower(call.text(0)), call.text(1)));
                TrustedText.KINDS.forEach(
                        kind -> members.query("is" + kind, 1, (factory, call) -> TrustedText.is(kind, call.arg(0))));
            });

    private final TrustedText emptyHtml = new TrustedText("HTML", "");
    private final TrustedText emptyScript = new TrustedText("Script", "");
    private @Nullable Policy defaultPolicy;

    private TrustedTypes() {}

    public static <T extends HostObject> void declare(Members<T> members) {
        members.value("trustedTypes", realm -> new TrustedTypes()).exposes(CLASS, Policy.CLASS);
        TrustedText.CLASSES.forEach(members::exposes);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Policy createPolicy(Call call) {
        Policy policy = new Policy(call);
        if (policy.name.equals("default")) {
            if (defaultPolicy != null) {
                throw call.typeError("Policy with name \"default\" already exists.");
            }
            defaultPolicy = policy;
        }
        return policy;
    }

    private static @Nullable String attributeType(String tag, String attribute) {
        return switch (tag + " " + attribute) {
            case "script src", "embed src", "object data", "object codebase" -> "TrustedScriptURL";
            case "iframe srcdoc" -> "TrustedHTML";
            default -> attribute.startsWith("on") ? "TrustedScript" : null;
        };
    }

    private static @Nullable String propertyType(String tag, String property) {
        return switch (tag + " " + property) {
            case "script src", "embed src", "object data", "object codeBase" -> "TrustedScriptURL";
            case "script text", "script textContent", "script innerText" -> "TrustedScript";
            case "iframe srcdoc" -> "TrustedHTML";
            default -> property.equals("innerHTML") || property.equals("outerHTML") ? "TrustedHTML" : null;
        };
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
