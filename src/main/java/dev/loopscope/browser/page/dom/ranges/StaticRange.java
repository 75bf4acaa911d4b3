package dev.loopscope.browser.page.dom.ranges;

import dev.loopscope.browser.page.dom.Attr;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import java.util.stream.Stream;

/** <a href="https://dom.spec.whatwg.org/#interface-staticrange">StaticRange</a>, which stays as it was made. */
public final class StaticRange extends AbstractRange {
    public static final HostClass<StaticRange> CLASS = HostClass.of(
            "StaticRange", StaticRange.class, BASE, members -> members.constructor(1, StaticRange::construct));

    private final Point start;
    private final Point end;

    public StaticRange(Point start, Point end) {
        this.start = start;
        this.end = end;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Point start() {
        return start;
    }

    @Override
    public Point end() {
        return end;
    }

    private static StaticRange construct(Call call) {
        Point end = read(call, "end");
        Point start = read(call, "start");
        if (Stream.of(start.node(), end.node())
                .anyMatch(node -> node instanceof DocumentType || node instanceof Attr)) {
            throw DomException.of(
                    "InvalidNodeTypeError",
                    call.failure("Neither startContainer nor endContainer can be a DocumentType or Attribute node."));
        }
        return new StaticRange(start, end);
    }

    private static Point read(Call call, String side) {
        Dictionary init = new Dictionary(call, call.arg(0), "StaticRangeInit");
        Node node = init.peer(side + "Container", Node.class, "Node", false);
        JsValue offset = call.options(0).get(side + "Offset");
        if (node == null || offset.isUndefined()) {
            throw init.failure(side + (node == null ? "Container" : "Offset"), "Required member is undefined.");
        }
        return new Point(node, offset.toInt32());
    }
}
