package dev.loopscope.browser.page.dom.xpath;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The <a href="https://www.w3.org/TR/xpath-10/#axes">directions</a> in which a step looks. Each gives the nearest node first. */
enum Axis {
    ANCESTOR,
    ANCESTOR_OR_SELF,
    ATTRIBUTE,
    CHILD,
    DESCENDANT,
    DESCENDANT_OR_SELF,
    FOLLOWING,
    FOLLOWING_SIBLING,
    NAMESPACE,
    PARENT,
    PRECEDING,
    PRECEDING_SIBLING,
    SELF;

    static @Nullable Axis named(String name) {
        return Stream.of(values())
                .filter(axis -> Names.lower(axis.name()).replace('_', '-').equals(name))
                .findFirst()
                .orElse(null);
    }

    Stream<Node> from(Node node) {
        Node parent = NodeSet.parentOf(node);
        return switch (this) {
            case ANCESTOR -> chain(parent, Node::parent);
            case ANCESTOR_OR_SELF -> chain(node, NodeSet::parentOf);
            case ATTRIBUTE -> node instanceof Element element ? attributes(element) : Stream.of();
            case CHILD -> chain(node.firstChild(), Node::nextSibling);
            case DESCENDANT -> chain(node.firstChild(), each -> each.following(node));
            case DESCENDANT_OR_SELF -> chain(node, each -> each.following(node));
            case FOLLOWING ->
                chain(
                        node instanceof Attr && parent != null ? parent.following(null) : node.followingSubtree(null),
                        each -> each.following(null));
            case FOLLOWING_SIBLING -> chain(node.nextSibling(), Node::nextSibling);
            case NAMESPACE -> Stream.of();
            case PARENT -> Stream.ofNullable(parent);
            case PRECEDING -> preceding(node instanceof Attr && parent != null ? parent : node);
            case PRECEDING_SIBLING -> chain(node.previousSibling(), Node::previousSibling);
            case SELF -> Stream.of(node);
        };
    }

    private static Stream<Node> attributes(Element element) {
        return element.attributes().stream()
                .filter(attribute -> !Names.XMLNS.equals(attribute.name().namespace()))
                .map(attribute -> Objects.requireNonNull(Attr.of(element, attribute)));
    }

    private static Stream<Node> preceding(Node node) {
        Set<Node> ancestors = ANCESTOR.from(node).collect(Collectors.toSet());
        return chain(node.preceding(), Node::preceding).filter(each -> !ancestors.contains(each));
    }

    private static Stream<Node> chain(@Nullable Node first, Function<Node, @Nullable Node> next) {
        List<Node> nodes = new ArrayList<>();
        for (Node node = first; node != null; node = next.apply(node)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            nodes.add(node);
        }
        return nodes.stream();
    }
}
