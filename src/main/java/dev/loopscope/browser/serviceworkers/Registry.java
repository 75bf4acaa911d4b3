package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.workers.DedicatedWorkerScope;
import dev.loopscope.loop.World;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.resources.ResourceCache;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The browser's record of a run's service workers and the pages that they control. Only steps outside every loop change it. */
final class Registry {
    static final World.Shared<Registry> OF_RUN = new World.Shared<>(Registry::new);

    final World world;
    private final Map<String, Registration> byScope = new LinkedHashMap<>();
    private final Map<String, ArrayDeque<Consumer<Runnable>>> jobs = new HashMap<>();
    private final Map<BrowserScope, Version> controllers = new LinkedHashMap<>();
    private final Set<Mirror> mirrors = new LinkedHashSet<>();

    private Registry(World world) {
        this.world = world;
    }

    /** Jobs for one scope run one at a time. Each is given what to call once it is done. */
    void schedule(String scope, Consumer<Runnable> job) {
        ArrayDeque<Consumer<Runnable>> queue = jobs.computeIfAbsent(scope, unused -> new ArrayDeque<>());
        queue.add(job);
        if (queue.size() == 1) {
            runFirst(queue);
        }
    }

    Registration open(String scope) {
        return byScope.computeIfAbsent(scope, unused -> new Registration(this, scope));
    }

    boolean remove(Registration registration) {
        return byScope.remove(registration.scope, registration);
    }

    boolean has(Registration registration) {
        return byScope.get(registration.scope) == registration;
    }

    List<Registration> all() {
        return List.copyOf(byScope.values());
    }

    /** The one with the longest scope that the address starts with. */
    @Nullable
    Registration match(String url) {
        return byScope.values().stream()
                .filter(registration -> url.startsWith(registration.scope))
                .max(Comparator.comparingInt(registration -> registration.scope.length()))
                .orElse(null);
    }

    /** A dedicated worker has its page's. */
    @Nullable
    Version controllerOf(BrowserScope client) {
        return client instanceof DedicatedWorkerScope worker ? controllerOf(worker.owner()) : controllers.get(client);
    }

    List<BrowserScope> clientsOf(Registration registration) {
        return controllers.entrySet().stream()
                .filter(entry -> entry.getValue().registration == registration)
                .map(Map.Entry::getKey)
                .toList();
    }

    void control(BrowserScope client, Version version) {
        Version before = controllers.put(client, version);
        if (before == null) {
            Network.of(client)
                    .setInterceptor(exchange -> client.tellBrowser(() -> FetchEvent.offer(
                            controllers.get(client),
                            exchange.request(),
                            client.clientId(),
                            exchange::answer,
                            exchange::passOn)));
            ResourceCache.of(client).onBypass(what -> {
                if (controllers.getOrDefault(client, version).handlesFetch) {
                    Unsupported.note(client, "a service worker's fetch event for " + what);
                }
            });
            client.whenClosed(() -> client.tellBrowser(() -> Objects.requireNonNull(controllers.remove(client))
                    .registration
                    .settle()));
        }
        Mirror mirror = client.realm().peek(Mirror.OF_REALM);
        if (before != version && mirror != null) {
            mirror.controllerChanged(version.snapshot());
        }
        if (before != null && before.registration != version.registration) {
            before.registration.settle();
        }
    }

    void watch(Mirror mirror) {
        mirrors.add(mirror);
        mirror.scope.whenClosed(() -> mirrors.remove(mirror));
    }

    List<Mirror> mirrors() {
        return List.copyOf(mirrors);
    }

    private void runFirst(ArrayDeque<Consumer<Runnable>> queue) {
        queue.element()
                .accept(() -> world.at(world.now(), () -> {
                    queue.remove();
                    if (!queue.isEmpty()) {
                        runFirst(queue);
                    }
                }));
    }
}
