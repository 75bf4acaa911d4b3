package dev.loopscope.web.resources;

import dev.loopscope.scenario.Har;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The answers in the scenario's HAR files. Requests with one method and address get their recorded answers in turn, and
 * then the last one again.
 *
 * <p>The app was recorded on another origin than the one that it runs on here, so a request to the page's own origin
 * also matches by its path and query alone. An entry without a query matches any query.
 */
final class Recordings {
    private static final int NOT_MODIFIED = 304;

    private record Recorded(String har, Har.Entry entry) {}

    private final Map<String, Queue<Recorded>> answers = new HashMap<>();
    private final Url page;
    private final StaticFiles files;

    Recordings(Scenario scenario, StaticFiles files) {
        this.page = Url.of(scenario.url());
        this.files = files;
        Har.in(scenario).forEach((name, entries) -> entries.forEach(entry -> add(new Recorded(name, entry))));
    }

    private void add(Recorded recorded) {
        Har.Entry entry = recorded.entry();
        Url url = page.resolve(entry.url());
        if (url != null && url.isHttp() && (entry.status() <= 0 || (entry.status() >= 200 && entry.status() < 600))) {
            for (String address : List.of(url.withFragment(null).href(), url.pathAndQuery())) {
                answers.computeIfAbsent(entry.method() + " " + address, key -> new ArrayDeque<>())
                        .add(recorded);
            }
        }
    }

    /**
     * Null if nothing was recorded there, or only without its content.
     *
     * @param own the scenario's file at that address. It is the newer of the two, and takes only the recorded time.
     * @param takesTurn false for a look ahead, which leaves the answer for the request itself
     */
    @Nullable
    Resource find(String method, Url url, @Nullable Resource own, boolean takesTurn) {
        Queue<Recorded> queue = answers.isEmpty() ? null : queueFor(method, url);
        if (queue == null) {
            return own;
        }
        Recorded next = takesTurn && queue.size() > 1 ? queue.remove() : queue.element();
        return own != null && method.equals("GET") ? own.after(next.entry().timeMs()) : answer(next, url);
    }

    private @Nullable Queue<Recorded> queueFor(String method, Url url) {
        List<String> addresses = url.isSameOrigin(page)
                ? List.of(url.href(), url.pathAndQuery(), url.hrefToPath(), url.path())
                : List.of(url.href(), url.hrefToPath());
        return addresses.stream()
                .map(address -> answers.get(method + " " + Har.asRecorded(address)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Resource answer(Recorded recorded, Url url) {
        Har.Entry entry = recorded.entry();
        Resource attached = entry.file() == null ? null : files.named(Har.beside(recorded.har(), entry.file()), url);
        byte[] bytes = attached != null ? attached.bytes() : entry.bytes();
        boolean failed = entry.status() <= 0;
        // The browser filled a 304 from its cache, and the page saw a 200.
        int status = failed || entry.status() == NOT_MODIFIED ? 200 : entry.status();
        boolean lacksContent = bytes == null || (entry.status() == NOT_MODIFIED && bytes.length == 0);
        if (lacksContent && !failed && status < 300) {
            return null;
        }
        Route route = new Route(entry.timeMs(), status, headersFor(entry, url), "", failed, List.of());
        return new Resource(url, url.path().replaceFirst("^/", ""), route, bytes);
    }

    /** The page here stands for the recorded one, which the CORS headers and the redirects name by its own origin. */
    private Map<String, String> headersFor(Har.Entry entry, Url url) {
        Map<String, String> headers = new LinkedHashMap<>(entry.headers());
        headers.keySet().removeIf(name -> name.startsWith("access-control-"));
        Url recordedAt = page.resolve(entry.url());
        Url next = recordedAt == null || !headers.containsKey("location")
                ? null
                : recordedAt.resolve(headers.get("location"));
        if (next != null && recordedAt != null && next.isSameOrigin(recordedAt) && !url.isSameOrigin(recordedAt)) {
            headers.put("location", next.pathAndQuery());
        }
        return headers;
    }
}
