package dev.loopscope.browser.serviceworkers;

import dev.loopscope.js.HostClass;

/** <a href="https://wicg.github.io/background-sync/spec/#sync-event">SyncEvent</a>. */
final class SyncEvent extends ExtendableEvent {
    static final HostClass<SyncEvent> CLASS = HostClass.of(
            "SyncEvent", SyncEvent.class, ExtendableEvent.CLASS, members -> members.getter("tag", event -> event.tag)
                    .getter("lastChance", event -> event.lastChance));

    private final String tag;
    private final boolean lastChance;

    SyncEvent(String tag, boolean lastChance) {
        super("sync", CLASS);
        this.tag = tag;
        this.lastChance = lastChance;
    }
}
