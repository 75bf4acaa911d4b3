package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.web.fetch.FormData;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.url.Url;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One navigation, from when a page asks for it until it commits. */
public final class NavigationRequest {
    /** A form that is sent by POST. */
    public record Post(FormData entries, Blob body, String contentType) {}

    final Window source;
    Url url;

    /** Null until it is known whether an entry is pushed or replaced. */
    @Nullable
    NavigationType type;

    @Nullable
    Element element;

    @Nullable
    Post post;

    @Nullable
    String srcdoc;

    /** The file name that a link's {@code download} attribute gives. */
    @Nullable
    String download;

    /** For {@code history.state}. Only {@code pushState} and {@code replaceState} have one. */
    @Nullable
    Clone classicState;

    /** For the Navigation API's {@code getState}. */
    @Nullable
    Clone state;

    /** Where a traversal leads. */
    @Nullable
    HistoryEntry entry;

    /** The rest of a traversal, which takes place once this part of it commits. */
    Runnable onCommit = () -> {};

    /** What its source hands on to the new page, as it was when it asked. */
    @Nullable
    Provenance maker;

    boolean sameDocument;
    boolean byUser;

    public NavigationRequest(Window source, Url url) {
        this.source = source;
        this.url = url;
    }

    public NavigationRequest as(@Nullable NavigationType type) {
        this.type = type;
        return this;
    }

    /** The link, form or submit button that asks for it. */
    public NavigationRequest by(Element element) {
        this.element = element;
        this.download = isByLink() ? element.attribute("download") : null;
        // DEPARTURE: Chromium takes any click on a submit button for the user's.
        this.byUser = UserActivation.isBeingHandled(source) || element instanceof FormControl;
        return this;
    }

    public NavigationRequest posting(@Nullable Post post) {
        this.post = post;
        return this;
    }

    public NavigationRequest showing(String srcdoc) {
        this.srcdoc = srcdoc;
        return this;
    }

    public NavigationRequest withState(@Nullable Clone state) {
        this.state = state;
        return this;
    }

    public void redirect(Url url) {
        this.url = url;
    }

    public Url url() {
        return url;
    }

    public NavigationType type() {
        return Objects.requireNonNull(type);
    }

    public @Nullable Element element() {
        return element;
    }

    public @Nullable String download() {
        return download;
    }

    public @Nullable Post post() {
        return post;
    }

    public @Nullable Clone state() {
        return state;
    }

    public @Nullable HistoryEntry entry() {
        return entry;
    }

    /** True if it stays in the document even when nobody intercepts it. */
    public boolean isSameDocument() {
        return sameDocument;
    }

    public boolean isByUser() {
        return byUser;
    }

    public boolean isByHistoryApi() {
        return classicState != null;
    }

    boolean isByLink() {
        return element != null && (element.is("a") || element.is("area"));
    }
}
