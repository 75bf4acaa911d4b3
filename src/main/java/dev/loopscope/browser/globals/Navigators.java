package dev.loopscope.browser.globals;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.Navigator;
import dev.loopscope.browser.locks.LockManager;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.device.DeviceMembers;
import dev.loopscope.browser.page.input.Scheduling;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.serviceworkers.ServiceWorkerContainer;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;

/** What the {@code navigator} of a window, and of a worker, has. */
final class Navigators {
    static final HostClass<Navigator> OF_WINDOW =
            HostClass.of("Navigator", Navigator.class, null, members -> members.with(Navigators::declareShared)
                    .with(Scheduling::declare)
                    .with(UserActivation::declare)
                    .with(DeviceMembers::declareOnNavigator)
                    .getter("serviceWorker", self -> self.scope().realm().get(ServiceWorkerContainer.OF_REALM))
                    .with(Navigator::declareOnWindow));

    static final HostClass<Navigator> OF_WORKER =
            HostClass.of("WorkerNavigator", Navigator.class, null, Navigators::declareShared);

    static final RealmLocal<Navigator> OF_REALM = new RealmLocal<>(
            realm -> new Navigator(BrowserScope.of(realm), realm.host() instanceof Window ? OF_WINDOW : OF_WORKER));

    private Navigators() {}

    private static void declareShared(Members<Navigator> members) {
        members.with(Navigator::declareShared)
                .getter("locks", self -> self.scope().realm().get(LockManager.OF_REALM))
                .touching(Touch.NOTHING, "locks");
    }
}
