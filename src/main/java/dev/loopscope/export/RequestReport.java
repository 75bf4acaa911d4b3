package dev.loopscope.export;

import dev.loopscope.result.Percentiles;
import dev.loopscope.result.Result;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.ServerStats;
import java.util.Comparator;
import java.util.List;

/** The words for a server's requests. */
final class RequestReport {
    private static final int MAX_ROUTES = 10;
    private static final int MAX_REQUESTS = 10;
    private static final int NAME_COLUMNS = 60;
    private static final String INDENT = "  ";

    private RequestReport() {}

    static String summary(ServerStats server) {
        return "Requests: p50 " + Wording.ms(server.duration().p50Ms()) + ", p99 "
                + Wording.ms(server.duration().p99Ms()) + ". Loop delay: p99 "
                + Wording.ms(server.loopDelay().p99Ms()) + ". ";
    }

    static void write(Result result, ReportLines lines) {
        ServerStats server = result.server();
        List<ServedRequest> requests = result.requests();
        if (server == null || requests == null) {
            return;
        }
        lines.heading("Requests");
        lines.paragraph(
                INDENT,
                server.answered() + " of " + Wording.count(server.sent(), "request") + " answered. The loop was busy "
                        + Math.round(100 * server.utilization()) + "% of the time. Its delay: "
                        + spread(server.loopDelay()) + ".");
        server.routes().stream()
                .sorted(Comparator.comparingDouble(route -> -route.duration().maxMs()))
                .limit(MAX_ROUTES)
                .forEach(route -> lines.paragraph(
                        INDENT,
                        name(route.route()) + ": " + route.sent() + " sent; " + spread(route.duration())
                                + "; held the loop for " + Wording.ms(route.busyMs())));
        lines.heading(requests.size() > MAX_REQUESTS ? "The slowest requests" : "Each request");
        for (ServedRequest request : slowest(requests, MAX_REQUESTS)) {
            Integer other = request.blockedByRequest();
            lines.paragraph(
                    INDENT,
                    name(request.route()) + " at " + Wording.ms(request.startMs()) + ": " + answer(request) + " after "
                            + Wording.ms(request.durationMs()) + ", of which it waited " + Wording.ms(request.waitMs())
                            + (other == null
                                    ? ""
                                    : ", longest behind "
                                            + name(requests.get(other).route())));
        }
    }

    /** In the order that they were sent. */
    static List<ServedRequest> slowest(List<ServedRequest> requests, int most) {
        return requests.size() <= most
                ? requests
                : requests.stream()
                        .sorted(Comparator.comparingDouble(request -> -request.durationMs()))
                        .limit(most)
                        .sorted(Comparator.comparingDouble(ServedRequest::startMs))
                        .toList();
    }

    static String answer(ServedRequest request) {
        return String.valueOf(request.status() == null ? request.error() : request.status());
    }

    private static String name(String route) {
        return Printable.cut(route, NAME_COLUMNS);
    }

    private static String spread(Percentiles times) {
        return "p50 " + Wording.ms(times.p50Ms()) + ", p99 " + Wording.ms(times.p99Ms()) + ", max "
                + Wording.ms(times.maxMs());
    }
}
