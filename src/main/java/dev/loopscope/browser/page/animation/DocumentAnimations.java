package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.values.AnimatedValues;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** The element whose stack holds an animation, and how far it had got when that element was last marked. */
    private record Shown(@Nullable Element element, double progress) {}

    private final Window window;
    private final AnimationClock clock;
    private final DocumentTimeline timeline;
    private final Map<Element, ElementAnimations> byElement = new HashMap<>();

    /** Those that show something, or will. */
    private final Map<Animation, Shown> relevant = new LinkedHashMap<>();

    /** Those that run, or have changed since the last frame. */
    private final Set<Animation> live = new LinkedHashSet<>();

    private final List<CssTransition> started = new ArrayList<>();
    private final Map<Element, String> approximations = new HashMap<>(0);
    private @Nullable Element restyling;
    private boolean scriptIsBarred;
    private boolean readyIsPosted;
    private double sampledMs = Double.NaN;
    private int made;
    private int pass;

    private DocumentAnimations(Window window) {
        this.window = window;
        this.clock = new AnimationClock(window);
        this.timeline = new DocumentTimeline(clock, 0);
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
        if ((page == null || !page.byElement.containsKey(element)) && !ListedAnimation.anyIn(cascaded)) {
            return cascaded;
        }
        return of(element.scope()).animate(element, parent, cascaded);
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
            page.live.forEach(animation -> page.show(animation, false));
        }
    }

    /** DEPARTURE: the standard queues a new transition's first events in the next frame. Chromium does so at once. */
    public static void afterStylePass(Window window) {
        DocumentAnimations page = ifAny(window);
        if (page != null && !page.started.isEmpty()) {
            Map<Element, List<CssTransition>> own = new LinkedHashMap<>();
            CompositeOrder.sorted(
                            page.started.stream()
                                    .filter(transition -> transition.owned)
                                    .toList(),
                            window.document())
                    .forEach(transition -> own.computeIfAbsent(transition.element, unused -> new ArrayList<>())
                            .add(transition));
            page.started.clear();
            page.pass++;
            own.values().forEach(transitions -> HashOrder.sorted(transitions).forEach(CssTransition::tellNews));
        }
    }

    /** That subtree has left the page, which cancels what its styles started. */
    public static void removed(Window window, Node top) {
        DocumentAnimations page = ifAny(window);
        for (Node node = top;
                node != null && page != null && !page.byElement.isEmpty();
                node = Tree.followingThroughShadows(node, top)) {
            ElementAnimations own = node instanceof Element element ? page.byElement.get(element) : null;
            if (own != null) {
                own.detach();
            }
        }
    }

    /** Script has read that element's computed style. */
    public static void reportApproximation(Element element) {
        DocumentAnimations page = ifAny(element.scope());
        String what = page == null ? null : page.approximations.remove(element);
        if (what != null) {
            Unsupported.note(element.scope(), what);
        }
    }

    private Style animate(Element element, Style parent, Style cascaded) {
        ElementAnimations own = byElement.computeIfAbsent(element, unused -> new ElementAnimations());
        approximations.remove(element);
        restyling = element;
        Style shown = own.restyle(new Underlying(this, element, parent, cascaded));
        restyling = null;
        if (own.isEmpty()) {
            byElement.remove(element);
        }
        return shown;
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
            Shown shown = relevant.get(animation);
            if (shown != null && shown.element != null && animation.state() == Animation.State.FINISHED) {
                filled.add(Objects.requireNonNull(byElement.get(shown.element)));
            }
        }
        live.removeIf(animation -> animation.state() != Animation.State.RUNNING && !animation.isPending());
        filled.forEach(own -> own.replaced().forEach(this::replace));
    }

    private void replace(Animation animation) {
        window.queueMicrotask("animation-remove", () -> {
            animation.replaceState = "removed";
            PlaybackEvent.queue(animation, "remove", animation.currentTime());
            show(animation, true);
        });
    }

    private void makeReady() {
        scriptIsBarred = true;
        live.stream().filter(Animation::isPending).toList().forEach(Animation::becomeReady);
        scriptIsBarred = false;
    }

    void changed(Animation animation) {
        show(animation, true);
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

    /** Keeps the animation in its element's stack while it is relevant, and marks that element if it shows something new. */
    private void show(Animation animation, boolean isChanged) {
        KeyframeEffect effect = animation.effect();
        Shown now = effect != null && animation.isRelevant()
                ? new Shown(PseudoTargets.styledBy(effect), effect.sample().progress())
                : null;
        Shown before = now == null ? relevant.remove(animation) : relevant.put(animation, now);
        if (!isChanged && Objects.equals(before, now)) {
            return;
        }
        if (before != null && before.element != null) {
            Objects.requireNonNull(byElement.get(before.element)).stack.remove(animation);
            outdate(before.element, animation);
        }
        if (now != null && now.element != null) {
            byElement
                    .computeIfAbsent(now.element, unused -> new ElementAnimations())
                    .stack
                    .add(animation);
            outdate(now.element, animation);
        }
    }

    private void outdate(Element element, Animation cause) {
        if (element != restyling && element.isConnected() && element.document().isPage()) {
            PageView.of(element.scope()).animated(element, !FrameNeeds.isDrawnElsewhere(cause));
        }
    }

    /** DEPARTURE: Chromium cannot settle a promise while it renders, so it does that in a task. */
    void whenScriptMayRun(Runnable settle) {
        if (scriptIsBarred || restyling != null) {
            window.queueTask(TaskSource.DOM, window.task("animation-promise", settle));
        } else {
            settle.run();
        }
    }

    /** The value that a transition heads for: what the element would have if no ancestor were animating it. */
    String afterChangeValue(Underlying own, String property) {
        Deque<Element> path = new ArrayDeque<>();
        int fromAnimating = 0;
        String value = own.style().get(property);
        for (Element above = Styles.parentOf(own.element()); above != null; above = Styles.parentOf(above)) {
            Style style = Box.styleOf(above);
            if (style == null || !style.get(property).equals(value)) {
                break;
            }
            window.meter().chargeStep(Cost.DOM_VISIT);
            path.push(above);
            ElementAnimations theirs = byElement.get(above);
            fromAnimating = theirs != null && theirs.isAnimating(property) ? path.size() : fromAnimating;
        }
        if (fromAnimating == 0) {
            return own.valueOf(property);
        }
        while (path.size() > fromAnimating) {
            path.pop();
        }
        Style style = styles().inheritedBy(path.element());
        path.add(own.element());
        for (Element step : path) {
            style = styles().compute(step, style, null);
        }
        return AnimatedValues.of(style, property);
    }

    List<Animation> relevantIn(Node top, boolean subtree) {
        ElementAnimations own = top instanceof Element element ? byElement.get(element) : null;
        Collection<Animation> candidates = subtree ? relevant.keySet() : own == null ? List.of() : own.stack;
        window.meter().charge(Cost.DOM_VISIT, candidates.size());
        return CompositeOrder.sorted(
                candidates.stream()
                        .filter(animation -> animation.isRelevant() && isAimedInside(animation, top))
                        .toList(),
                window.document());
    }

    private static boolean isAimedInside(Animation animation, Node top) {
        Node node = Objects.requireNonNull(animation.effect()).target();
        while (node != null && node != top) {
            node = node.parent();
        }
        return node != null;
    }

    Map<String, String> valuesUpTo(Animation top, Element element) {
        Style parent = styles().inheritedBy(element);
        Underlying underlying = new Underlying(this, element, parent, styles().compute(element, parent, null));
        return Objects.requireNonNullElseGet(byElement.get(element), ElementAnimations::new)
                .valuesUpTo(top, underlying);
    }

    void started(CssTransition transition) {
        started.add(transition);
    }

    void approximated(Element element, String what) {
        approximations.put(element, what);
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

    DocumentTimeline timeline() {
        return timeline;
    }
}
