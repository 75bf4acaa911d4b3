package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Response. */
@Touches(Touch.NOTHING)
public final class Response extends Body implements Inspectable {
    public static final HostClass<Response> CLASS =
            HostClass.of("Response", Response.class, null, members -> members.constructor(
                            0, call -> construct(call, call.arg(0), ""))
                    .getter("type", response -> response.head.type())
                    .getter("url", response -> response.head.url())
                    .getter("redirected", response -> response.head.redirected())
                    .getter("status", response -> response.head.status())
                    .getter("ok", response -> response.head.status() / 100 == 2)
                    .getter("statusText", response -> response.head.statusText())
                    .method("clone", 0, Response::copy)
                    .with(Body::declare)
                    .staticMethod("error", 0, call -> of(HttpResponse.ERROR))
                    .staticMethod("json", 1, Response::json)
                    .staticMethod("redirect", 1, Response::redirect));

    /** All but its headers and body, which can change. */
    private final HttpResponse head;

    private Response(HttpResponse head) {
        this.head = head;
    }

    /** That response, in the running realm. */
    public static Response of(HttpResponse http) {
        Response response = new Response(http);
        response.headers = Headers.of(http.headers(), HeaderGuard.IMMUTABLE);
        response.setContent(http.body(), http.status() != 0);
        return response;
    }

    static boolean mayHaveBody(int status) {
        return status != 204 && status != 205 && status != 304;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name :
                List.of("status", "statusText", "headers", "body", "bodyUsed", "ok", "redirected", "type", "url")) {
            fields.put(name, toJs().get(name));
        }
        return fields;
    }

    /** As it goes over the network or into a cache, with the body that {@link #readAll} gave. */
    public HttpResponse toHttp(@Nullable Blob body) {
        return new HttpResponse(
                head.type(), head.url(), head.redirected(), head.status(), head.statusText(), headers.pairs(), body);
    }

    private static Response construct(Call call, JsValue body, String type) {
        Dictionary init = new Dictionary(call, call.arg(1), "ResponseInit");
        int status = (int) init.number("status", 200);
        if (status < 200 || status > 599) {
            throw JsError.rangeError(Dialect.of(
                    call,
                    "The status provided (" + status + ") is outside the range [200, 599].",
                    "init[\"status\"] must be in the range of 200 to 599, inclusive."));
        }
        String reason = init.text("statusText", "");
        if (reason.chars().anyMatch(c -> (c < ' ' && c != '\t') || c == 0x7F || c > 0xFF)) {
            throw Dialect.typeError(call, "Invalid statusText", "Invalid statusText");
        }
        Response response = new Response(new HttpResponse("default", "", false, status, reason, List.of(), null));
        response.headers =
                new Headers(HeaderGuard.RESPONSE).fill(call, init.value().get("headers"));
        response.headers.suggestType(type);
        if (!body.isNullish() && !mayHaveBody(status)) {
            throw Dialect.typeError(
                    call,
                    "Response with null body status cannot have body",
                    "Response constructor: Invalid response status code " + status);
        } else if (!body.isNullish()) {
            response.setBody(call, body);
        }
        return response;
    }

    private static Response json(Call call) {
        JsValue text = Reflection.toJson(call.arg(0));
        if (text.isUndefined()) {
            throw Dialect.typeError(call, "The data is not JSON serializable", "Value is not JSON serializable");
        }
        return construct(call, text, "application/json");
    }

    private static Response redirect(Call call) {
        Url url = Url.parse(call.text(0), GlobalScope.of(call.realm()).baseUrl());
        int status = call.arg(1).isUndefined() ? 302 : call.arg(1).toInt32();
        if (url == null) {
            throw call.typeError("Failed to parse URL from " + call.text(0));
        } else if (!Resources.REDIRECTS.contains(status)) {
            throw JsError.rangeError(Dialect.of(call, "Invalid status code", "Invalid status code " + status));
        }
        return of(new HttpResponse("default", "", false, status, "", List.of(Map.entry("location", url.href())), null));
    }

    private Response copy(Call call) {
        checkCloneable(call);
        Response response = new Response(head);
        response.copyFrom(this);
        return response;
    }
}
