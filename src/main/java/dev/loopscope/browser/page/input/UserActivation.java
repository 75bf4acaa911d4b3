package dev.loopscope.browser.page.input;

import dev.loopscope.browser.Navigator;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.overlays.CloseRequests;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import java.util.Set;
import java.util.stream.Stream;

/** <a href="https://html.spec.whatwg.org/#the-useractivation-interface">navigator.userActivation</a>. */
public final class UserActivation extends HostObject {
    public static final HostClass<UserActivation> CLASS =
            HostClass.of("UserActivation", UserActivation.class, null, members -> members.getter(
                            "hasBeenActive", activation -> activation.lastMs >= 0)
                    .getter("isActive", activation -> isActive(activation.window)));

    private static final RealmLocal<UserActivation> OF_REALM =
            new RealmLocal<>(realm -> new UserActivation(Window.of(realm)));

    private final Window window;
    private double lastMs = -1;
    private double consumedMs = -1;

    private UserActivation(Window window) {
        this.window = window;
    }

    public static void declare(Members<Navigator> members) {
        members.getter("userActivation", navigator -> navigator.scope().realm().get(OF_REALM));
    }

    public static boolean isActive(Window window) {
        UserActivation own = window.realm().get(OF_REALM);
        return own.lastMs > own.consumedMs && window.nowMs() < own.lastMs + Chromium.USER_ACTIVATION_MS;
    }

    /** Uses up the activation of the whole tab. False if the window had none. */
    public static boolean consume(Window window) {
        if (!isActive(window)) {
            return false;
        }
        for (BrowsingContext frame : window.context().top().withDescendants()) {
            UserActivation activation = frame.window().realm().get(OF_REALM);
            activation.consumedMs = activation.lastMs;
        }
        return true;
    }

    public static boolean hasBeenActive(Window window) {
        return window.realm().get(OF_REALM).lastMs >= 0;
    }

    /** True in the task of a click or a key press, which a link that it follows counts as the user's own. */
    public static boolean isBeingHandled(Window window) {
        Job job = window.agent().currentJob();
        return job != null
                && Set.of(JobKind.CLICK, JobKind.KEY_DOWN, JobKind.KEY_UP).contains(job.kind());
    }

    /** The user has pressed the mouse's button or a key. */
    public static void note(Window window) {
        // It counts for the pages around the frame too, and for the frames of its origin inside it.
        Stream<BrowsingContext> inside = window.context().withDescendants().stream()
                .filter(frame -> frame.window().isSameOrigin(window));
        Stream.concat(inside, window.context().ancestors())
                .map(BrowsingContext::window)
                .forEach(page -> page.realm().get(OF_REALM).lastMs =
                        page.toRelativeMs(window.agent().now()));
        CloseRequests.of(window).notePress();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
