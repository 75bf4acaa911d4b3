package dev.loopscope.browser.page.input;

import dev.loopscope.browser.Navigator;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;

/** <a href="https://wicg.github.io/is-input-pending/">navigator.scheduling</a>. */
public final class Scheduling extends HostObject {
    public static final HostClass<Scheduling> CLASS = HostClass.of(
            "Scheduling",
            Scheduling.class,
            null,
            members -> members.query(
                    "isInputPending",
                    0,
                    (scheduling, call) -> UserInput.isPending(
                            Window.of(call.realm()),
                            call.options(0).get("includeContinuous").toBoolean())));

    private static final RealmLocal<Scheduling> OF_REALM = new RealmLocal<>(realm -> new Scheduling());

    private Scheduling() {}

    public static void declare(Members<Navigator> members) {
        members.getter("scheduling", navigator -> navigator.scope().realm().get(OF_REALM));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
