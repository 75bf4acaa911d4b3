package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.RealmLocal;

/** DEPARTURE: Chromium ignores a page's navigations and changes of history once there have been too many in a short time. */
final class NavigationRate {
    private static final RealmLocal<NavigationRate> OF_REALM =
            new RealmLocal<>(realm -> new NavigationRate(Window.of(realm).timeOriginPs()));

    private long sincePs;
    private int count;

    private NavigationRate(long sincePs) {
        this.sincePs = sincePs;
    }

    /** Counts one, and says whether it may go ahead. */
    static boolean admits(Window window) {
        NavigationRate rate = window.realm().get(OF_REALM);
        if (rate.count == Chromium.MOST_QUICK_NAVIGATIONS) {
            if (window.agent().now() - rate.sincePs <= Chromium.QUICK_NAVIGATIONS_PS) {
                return false;
            }
            rate.sincePs = window.agent().now();
            rate.count = 0;
        }
        rate.count++;
        return true;
    }
}
