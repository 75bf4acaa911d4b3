package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A <a href="https://drafts.csswg.org/cssom/#dom-cssstylesheet-cssstylesheet">CSSStyleSheet</a> that script made, for documents and shadow roots to adopt. */
public final class ConstructedSheet extends HostObject {
    public static final HostClass<ConstructedSheet> CLASS =
            HostClass.of("CSSStyleSheet", ConstructedSheet.class, null, members -> members.constructor(
                            0, call -> new ConstructedSheet())
                    .action("replaceSync", 1, ConstructedSheet::replace)
                    .promising("replace", 1, (sheet, call) -> {
                        sheet.replace(call);
                        return call.realm().newDeferred().resolve(sheet);
                    }));

    private static final RealmLocal<Map<Node, List<ConstructedSheet>>> ADOPTED =
            new RealmLocal<>(realm -> new IdentityHashMap<>());

    private final Set<Node> adopters = new LinkedHashSet<>();
    private String text = "";

    public static <T extends Node> void declareAdoption(Members<T> members) {
        members.property(
                "adoptedStyleSheets", ConstructedSheet::arrayFor, (root, value) -> adopt(root, value.toList()));
    }

    /** The sheets that style the tree with that root, after those of its style and link elements. */
    public static List<ConstructedSheet> adoptedBy(Node root) {
        Map<Node, List<ConstructedSheet>> adopted = root.scope().realm().peek(ADOPTED);
        return adopted == null ? List.of() : adopted.getOrDefault(root, List.of());
    }

    public String text() {
        return text;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** A copy of the list, whose {@code push} adopts. */
    private static JsValue arrayFor(Node root) {
        Realm realm = root.scope().realm();
        Supplier<List<ConstructedSheet>> current = () -> realm.get(ADOPTED).getOrDefault(root, List.of());
        return JsValue.of(current.get()).defineHidden("push", realm.newFunction("push", call -> {
            adopt(
                    root,
                    Stream.concat(current.get().stream().map(HostObject::toJs), call.from(0).stream())
                            .toList());
            return current.get().size();
        }));
    }

    private static void adopt(Node root, List<JsValue> values) {
        List<ConstructedSheet> sheets = new ArrayList<>();
        for (JsValue value : values) {
            ConstructedSheet sheet = value.peer(ConstructedSheet.class);
            if (sheet == null) {
                throw JsError.typeError("Failed to convert value to 'CSSStyleSheet'.");
            }
            sheets.add(sheet);
            sheet.adopters.add(root);
        }
        root.scope().realm().get(ADOPTED).put(root, sheets);
        restyle(root);
    }

    private void replace(Call call) {
        text = call.text(0);
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        adopters.forEach(ConstructedSheet::restyle);
    }

    private static void restyle(Node root) {
        root.meter().chargeWork(Cost.DOM_STYLE);
        Element top = root instanceof ShadowRoot shadow ? shadow.host() : root.firstElementChild();
        if (top != null && top.isConnected() && top.document().isPage()) {
            PageView.of(root.scope()).restyle(top);
        }
    }
}
