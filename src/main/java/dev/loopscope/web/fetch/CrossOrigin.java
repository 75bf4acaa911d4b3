package dev.loopscope.web.fetch;

import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.resources.Blocked;
import dev.loopscope.web.resources.Cors;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes one scope's requests through {@link Cors}, and remembers the preflights that it has had. */
final class CrossOrigin {
    /** What script gets, and the answer with the delay of any preflight added. */
    record Outcome(HttpResponse response, Resource timed) {}

    private record Preflight(Url url, String method, List<String> headers) {}

    private final GlobalScope scope;
    private final Map<Preflight, Long> validUntilPs = new HashMap<>(0);

    CrossOrigin(GlobalScope scope) {
        this.scope = scope;
    }

    Outcome check(HttpRequest request, Resource answer, @Nullable Location place) {
        Cors cors = RequestOption.MODE.in(request.options()).equals("cors")
                ? Cors.of(
                        scope,
                        answer,
                        RequestOption.CREDENTIALS.in(request.options()).equals("include"))
                : null;
        if (cors == null) {
            return new Outcome(Responses.of(scope, request, answer, null), answer);
        }
        boolean asksFirst = Cors.needsPreflight(request.method(), request.headers());
        Blocked.Reason refusal =
                asksFirst ? cors.preflightRefusal(request.method(), request.headers()) : cors.refusal();
        if (refusal != null) {
            refusal.report(scope, answer.url(), place);
            return new Outcome(HttpResponse.ERROR, answer);
        }
        return new Outcome(
                Responses.of(scope, request, answer, cors), asksFirst ? afterPreflight(request, cors) : answer);
    }

    private Resource afterPreflight(HttpRequest request, Cors cors) {
        Preflight key = new Preflight(
                request.url(),
                request.method(),
                request.headers().stream().map(Map.Entry::getKey).sorted().toList());
        long nowPs = scope.world().now();
        if (nowPs < validUntilPs.getOrDefault(key, 0L)) {
            return cors.answer();
        }
        long tripPs = Network.LATENCY_PS + cors.answer().delayPs();
        validUntilPs.put(key, nowPs + tripPs + cors.preflightLifetimePs());
        return cors.answer().after(Time.toMs(tripPs));
    }
}
