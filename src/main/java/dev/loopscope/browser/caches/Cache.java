package dev.loopscope.browser.caches;

import dev.loopscope.browser.caches.Entries.Entry;
import dev.loopscope.browser.caches.Entries.Query;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.DomException;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.fetch.Request;
import dev.loopscope.web.fetch.Response;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/ServiceWorker/#cache-interface">Cache</a>. */
final class Cache extends HostObject {
    static final HostClass<Cache> CLASS = HostClass.of("Cache", Cache.class, null, members -> members.promising(
                    "match", 1, (cache, call) -> cache.find("match", Query.of(call), CacheStorage::firstResponse))
            .promising(
                    "matchAll", 0, (cache, call) -> cache.list("matchAll", call, entry -> Response.of(entry.response)))
            .promising("keys", 0, (cache, call) -> cache.list("keys", call, entry -> Request.of(entry.request)))
            .promising("add", 1, (cache, call) -> cache.addAll(call, List.of(call.arg(0))))
            .promising("addAll", 1, (cache, call) -> cache.addAll(call, call.sequence(call.arg(0))))
            .promising("put", 2, Cache::put)
            .promising("delete", 1, Cache::delete));

    private final CacheStorage storage;
    private final Entries entries;

    Cache(CacheStorage storage, Entries entries) {
        this.storage = storage;
        this.entries = entries;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue find(String label, @Nullable Query query, Function<List<Entry>, Object> convert) {
        return storage.ask(label, entries.reach(query), () -> entries.find(query), convert);
    }

    private JsValue list(String label, Call call, Function<Entry, Object> convert) {
        return find(label, call.arg(0).isUndefined() ? null : Query.of(call), found -> JsValue.of(
                        found.stream().map(convert).toList())
                .freeze());
    }

    private JsValue delete(Call call) {
        Query query = Query.of(call);
        return storage.ask("delete", entries.reach(query), () -> entries.delete(query), deleted -> deleted);
    }

    private JsValue put(Call call) {
        Request given = Request.from(call, call.arg(0));
        Response response = call.peer(1, Response.CLASS);
        HttpRequest request = storable(call, given);
        checkStorable(call, response.toHttp(null));
        if (response.isUnusable()) {
            throw call.typeError("Response body is already used");
        }
        Deferred result = call.realm().newDeferred();
        response.readAll(
                body -> result.resolve(store(List.of(new Entry(request, response.toHttp(body))))), result::reject);
        return result.promise();
    }

    /** Stores all or none. */
    private JsValue addAll(Call call, List<JsValue> inputs) {
        List<HttpRequest> requests = inputs.stream()
                .map(input -> storable(call, Request.from(call, input)))
                .toList();
        Deferred result = call.realm().newDeferred();
        SortedMap<Integer, Entry> fetched = new TreeMap<>();
        for (int i = 0; i < requests.size(); i++) {
            int index = i;
            Network.of(storage.scope).send(requests.get(index), JobKind.FETCH, response -> {
                Thrown refusal = Thrown.by(() -> {
                    if (response.status() / 100 != 2) {
                        throw call.typeError("Request failed");
                    }
                    checkStorable(call, response);
                    fetched.put(index, new Entry(requests.get(index), response));
                    if (fetched.size() == requests.size()) {
                        result.resolve(store(distinct(call, fetched.values())));
                    }
                });
                if (refusal != null) {
                    result.reject(refusal.value());
                }
            });
        }
        return requests.isEmpty() ? result.resolve(JsValue.UNDEFINED) : result.promise();
    }

    private JsValue store(List<Entry> batch) {
        return storage.ask(
                "put",
                batch.size(),
                () -> {
                    batch.forEach(entries::put);
                    return JsValue.UNDEFINED;
                },
                nothing -> nothing);
    }

    private static List<Entry> distinct(Call call, Collection<Entry> batch) {
        Entries seen = new Entries();
        for (Entry entry : batch) {
            if (!seen.find(Query.exactly(entry.request)).isEmpty()) {
                throw DomException.of(
                        "InvalidStateError",
                        call.failure("Cache.addAll(): duplicate requests (" + entry.request.url() + ")"));
            }
            seen.put(entry);
        }
        return List.copyOf(batch);
    }

    private static HttpRequest storable(Call call, Request given) {
        HttpRequest request = given.toHttp(null);
        if (!request.url().isHttp()) {
            throw call.typeError("Request scheme '" + request.url().scheme() + "' is unsupported");
        }
        if (!request.method().equals("GET")) {
            throw call.typeError("Request method '" + request.method() + "' is unsupported");
        }
        return request;
    }

    private static void checkStorable(Call call, HttpResponse response) {
        if (response.status() == 206) {
            throw call.typeError("Partial response (status code 206) is unsupported");
        }
        if (Entries.varied(response).contains("*")) {
            throw call.typeError("Vary header contains *");
        }
    }
}
