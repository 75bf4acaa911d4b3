package dev.loopscope.web.url.api;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.idl.NamedValues;
import dev.loopscope.web.idl.Pairs;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.UrlPart;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** <a href="https://url.spec.whatwg.org/#interface-urlsearchparams">URLSearchParams</a>. */
@Touches(Touch.NOTHING)
public final class SearchParams extends NamedValues<String> implements Inspectable {
    public static final HostClass<SearchParams> CLASS = HostClass.of(
            "URLSearchParams", SearchParams.class, null, members -> members.constructor(0, SearchParams::construct)
                    .getter("size", SearchParams::size)
                    .with(NamedValues::declare)
                    .action("sort", 0, (self, call) -> self.sortByName())
                    .query("toString", 0, (self, call) -> self.serialize())
                    .with(Pairs::declare));

    /** The query has no leading question mark. */
    public SearchParams(String query) {
        reset(query);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, size());
        return size() == 0
                ? Map.of()
                : pairs().stream()
                        .map(pair -> Inspect.inspect(JsValue.of(pair.getKey())) + " => "
                                + Inspect.inspect(JsValue.of(pair.getValue())))
                        .collect(Collectors.joining(", ", "URLSearchParams { ", " }"));
    }

    public String serialize() {
        String query = pairs().stream()
                .map(pair -> Percent.FORM.encode(pair.getKey()) + "=" + Percent.FORM.encode(pair.getValue()))
                .collect(Collectors.joining("&"));
        Realm.current().meter().charge(Cost.URL_CHARACTER, query.length());
        return query;
    }

    void reset(String query) {
        Realm.current().meter().charge(Cost.URL_CHARACTER, query.length());
        clear();
        for (String pair : query.replace('+', ' ').split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (!pair.isEmpty()) {
                append(Percent.decode(parts[0]), parts.length > 1 ? Percent.decode(parts[1]) : "");
            }
        }
        takeChanged();
    }

    private static SearchParams construct(Call call) {
        if (!call.arg(0).isObject()) {
            boolean absent = call.arg(0).isNull() && Quirk.NULL_MEANS_NO_PARAMS.applies();
            return new SearchParams(absent ? "" : UrlPart.unmarked("?", call.text(0, "")));
        }
        SearchParams params = new SearchParams("");
        // Chromium's message begins with the same lead twice.
        String badPair = call.failure("Sequence initializer must only contain pair elements");
        Pairs.read(
                call,
                call.arg(0),
                badPair,
                (name, value) -> params.append(Utf8.wellFormed(name), Utf8.wellFormed(value)));
        return params;
    }

    @Override
    protected String valueOf(Call call) {
        return Utf8.wellFormed(call.text(1));
    }

    @Override
    protected Predicate<String> valueTest(Call call) {
        return call.arg(1).isUndefined() ? any -> true : valueOf(call)::equals;
    }
}
