package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All the animations of a page, whether a transition, keyframes or script started them.
 *
 * <p>Nothing is stepped. An animation's values follow from the {@link AnimationClock}, so {@link #sample} only marks the
 * elements whose animations have moved, and the next style pass asks {@link #restyle} for their values. Promises and
 * events wait for a frame, and {@link FrameNeeds} says when one is due.
 */
public final class DocumentAnimations {
    private static final RealmLocal<DocumentAnimations> OF_REALM =
            new RealmLocal<>(realm -> new DocumentAnimations(Window.of(realm)));

    private static final String APPROXIMATION = "interpolation of sizes such as auto";

    final EffectStacks stacks = new EffectStacks();

    private final BoxlessPseudos boxless = new BoxlessPseudos();
    private final Window window;
    private final AnimationClock clock;
    private final DocumentTimeline timeline;

    /** Of the documents that no window shows. */
    private final DocumentTimeline inactiveTimeline;

    /** Those that run, or have changed since the last frame. */
    private final Set<Animation> live = new LinkedHashSet<>();

    private final List<CssTransition> started = new ArrayList<>();

    /** The elements that show a size which is right only at its animation's ends. */
    private final Set<Element> approximations = new HashSet<>(0);

    private boolean scriptIsBarred;
    private boolean readyIsPosted;
    private double sampledMs = Double.NaN;
    private int made;
    private int pass;

    private DocumentAnimations(Window window) {
        this.window = window;
        this.clock = new AnimationClock(window);
        this.timeline = new DocumentTimeline(clock, 0);
        this.inactiveTimeline = new DocumentTimeline(clock, Double.NaN);
    }

    public static DocumentAnimations of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static @Nullable DocumentAnimations ifAny(Window window) {
        return window.realm().peek(OF_REALM);
    }

    /** The style that an element shows, given the cascade's. */
    public static Style restyle(Element element, Style parent, Style cascaded) {
        DocumentAnimations page = ifAny(element.scope());
        Style shown = cascaded;
        if ((page != null && page.stacks.has(element)) || ListedAnimation.anyIn(cascaded)) {
            page = of(element.scope());
            page.approximations.remove(element);
            shown = page.stacks.restyle(new Underlying(page, element, parent, cascaded));
        }
        if (page != null || BoxlessPseudos.anyOf(element)) {
            page = page != null ? page : of(element.scope());
            page.boxless.restyle(page, element, shown);
        }
        return shown;
    }

    /** Judges by a glance at the page, without computing any style. */
    public static boolean mayAnimate(Document document) {
        boolean found = ifAny(document.scope()) != null;
        for (Node node = document; node != null && !found; node = Tree.followingThroughShadows(node, document)) {
            found = node instanceof Element element && mayDeclareAny(element);
        }
        return found;
    }

    private static boolean mayDeclareAny(Element element) {
        if (element.is("link")) {
            return Names.hasWord(element.attribute("rel", ""), "stylesheet");
        }
        String css = element.is("style")
                ? element.textContent()
                : element.hasInlineStyle()
                        ? String.join(" ", element.inlineStyle().names())
                        : "";
        return css.contains("transition") || css.contains("animation");
    }

    /** The first step of a frame. The promises that it settles run before the events that it queues. */
    public static void updateAndQueueEvents(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !page.live.isEmpty()) {
            window.runCallback(page::update);
        }
    }

    /** The last step of a frame, which has shown the animations that were pending. */
    public static void afterPaint(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null) {
            page.makeReady();
            planFrame(window);
        }
    }

    static void planFrame(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null) {
            double delayMs =
                    page.live.stream().mapToDouble(FrameNeeds::delayOf).min().orElse(Double.POSITIVE_INFINITY);
            if (delayMs < Time.toMs(Time.NEVER / 2)) {
                window.rendering().requestFrameAt(page.clock.after(delayMs));
            }
        }
    }

    /** Marks the elements whose animations have moved since it last looked. */
    public static void sample(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !page.live.isEmpty() && page.clock.nowMs() != page.sampledMs) {
            page.sampledMs = page.clock.nowMs();
            window.meter().charge(Cost.DOM_VISIT, page.live.size());
            page.live.forEach(animation -> page.stacks.show(animation, false));
        }
    }

    /** DEPARTURE: the standard queues a new transition's first events in the next frame. Chromium does so at once. */
    public static void afterStylePass(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !page.started.isEmpty()) {
            Map<Target, List<CssTransition>> own = new LinkedHashMap<>();
            CompositeOrder.sorted(
                            page.started.stream()
                                    .filter(transition -> transition.owned)
                                    .toList(),
                            window.document())
                    .forEach(transition -> own.computeIfAbsent(transition.owner, unused -> new ArrayList<>())
                            .add(transition));
            page.started.clear();
            page.pass++;
            own.values().forEach(transitions -> HashOrder.sorted(transitions).forEach(CssTransition::tellNews));
        }
    }

    /** That subtree has left the page, which cancels what its styles started, unless it is only being moved. */
    public static void removed(Window window, Node top) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !top.forest().isMoving()) {
            page.stacks.removed(top);
            page.boxless.removed(top);
        }
    }

    /** Script has read that element's computed style. */
    public static void reportApproximation(Element element) {
        DocumentAnimations page = ifAny(element.scope());
        if (page != null && page.approximations.contains(element)) {
            Unsupported.note(element.scope(), APPROXIMATION);
        }
    }

    /** Script has read the page's geometry. */
    public static void reportApproximateGeometry(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !page.approximations.isEmpty()) {
            Unsupported.note(window, APPROXIMATION);
            page.approximations.clear();
        }
    }

    private void update() {
        sample(window);
        List<Animation> due = live.stream()
                .filter(animation -> animation.state() == Animation.State.FINISHED
                        || (animation instanceof StyleAnimation styled && styled.hasNews()))
                .toList();
        Set<ElementAnimations> filled = new LinkedHashSet<>();
        for (Animation animation : CompositeOrder.sorted(due, window.document())) {
            animation.updateFinishedState(false);
            if (animation instanceof StyleAnimation styled && styled.hasNews()) {
                styled.tellNews();
            }
            ElementAnimations stack = stacks.holding(animation);
            if (stack != null && animation.state() == Animation.State.FINISHED) {
                filled.add(stack);
            }
        }
        live.removeIf(animation -> animation.state() != Animation.State.RUNNING && !animation.isPending());
        filled.forEach(own -> own.replaced().forEach(this::replace));
    }

    private void replace(Animation animation) {
        window.queueMicrotask("animation-remove", () -> {
            animation.replaceState = "removed";
            PlaybackEvent.queue(animation, "remove", animation.currentTime());
            stacks.show(animation, true);
        });
    }

    private void makeReady() {
        scriptIsBarred = true;
        live.stream().filter(Animation::isPending).toList().forEach(Animation::becomeReady);
        scriptIsBarred = false;
    }

    void changed(Animation animation) {
        stacks.show(animation, true);
        live.add(animation);
        window.rendering().requestLayout();
        if (window.rendering().isHidden() && animation.isPending() && !readyIsPosted) {
            // A hidden page has no frame to wait for.
            readyIsPosted = true;
            window.queueTask(TaskSource.DOM, window.task("animation-ready", () -> {
                readyIsPosted = false;
                makeReady();
            }));
        }
    }

    /** DEPARTURE: Chromium cannot settle a promise while it renders, so it does that in a task. */
    void whenScriptMayRun(Runnable settle) {
        if (scriptIsBarred
                || (stacks.isRestyling()
                        && window.rendering().isUpdating()
                        && !window.meter().isInScript())) {
            window.queueTask(TaskSource.DOM, window.task("animation-promise", settle));
        } else {
            settle.run();
        }
    }

    /** The element as it is now, without its own animations. */
    Underlying underlying(Element element) {
        Style parent = styles().inheritedBy(element);
        return new Underlying(this, element, parent, styles().compute(element, parent, null));
    }

    void started(CssTransition transition) {
        started.add(transition);
    }

    void approximated(Element element) {
        approximations.add(element);
    }

    int nextSequence() {
        return made++;
    }

    int pass() {
        return pass;
    }

    Window window() {
        return window;
    }

    Styles styles() {
        return PageView.of(window).styles();
    }

    AnimationClock clock() {
        return clock;
    }

    DocumentTimeline timelineOf(Document document) {
        return document.isPage() ? timeline : inactiveTimeline;
    }

    DocumentTimeline timeline() {
        return timeline;
    }
}
