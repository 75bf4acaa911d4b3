package dev.loopscope.browser.page.device;

import dev.loopscope.browser.Navigator;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.InParallel;
import java.util.function.Consumer;

/** The object of an interface that holds no state of its own, such as {@code navigator.permissions}. */
@Touches(Touch.NOTHING)
final class Facility extends EventTarget {
    final Window window;
    private final HostClass<Facility> type;

    private Facility(Window window, HostClass<Facility> type) {
        super(window);
        this.window = window;
        this.type = type;
    }

    static HostClass<Facility> type(String name, Consumer<Members<Facility>> declaration) {
        return HostClass.of(name, Facility.class, null, declaration);
    }

    /** One that is also an EventTarget, with handlers for events that never come. */
    static HostClass<Facility> target(String name, String events, Consumer<Members<Facility>> declaration) {
        return HostClass.of(name, Facility.class, EventTarget.CLASS, members -> members.with(declaration)
                .with(handlers(events.split(" ", -1))));
    }

    static Facility in(Realm realm, HostClass<Facility> type) {
        return new Facility(Window.of(realm), type);
    }

    /** A property of {@code navigator}, which gives the same object each time. */
    static Consumer<Members<Navigator>> onNavigator(String name, HostClass<Facility> type) {
        RealmLocal<Facility> one = new RealmLocal<>(realm -> in(realm, type));
        return members ->
                members.getter(name, navigator -> navigator.scope().realm().get(one));
    }

    /** A promise of what the browser's own process answers. */
    JsValue askBrowser(String kind, Object answer) {
        Deferred promise = window.realm().newDeferred();
        InParallel.run(window, InParallel.ROUND_TRIP_PS, JobKind.other(kind), () -> promise.resolve(answer));
        return promise.promise();
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }
}
