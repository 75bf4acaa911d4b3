package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A tab's <a href="https://html.spec.whatwg.org/#navigation-and-session-history">joint session history</a>.
 *
 * <p>It is a list of steps, which are rising numbers. A push in any frame adds a step and gives it to the new entry. At
 * any step, each frame shows its last entry that is no later. So a traversal picks a step, and moves the frames whose
 * entry differs there. The steps of a frame that is gone stay, as they do in Chromium.
 */
public final class SessionHistory {

    private static final int NONE = -1;

    private final BrowsingContext top;
    private final List<Integer> steps = new ArrayList<>(List.of(0));
    private int current;
    private int serials;

    /** Where the latest traversal that is under way leads. The next one counts from there. */
    private int heading = NONE;

    SessionHistory(BrowsingContext top) {
        this.top = top;
    }

    int length() {
        return steps.size();
    }

    int nextSerial() {
        return ++serials;
    }

    /** Drops all that is ahead, and gives the step for a new entry. */
    int addStep() {
        steps.removeIf(step -> step > current);
        if (steps.size() == Chromium.MOST_HISTORY_STEPS) {
            steps.remove(0);
        }
        top.withDescendants().forEach(context -> context.history().keepSteps(steps.get(0), current));
        current = nextSerial();
        steps.add(current);
        return current;
    }

    /** The back and forward buttons, or {@code history.go}. */
    public void traverseBy(Window asker, int delta, boolean byUser) {
        int from = steps.indexOf(steps.contains(heading) ? heading : current);
        long next = (long) from + delta;
        // DEPARTURE: Chromium drops a traversal to the entry that still shows.
        if (next >= 0 && next < steps.size() && steps.get((int) next) != current) {
            queue(asker, steps.get((int) next), byUser, () -> {});
        }
    }

    /** Goes to the nearest step at which the asker's frame shows that entry. */
    public void traverseTo(Window asker, HistoryEntry entry, Runnable ifGone) {
        int here = steps.indexOf(current);
        int nearest = steps.stream()
                .filter(step -> asker.context().history().entryAt(step) == entry)
                .min(Comparator.comparingInt(step -> Math.abs(steps.indexOf(step) - here)))
                .orElse(NONE);
        queue(asker, nearest, false, ifGone);
    }

    private void queue(Window asker, int step, boolean byUser, Runnable ifGone) {
        heading = step;
        Job task = asker.task("history", () -> {
            asker.context().noteChange(asker);
            heading = heading == step ? NONE : heading;
            if (steps.contains(step) && step != current) {
                apply(asker, step, byUser);
            } else {
                ifGone.run();
            }
        });
        task.labelled(step < current ? "back" : "forward");
        asker.agent().postAt(asker.agent().now() + Chromium.TRAVERSAL_PS, TaskSource.HISTORY, task);
    }

    /** The top page goes first, since it alone may cancel a traversal. */
    private void apply(Window asker, int step, boolean byUser) {
        HistoryEntry ofTop = top.history().entryAt(step);
        boolean keepsFrames = ofTop.sharesDocumentWith(top.history().current());
        Runnable rest = () -> {
            current = step;
            if (keepsFrames) {
                moveFramesOf(top, step, byUser);
            }
        };
        if (ofTop == top.history().current()) {
            rest.run();
        } else {
            top.runFrom(asker, "history", () -> top.navigations().traverseTo(ofTop, byUser, rest));
        }
    }

    private static void moveFramesOf(BrowsingContext parent, int step, boolean byUser) {
        for (BrowsingContext frame : parent.children()) {
            HistoryEntry target = frame.history().entryAt(step);
            if (target != frame.history().current()) {
                frame.window().queueFromBrowser(TaskSource.HISTORY, "history", () -> frame.navigations()
                        .traverseTo(target, byUser, () -> {}));
            }
            if (target.sharesDocumentWith(frame.history().current())) {
                moveFramesOf(frame, step, byUser);
            }
        }
    }
}
