package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.result.Location;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What HTML's and SVG's script elements share: whether one has run, and who starts it. */
public final class ScriptState {
    private final Element element;
    private boolean started;
    private boolean parserOwned;
    private @Nullable Location place;
    boolean asyncByDefault = true;

    ScriptState(Element element) {
        this.element = element;
    }

    /** Null unless the node is a script. */
    public static @Nullable ScriptState of(@Nullable Node node) {
        return node instanceof ScriptElement html ? html.state : node instanceof SvgElement svg ? svg.script : null;
    }

    public Element element() {
        return element;
    }

    /** Null if it is inline. */
    public @Nullable String address() {
        return element.isHtml()
                ? element.attribute("src")
                : element.attribute(element.hasAttribute("href") ? "href" : "xlink:href");
    }

    /** The parser starts it once it is complete, or if it may not run, never. The place is where its text starts. */
    public void madeByParser(boolean mayRun, @Nullable Location place) {
        this.started = !mayRun;
        this.parserOwned = true;
        this.asyncByDefault = false;
        this.place = place;
    }

    /** Lets one that a fragment's parser made run when it is inserted. */
    public void allowToRun() {
        started = false;
        parserOwned = false;
    }

    public @Nullable Location place() {
        return place;
    }

    public boolean isAsync() {
        return asyncByDefault || element.hasAttribute("async");
    }

    /** Returns true once only, when it has something to run. */
    public boolean start() {
        parserOwned = false;
        boolean starts = !started
                && element.isConnected()
                && element.document().isPage()
                && (address() != null || !element.textContent().isEmpty());
        started |= starts;
        return starts;
    }

    void copyTo(Element copy) {
        Objects.requireNonNull(of(copy)).started = started;
    }

    void startSoon() {
        if (!started && !parserOwned && element.isConnected()) {
            element.forest()
                    .afterChange(() -> PageLoader.of(element.scope()).scripts().startInserted(this));
        }
    }
}
