package dev.loopscope.browser.page.dom.media;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A media element's <a href="https://html.spec.whatwg.org/#loading-the-media-resource">load algorithm</a> and its pending
 * play promises. Starting a load cancels every task that the one before it has waiting.
 */
final class Playback {
    private static final int EMPTY = 0;
    private static final int IDLE = 1;
    private static final int LOADING = 2;
    private static final int NO_SOURCE = 3;
    private static final String INTERRUPTED = "The play() request was interrupted by %s. https://goo.gl/LdLk22";

    int networkState = EMPTY;
    boolean paused = true;
    String source = "";

    @Nullable
    MediaError error;

    private final MediaElement media;
    private final Set<Job> tasks = new LinkedHashSet<>(0);
    private final List<Deferred> playPromises = new ArrayList<>(0);

    /** The rejections that wait for their task. A new load makes them at once. */
    private final Deque<Runnable> rejections = new ArrayDeque<>(0);

    /** The source child that is being tried; null for the src attribute. */
    private @Nullable Element candidate;

    private boolean waitsForSource;
    private @Nullable Location place;

    Playback(MediaElement media) {
        this.media = media;
    }

    void load() {
        tasks.forEach(Job::cancel);
        tasks.clear();
        rejectNow();
        if (networkState == LOADING || networkState == IDLE) {
            queueEvent(media, "abort");
        }
        if (networkState != EMPTY) {
            queueEvent(media, "emptied");
            paused = true;
            rejectLater("AbortError", INTERRUPTED.formatted("a new load request"));
            rejectNow();
        }
        media.resetRate();
        error = null;
        selectSoon();
    }

    void sourceAdded() {
        if (networkState == EMPTY) {
            selectSoon();
        } else if (waitsForSource) {
            waitsForSource = false;
            queue(this::tryNextChild);
        }
    }

    JsValue play() {
        Deferred promise = media.scope().realm().newDeferred();
        if (!(media.is("video") && media.isMuted()) && !UserActivation.hasBeenActive(media.scope())) {
            return promise.reject(new DomException(
                    "NotAllowedError",
                    "play() failed because the user didn't interact with the document first. https://goo.gl/xX8pDD"));
        }
        if (error != null) {
            return promise.reject(new DomException("NotSupportedError", "The element has no supported sources."));
        }
        playPromises.add(promise);
        if (networkState == EMPTY) {
            selectSoon();
        }
        if (paused) {
            paused = false;
            queueEvent(media, "play");
            queueEvent(media, "waiting");
        }
        if (networkState == IDLE) {
            fetch();
        }
        return promise.promise();
    }

    void pause() {
        if (networkState == EMPTY) {
            selectSoon();
        }
        if (!paused) {
            paused = true;
            queueEvent(media, "timeupdate");
            queueEvent(media, "pause");
            rejectLater("AbortError", INTERRUPTED.formatted("a call to pause()"));
        }
    }

    void queueEvent(Element target, String type) {
        queue(() -> target.fire(new Event(type)));
    }

    /** DEPARTURE: the standard picks the source in a microtask, and Chromium in a task. */
    private void selectSoon() {
        networkState = NO_SOURCE;
        waitsForSource = false;
        candidate = null;
        place = media.place();
        queue(this::select);
    }

    private void select() {
        if (!media.hasAttribute("src") && nextChild(null, any -> true) == null) {
            networkState = EMPTY;
            return;
        }
        networkState = LOADING;
        queueEvent(media, "loadstart");
        if (!media.hasAttribute("src")) {
            tryNextChild();
        } else if (media.attribute("src", "").isEmpty()) {
            fail("Empty src attribute");
        } else {
            start(media);
        }
    }

    private void tryNextChild() {
        for (Element next = nextChild(candidate, any -> true); next != null; next = nextChild(next, any -> true)) {
            candidate = next;
            if (isPlayable(next)) {
                start(next);
                return;
            }
            queueEvent(next, "error");
        }
        waitForSource();
    }

    private void waitForSource() {
        networkState = NO_SOURCE;
        waitsForSource = true;
    }

    private @Nullable Element nextChild(@Nullable Element after, Predicate<Element> test) {
        Element child = after == null ? media.firstElementChild() : after.nextElementSibling();
        while (child != null && !(child.is("source") && test.test(child))) {
            media.meter().chargeStep(Cost.DOM_VISIT);
            child = child.nextElementSibling();
        }
        return child;
    }

    private static boolean isPlayable(Element child) {
        String type = child.attribute("type", "");
        return !child.attribute("src", "").isEmpty()
                && (type.isEmpty() || !MediaTypes.support(type).isEmpty());
    }

    private void start(Element holder) {
        source = Reflect.url(holder, "src");
        if (paused && media.preload().equals("none") && !media.hasAttribute("autoplay")) {
            networkState = IDLE;
            queueEvent(media, "suspend");
        } else {
            fetch();
        }
    }

    /** Only an answer that the scenario says is a failure can be followed to its end. */
    private void fetch() {
        networkState = LOADING;
        Window window = media.scope();
        Url url = Url.parse(source);
        Resource answer = url == null ? null : Resources.of(window.world()).find(url);
        if (answer == null || answer.isOk()) {
            window.recorder().emit(new Unsupported("audio or video", place));
        } else {
            long atPs = window.agent().now() + Cost.SCRIPT_FETCH.ps() + answer.delayPs();
            tasks.add(window.agent().postAt(atPs, TaskSource.NETWORK, window.task("media", this::fetchFailed)));
        }
    }

    private void fetchFailed() {
        if (candidate == null) {
            fail("Format error");
            return;
        }
        queueEvent(candidate, "error");
        if (nextChild(candidate, Playback::isPlayable) == null) {
            waitForSource();
        } else {
            queue(this::tryNextChild);
        }
    }

    private void fail(String reason) {
        networkState = NO_SOURCE;
        error = new MediaError("MEDIA_ELEMENT_ERROR: " + reason);
        queueEvent(media, "error");
        rejectLater("NotSupportedError", "Failed to load because no supported source was found.");
    }

    private void rejectLater(String name, String message) {
        if (!playPromises.isEmpty()) {
            playPromises.forEach(promise -> rejections.add(() -> promise.reject(new DomException(name, message))));
            playPromises.clear();
            queue(this::rejectNow);
        }
    }

    private void rejectNow() {
        while (!rejections.isEmpty()) {
            rejections.remove().run();
        }
    }

    private void queue(Runnable step) {
        Job[] task = new Job[1];
        task[0] = media.scope().queueTask(TaskSource.DOM, "media", () -> {
            tasks.remove(task[0]);
            step.run();
        });
        tasks.add(task[0]);
    }
}
