package dev.loopscope.browser.caches;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.web.fetch.Response;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** <a href="https://w3c.github.io/ServiceWorker/#cachestorage-interface">CacheStorage</a>: {@code caches}. */
public final class CacheStorage extends HostObject {
    private static final HostClass<CacheStorage> CLASS = HostClass.of(
            "CacheStorage", CacheStorage.class, null, members -> members.promising("match", 1, CacheStorage::match)
                    .promising("has", 1, (self, call) -> self.byName(call, self.caches::containsKey))
                    .promising(
                            "open",
                            1,
                            (self, call) -> self.byName(
                                    call,
                                    name -> new Cache(
                                            self, self.caches.computeIfAbsent(name, unused -> new Entries()))))
                    .promising("delete", 1, (self, call) -> self.byName(call, name -> self.caches.remove(name) != null))
                    .promising(
                            "keys",
                            0,
                            (self, call) -> self.ask(
                                    "keys",
                                    self.caches.size(),
                                    () -> List.copyOf(self.caches.keySet()),
                                    names -> names)));

    private static final World.Shared<Map<String, Map<String, Entries>>> BY_ORIGIN =
            new World.Shared<>(world -> new HashMap<>());

    final BrowserScope scope;
    private final Map<String, Entries> caches;

    private CacheStorage(BrowserScope scope) {
        this.scope = scope;
        this.caches = scope.world().get(BY_ORIGIN).computeIfAbsent(scope.storageKey(), origin -> new LinkedHashMap<>());
    }

    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.value("caches", realm -> new CacheStorage(BrowserScope.of(realm)))
                .exposes(CLASS, Cache.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** A promise of work on that many entries, done outside every loop and then converted in this realm. */
    <T> JsValue ask(String label, long entries, Supplier<T> work, Function<T, Object> convert) {
        Deferred result = scope.realm().newDeferred();
        scope.meter().chargeStep(Cost.MESSAGE_POST);
        scope.meter().charge(Cost.ELEMENT_BUILT, 8 * entries);
        scope.tellBrowser(() -> {
            T outcome = work.get();
            scope.queueFromBrowser(TaskSource.NETWORK, "cache", () -> result.resolve(convert.apply(outcome)))
                    .labelled(label);
        });
        return result.promise();
    }

    static Object firstResponse(List<Entries.Entry> found) {
        return found.isEmpty() ? JsValue.UNDEFINED : Response.of(found.get(0).response);
    }

    private JsValue byName(Call call, Function<String, Object> work) {
        String name = call.text(0);
        return ask(name, 0, () -> work.apply(name), outcome -> outcome);
    }

    private JsValue match(Call call) {
        Entries.Query query = Entries.Query.of(call);
        JsValue given = call.arg(1).get("cacheName");
        String only = given.isUndefined() ? null : given.toText();
        return ask(
                "match",
                caches.values().stream()
                        .mapToLong(cache -> 1L + cache.reach(query))
                        .sum(),
                () -> caches.entrySet().stream()
                        .filter(cache -> only == null || only.equals(cache.getKey()))
                        .flatMap(cache -> cache.getValue().find(query).stream())
                        .limit(1)
                        .toList(),
                CacheStorage::firstResponse);
    }
}
