package dev.loopscope.browser;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.web.url.Url;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#import-maps">import maps</a>, merged: an earlier rule wins. */
public final class ImportMap {
    private static final RealmLocal<ImportMap> OF_REALM = new RealmLocal<>(realm -> new ImportMap());
    private static final Pattern RELATIVE = Pattern.compile("\\.{0,2}/");

    /** Rules by scope, where the empty scope is {@code imports}. In reverse order a longer prefix comes first. */
    private final Map<String, Map<String, Optional<Url>>> scopes = new TreeMap<>(Comparator.reverseOrder());

    private ImportMap() {}

    public static ImportMap of(BrowserScope scope) {
        return scope.realm().get(OF_REALM);
    }

    /** Takes the text of a {@code <script type="importmap">}. Throws a JavaScript error if it is malformed. */
    public void add(String json, Url base) {
        JsValue map = object(Intrinsics.parseJson(json), "the map");
        addRules("", map.get("imports"), base);
        JsValue scoped = map.get("scopes");
        for (String prefix : scoped.isUndefined()
                ? List.<String>of()
                : object(scoped, "\"scopes\"").keys()) {
            Url url = base.resolve(prefix);
            if (url != null) {
                addRules(url.href(), scoped.get(prefix), base);
            }
        }
    }

    /** A bare name that no rule covers is the fallback's to resolve. */
    Url resolve(String specifier, Url referrer, Function<String, @Nullable Url> fallback) {
        Url direct = asUrl(specifier, referrer);
        String name = direct == null ? specifier : direct.href();
        for (Map.Entry<String, Map<String, Optional<Url>>> scope : scopes.entrySet()) {
            if (!scope.getKey().isEmpty() && !covers(scope.getKey(), referrer.href())) {
                continue;
            }
            for (Map.Entry<String, Optional<Url>> rule : scope.getValue().entrySet()) {
                if (covers(rule.getKey(), name)) {
                    String rest = name.substring(rule.getKey().length());
                    return rule.getValue()
                            .flatMap(target -> Optional.ofNullable(target.resolve(rest))
                                    .filter(url -> url.href().startsWith(target.href())))
                            .orElseThrow(() -> failure(specifier, "The import map blocks it."));
                }
            }
        }
        if (direct == null && !RELATIVE.matcher(specifier).lookingAt()) {
            direct = fallback.apply(specifier);
        }
        if (direct == null) {
            throw failure(
                    specifier,
                    RELATIVE.matcher(specifier).lookingAt()
                            ? "Invalid relative url or base scheme isn't hierarchical."
                            : "Relative references must start with either \"/\", \"./\", or \"../\".");
        }
        return direct;
    }

    private void addRules(String scope, JsValue rules, Url base) {
        Map<String, Optional<Url>> known =
                scopes.computeIfAbsent(scope, unused -> new TreeMap<>(Comparator.reverseOrder()));
        for (String key : rules.isUndefined()
                ? List.<String>of()
                : object(rules, "each set of imports").keys()) {
            Url keyUrl = asUrl(key, base);
            Url target = rules.get(key).isString() ? asUrl(rules.get(key).toText(), base) : null;
            known.putIfAbsent(
                    keyUrl == null ? key : keyUrl.href(),
                    Optional.ofNullable(target)
                            .filter(url -> !key.endsWith("/") || url.href().endsWith("/")));
        }
    }

    private static boolean covers(String key, String name) {
        return key.equals(name) || (key.endsWith("/") && name.startsWith(key));
    }

    private static @Nullable Url asUrl(String specifier, Url base) {
        return Url.parse(specifier, RELATIVE.matcher(specifier).lookingAt() ? base : null);
    }

    private static JsValue object(JsValue value, String what) {
        if (!value.isObject() || value.isArray()) {
            throw JsError.typeError("Failed to parse import map: " + what + " must be a JSON object.");
        }
        return value;
    }

    private static RuntimeException failure(String specifier, String reason) {
        return JsError.typeError("Failed to resolve module specifier \"" + specifier + "\". " + reason);
    }
}
