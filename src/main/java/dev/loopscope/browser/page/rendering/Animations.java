package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.input.EventKind;
import dev.loopscope.browser.page.input.UiEvent;
import dev.loopscope.js.Touch;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CSS transitions and animations. The compositor draws them, so the page gets a frame only when an event is due. */
final class Animations {
    private static final String TRANSITION = "transition";
    private static final String ANIMATION = "animation";
    private static final Motion NO_MOTION = new Motion("none", 0, 0, 1, "", false);

    private record Due(Running source, String type, long atPs, double elapsedMs) {}

    private final class Running {
        final Element element;
        final String kind;
        final String name;
        Motion motion;
        /** A pause moves this on by as long as it lasted. */
        long createdPs = styles.passStartPs();

        long pausedAtPs = Time.NEVER;
        String from = "";
        String to = "";

        /** The value that a transition which reverses this one heads for, and what this one's times were scaled by. */
        String origin = "";

        double shortening = 1;
        boolean announced;
        long iteration = -1;

        Running(Element element, String kind, String name, Motion motion) {
            this.element = element;
            this.kind = kind;
            this.name = name;
            this.motion = motion;
        }

        boolean isIn(List<Motion> listed) {
            return listed.stream()
                    .anyMatch(other -> kind.equals(ANIMATION) ? other.name().equals(name) : other.covers(name));
        }

        void setPaused(boolean paused) {
            long now = styles.passStartPs();
            createdPs += paused ? 0 : Math.max(0, now - pausedAtPs);
            pausedAtPs = paused ? Math.min(pausedAtPs, now) : Time.NEVER;
        }

        /** <a href="https://drafts.csswg.org/css-transitions/#reversing">Going back</a> takes as long as it had come far. */
        void reverse(Running interrupted) {
            double time = Math.max(0, interrupted.elapsedMs(createdPs)) / interrupted.lengthMs();
            double share = interrupted.motion.ease(time) * interrupted.shortening + 1 - interrupted.shortening;
            shortening = Math.min(1, Math.abs(share));
            origin = interrupted.to;
            motion = motion.shortenedTo(shortening);
        }

        double lengthMs() {
            return motion.durationMs() == 0 ? 0 : motion.durationMs() * motion.iterations();
        }

        long after(double elapsedMs) {
            return createdPs + Time.ofMs(motion.delayMs() + elapsedMs);
        }

        double elapsedMs(long ps) {
            return (double) (ps - createdPs) / Time.MS - motion.delayMs();
        }
    }

    private final Window window;
    private final Styles styles;
    private final Map<Element, Map<String, Running>> running = new LinkedHashMap<>();
    private final List<Due> due = new ArrayList<>();

    Animations(Window window, Styles styles) {
        this.window = window;
        this.styles = styles;
    }

    static boolean isAnimated(Style style) {
        return Stream.of(TRANSITION, "transition-duration", ANIMATION, "animation-name")
                .anyMatch(name -> !style.get(name).isEmpty());
    }

    void restyled(Element element, @Nullable Style before, Style after) {
        if (!isAnimated(after) && !running.containsKey(element)) {
            return;
        }
        // What starts here counts its time from now.
        window.touched(Touch.CLOCK);
        Map<String, Running> own = running.computeIfAbsent(element, unused -> new LinkedHashMap<>());
        Style shown = before != null && before.isDisplayed() ? before : null;
        List<Motion> animations = Motion.listedIn(after, ANIMATION);
        List<Motion> transitions = Motion.listedIn(after, TRANSITION);
        own.values()
                .removeIf(one -> (shown == null
                                || !after.isDisplayed()
                                || !one.isIn(one.kind.equals(ANIMATION) ? animations : transitions))
                        && cancel(one));
        if (after.isDisplayed()) {
            animate(element, shown, animations, own);
            if (shown != null) {
                startTransitions(element, shown, after, transitions, own);
            }
        }
    }

    private void animate(Element element, @Nullable Style before, List<Motion> motions, Map<String, Running> own) {
        List<String> earlier = before == null
                ? List.of()
                : Motion.listedIn(before, ANIMATION).stream().map(Motion::name).toList();
        for (Motion motion : motions) {
            String key = "@" + motion.name();
            if (!earlier.contains(motion.name()) && styles.keyframes(element, motion.name()) != null) {
                own.put(key, new Running(element, ANIMATION, motion.name(), motion));
            }
            if (own.containsKey(key)) {
                own.get(key).setPaused(motion.paused());
            }
        }
    }

    private void startTransitions(
            Element element, Style before, Style after, List<Motion> motions, Map<String, Running> own) {
        for (String property : after.differencesFrom(before)) {
            if (Longhands.isLogical(property)) {
                continue;
            }
            Motion motion = motions.stream()
                    .filter(one -> one.covers(property))
                    .reduce((first, last) -> last)
                    .orElse(NO_MOTION);
            String from = Objects.requireNonNullElse(valueOf(element, property), before.computed(property));
            transition(new Running(element, TRANSITION, property, motion), from, after.computed(property), own);
        }
    }

    /** Null unless that property is in a transition. */
    @Nullable
    String valueOf(Element element, String property) {
        Running one = running.getOrDefault(element, Map.of()).get(property);
        if (one == null) {
            return null;
        }
        window.touched(Touch.CLOCK);
        // As in a browser, the value holds still between two refreshes.
        double elapsedMs =
                one.elapsedMs(window.meter().readClock(window.rendering().intervalPs()));
        return elapsedMs >= one.lengthMs()
                ? null
                : Blend.between(one.from, one.to, one.motion.ease(Math.max(0, elapsedMs) / one.lengthMs()));
    }

    private void transition(Running next, String from, String to, Map<String, Running> own) {
        Running replaced = own.remove(next.name);
        if (replaced != null) {
            cancel(replaced);
        }
        if (Blend.isPossible(next.name, from, to)
                && !from.equals(to)
                && next.motion.durationMs() + next.motion.delayMs() > 0) {
            next.from = from;
            next.to = to;
            next.origin = from;
            if (replaced != null
                    && replaced.origin.equals(to)
                    && replaced.lengthMs() > 0
                    && replaced.elapsedMs(next.createdPs) < replaced.lengthMs()) {
                next.reverse(replaced);
            }
            own.put(next.name, next);
        }
    }

    private boolean cancel(Running one) {
        if (one.announced) {
            long atPs = styles.passStartPs();
            due.add(new Due(one, "cancel", atPs, Math.max(0, one.elapsedMs(Math.min(atPs, one.pausedAtPs)))));
        }
        return true;
    }

    void fireDue() {
        long now = window.rendering().frameTimePs();
        running.entrySet().removeIf(entry -> {
            window.meter().charge(Cost.DOM_VISIT, entry.getValue().size());
            boolean connected = entry.getKey().isConnected();
            entry.getValue()
                    .values()
                    .removeIf(one -> connected
                            ? advance(one, Math.min(Math.max(now, one.createdPs), one.pausedAtPs))
                            : cancel(one));
            return entry.getValue().isEmpty();
        });
        Map<Node, Integer> places = placesInTree();
        List<Due> events = due.stream()
                .sorted(Comparator.comparingLong(Due::atPs)
                        .thenComparing(event -> event.source().kind.equals(ANIMATION))
                        .thenComparingInt(event -> places.getOrDefault(event.source().element, 0))
                        .thenComparing(event -> !event.type().equals("cancel")))
                .toList();
        due.clear();
        for (Due event : events) {
            Running one = event.source();
            boolean isTransition = one.kind.equals(TRANSITION);
            one.element.fire(new UiEvent(
                            isTransition ? EventKind.TRANSITION : EventKind.ANIMATION,
                            one.kind + event.type(),
                            Event.Flag.BUBBLES,
                            Event.Flag.CANCELABLE)
                    .with(isTransition ? "propertyName" : "animationName", one.name)
                    .with("elapsedTime", event.elapsedMs() / 1000));
        }
    }

    /** The order of the elements that have an event due, where there are several. */
    private Map<Node, Integer> placesInTree() {
        Set<Element> targets = due.stream().map(event -> event.source().element).collect(Collectors.toSet());
        Map<Node, Integer> places = new HashMap<>();
        Node page = window.document();
        for (Node node = page;
                node != null && targets.size() > 1 && places.size() < targets.size();
                node = Tree.followingThroughShadows(node, page)) {
            window.meter().chargeStep(Cost.DOM_VISIT);
            if (node instanceof Element element && targets.contains(element)) {
                places.put(element, places.size() + 1);
            }
        }
        return places;
    }

    /** Returns true once it has ended. */
    private boolean advance(Running one, long now) {
        if (!one.announced && one.kind.equals(TRANSITION)) {
            due.add(new Due(one, "run", one.createdPs, 0));
        }
        one.announced = true;
        if (now < one.after(0)) {
            return false;
        }
        long iteration = one.lengthMs() == 0 ? 0 : (long) (one.elapsedMs(now) / one.motion.durationMs());
        boolean ended = now >= one.after(one.lengthMs());
        if (one.iteration < 0) {
            due.add(new Due(one, "start", Math.max(one.createdPs, one.after(0)), Math.max(0, -one.motion.delayMs())));
        } else if (iteration > one.iteration && !ended) {
            double elapsedMs = iteration * one.motion.durationMs();
            due.add(new Due(one, "iteration", one.after(elapsedMs), elapsedMs));
        }
        one.iteration = iteration;
        if (ended) {
            due.add(new Due(one, "end", Math.max(one.createdPs, one.after(one.lengthMs())), one.lengthMs()));
        }
        return ended;
    }

    void planFrame() {
        long next = running.values().stream()
                .flatMap(own -> own.values().stream())
                .filter(one -> one.pausedAtPs == Time.NEVER || !one.announced)
                .mapToLong(this::nextEventPs)
                .min()
                .orElse(Time.NEVER);
        if (next < Time.NEVER || !due.isEmpty()) {
            window.rendering().requestFrameAt(due.isEmpty() ? next : 0);
        }
    }

    private long nextEventPs(Running one) {
        if (!one.announced || one.iteration < 0) {
            return one.announced ? one.after(0) : 0;
        }
        boolean heard = window.hasListeners("animationiteration");
        for (Node node = one.element; node != null; node = node.parentOrHost()) {
            heard |= node.hasListeners("animationiteration");
        }
        return one.after(
                heard ? Math.min((one.iteration + 1) * one.motion.durationMs(), one.lengthMs()) : one.lengthMs());
    }
}
