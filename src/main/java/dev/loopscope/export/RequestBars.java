package dev.loopscope.export;

import dev.loopscope.result.Result;
import dev.loopscope.result.ServedRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A server's requests on a timeline: rows for each route, and for each request its wait to be read and the rest. */
final class RequestBars {
    private static final int MAX_ROUTES = 6;
    private static final int MAX_OF_A_ROUTE = 500;
    private static final int NAME_COLUMNS = 40;

    private final Map<Integer, Double> jobStartsMs = new HashMap<>();

    RequestBars(Result result) {
        if (result.requests() != null) {
            result.trace().jobs().forEach(job -> jobStartsMs.put(job.id(), job.startMs()));
        }
    }

    /** The slowest requests of each route. Routes past the first few share their rows. */
    static Map<String, List<ServedRequest>> byRoute(Result result) {
        Map<String, List<ServedRequest>> routes = new LinkedHashMap<>();
        for (ServedRequest request : Objects.requireNonNullElse(result.requests(), List.<ServedRequest>of())) {
            String route = Printable.cut(request.route(), NAME_COLUMNS);
            routes.computeIfAbsent(
                            routes.size() < MAX_ROUTES || routes.containsKey(route) ? route : "other requests",
                            unused -> new ArrayList<>())
                    .add(request);
        }
        routes.replaceAll((route, requests) -> RequestReport.slowest(requests, MAX_OF_A_ROUTE));
        return routes;
    }

    List<Bar> of(ServedRequest request) {
        double endMs = request.startMs() + request.durationMs();
        double readMs = Math.min(endMs, jobStartsMs.getOrDefault(request.job(), request.startMs() + request.waitMs()));
        return List.of(
                Bar.between(
                        Bar.Tone.REQUEST_WAIT,
                        Wording.ms(readMs - request.startMs()) + " waiting",
                        request.route(),
                        request.startMs(),
                        readMs),
                Bar.between(
                        Bar.Tone.REQUEST,
                        RequestReport.answer(request) + " after " + Wording.ms(request.durationMs()),
                        request.route(),
                        readMs,
                        endMs));
    }
}
