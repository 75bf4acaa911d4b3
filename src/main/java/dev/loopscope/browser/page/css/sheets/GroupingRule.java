package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule that holds others. */
public abstract class GroupingRule extends CssRule {
    static final HostClass<GroupingRule> GROUPING =
            HostClass.of("CSSGroupingRule", GroupingRule.class, CssRule.CLASS, GroupingRule::declare);

    private @Nullable RuleList list;

    static <T extends GroupingRule> void declare(Members<T> members) {
        members.getter("cssRules", GroupingRule::list)
                .method("insertRule", 1, (rule, call) -> rule.list()
                        .insertRule(call, call.text(0), call.arg(1).toUint32()))
                .action("deleteRule", 1, (rule, call) -> rule.list().deleteRule(call));
    }

    public final List<CssRule> rules() {
        return list == null ? List.of() : list.all();
    }

    /** What stands before its braces. */
    abstract String heading();

    @Override
    String text() {
        return heading() + " " + list().asBlock();
    }

    final RuleList list() {
        if (list == null) {
            list = new RuleList(this);
        }
        return list;
    }
}
