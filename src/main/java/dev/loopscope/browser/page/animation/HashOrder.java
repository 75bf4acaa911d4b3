package dev.loopscope.browser.page.animation;

import java.util.Collection;
import java.util.List;

/** The order in which Chromium starts or cancels several transitions of one element. */
final class HashOrder {
    private HashOrder() {}

    static List<CssTransition> sorted(Collection<CssTransition> transitions) {
        return List.copyOf(transitions);
    }
}
