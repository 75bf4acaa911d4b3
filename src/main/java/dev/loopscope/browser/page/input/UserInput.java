package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.frames.FrameTargets;
import dev.loopscope.browser.page.frames.IframeElement;
import dev.loopscope.browser.page.input.keyboard.Key;
import dev.loopscope.browser.page.input.keyboard.Keyboard;
import dev.loopscope.browser.page.input.pointer.PointerInput;
import dev.loopscope.browser.page.input.pointer.Pointers;
import dev.loopscope.browser.page.input.pointer.UserScroll;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.navigation.History;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.timing.Press;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Queues a scenario's inputs as tasks of the page that they are for. */
public final class UserInput {
    private static final RealmLocal<UserInput> OF_REALM = new RealmLocal<>(realm -> new UserInput(Window.of(realm)));

    static final Set<InputType> TYPING = Set.of(InputType.KEY, InputType.TYPE, InputType.PASTE);

    /** An input for whatever has focus, and how to take it back from this page. */
    private record Typing(Input input, List<Runnable> undoing) {}

    private final Window window;
    private final List<Typing> typings = new ArrayList<>(0);
    private final Set<Input> passedOn = new HashSet<>(0);
    private @Nullable Typing scheduling;

    /** When each press and release, and each turn of the wheel, that has not been handled yet arrives. */
    private final PriorityQueue<Long> discrete = new PriorityQueue<>();

    private final PriorityQueue<Long> continuous = new PriorityQueue<>();

    private UserInput(Window window) {
        this.window = window;
    }

    /** Call it in a page's first task. Inputs from before the page opened are not its. */
    public static void deliverTo(Window window, int tab) {
        window.world().scenario().inputs().stream()
                .filter(input ->
                        input.tab() == tab && !input.waits() && Time.ofMs(input.atMs()) >= window.timeOriginPs())
                .sorted(Comparator.comparingDouble(Input::atMs))
                .forEach(input -> deliver(window, input));
    }

    static void deliver(Window window, Input input) {
        window.realm().get(OF_REALM).route(input);
    }

    /** Focus has entered one of the page's frames. Keys that are still to come go wherever it is when they do. */
    public static void followFocus(Window top) {
        UserInput own = top.realm().get(OF_REALM);
        for (Typing typing : own.typings) {
            long atPs = Time.ofMs(typing.input.atMs());
            if (atPs > top.world().now()) {
                typing.undoing.forEach(Runnable::run);
                top.world().at(atPs, () -> sendTo(FrameFocus.holderIn(top.context()), typing.input));
            }
        }
        own.typings.clear();
    }

    /** An input on an iframe is for the page inside it. Returns true if the element is one. */
    static boolean passesInto(Element element, Input input) {
        BrowsingContext frame = element instanceof IframeElement iframe ? iframe.contentContext() : null;
        if (frame == null || input.type() == InputType.DRAG) {
            return false;
        }
        if (element.scope().realm().get(OF_REALM).passedOn.add(input)) {
            if (TYPING.contains(input.type())) {
                FrameFocus.moveTo(frame, element.scope());
            }
            sendTo(frame, input.aimedAt(FrameTargets.rootInside(Objects.requireNonNull(input.target()))));
        }
        return true;
    }

    private static void sendTo(BrowsingContext frame, Input input) {
        if (!frame.isClosing()) {
            frame.window().realm().get(OF_REALM).schedule(input);
        }
    }

    private void route(Input input) {
        String target = input.target();
        if (target != null && FrameTargets.isInFrame(target)) {
            window.world().at(Time.ofMs(input.atMs()), () -> routeToFrame(input, target));
            return;
        }
        if (target == null && TYPING.contains(input.type())) {
            scheduling = new Typing(input, new ArrayList<>());
            typings.add(scheduling);
        }
        schedule(input);
        scheduling = null;
    }

    private void routeToFrame(Input input, String target) {
        if (window.isClosed()) {
            return;
        }
        BrowsingContext frame = FrameTargets.frameOf(window.context(), target);
        if (frame == null) {
            window.recorder().emit(new MissedTarget(input, MissedTarget.Reason.NO_MATCH));
        } else {
            FrameTargets.reveal(frame, Time.ofMs(input.atMs()));
            sendTo(frame, input);
        }
    }

    private void toUndo(Runnable step) {
        if (scheduling != null) {
            scheduling.undoing.add(step);
        }
    }

    /** The answer changes by itself, so it counts as reading the clock. */
    static boolean isPending(Window window, boolean orContinuous) {
        UserInput input = window.realm().get(OF_REALM);
        long now = window.meter().readClock(window.clockGrainPs());
        return hasArrived(input.discrete, now)
                || (orContinuous && (hasArrived(input.continuous, now) || Pointers.hasPendingMove(window, now)));
    }

    private static boolean hasArrived(PriorityQueue<Long> times, long now) {
        return !times.isEmpty() && times.element() <= now;
    }

    private void schedule(Input input) {
        long atPs = Time.ofMs(input.atMs());
        String text = Objects.requireNonNullElse(input.text(), "");
        switch (input.type()) {
            case CLICK, DBLCLICK, TAP, HOVER, DRAG ->
                new PointerInput(window, input, (kind, ps, act) -> post(kind, input, ps, discrete, act)).schedule();
            case KEY -> key(input, Key.chord(Objects.requireNonNull(input.key())), atPs, new Keyboard(window, input));
            case TYPE -> {
                Keyboard keyboard = new Keyboard(window, input);
                int[] characters = text.codePoints().toArray();
                for (int i = 0; i < characters.length && atPs <= window.world().untilPs(); i++) {
                    atPs = Time.ofMs(input.atMs() + i * input.intervalMs());
                    key(input, List.of(Key.typing(characters[i])), atPs, keyboard);
                }
            }
            case PASTE ->
                post(JobKind.PASTE, input, atPs, discrete, gesture -> new Keyboard(window, input).paste(gesture, text));
            case WHEEL, SCROLL -> post(input, atPs, continuous, gesture -> UserScroll.turnWheel(gesture, input));
            case BACK -> post(input, atPs, null, gesture -> History.of(window).back());
            case FORWARD ->
                post(input, atPs, null, gesture -> History.of(window).forward());
            case HIDE, SHOW -> {
                boolean hidden = input.type() == InputType.HIDE;
                window.visibility().expect(atPs, hidden);
                post(input, atPs, null, gesture -> window.visibility().change(hidden));
            }
            case REQUEST -> throw new IllegalStateException("A page has no request input");
            case CLOSE, SYNC -> {
                // These are acts of the browser, which do not wait for the page. Tabs sees to them.
            }
        }
    }

    /** The keys go down in their order, and come up in the opposite one. */
    private void key(Input input, List<Key> keys, long atPs, Keyboard keyboard) {
        Deque<Consumer<Gesture>> releases = new ArrayDeque<>();
        for (Key key : keys) {
            Press press = expect("keyboard", input, atPs);
            toUndo(press::miss);
            post(JobKind.KEY_DOWN, input, atPs, discrete, gesture -> keyboard.down(gesture, key, press));
            releases.push(gesture -> keyboard.up(gesture, key, press));
        }
        releases.forEach(release -> post(JobKind.KEY_UP, input, atPs + Time.ofMs(input.holdMs()), discrete, release));
    }

    private Press expect(String type, Input input, long atPs) {
        return window.rendering().eventTiming().expect(type, Objects.requireNonNullElse(input.target(), "body"), atPs);
    }

    private void post(Input input, long atPs, @Nullable PriorityQueue<Long> pending, Consumer<Gesture> act) {
        JobKind kind =
                switch (input.type()) {
                    case WHEEL -> JobKind.WHEEL;
                    case SCROLL -> JobKind.SCROLL;
                    default -> JobKind.other(input.type().jsonName());
                };
        post(kind, input, atPs, pending, act);
    }

    private void post(
            JobKind kind, Input input, long atPs, @Nullable PriorityQueue<Long> pending, Consumer<Gesture> act) {
        if (pending != null) {
            pending.add(atPs);
        }
        Job task = window.task(kind, () -> {
            if (pending != null) {
                pending.remove();
            }
            Gesture gesture = new Gesture(window, atPs);
            act.accept(gesture);
            gesture.end();
        });
        task.labelled(Objects.requireNonNullElse(input.target(), "")).fromOutside(atPs);
        window.agent().postAt(atPs, TaskSource.INPUT, task);
        toUndo(() -> {
            task.cancel();
            discrete.remove(atPs);
        });
    }
}
