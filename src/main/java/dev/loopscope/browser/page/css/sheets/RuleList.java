package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The <a href="https://drafts.csswg.org/cssom/#the-cssrulelist-interface">rules</a> of a sheet, or those inside another rule. */
@Touches(Touch.PAGE)
final class RuleList extends HostObject implements HostObject.Indexed {
    static final HostClass<RuleList> CLASS =
            HostClass.of("CSSRuleList", RuleList.class, null, members -> members.with(NodeList::declareIndexed)
                    .arrayMethods());

    private final List<CssRule> rules = new ArrayList<>(0);
    private final @Nullable StyleSheet sheet;
    private final @Nullable CssRule parent;

    RuleList(StyleSheet sheet) {
        this.sheet = sheet;
        this.parent = null;
    }

    RuleList(CssRule parent) {
        this.sheet = null;
        this.parent = parent;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return rules.size();
    }

    @Override
    public CssRule item(int index) {
        return rules.get(index);
    }

    List<CssRule> all() {
        return Collections.unmodifiableList(rules);
    }

    /** Null, which stands for a bad rule, adds nothing. */
    void append(@Nullable CssRule rule) {
        if (rule != null && canInsert(rule, rules.size())) {
            add(rules.size(), rule);
        }
    }

    void remove(int index) {
        CssRule rule = rules.remove(index);
        rule.parent = null;
        rule.topOf = null;
    }

    /** {@code insertRule}. Returns the index. */
    long insertRule(Call call, String text, long index) {
        call.realm().meter().chargeWork(Cost.DOM_STYLE);
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        if (index > rules.size()) {
            throw outOfRange(call, index, rules.size());
        }
        CssRule rule = RuleParser.parseOne(text, parent);
        if (rule == null) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure(
                            parent == null
                                    ? "Failed to parse the rule '" + text + "'."
                                    : "the rule '" + text + "' is invalid and cannot be parsed."));
        } else if (rule instanceof ImportRule && sheet != null && sheet.isConstructed()) {
            throw DomException.of(
                    "SyntaxError", call.failure("Can't insert @import rules into a constructed stylesheet."));
        } else if (!canInsert(rule, (int) index)) {
            throw DomException.of("HierarchyRequestError", call.failure("Failed to insert the rule."));
        }
        add((int) index, rule);
        changed();
        if (rule instanceof ImportRule && sheet != null) {
            Imports.fetchFor(sheet);
        }
        return index;
    }

    void deleteRule(Call call) {
        long index = call.arg(0).toUint32();
        if (index >= rules.size()) {
            throw rules.isEmpty()
                    ? DomException.of("IndexSizeError", call.failure("Style sheet is empty (length 0)."))
                    : outOfRange(call, index, rules.size() - 1);
        }
        call.realm().meter().chargeWork(Cost.DOM_STYLE);
        remove((int) index);
        changed();
    }

    /** Each rule on a line of its own, in braces. */
    String asBlock() {
        return rules.stream().map(rule -> "  " + rule.text() + "\n").collect(Collectors.joining("", "{\n", "}"));
    }

    private void add(int index, CssRule rule) {
        rule.parent = parent;
        rule.topOf = sheet;
        rules.add(index, rule);
    }

    /** Imports come first in a sheet. Only the statements that order layers may be among them. */
    private boolean canInsert(CssRule rule, int index) {
        if (rule instanceof ImportRule) {
            int before = index - 1;
            while (before >= 0 && rules.get(before) instanceof LayerOrder) {
                before--;
            }
            return parent == null && (before < 0 || rules.get(before) instanceof ImportRule);
        }
        return rule instanceof LayerOrder || index == rules.size() || !(rules.get(index) instanceof ImportRule);
    }

    private void changed() {
        if (parent != null) {
            parent.changed();
        } else if (sheet != null) {
            sheet.changed();
        }
    }

    private static RuntimeException outOfRange(Call call, long index, int most) {
        return DomException.of(
                "IndexSizeError",
                call.failure("The index provided (" + index + ") is larger than the maximum index (" + most + ")."));
    }
}
