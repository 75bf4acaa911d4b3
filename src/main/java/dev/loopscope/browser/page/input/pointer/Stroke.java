package dev.loopscope.browser.page.input.pointer;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.input.Gesture;
import java.util.List;
import java.util.stream.IntStream;

/** A series of moves. Those that arrive before the page takes any are given to it as one. */
final class Stroke {
    /** More than a page would keep of one move's parts. */
    private static final int MOST_COALESCED = 100;

    interface Listener {
        /** Each share is how far along the stroke one move went, from 0 to 1. */
        void moved(Gesture gesture, List<Double> shares);
    }

    private final int number;
    private final long firstPs;
    private final long stepPs;
    private final int count;
    private final Listener listener;
    private int delivered;

    Stroke(int number, long firstPs, long lastPs, int count, Listener listener) {
        this.number = number;
        this.firstPs = firstPs;
        this.stepPs = Math.max(1, (lastPs - firstPs) / Math.max(1, count - 1));
        this.count = count;
        this.listener = listener;
    }

    int number() {
        return number;
    }

    long nextPs() {
        return firstPs + delivered * stepPs;
    }

    /** Returns true if it has more moves to come. */
    boolean deliver(Window window, long upToPs) {
        int arrived = (int) Math.min(count, (upToPs - firstPs) / stepPs + 1);
        List<Double> shares = IntStream.rangeClosed(Math.max(delivered + 1, arrived - MOST_COALESCED), arrived)
                .mapToObj(i -> (double) i / count)
                .toList();
        delivered = arrived;
        listener.moved(Gesture.continuous(window, nextPs() - stepPs), shares);
        return delivered < count;
    }
}
