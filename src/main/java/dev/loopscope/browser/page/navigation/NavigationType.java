package dev.loopscope.browser.page.navigation;

import java.util.Locale;

/** What a navigation does to the session history. */
public enum NavigationType {
    PUSH,
    REPLACE,
    RELOAD,
    TRAVERSE;

    /** As the Navigation API names it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** As a page's {@code navigation} performance entry names it. */
    public String timingKeyword() {
        return this == TRAVERSE ? "back_forward" : this == RELOAD ? "reload" : "navigate";
    }
}
