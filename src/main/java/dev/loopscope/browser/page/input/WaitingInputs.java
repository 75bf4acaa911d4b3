package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.frames.FrameTargets;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.loading.PageLoader;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.navigation.Tabs;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Sends each input that has no {@code atMs} when a patient user would: after the one before it, once its target is
 * displayed and enabled, and the page is quiet.
 *
 * <p>The user looks ten times a second, from outside every loop, so waiting adds no task and costs the page nothing.
 * Some pages are never quiet, so the user asks for less as the wait goes on.
 */
public final class WaitingInputs {
    private static final long LOOK_MS = 100;
    private static final long LOOK_PS = LOOK_MS * Time.MS;

    /** A task that is due this soon, such as a debounced search, is waited for. */
    private static final long SOON_PS = 500 * Time.MS;

    /** From then on, an animation or a ticking timer that leaves the thread free half of the time is no hindrance. */
    private static final long TOLERATES_LIGHT_WORK_MS = 2_000;

    private static final long TOLERATES_ANYTHING_MS = 10_000;
    private static final long GIVES_UP_ON_TARGET_MS = 30_000;
    private static final Set<String> DOWNLOADS = Set.of("fetch", "XMLHttpRequest", "body", "import", "script", "load");

    /** The wait for the input with this index, which began then, when the pages had worked for that long. */
    private record Wait(int index, long sinceMs, long workedPs) {}

    private final World world;
    private final List<Input> inputs;
    private final Consumer<Input> toBrowser;
    private long workedPs;

    private WaitingInputs(World world, Consumer<Input> toBrowser) {
        this.world = world;
        this.inputs = world.scenario().inputs();
        this.toBrowser = toBrowser;
    }

    /** The browser hears of each input once it has a time, and sees to those that are not for a page. */
    public static void start(World world, Consumer<Input> toBrowser) {
        List<Input> inputs = world.scenario().inputs();
        if (inputs.stream().noneMatch(Input::waits)) {
            return;
        }
        WaitingInputs user = new WaitingInputs(world, toBrowser);
        world.recorder().onTaskEnd(task -> user.workedPs += task.agent().isMainThread() ? task.durationPs() : 0);
        user.awaitNext(0, 0);
        for (int i = 0; i < inputs.size(); i++) {
            if (!inputs.get(i).waits()) {
                user.awaitNext(i + 1, endMs(inputs.get(i)));
            }
        }
    }

    /** When the last key or button of an input comes up, at the latest. */
    private static long endMs(Input input) {
        String text = Objects.requireNonNullElse(input.text(), "");
        double lastingMs =
                switch (input.type()) {
                    case TYPE -> (text.codePointCount(0, text.length()) - 1) * input.intervalMs();
                    case DBLCLICK, DRAG -> 200 + input.holdMs();
                    default -> 0;
                };
        return (long) Math.ceil(input.atMs() + lastingMs + input.holdMs());
    }

    private void awaitNext(int index, long fromMs) {
        if (index < inputs.size() && inputs.get(index).waits()) {
            int tab = inputs.get(index).tab();
            long opensMs =
                    tab == 0 ? 0 : (long) world.scenario().tabs().get(tab - 1).openAtMs();
            long sinceMs = Math.max(fromMs, opensMs);
            lookAgain(new Wait(index, sinceMs, workedPs), sinceMs);
        }
    }

    private void lookAgain(Wait wait, long nowMs) {
        long nextMs = nowMs + LOOK_MS;
        if (nextMs < world.scenario().untilMs()) {
            Wait next = new Wait(wait.index, wait.sinceMs, workedPs);
            world.at(nextMs * Time.MS, () -> look(next, nextMs));
        } else {
            Input late = inputs.get(wait.index).at(world.scenario().untilMs());
            world.recorder().emit(new MissedTarget(late, MissedTarget.Reason.NO_TIME));
        }
    }

    private void look(Wait wait, long nowMs) {
        Input input = inputs.get(wait.index).at((double) nowMs);
        Window page = Tabs.of(world).windows().stream()
                .filter(window -> window.context().index() == input.tab())
                .findFirst()
                .orElse(null);
        if (page != null && !isReady(page, input, nowMs - wait.sinceMs, workedPs - wait.workedPs)) {
            lookAgain(wait, nowMs);
            return;
        }
        toBrowser.accept(input);
        if (page != null) {
            UserInput.deliver(page, input);
        } else if (input.type() != InputType.CLOSE && input.type() != InputType.SYNC) {
            world.recorder().emit(new MissedTarget(input, MissedTarget.Reason.NO_MATCH));
        }
        awaitNext(wait.index + 1, endMs(input));
    }

    /** An input whose target will never come is sent all the same, so that it is reported as any other that misses. */
    private boolean isReady(Window page, Input input, long waitedMs, long workedSinceLookPs) {
        boolean hasLoaded = !PageLoader.of(page).isLoading();
        if (waitedMs >= GIVES_UP_ON_TARGET_MS || !page.agent().isAlive() || isOver()) {
            return true;
        }
        boolean isQuiet = waitedMs >= TOLERATES_ANYTHING_MS
                || (hasLoaded
                        && waiting().noneMatch(job -> DOWNLOADS.contains(job.kindName()))
                        && (isStill() || (waitedMs >= TOLERATES_LIGHT_WORK_MS && isLight(page, workedSinceLookPs))));
        return isQuiet && isUsable(page, input, waitedMs);
    }

    private boolean isOver() {
        return isStill() && waiting().findAny().isEmpty() && world.turns().othersActAtPs() == Time.NEVER;
    }

    private boolean isStill() {
        long nowPs = world.now();
        return agents().allMatch(agent -> agent.currentTask() == null && agent.now() <= nowPs - LOOK_PS / 2)
                && waiting().allMatch(job -> job.readyAtPs() > nowPs + SOON_PS);
    }

    private boolean isLight(Window page, long workedSinceLookPs) {
        return workedSinceLookPs < LOOK_PS / 2
                && page.agent().currentTask() == null
                && page.agent().now() <= world.now();
    }

    private Stream<Agent> agents() {
        return world.agents().stream().filter(Agent::isAlive);
    }

    private Stream<Job> waiting() {
        return agents().flatMap(Agent::waiting);
    }

    /** The user goes by the styles that the page has worked out so far, and so makes it do no work early. */
    private static boolean isUsable(Window top, Input input, long waitedMs) {
        String target = input.target();
        if (target == null) {
            return true;
        }
        BrowsingContext frame = FrameTargets.frameOf(top.context(), target);
        Window window = frame == null ? null : frame.window();
        return window != null
                && window.documentIfMade() != null
                && Targets.isOnScreen(
                        window,
                        FrameTargets.lastStepOf(target),
                        found -> (input.type() == InputType.HOVER || !Targets.isDisabled(found))
                                && (waitedMs >= TOLERATES_ANYTHING_MS || !Spot.isScreened(found)));
    }
}
