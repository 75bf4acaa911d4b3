package dev.loopscope.explore;

import dev.loopscope.browser.page.rendering.PageMarkup;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.loop.Recorder;
import java.util.Map;
import java.util.TreeMap;

/** What the latest paint of each tab showed, in one run. */
final class LastPaints {
    private final Map<String, String> pages = new TreeMap<>();
    private long characters;

    void listenTo(Recorder recorder) {
        recorder.on(PageView.Painted.class, painted -> {
            String page = PageMarkup.of(painted.window().document());
            pages.put(painted.window().agent().name(), page);
            characters += page.length();
        });
    }

    /** By the name of the tab's thread. A blank page is left out, like one that never painted. */
    Map<String, String> pages() {
        Map<String, String> shown = new TreeMap<>(pages);
        shown.values().removeIf(String::isEmpty);
        return shown;
    }

    /** About how long writing them took, in steps of script. */
    long effort() {
        return characters / 4;
    }
}
