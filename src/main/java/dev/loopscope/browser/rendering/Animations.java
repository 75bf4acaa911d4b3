package dev.loopscope.browser.rendering;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.style.Values;
import dev.loopscope.browser.input.EventKind;
import dev.loopscope.browser.input.UiEvent;
import dev.loopscope.browser.rendering.style.Lengths;
import dev.loopscope.browser.rendering.style.Style;
import dev.loopscope.browser.rendering.style.Styles;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.events.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CSS transitions and animations. The compositor draws them, so the page gets a frame only when an event is due. */
final class Animations {
    private static final String TRANSITION = "transition";
    private static final String ANIMATION = "animation";
    private static final Motion NO_MOTION = new Motion("none", 0, 0, 1, "");
    private static final Set<String> ALWAYS_BLEND =
            Set.of("transform", "visibility", "filter", "box-shadow", "translate", "rotate", "scale");
    private static final Pattern NEVER_BLEND = Pattern.compile("--|transition|animation");
    private static final Pattern NUMBER = Pattern.compile("(?<![a-z\\d])" + Lengths.NUMBER);

    private record Due(Running source, String type, long atPs, double elapsedMs) {}

    private final class Running {
        final Element element;
        final String kind;
        final String name;
        final Motion motion;
        final long createdPs = window.agent().now();
        String from = "";
        String to = "";
        boolean announced;
        long iteration = -1;

        Running(Element element, String kind, String name, Motion motion) {
            this.element = element;
            this.kind = kind;
            this.name = name;
            this.motion = motion;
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
        window.rendering().on(Rendering.Step.ANIMATION_EVENTS, this::fireDue);
        window.rendering().on(Rendering.Step.PAINT, this::planFrame);
    }

    static boolean isAnimated(Style style) {
        return Stream.of(TRANSITION, "transition-duration", ANIMATION, "animation-name")
                .anyMatch(name -> !style.get(name).isEmpty());
    }

    void restyled(Element element, @Nullable Style before, Style after) {
        if (!isAnimated(after) && !running.containsKey(element)) {
            return;
        }
        Map<String, Running> own = running.computeIfAbsent(element, unused -> new LinkedHashMap<>());
        Set<String> named = new HashSet<>();
        List<String> earlier = before == null || !before.isDisplayed()
                ? List.of()
                : Motion.listedIn(before, ANIMATION).stream().map(Motion::name).toList();
        for (Motion motion : Motion.listedIn(after, ANIMATION)) {
            named.add(motion.name());
            if (!earlier.contains(motion.name()) && styles.hasKeyframes(element, motion.name())) {
                own.put("@" + motion.name(), new Running(element, ANIMATION, motion.name(), motion));
            }
        }
        if (before != null && before.isDisplayed()) {
            List<Motion> motions = Motion.listedIn(after, TRANSITION);
            for (String property : after.differencesFrom(before)) {
                Motion motion = motions.stream()
                        .filter(one -> one.covers(property))
                        .reduce((first, last) -> last)
                        .orElse(null);
                String from = Objects.requireNonNullElse(valueOf(element, property), before.computed(property));
                transition(
                        new Running(element, TRANSITION, property, motion == null ? NO_MOTION : motion),
                        from,
                        after.computed(property),
                        own);
            }
        }
        own.values()
                .removeIf(one -> (!after.isDisplayed() || (one.kind.equals(ANIMATION) && !named.contains(one.name)))
                        && cancel(one));
    }

    /** Null unless that property is in a transition. */
    @Nullable
    String valueOf(Element element, String property) {
        Running one = running.getOrDefault(element, Map.of()).get(property);
        if (one == null) {
            return null;
        }
        // As in a browser, the value holds still between two refreshes.
        double elapsedMs =
                one.elapsedMs(window.meter().readClock(window.rendering().intervalPs()));
        return elapsedMs >= one.lengthMs()
                ? null
                : between(one.from, one.to, one.motion.ease(Math.max(0, elapsedMs) / one.lengthMs()));
    }

    private void transition(Running next, String from, String to, Map<String, Running> own) {
        Running replaced = own.remove(next.name);
        if (replaced != null) {
            cancel(replaced);
        }
        boolean blends = ALWAYS_BLEND.contains(next.name)
                || (NUMBER.matcher(from).find()
                        && NUMBER.matcher(to).find()
                        && !NEVER_BLEND.matcher(next.name).lookingAt());
        if (blends && !from.equals(to) && next.motion.durationMs() + next.motion.delayMs() > 0) {
            next.from = from;
            next.to = to;
            own.put(next.name, next);
        }
    }

    private boolean cancel(Running one) {
        if (one.announced) {
            long now = window.agent().now();
            due.add(new Due(one, "cancel", now, Math.max(0, one.elapsedMs(now))));
        }
        return true;
    }

    private void fireDue() {
        long now = window.rendering().frameTimePs();
        running.entrySet().removeIf(entry -> {
            window.meter().charge(Cost.DOM_VISIT, entry.getValue().size());
            entry.getValue().values().removeIf(one -> advance(one, Math.max(now, one.createdPs)));
            return entry.getValue().isEmpty() || !entry.getKey().isConnected();
        });
        List<Due> events = due.stream()
                .sorted(Comparator.comparingLong(Due::atPs)
                        .thenComparing(event ->
                                !event.type().equals("cancel") && !event.type().equals("run")))
                .toList();
        due.clear();
        for (Due event : events) {
            Running one = event.source();
            boolean isTransition = one.kind.equals(TRANSITION);
            if (one.element.isConnected()) {
                one.element.fire(new UiEvent(
                                isTransition ? EventKind.TRANSITION : EventKind.ANIMATION,
                                one.kind + event.type(),
                                Event.Flag.BUBBLES,
                                Event.Flag.CANCELABLE)
                        .with(isTransition ? "propertyName" : "animationName", one.name)
                        .with("elapsedTime", event.elapsedMs() / 1000));
            }
        }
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

    private void planFrame() {
        long next = running.values().stream()
                .flatMap(own -> own.values().stream())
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

    /** Blends the numbers of two values of the same form. Others swap half way. */
    private static String between(String from, String to, double share) {
        String start = from.equals("none") ? identity(to) : from;
        String end = to.equals("none") ? identity(from) : to;
        Matcher starts = NUMBER.matcher(start);
        if (!starts.replaceAll("0").equals(NUMBER.matcher(end).replaceAll("0"))) {
            return share < 0.5 ? from : to;
        }
        starts.reset();
        return NUMBER.matcher(end).replaceAll(number -> {
            double first = starts.find() ? Double.parseDouble(starts.group()) : 0;
            double blend = first + (Double.parseDouble(number.group()) - first) * share;
            return Values.format(end.startsWith("rgb(") ? Math.rint(blend) : blend);
        });
    }

    private static String identity(String transform) {
        return NUMBER.matcher(transform).replaceAll(transform.startsWith("scale") ? "1" : "0");
    }
}
