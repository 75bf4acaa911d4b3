package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.web.DomException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** A page's mouse and the fingers on its screen, with the moves that wait for a frame. */
public final class Pointers {
    private static final RealmLocal<Pointers> OF_REALM = new RealmLocal<>(realm -> new Pointers(Window.of(realm)));
    private static final int MOUSE_ID = 1;

    final Window window;
    final Mouse mouse;
    final Map<Integer, Pointer> active = new HashMap<>();

    /** By the time of their next moves. */
    private final PriorityQueue<Stroke> strokes =
            new PriorityQueue<>(Comparator.comparingLong(Stroke::nextPs).thenComparingInt(Stroke::number));

    private int lastId = MOUSE_ID;
    private int strokeCount;

    private Pointers(Window window) {
        this.window = window;
        this.mouse = new Mouse(new Pointer(window, MOUSE_ID, false));
        active.put(MOUSE_ID, mouse.pointer);
    }

    static Pointers of(Window window) {
        return window.realm().get(OF_REALM);
    }

    /** <a href="https://w3c.github.io/pointerevents/#pointer-capture">Pointer capture</a>. */
    public static void declare(Members<Element> members) {
        members.action("setPointerCapture", 1, Pointers::capture)
                .action("releasePointerCapture", 1, (element, call) -> {
                    Pointer pointer = named(element, call);
                    pointer.wantedCaptor = pointer.wantedCaptor == element ? null : pointer.wantedCaptor;
                })
                .query("hasPointerCapture", 1, (element, call) -> {
                    Pointer pointer = of(element.scope()).active.get(call.arg(0).toInt32());
                    return pointer != null && pointer.wantedCaptor == element && element.isConnected();
                });
    }

    /** Chromium begins a frame with the moves that have arrived, and with what has come under a resting mouse. */
    public static void beginFrame(Window window) {
        Pointers pointers = window.realm().peek(OF_REALM);
        if (pointers != null) {
            pointers.deliverMoves(window.agent().now());
            pointers.mouse.followLayout();
        }
    }

    public static boolean hasPendingMove(Window window, long nowPs) {
        Pointers pointers = window.realm().peek(OF_REALM);
        return pointers != null
                && !pointers.strokes.isEmpty()
                && pointers.strokes.element().nextPs() <= nowPs;
    }

    Pointer newFinger() {
        Pointer finger = new Pointer(window, ++lastId, true);
        active.put(finger.id, finger);
        return finger;
    }

    /** So many moves, evenly from the first time to the last. */
    void expect(long firstPs, long lastPs, int count, Stroke.Listener listener) {
        strokes.add(new Stroke(strokeCount++, firstPs, lastPs, count, listener));
        window.rendering().requestFrameAt(firstPs);
    }

    /** Moves cannot wait for a frame when a press or a release follows them. */
    void deliverMoves(long upToPs) {
        while (!strokes.isEmpty() && strokes.element().nextPs() <= upToPs) {
            Stroke stroke = strokes.remove();
            window.touched(Touch.CLOCK);
            if (stroke.deliver(window, upToPs)) {
                strokes.add(stroke);
            }
        }
        if (!strokes.isEmpty()) {
            window.rendering().requestFrameAt(strokes.element().nextPs());
        }
    }

    private static void capture(Element element, Call call) {
        Pointer pointer = named(element, call);
        if (!element.isConnected()) {
            throw DomException.of("InvalidStateError", call.failure("InvalidStateError"));
        }
        pointer.wantedCaptor = pointer.buttons > 0 ? element : null;
    }

    private static Pointer named(Element element, Call call) {
        Pointer pointer = of(element.scope()).active.get(call.arg(0).toInt32());
        if (pointer == null) {
            throw DomException.of("NotFoundError", call.failure("No active pointer with the given id is found."));
        }
        return pointer;
    }
}
