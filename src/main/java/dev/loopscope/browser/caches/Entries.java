package dev.loopscope.browser.caches;

import dev.loopscope.js.Call;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Request;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests and responses of one cache, oldest first. They belong to no realm. */
final class Entries {
    /** Told apart by identity. */
    static final class Entry {
        final HttpRequest request;
        final HttpResponse response;

        Entry(HttpRequest request, HttpResponse response) {
            this.request = request;
            this.response = response;
        }
    }

    /** The standard's <a href="https://w3c.github.io/ServiceWorker/#query-cache-algorithm">Query Cache</a> arguments. */
    record Query(HttpRequest request, boolean ignoreMethod, boolean ignoreSearch, boolean ignoreVary) {
        /** Reads {@code (request, options)}. */
        static Query of(Call call) {
            HttpRequest request = Request.from(call, call.arg(0)).toHttp(null);
            Dictionary options = new Dictionary(call, call.arg(1), "CacheQueryOptions");
            return new Query(
                    request, options.flag("ignoreMethod"), options.flag("ignoreSearch"), options.flag("ignoreVary"));
        }

        static Query exactly(HttpRequest request) {
            return new Query(request, false, false, false);
        }

        boolean matches(Entry entry) {
            return (ignoreMethod || request.method().equals("GET"))
                    && keyOf(request, ignoreSearch).equals(keyOf(entry.request, ignoreSearch))
                    && (ignoreVary
                            || varied(entry.response).stream().allMatch(name -> valuesOf(request.headers(), name)
                                    .equals(valuesOf(entry.request.headers(), name))));
        }
    }

    private final Set<Entry> all = new LinkedHashSet<>();
    private final Map<String, List<Entry>> byUrl = new HashMap<>();

    /** The names in its Vary header. */
    static List<String> varied(HttpResponse response) {
        return valuesOf(response.headers(), "vary").stream()
                .flatMap(value -> Stream.of(value.split(",", -1)))
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** How many entries answering that would look at. */
    int reach(@Nullable Query query) {
        return candidates(query).size();
    }

    /** All of them, if there is no query. */
    List<Entry> find(@Nullable Query query) {
        return candidates(query).stream()
                .filter(entry -> query == null || query.matches(entry))
                .toList();
    }

    boolean delete(Query query) {
        List<Entry> found = find(query);
        for (Entry entry : found) {
            all.remove(entry);
            byUrl.computeIfPresent(
                    keyOf(entry.request, false), (key, alike) -> alike.remove(entry) && alike.isEmpty() ? null : alike);
        }
        return !found.isEmpty();
    }

    void put(Entry entry) {
        delete(Query.exactly(entry.request));
        all.add(entry);
        byUrl.computeIfAbsent(keyOf(entry.request, false), key -> new ArrayList<>(1))
                .add(entry);
    }

    private Collection<Entry> candidates(@Nullable Query query) {
        return query == null || query.ignoreSearch ? all : byUrl.getOrDefault(keyOf(query.request, false), List.of());
    }

    private static String keyOf(HttpRequest request, boolean ignoreSearch) {
        return ignoreSearch
                ? request.url().hrefToPath()
                : request.url().withFragment(null).href();
    }

    private static List<String> valuesOf(List<Map.Entry<String, String>> headers, String name) {
        return headers.stream()
                .filter(header -> header.getKey().equals(name))
                .map(Map.Entry::getValue)
                .toList();
    }
}
