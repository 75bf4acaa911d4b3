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
    @Override
    public void answered(HttpResponse head, @Nullable ReadableStream body) {
        Url next = head.redirectsTo();
        String policy = RequestOption.REDIRECT.in(request.options());
        if (next == null || policy.equals("manual")) {
            Response response = Response.of(head.from(head.type(), head.url(), redirects > 0));
            response.setStream(body);
            response.failWith(signal);
            result.resolve(response);
            return;
        } else if (body != null) {
            body.drain(chunk -> {}, () -> {}, reason -> {});
        }
        if (policy.equals("error") || redirects >= Resources.MAX_REDIRECTS) {
            failed(JsError.valueOf(
                    JsError.error(policy.equals("error") ? "unexpected redirect" : "redirect count exceeded")));
        } else if (isStreamed && head.status() != 303) {
            // A stream cannot be sent again.
            failed(JsError.valueOf(JsError.error("")));
        } else {
            follow.accept(request.redirected(next, head.status()));
        }
    }

    @Override
    public void failed(JsValue cause) {
        result.reject(JsError.valueOf(JsError.typeError("fetch failed")).defineHidden("cause", cause));
    }
}
