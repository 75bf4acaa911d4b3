package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.selectors.Nesting;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes rules from statements. One that is bad, or of an unknown kind, becomes null. */
final class RuleParser {
    /** Whatever reads rules recurses into them, so deeper ones are dropped. */
    private static final int DEEPEST = 32;

    private RuleParser() {}

    /** The text must be one rule. Inside a style rule it may also be declarations. */
    static @Nullable CssRule parseOne(String text, @Nullable CssRule parent) {
        List<Statement.Rule> statements = Parser.rules(text);
        if (statements.isEmpty()
                && parent != null
                && parent.nestingInside().relative()
                && !Declarations.parse(text).isEmpty()) {
            return new NestedDeclarations(new RuleStyle(text));
        }
        return statements.size() == 1 && !endsInLooseText(text) ? parse(statements.get(0), parent) : null;
    }

    static @Nullable CssRule parse(Statement.Rule given, @Nullable CssRule parent) {
        String body = given.body();
        if (parent != null && parent.depth() >= DEEPEST) {
            Unsupported.note(GlobalScope.current(), "CSS rules nested over " + DEEPEST + " deep");
            return null;
        } else if (body == null) {
            return switch (given.name()) {
                case "import" -> ImportRule.parse(given.prelude());
                case "layer" -> LayerOrder.parse(given.prelude());
                case "namespace" -> new DescriptorRule(given.name(), given.prelude(), null);
                default -> null;
            };
        } else if (given.name().isEmpty()) {
            return StyleRule.parse(given.prelude(), body, parent);
        }
        GroupingRule group =
                group(given.name(), given.prelude(), parent == null ? Nesting.NONE : parent.nestingInside());
        if (group != null) {
            group.parent = parent;
            fill(group, group.nestingInside().relative() ? Parser.contents(body) : Parser.rules(body));
            return group;
        }
        return switch (given.name()) {
            case "keyframes", "-webkit-keyframes" -> KeyframesRule.parse(given.name(), given.prelude(), body);
            case "property" -> PropertyRule.parse(given.prelude(), body);
            default ->
                DescriptorRule.isKnown(given.name()) ? new DescriptorRule(given.name(), given.prelude(), body) : null;
        };
    }

    /** Each run of declarations becomes a rule of its own. */
    static void fill(GroupingRule group, List<? extends Statement> statements) {
        int runStart = 0;
        for (int i = 0; i <= statements.size(); i++) {
            if (i == statements.size() || statements.get(i) instanceof Statement.Rule) {
                group.list()
                        .append(
                                i > runStart
                                        ? new NestedDeclarations(new RuleStyle(statements.subList(runStart, i)))
                                        : null);
                group.list().append(i < statements.size() ? parse((Statement.Rule) statements.get(i), group) : null);
                runStart = i + 1;
            }
        }
    }

    private static @Nullable GroupingRule group(String name, String prelude, Nesting around) {
        return switch (name) {
            case "media" -> new MediaRule(prelude);
            case "supports" -> Supports.isValid(prelude) ? new SupportsRule(prelude) : null;
            case "container" -> ContainerRule.parse(prelude);
            case "layer" -> LayerRule.parse(prelude);
            case "scope" -> ScopeRule.parse(prelude, around);
            case "starting-style" -> prelude.isEmpty() ? new StartingStyleRule() : null;
            default -> null;
        };
    }

    /** As in "a {} b". */
    private static boolean endsInLooseText(String text) {
        String trimmed = text.strip();
        if (trimmed.endsWith("}")) {
            return false;
        }
        List<ComponentValue> values = ComponentValue.parse(trimmed);
        return values.subList(0, values.size() - 1).stream().anyMatch(value -> value.isBlock('{'));
    }
}
