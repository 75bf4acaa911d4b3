package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentFragment;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A live <a href="https://dom.spec.whatwg.org/#interface-range">Range</a>. */
public final class Range extends AbstractRange {
    public static final HostClass<Range> CLASS = HostClass.of(
            "Range", Range.class, BASE, members -> members.constructor(0, call -> new Range(Document.of(call)))
                    .getter("commonAncestorContainer", Range::commonAncestor)
                    .action("setStart", 2, (range, call) -> range.set(range.start, pointOf(call)))
                    .action("setEnd", 2, (range, call) -> range.set(range.end, pointOf(call)))
                    .action("setStartBefore", 1, (range, call) -> range.set(range.start, beside(call, 0)))
                    .action("setStartAfter", 1, (range, call) -> range.set(range.start, beside(call, 1)))
                    .action("setEndBefore", 1, (range, call) -> range.set(range.end, beside(call, 0)))
                    .action("setEndAfter", 1, (range, call) -> range.set(range.end, beside(call, 1)))
                    .action(
                            "collapse",
                            0,
                            (range, call) -> range.collapse(call.arg(0).toBoolean() ? range.start : range.end))
                    .action("selectNode", 1, (range, call) -> range.select(beside(call, 0), beside(call, 1)))
                    .action("selectNodeContents", 1, Range::selectContents)
                    .query("compareBoundaryPoints", 2, Range::compareEnds)
                    .action("deleteContents", 0, (range, call) -> range.deleteContents())
                    .method(
                            "extractContents",
                            0,
                            (range, call) -> RangeContents.take(range.start, range.end, true, true))
                    .method(
                            "cloneContents",
                            0,
                            (range, call) -> RangeContents.take(range.start, range.end, false, true))
                    .action("insertNode", 1, Range::insert)
                    .action("surroundContents", 1, Range::surround)
                    .method("cloneRange", 0, (range, call) -> new Range(range.start.node.document())
                            .select(range.start, range.end))
                    .action("detach", 0, (range, call) -> {})
                    .query(
                            "isPointInRange",
                            2,
                            (range, call) ->
                                    range.sharesTree(call.peer(0, Node.CLASS)) && range.compare(pointOf(call)) == 0)
                    .query("comparePoint", 2, (range, call) -> range.requireTree(call, call.peer(0, Node.CLASS))
                            .compare(pointOf(call)))
                    .query("intersectsNode", 1, Range::intersects)
                    .method("createContextualFragment", 1, (range, call) -> range.parse(call.text(0)))
                    .query("toString", 0, (range, call) -> range.text())
                    .with(RangeRects::declare)
                    .constant("START_TO_START", 0)
                    .constant("START_TO_END", 1)
                    .constant("END_TO_END", 2)
                    .constant("END_TO_START", 3));

    private final Boundary start;
    private final Boundary end;

    private boolean followed;
    private @Nullable Runnable watcher;

    /** The start of a document never moves, so a range costs changes nothing until it is put somewhere. */
    public Range(Document document) {
        start = new Boundary(document, 0);
        end = new Boundary(document, 0);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Point start() {
        return new Point(start.node, start.offset);
    }

    @Override
    public Point end() {
        return new Point(end.node, end.offset);
    }

    /** The start must not be after the end. */
    public void moveTo(Point from, Point to) {
        follow();
        start.moveTo(from.node(), from.offset());
        end.moveTo(to.node(), to.offset());
    }

    /** The watcher hears when script sets an end, or when a change to a text moves one. */
    public void watch(@Nullable Runnable watcher) {
        this.watcher = watcher;
    }

    public void deleteContents() {
        RangeContents.take(start, end, true, false);
    }

    /** Takes what lies between two points out of their tree. */
    public static DocumentFragment extract(Point from, Point to) {
        return RangeContents.take(from.boundary(), to.boundary(), true, true);
    }

    public static void delete(Point from, Point to) {
        RangeContents.take(from.boundary(), to.boundary(), true, false);
    }

    public static DocumentFragment copy(Point from, Point to) {
        return RangeContents.take(from.boundary(), to.boundary(), false, true);
    }

    private void changed() {
        if (watcher != null) {
            watcher.run();
        }
    }

    private static Node containerOf(Call call) {
        Node node = call.peer(0, Node.CLASS);
        require(
                call,
                !(node instanceof DocumentType),
                "InvalidNodeTypeError",
                "The node provided is of type '" + node.nodeName() + "'.");
        return node;
    }

    private static Boundary pointOf(Call call) {
        return Point.from(call, 0).boundary();
    }

    private static Boundary beside(Call call, int after) {
        Node node = call.peer(0, Node.CLASS);
        require(call, node.parent() != null, "InvalidNodeTypeError", "the given Node has no parent.");
        return new Boundary(Objects.requireNonNull(node.parent()), Boundary.indexOf(node) + after);
    }

    private static void require(Call call, boolean condition, String error, String reason) {
        if (!condition) {
            throw DomException.of(error, call.failure(reason));
        }
    }

    private Node commonAncestor() {
        List<Node> path = Boundary.pathTo(start.node);
        return path.get(Boundary.shared(path, Boundary.pathTo(end.node)) - 1);
    }

    private boolean sharesTree(Node node) {
        return node.root() == start.node.root();
    }

    private Range requireTree(Call call, Node node) {
        require(
                call,
                sharesTree(node),
                "WrongDocumentError",
                "The node provided and the Range are not in the same tree.");
        return this;
    }

    private void set(Boundary side, Boundary to) {
        follow();
        boolean sameTree = sharesTree(to.node);
        side.moveTo(to.node, to.offset);
        if (!sameTree || start.orderTo(end) > 0) {
            collapse(to);
        }
        changed();
    }

    private void collapse(Boundary to) {
        select(to, to);
    }

    private void follow() {
        if (!followed) {
            followed = true;
            start.onShift = () -> changed();
            end.onShift = start.onShift;
            start.node.forest().boundaries().add(start);
            start.node.forest().boundaries().add(end);
        }
    }

    private Range select(Boundary from, Boundary to) {
        follow();
        start.moveTo(from.node, from.offset);
        end.moveTo(to.node, to.offset);
        changed();
        return this;
    }

    private void selectContents(Call call) {
        Node node = containerOf(call);
        select(new Boundary(node, 0), new Boundary(node, Boundary.lengthOf(node)));
    }

    private int compare(Boundary point) {
        return point.orderTo(start) < 0 ? -1 : point.orderTo(end) > 0 ? 1 : 0;
    }

    private int compareEnds(Call call) {
        int how = call.arg(0).toInt32() & 0xFFFF;
        Range other = call.peer(1, CLASS);
        require(
                call,
                how <= 3,
                "NotSupportedError",
                "The comparison method provided must be one of 'START_TO_START', 'START_TO_END', 'END_TO_END', or 'END_TO_START'.");
        requireTree(call, other.start.node);
        return (how == 1 || how == 2 ? end : start).orderTo(how < 2 ? other.start : other.end);
    }

    private boolean intersects(Call call) {
        Node node = call.peer(0, Node.CLASS);
        return sharesTree(node)
                && (node.parent() == null
                        || (beside(call, 0).orderTo(end) < 0 && beside(call, 1).orderTo(start) > 0));
    }

    private Node parse(String markup) {
        Node context =
                start.node instanceof CharacterData && start.node.parent() != null ? start.node.parent() : start.node;
        DocumentFragment fragment = new DocumentFragment(context.document(), null);
        Tree.append(fragment, Markup.fragment(context, markup));
        fragment.findAll(Element.class, any -> true).stream()
                .flatMap(element -> Stream.ofNullable(ScriptState.of(element)))
                .forEach(ScriptState::allowToRun);
        return fragment;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        Node stop = firstAfter(end);
        if (start.node instanceof Text first) {
            text.append(
                    first.data(),
                    start.offset,
                    first == end.node ? end.offset : first.data().length());
        }
        for (Node node = firstAfter(start); node != null && node != stop; node = node.following(null)) {
            node.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Text piece) {
                text.append(
                        piece.data(),
                        0,
                        piece == end.node ? end.offset : piece.data().length());
            }
        }
        start.node.meter().charge(Cost.CHARACTER, text.length());
        return text.toString();
    }

    static @Nullable Node firstAfter(Boundary point) {
        Node child = point.child();
        return child != null ? child : point.node.followingSubtree(null);
    }

    private void insert(Call call) {
        Node node = call.peer(0, Node.CLASS);
        Node parent = start.node instanceof Text ? start.node.parent() : start.node;
        if (parent == null || node == start.node) {
            throw DomException.of(
                    "HierarchyRequestError", call.failure("The node cannot be inserted at the Range's start."));
        }
        Hierarchy.checkInsertion(call, parent, node, null);
        Node before = start.node instanceof Text text ? text.splitAt(start.offset) : start.child();
        before = before == node ? node.nextSibling() : before;
        Hierarchy.checkInsertion(call, parent, node, before);
        follow();
        Tree.place(parent, node, before);
        if (isCollapsed()) {
            end.moveTo(parent, before == null ? Boundary.lengthOf(parent) : Boundary.indexOf(before));
        }
        parent.forest().settle();
    }

    private void surround(Call call) {
        Node wrapper = call.peer(0, Node.CLASS);
        require(
                call,
                (start.node instanceof Text ? start.node.parent() : start.node)
                        == (end.node instanceof Text ? end.node.parent() : end.node),
                "InvalidStateError",
                "The Range has partially selected a non-Text node.");
        require(
                call,
                !(wrapper instanceof Document
                        || wrapper instanceof DocumentType
                        || wrapper instanceof DocumentFragment),
                "InvalidNodeTypeError",
                "The node provided is of type '" + wrapper.nodeName() + "'.");
        DocumentFragment contents = RangeContents.take(start, end, true, true);
        Tree.replaceAll(wrapper, null);
        insert(call);
        Hierarchy.checkInsertion(call, wrapper, contents, null);
        Tree.append(wrapper, contents);
        select(beside(call, 0), beside(call, 1));
    }
}
