package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.Tabs;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.stream.Stream;

/** <a href="https://w3c.github.io/ServiceWorker/#clients-interface">Clients</a>. Only pages are listed. */
final class Clients extends HostObject {
    static final HostClass<Clients> CLASS = HostClass.of("Clients", Clients.class, null, members -> members.promising(
                    "get", 1, (clients, call) -> clients.get(call.text(0)))
            .promising("matchAll", 0, Clients::matchAll)
            .promising("claim", 0, (clients, call) -> clients.claim())
            .promising("openWindow", 1, (clients, call) -> {
                throw DomException.of("InvalidAccessError", "Not allowed to open a window.");
            }));

    private final ServiceWorkerScope scope;
    private final Registry registry;

    Clients(ServiceWorkerScope scope) {
        this.scope = scope;
        this.registry = scope.mirror().registry;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue get(String id) {
        return scope.mirror().ask("clients", reply -> {
            Window found = pages().filter(page -> page.clientId().equals(id))
                    .findFirst()
                    .orElse(null);
            reply.with(() -> found == null ? JsValue.UNDEFINED : new Client(scope, found));
        });
    }

    private JsValue matchAll(Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "ClientQueryOptions");
        boolean uncontrolled = options.flag("includeUncontrolled");
        String type = options.choice("type", "ClientType", "window", "worker", "sharedworker", "all");
        if (!type.equals("window") && !type.equals("all")) {
            throw Unsupported.use(scope, "Clients.matchAll for workers");
        } else if (type.equals("all") && hasWorkers()) {
            Unsupported.note(scope, "Clients.matchAll for workers");
        }
        return scope.mirror().ask("clients", reply -> {
            List<Client> found = pages().filter(page -> uncontrolled || registry.controllerOf(page) == scope.version())
                    .map(page -> new Client(scope, page))
                    .toList();
            reply.with(() -> JsValue.of(found).freeze());
        });
    }

    private JsValue claim() {
        Version version = scope.version();
        return scope.mirror().ask("claim", reply -> {
            boolean active = version.registration.active() == version;
            if (active) {
                pages().filter(page -> registry.match(page.url()) == version.registration)
                        .forEach(page -> registry.control(page, version));
            }
            reply.with(() -> {
                if (!active) {
                    throw DomException.of("InvalidStateError", "Only the active worker can claim clients.");
                }
                return JsValue.UNDEFINED;
            });
        });
    }

    private Stream<Window> pages() {
        return Tabs.of(scope.world()).windows().stream()
                .filter(page -> page.origin().equals(scope.origin()));
    }

    private boolean hasWorkers() {
        return scope.world().agents().stream()
                .anyMatch(agent -> agent.isAlive() && agent.name().matches("(shared-)?worker-\\d+"));
    }
}
