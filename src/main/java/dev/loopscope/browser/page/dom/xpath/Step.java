package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One step of a path: where to look, for what kind of node, and what must be true of it. */
record Step(Axis axis, Predicate<Node> test, List<Expression> predicates) {
    /** What "//" stands for. */
    static final Step ANY_DEPTH = any(Axis.DESCENDANT_OR_SELF);

    static Step any(Axis axis) {
        return new Step(axis, node -> true, List.of());
    }

    /** Keeps the nodes that pass each predicate in turn. One whose value is a number picks by position. */
    static List<Node> filter(List<Node> nodes, List<Expression> predicates) {
        List<Node> kept = nodes;
        for (Expression predicate : predicates) {
            List<Node> candidates = kept;
            kept = new ArrayList<>();
            for (int i = 0; i < candidates.size(); i++) {
                Node node = candidates.get(i);
                node.meter().chargeStep(Cost.DOM_VISIT);
                Object value = predicate.evaluate(new Expression.Context(node, i + 1, candidates.size()));
                if (value instanceof Double position ? position == i + 1 : Conversions.truth(value)) {
                    kept.add(node);
                }
            }
        }
        return kept;
    }

    NodeSet from(NodeSet starts) {
        Set<Node> found = new LinkedHashSet<>();
        for (Node start : starts.nodes()) {
            found.addAll(filter(axis.from(start).filter(test).toList(), predicates));
        }
        return new NodeSet(found);
    }
}
