package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A root's <a href="https://drafts.csswg.org/cssom/#dom-documentorshadowroot-adoptedstylesheets">{@code adoptedStyleSheets}</a>.
 * Script sees one array, behind a proxy that tells of each change to it.
 */
final class AdoptedSheets {
    private static final String KEY = "adoptedStyleSheets";
    private static final RealmLocal<Map<Node, AdoptedSheets>> BY_ROOT =
            new RealmLocal<>(realm -> new IdentityHashMap<>());

    private final Node root;
    private final JsValue array = JsValue.of(List.of());
    private @Nullable JsValue proxy;
    private List<StyleSheet> sheets = List.of();

    private AdoptedSheets(Node root) {
        this.root = root;
    }

    static <T extends Node> void declare(Members<T> members) {
        members.property(
                KEY, root -> kept(root).proxy(), (root, value) -> kept(root).replace(value.toList()));
    }

    static List<StyleSheet> of(Node root) {
        Map<Node, AdoptedSheets> all = root.scope().realm().peek(BY_ROOT);
        AdoptedSheets own = all == null ? null : all.get(root);
        return own == null ? List.of() : own.sheets;
    }

    private static AdoptedSheets kept(Node root) {
        return root.scope().realm().get(BY_ROOT).computeIfAbsent(root, AdoptedSheets::new);
    }

    private JsValue proxy() {
        if (proxy == null) {
            Realm realm = root.scope().realm();
            proxy = realm.newProxy(array, realm.newObject().define("set", realm.newFunction("set", this::set)));
        }
        return proxy;
    }

    private boolean set(Call call) {
        JsValue key = call.arg(1);
        if (key.isString() && key.toText().matches("\\d+")) {
            check(call.arg(2));
        }
        array.set(key, call.arg(2));
        changed();
        return true;
    }

    private void replace(List<JsValue> values) {
        values.forEach(this::check);
        array.set("length", 0);
        for (int i = 0; i < values.size(); i++) {
            array.set(i, values.get(i));
        }
        changed();
    }

    private void check(JsValue value) {
        String failure = "Failed to set the '" + KEY + "' property on '"
                + (root instanceof Document ? "Document" : "ShadowRoot") + "': ";
        StyleSheet sheet = value.peer(StyleSheet.class);
        if (sheet == null) {
            throw JsError.typeError(failure + "Failed to convert value to 'CSSStyleSheet'.");
        } else if (!sheet.isConstructed()) {
            throw DomException.of("NotAllowedError", failure + "Can't adopt non-constructed stylesheets.");
        } else if (sheet.window != root.scope()) {
            throw DomException.of(
                    "NotAllowedError",
                    failure + "Sharing constructed stylesheets in multiple documents is not allowed");
        }
    }

    private void changed() {
        sheets = array.toList().stream()
                .map(value -> value.peer(StyleSheet.class))
                .filter(Objects::nonNull)
                .toList();
        root.meter().chargeWork(Cost.DOM_STYLE);
        if (root.isConnected() && root.document().isPage()) {
            PageView.of(root.scope()).restyle(styles -> styles.sheetsChanged(root));
        }
    }
}
