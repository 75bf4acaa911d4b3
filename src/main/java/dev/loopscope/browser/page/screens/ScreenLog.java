package dev.loopscope.browser.page.screens;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.Scrolling;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Screens;
import dev.loopscope.result.Screens.PageState;
import dev.loopscope.scenario.Device;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what each top-level page holds and shows, for a run that asks for {@code screens}.
 *
 * <p>A page that has changed is copied before the next step, after the job, and when it is painted. Paints have an
 * allowance of their own, so that a busy DOM does not use up their room. Where an allowance runs out, a state with no
 * root says so, and the page is copied just once more, at the end.
 */
public final class ScreenLog {
    private static final int MOST_STATES = 2_000;
    private static final int MOST_VISITS = 250_000;
    private static final int MOST_CHARACTERS = 1_500_000;

    private static final class Allowance {
        int states;
        long visits;
        long characters;

        boolean isSpent() {
            return states >= MOST_STATES || visits >= MOST_VISITS || characters >= MOST_CHARACTERS;
        }
    }

    /** One of a page's two histories: that of its DOM, or that of its paints. */
    private static final class Track {
        final Allowance allowance;
        long revision = -1;

        @Nullable
        PageState last;

        Track(Allowance allowance) {
            this.allowance = allowance;
        }
    }

    private final class Page {
        final Window window;
        final PageView view;
        final Track held = new Track(forChanges);
        final Track shown = new Track(forPaints);

        Page(Window window, PageView view) {
            this.window = window;
            this.view = view;
        }
    }

    private final Recorder recorder;
    private final Device.Viewport size;
    private final Snapshots snapshots = new Snapshots();
    private final Allowance forChanges = new Allowance();
    private final Allowance forPaints = new Allowance();
    private final Map<String, Page> byThread = new LinkedHashMap<>();
    private final List<PageState> states = new ArrayList<>();

    public ScreenLog(World world) {
        recorder = world.recorder();
        size = world.scenario().device().screenSize();
        recorder.on(PageView.Opened.class, opened -> {
            if (opened.window().context().parent() == null) {
                byThread.put(opened.window().agent().name(), new Page(opened.window(), opened.view()));
            }
        });
        recorder.on(PageView.Painted.class, painted -> painted(painted.window()));
        recorder.beforeStep(this::noteChanges);
        recorder.onTaskEnd(this::noteChanges);
        recorder.onMicrotaskEnd(this::noteChanges);
    }

    /** The pages of a run that was halted may not be read again, so only one that ended well gets the last copy. */
    public Screens finish(boolean hasEndedWell) {
        for (Page page : hasEndedWell ? byThread.values() : List.<Page>of()) {
            for (Track track : List.of(page.held, page.shown)) {
                if (track.last != null && track.last.root() == null && track.revision == page.view.revision()) {
                    states.add(state(page, track, 0, null, copy(page, track.allowance)));
                }
            }
        }
        return new Screens(size.width(), size.height(), List.copyOf(states), snapshots.nodes());
    }

    private void noteChanges(Job job) {
        Page page = byThread.get(job.agent().name());
        if (page != null && page.held.revision != page.view.revision()) {
            note(page, page.held, job.id());
        }
    }

    private void painted(Window window) {
        Page page = byThread.get(window.agent().name());
        if (page != null && page.window == window) {
            note(page, page.shown, window.agent().currentJobId());
        }
    }

    private void note(Page page, Track track, int job) {
        boolean isSame = track.revision == page.view.revision();
        PageState last = track.last;
        track.revision = page.view.revision();
        if (isSame && last != null && last.scrollY() == Scrolling.ofPage(page.window)) {
            return;
        }
        Snapshots.Copy copy = track.allowance.isSpent() ? null : copy(page, track.allowance);
        if (copy != null || last == null || last.root() != null) {
            track.last = state(page, track, job, recorder.nextStep(), copy);
            states.add(track.last);
        }
    }

    private Snapshots.Copy copy(Page page, Allowance allowance) {
        List<Snapshots.Copy> made = new ArrayList<>(1);
        page.window.meter().free(() -> made.add(snapshots.copy(page.window.document())));
        Snapshots.Copy copy = made.get(0);
        allowance.states++;
        allowance.visits += copy.visited();
        allowance.characters += copy.added();
        return copy;
    }

    private static PageState state(
            Page page, Track track, int job, @Nullable Integer step, Snapshots.@Nullable Copy copy) {
        return new PageState(
                page.window.agent().name(),
                Time.toMs(page.window.agent().now()),
                job,
                step,
                track == page.shown,
                copy == null ? null : copy.root(),
                Scrolling.ofPage(page.window),
                copy != null && copy.cut());
    }
}
