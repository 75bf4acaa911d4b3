package dev.loopscope.browser.page.navigation;

import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A <a href="https://html.spec.whatwg.org/#session-history-entry">session history entry</a>. Two that are alike stay apart. */
public final class HistoryEntry {
    /** What it takes to load a page again. The entries of one document share it. */
    static final class DocumentState {
        final Provenance maker;
        final @Nullable String srcdoc;
        final NavigationRequest.@Nullable Post post;

        /** These two are known once the page has arrived. */
        Origin origin;

        boolean heardPageShow;

        DocumentState(Provenance maker, @Nullable String srcdoc, NavigationRequest.@Nullable Post post) {
            this.maker = maker;
            this.srcdoc = srcdoc;
            this.post = post;
            this.origin = maker.origin();
        }
    }

    final Url url;
    final DocumentState document;
    final @Nullable Clone classicState;
    private @Nullable Clone state;

    /** The {@linkplain SessionHistory step} from which it shows. An entry that replaces it takes this on. */
    int step;

    /** Numbers it among all of its tab's. */
    int serial;

    /** How far down the page was when the user left this entry. */
    double scrollY;

    boolean restoresScroll = true;

    HistoryEntry(Url url, DocumentState document, @Nullable Clone classicState, @Nullable Clone state) {
        this.url = url;
        this.document = document;
        this.classicState = classicState;
        this.state = state;
    }

    public Url url() {
        return url;
    }

    public @Nullable Clone state() {
        return state;
    }

    public void setState(@Nullable Clone state) {
        this.state = state;
    }

    public boolean sharesDocumentWith(HistoryEntry other) {
        return document == other.document;
    }

    /** Names its place in the list, whichever entry has that. */
    public String key() {
        return uuid("key " + step);
    }

    public String id() {
        return uuid("id " + serial);
    }

    private static String uuid(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
