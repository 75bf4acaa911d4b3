package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.protocol.Suspect;
import org.jspecify.annotations.Nullable;

/**
 * Makes one suspect cost nothing, for a diagnosis. While it runs, the event loop's clock is held. Script's own clock
 * goes on, so that a wait on it still ends, and is set back when the suspect is done.
 */
final class Waiver {
    /** Why the clock is held. */
    enum Reason {
        NONE,
        /** A framework works on the component. It may go on to one inside it, which must pay. */
        COMPONENT,
        /** The function is on the stack. */
        CALL
    }

    private final Meter meter;
    private final Suspect suspect;
    private Reason reason = Reason.NONE;

    Waiver(Meter meter, Suspect suspect) {
        this.meter = meter;
        this.suspect = suspect;
    }

    boolean isOf(@Nullable ScriptFunction function) {
        return function != null && function.key().equals(suspect.function());
    }

    boolean followsComponents() {
        return suspect.component();
    }

    /** Returns the reason to {@linkplain #change go back} to. Null arguments mean that the suspect itself is called. */
    @TruffleBoundary
    Reason enter(Object @Nullable [] arguments) {
        if (arguments == null || reason == Reason.CALL) {
            return change(Reason.CALL);
        }
        Component owner = meter.sampler().components().ownerOf(arguments);
        return change(owner == null ? reason : isOf(owner.function()) ? Reason.COMPONENT : Reason.NONE);
    }

    /** One layout that a function forces would be done anyway, so it is free only if the suspect says so. */
    void during(Use use, Runnable work) {
        boolean isInSuspect = suspect.function() == null ? use != Use.WAITING : reason != Reason.NONE;
        Reason outer = change(isInSuspect && covers(use) ? Reason.CALL : Reason.NONE);
        try {
            work.run();
        } finally {
            change(outer);
        }
    }

    private boolean covers(Use use) {
        return use == Use.WAITING
                || switch (suspect.rendering()) {
                    case NONE -> false;
                    case LAYOUT -> use == Use.LAYOUT;
                    case UNFORCED_LAYOUT -> use == Use.LAYOUT && !meter.isInScript();
                    case DRAWING -> use == Use.DRAWING;
                };
    }

    /** Returns the reason that held until now. */
    @TruffleBoundary
    Reason change(Reason next) {
        Reason last = reason;
        reason = next;
        if ((last == Reason.NONE) != (next == Reason.NONE)) {
            meter.note(Effect.CHANGES);
            meter.hold(next != Reason.NONE);
        }
        return last;
    }
}
