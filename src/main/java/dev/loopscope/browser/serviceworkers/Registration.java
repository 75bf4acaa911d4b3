package dev.loopscope.browser.serviceworkers;

import dev.loopscope.loop.JobKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The browser's side of a registration: the standard's <a href="https://w3c.github.io/ServiceWorker/#installation-algorithm">Install</a> and Activate. */
final class Registration {
    /** As it stood at one moment, for a realm that hears of it later. */
    record Snapshot(
            Registration of,
            Version.@Nullable Snapshot installing,
            Version.@Nullable Snapshot waiting,
            Version.@Nullable Snapshot active) {}

    final Registry registry;
    final String scope;
    final SyncTags syncTags = new SyncTags(this);
    String updateViaCache = "imports";
    private @Nullable Version installing;
    private @Nullable Version waiting;
    private @Nullable Version active;

    Registration(Registry registry, String scope) {
        this.registry = registry;
        this.scope = scope;
    }

    @Nullable
    Version active() {
        return active;
    }

    @Nullable
    Version newest() {
        return installing != null ? installing : waiting != null ? waiting : active;
    }

    Snapshot snapshot() {
        return new Snapshot(this, snapshotOf(installing), snapshotOf(waiting), snapshotOf(active));
    }

    /** {@code begun} settles the promise of {@code register()}, and {@code done} ends its job. */
    void install(Version version, Runnable begun, Runnable done) {
        installing = version;
        change(version, Version.State.INSTALLING);
        begun.run();
        registry.mirrors().forEach(mirror -> mirror.updateFound(this));
        version.dispatch(
                JobKind.other("install"),
                scope -> new ExtendableEvent("install", ExtendableEvent.INSTALL_CLASS),
                succeeded -> {
                    installing = null;
                    if (succeeded) {
                        Version replaced = waiting;
                        waiting = version;
                        retire(replaced);
                        change(version, Version.State.INSTALLED);
                    } else {
                        retire(version);
                        dropIfEmpty();
                    }
                    done.run();
                    settle();
                });
    }

    void dropIfEmpty() {
        if (newest() == null) {
            registry.remove(this);
        }
    }

    /** Activates the waiting worker, or clears an unregistered one's, if nothing stands in the way any longer. */
    void settle() {
        boolean unused = registry.clientsOf(this).isEmpty();
        if (active != null && (active.isBusy() || active.state == Version.State.ACTIVATING)) {
            return;
        }
        if (!registry.has(this)) {
            if (unused && installing == null) {
                List<@Nullable Version> last = Arrays.asList(waiting, active);
                waiting = null;
                active = null;
                last.forEach(this::retire);
            }
        } else if (waiting != null && (unused || waiting.skipsWaiting)) {
            activate(waiting);
        }
    }

    private void activate(Version version) {
        Version replaced = active;
        active = version;
        waiting = null;
        retire(replaced);
        change(version, Version.State.ACTIVATING);
        registry.mirrors().forEach(Mirror::checkReady);
        registry.clientsOf(this).forEach(client -> registry.control(client, version));
        version.dispatch(
                JobKind.other("activate"),
                scope -> new ExtendableEvent("activate", ExtendableEvent.CLASS),
                succeeded -> {
                    change(version, Version.State.ACTIVATED);
                    version.activated();
                });
    }

    private void retire(@Nullable Version version) {
        if (version != null) {
            change(version, Version.State.REDUNDANT);
            version.stop("redundant");
        }
    }

    private void change(Version version, Version.State state) {
        version.state = state;
        registry.mirrors().forEach(mirror -> mirror.changed(snapshot(), version.snapshot()));
    }

    private static Version.@Nullable Snapshot snapshotOf(@Nullable Version version) {
        return version == null ? null : version.snapshot();
    }
}
