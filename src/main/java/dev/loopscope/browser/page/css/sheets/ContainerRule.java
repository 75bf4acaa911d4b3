package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.conditions.ContainerQuery;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.js.HostClass;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code @container}. It applies where any of its queries holds. */
public final class ContainerRule extends ConditionRule {
    static final HostClass<ContainerRule> TYPE =
            HostClass.of("CSSContainerRule", ContainerRule.class, CONDITION, members -> members.getter(
                            "containerName",
                            rule -> rule.queries.size() > 1
                                    ? ""
                                    : rule.queries.get(0).name())
                    .getter(
                            "containerQuery",
                            rule -> rule.queries.size() > 1
                                    ? ""
                                    : rule.queries.get(0).conditionText()));

    private final List<ContainerQuery> queries;

    private ContainerRule(List<ContainerQuery> queries) {
        this.queries = queries;
    }

    static @Nullable ContainerRule parse(String prelude) {
        List<List<ComponentValue>> given = ComponentValue.split(ComponentValue.parse(prelude), ',');
        List<ContainerQuery> queries = given.stream()
                .map(ContainerQuery::parse)
                .filter(Objects::nonNull)
                .toList();
        return queries.size() == given.size() ? new ContainerRule(queries) : null;
    }

    public List<ContainerQuery> queries() {
        return queries;
    }

    @Override
    public String condition() {
        return queries.stream().map(ContainerQuery::text).collect(Collectors.joining(", "));
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String heading() {
        return "@container " + condition();
    }
}
