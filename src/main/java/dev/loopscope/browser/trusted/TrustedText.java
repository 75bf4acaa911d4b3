package dev.loopscope.browser.trusted;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;

/** A string that a policy has vouched for. Every sink takes it as its text. */
@Touches(Touch.NOTHING)
final class TrustedText extends HostObject {
    static final List<String> KINDS = List.of("HTML", "Script", "ScriptURL");
    static final List<HostClass<TrustedText>> CLASSES = KINDS.stream()
            .map(kind -> HostClass.of("Trusted" + kind, TrustedText.class, null, members -> members.query(
                            "toJSON", 0, (trusted, call) -> trusted.text)
                    .query("toString", 0, (trusted, call) -> trusted.text)))
            .toList();

    private final String kind;
    private final String text;

    TrustedText(String kind, String text) {
        this.kind = kind;
        this.text = text;
    }

    static boolean is(String kind, JsValue value) {
        TrustedText trusted = value.peer(TrustedText.class);
        return trusted != null && trusted.kind.equals(kind);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASSES.get(KINDS.indexOf(kind));
    }
}
