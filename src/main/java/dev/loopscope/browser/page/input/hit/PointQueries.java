package dev.loopscope.browser.page.input.hit;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.dom.ranges.Range;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** <a href="https://drafts.csswg.org/cssom-view/#extensions-to-the-document-interface">Script's hit tests</a>. Each forces layout. */
public final class PointQueries {
    private PointQueries() {}

    /** For a document and a shadow root. */
    public static <T extends Node> void declare(Members<T> members) {
        members.query("elementFromPoint", 2, (tree, call) -> seenFrom(tree, hits(tree, call, "elementFromPoint"))
                        .findFirst()
                        .orElse(null))
                .query("elementsFromPoint", 2, (tree, call) -> seenFrom(tree, hits(tree, call, "elementsFromPoint"))
                        .toList());
    }

    public static void declareOnDocument(Members<Document> members) {
        members.with(PointQueries::declare)
                .query("caretPositionFromPoint", 2, (document, call) -> caret(document, call, "caretPositionFromPoint")
                        .map(CaretPosition::new)
                        .orElse(null))
                .method("caretRangeFromPoint", 0, (document, call) -> caret(document, call, "caretRangeFromPoint")
                        .map(point -> {
                            Range range = new Range(document);
                            range.moveTo(point, point);
                            return range;
                        })
                        .orElse(null));
    }

    private static List<Element> hits(Node tree, Call call, String api) {
        double x = call.finite(call.arg(0));
        double y = call.finite(call.arg(1));
        if (!tree.document().isPage() || !tree.isConnected()) {
            return List.of();
        }
        PageView.of(tree.scope()).force(api, true);
        List<Element> hits = HitTest.at(tree.document(), x, y, !api.equals("elementsFromPoint"));
        String ignored =
                hits.isEmpty() || !Geometry.isLaidOut(hits.get(0)) ? null : Geometry.ignoredAround(hits.get(0), true);
        if (ignored != null) {
            Unsupported.note(tree.scope(), "layout with " + ignored);
        }
        return hits;
    }

    private static Stream<Node> seenFrom(Node tree, List<Element> hits) {
        List<Node> seen =
                hits.stream().map(hit -> ShadowRoot.retarget(hit, tree)).toList();
        return IntStream.range(0, seen.size())
                .filter(i -> i == 0 || seen.get(i) != seen.get(i - 1))
                .mapToObj(seen::get);
    }

    private static Optional<Point> caret(Document document, Call call, String api) {
        return hits(document, call, api).stream().findFirst().map(hit -> {
            if (hit instanceof TextControl field && field.takesText()) {
                Unsupported.note(document.scope(), api + " in a text control");
            }
            Node shown = ShadowRoot.retarget(hit, document);
            return shown == hit ? CaretPosition.nearest(hit, call.number(0), call.number(1)) : Point.before(shown);
        });
    }
}
