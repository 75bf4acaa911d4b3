package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-animations-1/#interface-csskeyframesrule">{@code @keyframes}</a>. */
public final class KeyframesRule extends CssRule implements HostObject.Indexed {
    static final HostClass<KeyframesRule> TYPE =
            HostClass.of("CSSKeyframesRule", KeyframesRule.class, CssRule.CLASS, members -> members.property(
                            "name", KeyframesRule::name, (rule, value) -> rule.rename(value.toText()))
                    .getter("cssRules", rule -> rule.frames)
                    .getter("length", KeyframesRule::length)
                    .action("appendRule", 1, (rule, call) -> rule.append(call))
                    .action("deleteRule", 1, (rule, call) -> rule.delete(rule.indexOf(call.text(0))))
                    .query(
                            "findRule",
                            1,
                            (rule, call) ->
                                    rule.indexOf(call.text(0)) < 0 ? null : rule.item(rule.indexOf(call.text(0))))
                    .arrayMethods());

    private final String keyword;
    private final RuleList frames = new RuleList(this);
    private String name;

    private KeyframesRule(String keyword, String name) {
        this.keyword = keyword;
        this.name = name;
    }

    static @Nullable KeyframesRule parse(String keyword, String prelude, String body) {
        Cursor in = Cursor.over(prelude);
        ComponentValue name = in.next();
        if (!in.atEnd() || (name.kind() != Kind.STRING && (name.kind() != Kind.IDENT || name.is("none")))) {
            return null;
        }
        KeyframesRule rule = new KeyframesRule(keyword, name.value());
        Parser.rules(body).forEach(frame -> rule.frames.append(KeyframeRule.parse(frame)));
        return rule;
    }

    public String name() {
        return name;
    }

    /** Its keyframes as they are now. */
    public List<KeyframeBlock> blocks() {
        return frames.all().stream()
                .map(frame -> ((KeyframeRule) frame).block())
                .toList();
    }

    @Override
    public int length() {
        return frames.length();
    }

    @Override
    public KeyframeRule item(int index) {
        return (KeyframeRule) frames.item(index);
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String legacyType() {
        return "KEYFRAMES";
    }

    @Override
    String text() {
        return "@" + keyword + " " + Escapes.identifier(name) + " { "
                + frames.asBlock().substring(1);
    }

    private void rename(String newName) {
        name = newName;
        changed();
    }

    private void append(Call call) {
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, call.text(0).length());
        List<Statement.Rule> given = Parser.rules(call.text(0));
        frames.append(given.size() == 1 ? KeyframeRule.parse(given.get(0)) : null);
        changed();
    }

    private void delete(int index) {
        if (index >= 0) {
            frames.remove(index);
            changed();
        }
    }

    /** Of the last with those offsets; -1 if there is none. */
    private int indexOf(String offsets) {
        Realm.current().meter().charge(Cost.DOM_VISIT, length());
        String wanted = KeyframeRule.canonical(offsets);
        int index = length() - 1;
        while (index >= 0 && !item(index).offsets.equals(wanted)) {
            index--;
        }
        return index;
    }
}
