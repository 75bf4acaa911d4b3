package dev.loopscope.web.url.api;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The <a href="https://url.spec.whatwg.org/#url-class">URL</a> class. */
public final class UrlObject extends HostObject implements Inspectable {
    public static final HostClass<UrlObject> CLASS = HostClass.of("URL", UrlObject.class, null, members -> {
        members.constructor(1, UrlObject::construct).getter("origin", self -> self.url.origin());
        for (UrlPart part : UrlPart.values()) {
            members.property(
                    part.key(), self -> part.read(part == UrlPart.SEARCH ? self.url() : self.url), (self, value) -> {
                        String text = value.toText();
                        Realm.current().meter().charge(Cost.URL_CHARACTER, text.length());
                        self.set(part.write(self.url(), text), part == UrlPart.SEARCH);
                    });
        }
        members.getter("searchParams", UrlObject::searchParams)
                .property("href", self -> self.href(), UrlObject::setHref)
                .query("toJSON", 0, (self, call) -> self.href())
                .query("toString", 0, (self, call) -> self.href())
                .with(Blob::declareUrls)
                .staticMethod("canParse", 1, call -> parse(call) != null)
                .staticMethod("parse", 1, call -> {
                    Url url = parse(call);
                    return url == null ? null : new UrlObject(url);
                });
    });

    private static final Pattern HAS_HOST = Pattern.compile("\\s*+(?:\\w++:)?//");

    private Url url;
    private @Nullable SearchParams params;

    public UrlObject(Url url) {
        this.url = url;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Changes to the parameters are written back only here, so that a run of appends stays linear. */
    public Url url() {
        if (params != null && params.takeChanged()) {
            String query = params.serialize();
            url = url.withQuery(query.isEmpty() ? null : query);
        }
        return url;
    }

    @Override
    public Object inspected() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("href", url().href());
        fields.put("origin", url.origin());
        for (UrlPart part : UrlPart.values()) {
            if (part == UrlPart.HASH) {
                fields.put("searchParams", searchParams());
            }
            fields.put(part.key(), part.read(url));
        }
        return fields;
    }

    private String href() {
        String href = url().href();
        Realm.current().meter().charge(Cost.CHARACTER, href.length());
        return href;
    }

    private void set(Url next, boolean newQuery) {
        url = withPipesEscaped(next);
        if (params != null && newQuery) {
            params.reset(Objects.requireNonNullElse(next.query(), ""));
        }
    }

    private void setHref(JsValue value) {
        String text = value.toText();
        Url next = Url.parse(text);
        if (next == null) {
            throw invalid("Failed to set the 'href' property on 'URL': Invalid URL", text);
        }
        set(next, true);
    }

    private SearchParams searchParams() {
        if (params == null) {
            params = new SearchParams(Objects.requireNonNullElse(url.query(), ""));
        }
        return params;
    }

    private static UrlObject construct(Call call) {
        Url url = parse(call);
        if (url == null) {
            boolean badBase = !call.arg(1).isUndefined() && Url.parse(call.text(1)) == null;
            throw invalid(call.failure(badBase ? "Invalid base URL" : "Invalid URL"), call.text(0));
        }
        return new UrlObject(url);
    }

    private static @Nullable Url parse(Call call) {
        String text = call.text(0);
        call.realm().meter().charge(Cost.URL_CHARACTER, text.length());
        Url base = call.arg(1).isUndefined() ? null : Url.parse(call.text(1));
        Url url = base == null && !call.arg(1).isUndefined() ? null : Url.parse(text, base);
        if (!Quirk.URLS_STRAY_FROM_THE_STANDARD.applies()) {
            return url;
        } else if (url == null
                && text.strip().contains(" ")
                && Url.parse(text.strip().replace(' ', '-'), base) != null
                && HAS_HOST.matcher(text).lookingAt()) {
            Unsupported.note(GlobalScope.of(call.realm()), "a URL with a space in its host, which Chromium accepts");
        }
        return url == null ? null : withPipesEscaped(url);
    }

    private static Url withPipesEscaped(Url url) {
        return url.path().startsWith("/") && url.path().contains("|") && Quirk.URLS_STRAY_FROM_THE_STANDARD.applies()
                ? UrlPart.PATHNAME.write(url, url.path().replace("|", "%7C"))
                : url;
    }

    /** The TypeError for an address that does not parse. Node words them all alike. */
    public static RuntimeException invalid(String browserMessage, String input) {
        if (!Quirk.NODE_WORDING.applies()) {
            return JsError.typeError(browserMessage);
        }
        RuntimeException error = JsError.typeError("Invalid URL");
        JsError.valueOf(error).define("code", "ERR_INVALID_URL").define("input", input);
        return error;
    }
}
