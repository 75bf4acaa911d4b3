package dev.loopscope.web.fetch;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.streams.ReadableStream;
import dev.loopscope.web.url.Url;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Settles a {@code fetch} that one of the program's {@link OwnServers} answers, or follows its redirect. */
record OwnServerFetch(
        HttpRequest request,
        boolean isStreamed,
        AbortSignal signal,
        Deferred result,
        int redirects,
        Consumer<HttpRequest> follow)
        implements OwnServers.Receiver {
    private static final int PROXY_AUTHENTICATION = 407;

    @Override
    public void answered(HttpResponse head, @Nullable ReadableStream body) {
        Url next = head.redirectsTo();
        String policy = RequestOption.REDIRECT.in(request.options());
        boolean moves = Resources.REDIRECTS.contains(head.status()) && head.header("location") != null;
        if (head.status() != PROXY_AUTHENTICATION && (!moves || policy.equals("manual"))) {
            Response response = Response.of(head.from(head.type(), head.url(), redirects > 0));
            response.setStream(body);
            response.failWith(signal);
            result.resolve(response);
            return;
        } else if (body != null) {
            body.drain(chunk -> {}, () -> {}, reason -> {});
        }
        if (!moves) {
            refuse("");
        } else if (policy.equals("error")) {
            refuse("unexpected redirect");
        } else if (next == null) {
            failed(JsError.valueOf(JsError.typeError("Invalid URL")).define("code", "ERR_INVALID_URL"));
        } else if (!next.scheme().matches("https?")) {
            refuse("URL scheme must be a HTTP(S) scheme");
        } else if (redirects >= Resources.MAX_REDIRECTS) {
            refuse("redirect count exceeded");
        } else if (isStreamed && head.status() != 303) {
            // A stream cannot be sent again.
            refuse("");
        } else {
            follow.accept(request.redirected(next, head.status()));
        }
    }

    @Override
    public void failed(JsValue cause) {
        result.reject(JsError.valueOf(JsError.typeError("fetch failed")).defineHidden("cause", cause));
    }

    private void refuse(String reason) {
        failed(JsError.valueOf(JsError.error(reason)));
    }
}
