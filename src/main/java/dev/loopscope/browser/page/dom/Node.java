package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.ListenedTypes;
import dev.loopscope.browser.page.dom.collections.LiveNodes;
import dev.loopscope.browser.page.dom.markup.Serializer;
import dev.loopscope.browser.page.dom.members.NodeMembers;
import dev.loopscope.browser.page.dom.observers.RegisteredObserver;
import dev.loopscope.browser.page.dom.traversal.NodeIterator;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.console.Inspectable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A <a href="https://dom.spec.whatwg.org/#interface-node">node</a>: its links, and ways to walk them. {@link Tree} changes them. */
@Touches(Touch.PAGE)
public abstract class Node extends EventTarget implements Inspectable {
    public static final HostClass<Node> CLASS =
            HostClass.of("Node", Node.class, EventTarget.CLASS, NodeMembers::declare);

    Document document;

    @Nullable
    Node parent;

    @Nullable
    Node first;

    @Nullable
    Node last;

    @Nullable
    Node previous;

    @Nullable
    Node next;

    /** The document or shadow root whose tree it is in; null unless it is connected. */
    @Nullable
    Node connectedRoot;

    private @Nullable NodeRareData rareData;
    private @Nullable Object rendered;

    /** Only a document passes null, since it is its own. */
    Node(@Nullable Document document) {
        this.document = document != null ? document : (Document) this;
        if (document != null) {
            document.meter().chargeWork(Cost.DOM_NODE);
            document.meter().census().countDomNode();
        }
    }

    public abstract int nodeType();

    public abstract String nodeName();

    /** A copy for that document, without children. */
    protected abstract Node copyFor(Document owner);

    public @Nullable Node connectedRoot() {
        return connectedRoot;
    }

    public final Document document() {
        return document;
    }

    public final Forest forest() {
        return document.forest;
    }

    public final Meter meter() {
        return document.forest.meter;
    }

    @Override
    public final Window scope() {
        return document.window;
    }

    public final @Nullable Node parent() {
        return parent;
    }

    public final @Nullable Element parentElement() {
        return parent instanceof Element element ? element : null;
    }

    /** The parent or, for a shadow root, its host. */
    public @Nullable Node parentOrHost() {
        return parent;
    }

    public final @Nullable Node firstChild() {
        return first;
    }

    public final @Nullable Node lastChild() {
        return last;
    }

    public final @Nullable Node previousSibling() {
        return previous;
    }

    public final @Nullable Node nextSibling() {
        return next;
    }

    public final @Nullable Element firstElementChild() {
        return first == null || first instanceof Element ? (Element) first : first.nextElementSibling();
    }

    public final @Nullable Element lastElementChild() {
        return last == null || last instanceof Element ? (Element) last : last.previousElementSibling();
    }

    public final @Nullable Element nextElementSibling() {
        Node sibling = next;
        while (sibling != null && !(sibling instanceof Element)) {
            sibling = sibling.next;
        }
        return (Element) sibling;
    }

    public final @Nullable Element previousElementSibling() {
        Node sibling = previous;
        while (sibling != null && !(sibling instanceof Element)) {
            sibling = sibling.previous;
        }
        return (Element) sibling;
    }

    /** The children as they are now. */
    public final List<Node> childList() {
        List<Node> children = new ArrayList<>();
        for (Node child = first; child != null; child = child.next) {
            children.add(child);
        }
        meter().charge(Cost.DOM_VISIT, children.size());
        return children;
    }

    public final boolean isConnected() {
        return connectedRoot != null;
    }

    /** The top of its own tree, which may be a shadow root. */
    public final Node root() {
        if (connectedRoot != null) {
            return connectedRoot;
        }
        Node top = this;
        while (top.parent != null) {
            meter().chargeStep(Cost.DOM_VISIT);
            top = top.parent;
        }
        return top;
    }

    /** The top of the outermost tree that it is in, through any shadow roots. */
    public final Node composedRoot() {
        Node root = root();
        while (root instanceof ShadowRoot shadow) {
            root = shadow.host().root();
        }
        return root;
    }

    /** True for itself too. */
    public final boolean contains(@Nullable Node other) {
        if (other == null || first == null || connectedRoot == this) {
            return other == this || (other != null && other.connectedRoot == this);
        }
        Node ancestor = other;
        while (ancestor != null && ancestor != this) {
            meter().chargeStep(Cost.DOM_VISIT);
            ancestor = ancestor.parent;
        }
        return ancestor != null;
    }

    /** The nearest ancestor of that class. */
    public final <T> @Nullable T ancestor(Class<T> type) {
        Node ancestor = parent;
        while (ancestor != null && !type.isInstance(ancestor)) {
            meter().chargeStep(Cost.DOM_VISIT);
            ancestor = ancestor.parent;
        }
        return type.cast(ancestor);
    }

    /** The next node in tree order inside {@code within}. */
    public final @Nullable Node following(@Nullable Node within) {
        return first != null ? first : followingSubtree(within);
    }

    /** As {@link #following}, but past its own descendants. */
    public final @Nullable Node followingSubtree(@Nullable Node within) {
        for (Node node = this; node != null && node != within; node = node.parent) {
            if (node.next != null) {
                return node.next;
            }
        }
        return null;
    }

    /** The node before it in tree order. */
    public final @Nullable Node preceding() {
        return previous == null ? parent : previous.lastInclusiveDescendant();
    }

    public final Node lastInclusiveDescendant() {
        Node node = this;
        while (node.last != null) {
            node = node.last;
        }
        return node;
    }

    /** The first descendant of that class that passes the test. */
    public final <T> @Nullable T find(Class<T> type, Predicate<? super T> test) {
        Meter meter = meter();
        for (Node node = first; node != null; node = node.following(this)) {
            meter.chargeStep(Cost.DOM_VISIT);
            if (type.isInstance(node) && test.test(type.cast(node))) {
                return type.cast(node);
            }
        }
        return null;
    }

    /** Its descendants of that class that pass the test, in tree order. */
    public final <T> List<T> findAll(Class<T> type, Predicate<? super T> test) {
        List<T> found = new ArrayList<>();
        find(type, node -> test.test(node) && !found.add(node));
        return found;
    }

    /** The first descendant with that id. */
    public @Nullable Element elementById(String id) {
        return id.isEmpty() ? null : find(Element.class, element -> id.equals(element.id()));
    }

    /** Throws a JavaScript SyntaxError for a bad selector. */
    public final @Nullable Element querySelector(String selectors) {
        return forest().selectors(selectors, "").first(this);
    }

    /** The text of all its descendants. */
    public String textContent() {
        String text = first == last && first instanceof Text only
                ? only.data()
                : findAll(Text.class, any -> true).stream().map(Text::data).collect(Collectors.joining());
        meter().charge(Cost.CHARACTER, text.length());
        return text;
    }

    /** The text of its children, and not of theirs. */
    public final String childText() {
        return firstElementChild() == null
                ? textContent()
                : childList().stream()
                        .filter(Text.class::isInstance)
                        .map(Node::textContent)
                        .collect(Collectors.joining());
    }

    public void setTextContent(String text) {
        Tree.replaceAll(this, text.isEmpty() ? null : new Text(document, text));
    }

    /** The console shows an element's tags, and nothing of what is inside. */
    @Override
    public Object inspected() {
        return this instanceof Element element
                ? Serializer.outline(element)
                : this instanceof CharacterData text ? nodeName() + " " + '"' + text.data() + '"' : nodeName();
    }

    /** What rendering keeps for this node. The tree never reads it. */
    public final @Nullable Object rendered() {
        return rendered;
    }

    public final void setRendered(@Nullable Object rendered) {
        this.rendered = rendered;
    }

    /** The object that a property such as {@code classList} always gives for this node, made on first use. */
    public final <T> T companion(String key, Class<T> type, Supplier<T> make) {
        return type.cast(rareData().companion(key, make));
    }

    /** It has become connected, or stopped being so. No script may run: see {@link Forest#afterChange}. */
    protected void connectionChanged() {}

    /** A child was added or is gone, or a child's text changed. No script may run. */
    protected void childrenChanged() {}

    /** That child has come, or has been taken out by itself. No script may run. */
    protected void childMoved(Node child) {}

    @Override
    protected @Nullable EventTarget parentFor(Event event) {
        Element slot = forest().hasShadowRoots ? Slots.slotOf(this) : null;
        Node above = slot != null ? slot : parent;
        boolean isPress = event.isTrusted()
                && switch (event.type()) {
                    case "mousedown", "mouseup", "click", "dblclick" -> true;
                    default -> false;
                };
        return isPress && above != null && above.refusesClicks() ? null : above;
    }

    /** True for a disabled control. The user's clicks reach what is inside it, and go no further. */
    public final boolean refusesClicks() {
        return this instanceof Element element && element.isIn(ElementState.DISABLED) && !element.is("fieldset");
    }

    @Override
    protected final EventTarget retarget(EventTarget target) {
        return forest().hasShadowRoots && target instanceof Node node ? ShadowRoot.retarget(node, this) : target;
    }

    @Override
    protected final boolean isHiddenFrom(EventTarget viewer) {
        for (Node node = this; forest().hasShadowRoots && node.root() instanceof ShadowRoot root; node = root.host()) {
            if (!root.isOpen() && !(viewer instanceof Node other && root.encloses(other))) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected final boolean isInShadow() {
        return forest().hasShadowRoots && root() instanceof ShadowRoot;
    }

    @Override
    protected void listenersChanged(String type, boolean byHandler) {
        ListenedTypes.note(scope(), type);
    }

    @Override
    protected final boolean isTopLevel() {
        return this == document()
                || this == document().documentElement()
                || this == document().body();
    }

    @Override
    protected final boolean capturesAtTarget() {
        return true;
    }

    public final NodeRareData rareData() {
        if (rareData == null) {
            rareData = new NodeRareData();
        }
        return rareData;
    }

    public final List<LiveNodes> childLists() {
        return rareData == null ? List.of() : rareData.childLists;
    }

    public final @Nullable NodeIterator iterator() {
        return rareData == null ? null : rareData.iterator;
    }

    /** That is now the newest of those whose root it is. */
    public final void setIterator(NodeIterator iterator) {
        rareData().iterator = iterator;
        forest().hasIterators = true;
    }

    public final List<RegisteredObserver> registrations() {
        return rareData == null ? List.of() : rareData.registrations;
    }
}
