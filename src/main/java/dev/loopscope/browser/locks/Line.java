package dev.loopscope.browser.locks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who holds one thing and who waits for it, in turn. Those that share it may hold it together. */
public final class Line<T extends Line.Member> {
    /** How many present and how many past holders a waiter's report looks at, which keeps a long line linear. */
    private static final int HOLDERS_REPORTED = 8;

    public interface Member {
        Claim claim();

        boolean shares();
    }

    final Set<T> held = new LinkedHashSet<>();
    final Set<T> waiting = new LinkedHashSet<>();
    private final ArrayDeque<Claim> released = new ArrayDeque<>(2);

    /** True if it would not have to wait. */
    boolean isFreeFor(T member) {
        return waiting.isEmpty() && admits(member);
    }

    /** Returns true if it holds at once. */
    public boolean join(T member) {
        boolean free = isFreeFor(member);
        (free ? held : waiting).add(member);
        return free;
    }

    /** It lets go, or gives up waiting. Nobody takes its place until {@link #admitNext}. */
    public void leave(T member) {
        waiting.remove(member);
        if (held.remove(member)) {
            released.add(member.claim());
        }
        if (released.size() > HOLDERS_REPORTED) {
            released.remove();
        }
    }

    /** Lets the first that waits hold, and returns it. Null if none can. */
    public @Nullable T admitNext() {
        T next = waiting.isEmpty() ? null : waiting.iterator().next();
        if (next == null || !admits(next)) {
            return null;
        }
        waiting.remove(next);
        held.add(next);
        return next;
    }

    /** The others that hold it or lately did, and so may have kept that one waiting. */
    public List<Claim> holdersBeside(T member) {
        List<Claim> claims = new ArrayList<>(released);
        held.stream()
                .filter(other -> other != member)
                .limit(HOLDERS_REPORTED)
                .forEach(other -> claims.add(other.claim()));
        return claims;
    }

    private boolean admits(T member) {
        return held.isEmpty() || (member.shares() && held.iterator().next().shares());
    }
}
