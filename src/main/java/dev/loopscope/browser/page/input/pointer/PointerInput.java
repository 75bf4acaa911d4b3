package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.forms.LabelElement;
import dev.loopscope.browser.page.frames.IframeElement;
import dev.loopscope.browser.page.input.CoveredTarget;
import dev.loopscope.browser.page.input.Gesture;
import dev.loopscope.browser.page.input.Screen;
import dev.loopscope.browser.page.input.hit.Aim;
import dev.loopscope.browser.page.input.hit.HitTest;
import dev.loopscope.browser.page.input.hit.Spot;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.timing.Press;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns one of a scenario's pointer inputs into presses, moves and releases. */
public final class PointerInput {
    private static final long BETWEEN_CLICKS_PS = 100 * Time.MS;
    private static final double DEFAULT_DRAG_MS = 200;
    private static final double MOVES_A_SECOND = 60;
    private static final String CONTROL_TAGS = "a button input select summary textarea";
    private static final String CONTROL_ROLES =
            "button checkbox link menuitem menuitemcheckbox menuitemradio option radio switch tab";

    /** Queues a task of the input, named for its main event. */
    public interface Tasks {
        void post(JobKind kind, long atPs, Consumer<Gesture> act);
    }

    private final Window window;
    private final Input input;
    private final Tasks tasks;
    private final Pointers pointers;
    private final long atPs;
    private @Nullable Element named;
    private @Nullable Spot start;
    private @Nullable Spot end;
    private Rect pressedBox = Rect.EMPTY;
    private boolean reached;

    public PointerInput(Window window, Input input, Tasks tasks) {
        this.window = window;
        this.input = input;
        this.tasks = tasks;
        this.pointers = Pointers.of(window);
        this.atPs = Time.ofMs(input.atMs());
    }

    public void schedule() {
        long holdPs = Time.ofMs(input.holdMs());
        switch (input.type()) {
            case HOVER -> pointers.expect(atPs, atPs, 1, (gesture, shares) -> hover(gesture));
            case TAP -> tap(holdPs);
            case DRAG -> drag();
            default -> {
                click(atPs, holdPs, 1);
                if (input.type() == InputType.DBLCLICK) {
                    click(atPs + holdPs + BETWEEN_CLICKS_PS, holdPs, 2);
                }
            }
        }
    }

    private void hover(Gesture gesture) {
        Spot spot = aim(gesture);
        if (spot != null) {
            pointers.mouse.move(gesture, List.of(spot), true);
        }
    }

    private void click(long downPs, long holdPs, int count) {
        Contact contact = new MouseContact(window, expect(downPs), count);
        post(JobKind.POINTER_DOWN, downPs, gesture -> press(gesture, contact, count == 1 ? aim(gesture) : start));
        post(JobKind.CLICK, downPs + holdPs, gesture -> checkStayed(contact.up(gesture)));
    }

    private void tap(long holdPs) {
        TouchContact contact = new TouchContact(window, expect(atPs));
        post(JobKind.POINTER_DOWN, atPs, gesture -> press(gesture, contact, aim(gesture)));
        post(JobKind.other("pointerup"), atPs + holdPs, contact::up);
        post(JobKind.CLICK, atPs + holdPs, gesture -> {
            if (input.holdMs() >= Chromium.LONG_PRESS_MS) {
                Unsupported.note(window, "a long press on a touch screen");
            }
            noteIfNotForPhones();
            contact.tap(gesture);
        });
    }

    /** A fragment has no head of its own, and so is taken for part of a page that is made for phones. */
    private void noteIfNotForPhones() {
        Element head = window.document().head();
        List<Element> described = new ArrayList<>();
        for (Element child = head == null ? null : head.firstElementChild();
                child != null;
                child = child.nextElementSibling()) {
            if (child.is("title") || child.is("meta")) {
                described.add(child);
            }
        }
        if (!described.isEmpty()
                && described.stream().noneMatch(child -> "viewport".equalsIgnoreCase(child.attribute("name")))) {
            Approximated.note(
                    window,
                    "The page has no viewport meta tag. A phone would lay it out 980 px wide and delay each tap's click, and here it does neither.",
                    "Add <meta name=\"viewport\" content=\"width=device-width\">.");
        }
    }

    private void drag() {
        boolean byTouch = Screen.takesTouch(window.realm());
        Contact contact = byTouch ? new TouchContact(window, expect(atPs)) : new MouseContact(window, expect(atPs), 1);
        double ms = input.holdMs() > 0 ? input.holdMs() : DEFAULT_DRAG_MS;
        int moves = (int) Math.max(2, Math.round(ms * MOVES_A_SECOND / 1000) - 1);
        long stepPs = Time.ofMs(ms / (moves + 1));
        post(JobKind.POINTER_DOWN, atPs, gesture -> {
            Element goal = gesture.find(input.aimedAt(Objects.requireNonNull(input.to())));
            end = goal == null ? null : Aim.at(goal);
            Spot spot = end == null ? null : aim(gesture);
            if (spot != null && !byTouch) {
                pointers.mouse.move(gesture, List.of(spot), true);
            }
            press(gesture, contact, spot);
            if (spot != null) {
                pointers.expect(
                        atPs + stepPs,
                        atPs + moves * stepPs,
                        moves,
                        (move, shares) -> contact.move(
                                move, shares.stream().map(this::along).toList()));
            }
        });
        post(JobKind.other("pointerup"), atPs + Time.ofMs(ms), contact::up);
    }

    private Spot along(double share) {
        Spot from = Objects.requireNonNull(start);
        Spot to = Objects.requireNonNull(end);
        return share == 1
                ? to
                : new Spot(
                        Math.rint(from.x() + (to.x() - from.x()) * share),
                        Math.rint(from.y() + (to.y() - from.y()) * share),
                        null);
    }

    private void post(JobKind kind, long timePs, Consumer<Gesture> act) {
        tasks.post(kind, timePs, gesture -> {
            pointers.deliverMoves(timePs);
            act.accept(gesture);
        });
    }

    private Press expect(long timePs) {
        return window.rendering().eventTiming().expect("pointer", Objects.requireNonNull(input.target()), timePs);
    }

    private static void press(Gesture gesture, Contact contact, @Nullable Spot spot) {
        if (spot == null) {
            contact.press.miss();
        } else {
            contact.down(gesture, spot);
        }
    }

    /** Null if the target is missing. */
    private @Nullable Spot aim(Gesture gesture) {
        Element target = gesture.find(input);
        if (target == null) {
            return null;
        }
        Spot spot = Aim.at(target);
        Element met = spot.under(window.document());
        named = target;
        start = spot;
        pressedBox = Geometry.clientRect(target);
        reached = met == null || standsFor(met, target);
        if (met != null && !reached) {
            report(
                    met.isIn(ElementState.MODAL) && !Aim.encloses(met, target)
                            ? CoveredTarget.Reason.BEHIND_MODAL
                            : HitTest.reaches(target, spot)
                                    ? CoveredTarget.Reason.COVERED
                                    : CoveredTarget.Reason.UNREACHABLE,
                    met);
        }
        if (met instanceof IframeElement frame && frame.contentContext() != null) {
            Unsupported.note(window, "a pointer on an iframe that the input's target does not name");
            return null;
        }
        return spot;
    }

    /** A click on it does what one on the target would. */
    private static boolean standsFor(Element met, Element target) {
        Element control = controlOf(target);
        return Aim.encloses(target, met) || (control != null && control == controlOf(met));
    }

    /** What a click on the element works: the nearest button, link or field around it, or a label's control. */
    private static @Nullable Element controlOf(Element element) {
        for (Element above = element; above != null; above = Box.containerOf(above)) {
            if (above instanceof LabelElement label && label.control() != null) {
                return label.control();
            } else if (Names.hasWord(CONTROL_TAGS, above.localName())
                    || Names.hasWord(CONTROL_ROLES, above.attribute("role", "none"))) {
                return above;
            }
        }
        return null;
    }

    private void checkStayed(@Nullable Element released) {
        if (reached
                && released != null
                && named != null
                && !standsFor(released, named)
                && Box.isDisplayed(named)
                && !Geometry.clientRect(named).equals(pressedBox)) {
            report(CoveredTarget.Reason.MOVED, released);
        }
    }

    private void report(CoveredTarget.Reason reason, Element met) {
        window.recorder().emit(new CoveredTarget(input, reason, Write.selectorOf(met)));
    }
}
