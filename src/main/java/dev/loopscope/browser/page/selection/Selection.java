package dev.loopscope.browser.page.selection;

import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.dom.ranges.StaticRange;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/selection-api/#selection-interface">Selection</a>: the page's selection as one tree sees it. */
@Touches(Touch.PAGE)
public final class Selection extends HostObject {
    public static final HostClass<Selection> CLASS = HostClass.of(
            "Selection", Selection.class, null, members -> members.with(point("anchor", PageSelection::anchor))
                    .with(point("base", PageSelection::anchor))
                    .with(point("focus", PageSelection::focus))
                    .with(point("extent", PageSelection::focus))
                    .getter(
                            "isCollapsed",
                            self -> !self.page.exists()
                                    || self.seen(self.page.start()).equals(self.seen(self.page.end())))
                    .getter("rangeCount", self -> self.page.exists() ? 1 : 0)
                    .getter("type", self -> !self.page.exists() ? "None" : self.page.isCollapsed() ? "Caret" : "Range")
                    .getter(
                            "direction",
                            self -> self.page.isCollapsed() ? "none" : self.page.isBackward() ? "backward" : "forward")
                    .method("getRangeAt", 1, Selection::rangeAt)
                    .method("getComposedRanges", 0, Selection::composedRanges)
                    .action("addRange", 1, Selection::addRange)
                    .action("removeRange", 1, Selection::removeRange)
                    .action("removeAllRanges", 0, (self, call) -> self.page.clear())
                    .action("empty", 0, (self, call) -> self.page.clear())
                    .action("collapse", 1, Selection::collapse)
                    .action("setPosition", 1, Selection::collapse)
                    .action("collapseToStart", 0, (self, call) -> self.collapseTo(call, self.page.start()))
                    .action("collapseToEnd", 0, (self, call) -> self.collapseTo(call, self.page.end()))
                    .action("extend", 1, Selection::extend)
                    .action("setBaseAndExtent", 4, Selection::setBaseAndExtent)
                    .action("selectAllChildren", 1, Selection::selectAllChildren)
                    .action("modify", 0, Selection::modify)
                    .action("deleteFromDocument", 0, (self, call) -> self.deleteFromDocument())
                    .query("containsNode", 1, Selection::contains)
                    .query("toString", 0, (self, call) -> self.page.text(true)));

    private static final Map<String, Stride> STRIDES = Map.of(
            "character",
            Stride.CHARACTER,
            "word",
            Stride.WORD,
            "line",
            Stride.LINE,
            "paragraph",
            Stride.PARAGRAPH,
            "lineboundary",
            Stride.LINE_BOUNDARY,
            "paragraphboundary",
            Stride.PARAGRAPH_BOUNDARY,
            "documentboundary",
            Stride.DOCUMENT_BOUNDARY);

    private final Node tree;
    private final PageSelection page;

    private Selection(Node tree) {
        this.tree = tree;
        this.page = PageSelection.of(tree.scope());
    }

    /** For a document and a shadow root. */
    public static <T extends Node> void declare(Members<T> members) {
        members.query("getSelection", 0, (tree, call) -> of(tree));
    }

    public static @Nullable Selection of(Node tree) {
        return tree.document().isPage()
                ? tree.companion("selection", Selection.class, () -> new Selection(tree))
                : null;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static Consumer<Members<Selection>> point(String name, Function<PageSelection, Point> which) {
        return members -> members.getter(
                        name + "Node",
                        self -> self.page.exists()
                                ? self.seen(which.apply(self.page)).node()
                                : null)
                .getter(
                        name + "Offset",
                        self -> self.page.exists()
                                ? self.seen(which.apply(self.page)).offset()
                                : 0);
    }

    /** A point that the user made in another shadow tree shows as its host's. */
    private Point seen(Point point) {
        Node shown = page.isByScript() ? point.node() : ShadowRoot.retarget(point.node(), tree);
        return shown == point.node() ? point : Point.before(shown);
    }

    private Range rangeAt(Call call) {
        long index = call.arg(0).toUint32();
        require(call, index == 0 && page.exists(), "IndexSizeError", index + " is not a valid index.");
        Point start = seen(page.start());
        if (start.equals(page.start())) {
            return page.lend();
        }
        Range outside = new Range(tree.document());
        outside.moveTo(start, start);
        return outside;
    }

    private List<StaticRange> composedRanges(Call call) {
        JsValue given = call.options(0).get("shadowRoots");
        List<ShadowRoot> open = given.isUndefined()
                ? List.of()
                : call.sequence(given).stream()
                        .map(root -> root.peer(ShadowRoot.class))
                        .filter(Objects::nonNull)
                        .toList();
        Point start = page.start();
        Point end = page.end();
        while (start.node().root() instanceof ShadowRoot root
                && open.stream().noneMatch(known -> ShadowRoot.retarget(root, known) == root)) {
            start = Point.before(root.host());
            end = Point.after(root.host());
        }
        return page.exists() ? List.of(new StaticRange(start, end)) : List.of();
    }

    private void addRange(Call call) {
        Range range = call.peer(0, Range.CLASS);
        if (!page.exists() && isOnPage(range.start().node())) {
            page.adopt(range);
            page.claim();
        }
    }

    private void removeRange(Call call) {
        require(call, call.peer(0, Range.CLASS) == page.lend() && page.exists(), "NotFoundError", "Range not found.");
        page.clear();
    }

    private void collapse(Call call) {
        if (call.arg(0).isNullish()) {
            page.clear();
        } else {
            Point point = Point.from(call, 0);
            set(point, point);
        }
    }

    private void collapseTo(Call call, Point end) {
        require(call, page.exists(), "InvalidStateError", "there is no selection.");
        set(end, end);
    }

    private void extend(Call call) {
        require(call, page.exists(), "InvalidStateError", "This Selection object doesn't have any Ranges.");
        set(page.anchor(), Point.from(call, 0));
    }

    private void setBaseAndExtent(Call call) {
        if (call.arg(0).isNullish()) {
            page.clear();
        } else {
            set(Point.from(call, 0), Point.from(call, call.arg(2).isNullish() ? 0 : 2));
        }
    }

    private void selectAllChildren(Call call) {
        Node node = Point.from(call, 0).node();
        set(new Point(node, 0), node instanceof CharacterData ? new Point(node, 0) : Point.endOf(node));
    }

    private void modify(Call call) {
        String alter = Names.lower(call.text(0, ""));
        String direction = Names.lower(call.text(1, ""));
        String granularity = Names.lower(call.text(2, ""));
        Stride stride = STRIDES.get(granularity);
        if (granularity.startsWith("sentence")) {
            Unsupported.note(tree.scope(), "Selection.modify by sentences");
        } else if (stride != null
                && Names.hasWord("move extend", alter)
                && Names.hasWord("forward backward left right", direction)) {
            page.move(stride, Names.hasWord("forward right", direction), alter.equals("extend"));
        }
    }

    private void deleteFromDocument() {
        if (page.exists()) {
            page.lend().deleteContents();
        }
    }

    private boolean contains(Call call) {
        Node node = call.peer(0, Node.CLASS);
        if (!page.exists()
                || node.parent() == null
                || node.root() != page.start().node().root()) {
            return false;
        }
        Point first = node instanceof Text ? new Point(node, 0) : Point.before(node);
        Point last = node instanceof Text ? Point.endOf(node) : Point.after(node);
        return call.arg(1).toBoolean()
                ? !page.end().isBefore(first) && !last.isBefore(page.start())
                : !first.isBefore(page.start()) && !page.end().isBefore(last);
    }

    private void set(Point anchor, Point focus) {
        if (isOnPage(anchor.node()) && isOnPage(focus.node())) {
            page.set(anchor, focus);
            page.claim();
        }
    }

    private boolean isOnPage(Node node) {
        return node.isConnected() && node.document() == tree.document();
    }

    private static void require(Call call, boolean condition, String error, String reason) {
        if (!condition) {
            throw DomException.of(error, call.failure(reason));
        }
    }
}
