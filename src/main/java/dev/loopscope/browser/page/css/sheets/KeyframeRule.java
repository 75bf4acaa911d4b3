package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One keyframe of a {@link KeyframesRule}. */
public final class KeyframeRule extends CssRule {
    static final HostClass<KeyframeRule> TYPE =
            HostClass.of("CSSKeyframeRule", KeyframeRule.class, CssRule.CLASS, members -> members.property(
                            "keyText", rule -> rule.offsets, (rule, value) -> rule.setOffsets(value.toText()))
                    .with(RuleStyle.declare(rule -> rule.style)));

    String offsets;
    private final RuleStyle style;

    private KeyframeRule(String offsets, String body) {
        this.offsets = offsets;
        this.style = new RuleStyle(body).ownedBy(this);
    }

    static @Nullable KeyframeRule parse(Statement.Rule given) {
        String offsets = canonical(given.prelude());
        return offsets == null || given.body() == null ? null : new KeyframeRule(offsets, given.body());
    }

    /** As percentages. Null if they are bad. */
    static @Nullable String canonical(String offsets) {
        StringJoiner text = new StringJoiner(", ");
        for (List<ComponentValue> offset : ComponentValue.split(ComponentValue.parse(offsets), ',')) {
            Cursor in = new Cursor(offset);
            String range = in.peek(1).kind() == Kind.PERCENTAGE ? in.next().name() + " " : "";
            ComponentValue given = in.next();
            double percent =
                    given.is("from") ? 0 : given.is("to") ? 100 : given.kind() == Kind.PERCENTAGE ? given.number() : -1;
            if (!in.atEnd() || percent < 0 || percent > 100) {
                return null;
            }
            text.add(range + Values.format(percent) + "%");
        }
        return text.toString();
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    KeyframeBlock block() {
        return new KeyframeBlock(offsets, style.read());
    }

    @Override
    String legacyType() {
        return "KEYFRAME";
    }

    @Override
    String text() {
        return offsets + " " + style.asBlock();
    }

    private void setOffsets(String text) {
        String given = canonical(text);
        if (given == null) {
            throw DomException.of(
                    "SyntaxError",
                    "Failed to set the 'keyText' property on 'CSSKeyframeRule': The key '" + text
                            + "' is invalid and cannot be parsed");
        }
        offsets = given;
        changed();
    }
}
