package dev.loopscope.browser.serviceworkers;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.workers.WorkerScript;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.loop.World;
import dev.loopscope.web.DomException;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.url.Url;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One <a href="https://w3c.github.io/ServiceWorker/#register-algorithm">register job</a>. */
record Register(Mirror mirror, WorkerScript script, Url scope, String updateViaCache) {
    private static final String FAILED = "Failed to register a ServiceWorker";

    static JsValue start(Mirror mirror, Call call) {
        BrowserScope client = mirror.scope;
        String address = call.text(0);
        Dictionary options = new Dictionary(call, call.arg(1), "RegistrationOptions");
        JsValue scopeGiven = call.arg(1).get("scope");
        boolean module = WorkerScript.isModule(options);
        Url url = checked(client.baseUrl().resolve(address), "scriptURL", client);
        Url scope = checked(
                scopeGiven.isUndefined() ? url.resolve("./") : client.baseUrl().resolve(scopeGiven.toText()),
                "scope",
                client);
        Register job = new Register(
                mirror,
                new WorkerScript(url, Resources.load(client, url, "serviceWorker.register"), module, "", "same-origin"),
                scope,
                options.choice("updateViaCache", "ServiceWorkerUpdateViaCache", "imports", "all", "none"));
        return mirror.ask("register", reply -> mirror.registry.schedule(scope.href(), done -> job.run(reply, done)));
    }

    private static Url checked(@Nullable Url url, String role, BrowserScope client) {
        if (url == null || !url.isHttp()) {
            throw JsError.typeError(FAILED + ": The URL protocol of the " + role + " is not supported.");
        }
        if (!url.origin().equals(client.origin())) {
            throw DomException.of(
                    "SecurityError",
                    FAILED + ": The origin of the provided " + role + " ('" + url.origin()
                            + "') does not match the current origin ('" + client.origin() + "').");
        }
        String path = url.path().toLowerCase(Locale.ROOT);
        if (path.contains("%2f") || path.contains("%5c")) {
            throw JsError.typeError(FAILED + ": The provided " + role + " includes a disallowed escape character.");
        }
        return url.withFragment(null);
    }

    private void run(Mirror.Reply reply, Runnable done) {
        Registration registration = mirror.registry.open(scope.href());
        registration.updateViaCache = updateViaCache;
        Runnable resolve = () -> {
            Registration.Snapshot snapshot = registration.snapshot();
            reply.with(() -> mirror.registration(snapshot));
        };
        Consumer<Supplier<RuntimeException>> reject = error -> {
            reply.with(() -> {
                throw error.get();
            });
            registration.dropIfEmpty();
            done.run();
        };
        Version newest = registration.newest();
        if (newest != null && newest.script.url().equals(script.url()) && newest.script.module() == script.module()) {
            resolve.run();
            done.run();
            return;
        }
        World world = mirror.registry.world;
        world.at(world.now() + script.fetchPs(), () -> {
            Supplier<RuntimeException> refusal = refusal();
            if (refusal != null) {
                reject.accept(refusal);
                return;
            }
            Version version = new Version(registration, script);
            version.start(started -> {
                if (started) {
                    registration.install(version, resolve, done);
                } else {
                    version.stop("its script failed");
                    reject.accept(() -> JsError.typeError(failure("ServiceWorker script evaluation failed")));
                }
            });
        });
    }

    /** Why the script that arrived cannot be used, if it cannot. */
    private @Nullable Supplier<RuntimeException> refusal() {
        Resource answer = script.resource();
        if (!answer.isOk()) {
            return () -> JsError.typeError(failure(
                    answer.failed()
                            ? "An unknown error occurred when fetching the script."
                            : "A bad HTTP response code (" + answer.status()
                                    + ") was received when fetching the script."));
        }
        MimeType type = answer.declaredType();
        if (type != null && !type.isJavaScript()) {
            return () -> DomException.of(
                    "SecurityError", failure("The script has an unsupported MIME type ('" + type.essence() + "')."));
        }
        String allowed = answer.header("service-worker-allowed");
        Url widest = Objects.requireNonNullElse(script.url().resolve(allowed == null ? "./" : allowed), script.url());
        if (!scope.path().startsWith(widest.path())) {
            return () -> DomException.of(
                    "SecurityError",
                    failure(
                            "The path of the provided scope ('" + scope.path()
                                    + "') is not under the max scope allowed ('" + widest.path()
                                    + "'). Adjust the scope, move the Service Worker script, or use the Service-Worker-Allowed HTTP header to allow the scope."));
        }
        return null;
    }

    private String failure(String reason) {
        return FAILED + " for scope ('" + scope + "') with script ('" + script.url() + "'): " + reason;
    }
}
