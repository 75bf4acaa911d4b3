package dev.loopscope.browser.globals;

import dev.loopscope.browser.serviceworkers.ServiceWorkerScope;
import dev.loopscope.browser.workers.DedicatedWorkerScope;
import dev.loopscope.browser.workers.SharedWorkerScope;
import dev.loopscope.browser.workers.WorkerScope;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.web.EventTarget;

/** What the global of each kind of worker has. */
final class WorkerGlobals {
    private static final HostClass<WorkerScope> BASE =
            HostClass.of("WorkerGlobalScope", WorkerScope.class, EventTarget.CLASS, members -> members.with(
                            WorkerGlobals::declareAll)
                    .onlyInherited());

    static final HostClass<DedicatedWorkerScope> DEDICATED =
            HostClass.global("DedicatedWorkerGlobalScope", DedicatedWorkerScope.class, BASE, members -> members.with(
                            WorkerGlobals::declareShared)
                    .with(DedicatedWorkerScope::declare)
                    .exposes(WorkerGlobals.DEDICATED));

    static final HostClass<SharedWorkerScope> SHARED =
            HostClass.global("SharedWorkerGlobalScope", SharedWorkerScope.class, BASE, members -> members.with(
                            WorkerGlobals::declareShared)
                    .with(SharedWorkerScope::declare)
                    .exposes(WorkerGlobals.SHARED));

    static final HostClass<ServiceWorkerScope> SERVICE =
            HostClass.global("ServiceWorkerGlobalScope", ServiceWorkerScope.class, BASE, members -> members.with(
                            WorkerGlobals::declareShared)
                    .with(ServiceWorkerScope::declare)
                    .exposes(WorkerGlobals.SERVICE));

    private WorkerGlobals() {}

    private static <T extends WorkerScope> void declareShared(Members<T> members) {
        members.with(WorkerGlobals::declareAll).onlyHidden().exposes(BASE);
    }

    private static <T extends WorkerScope> void declareAll(Members<T> members) {
        members.with(SharedGlobals::declare)
                .with(WorkerScope::declareWorker)
                .getter("navigator", scope -> scope.realm().get(Navigators.OF_REALM))
                .exposes(Navigators.OF_WORKER);
    }
}
