package dev.loopscope.protocol;

import dev.loopscope.result.Departure;
import dev.loopscope.result.Diagnosis.Culprit;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.Sweep.Blocker;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a diagnosis or a sweep, which is only for the sake of its INP.
 *
 * @param free what costs nothing in it
 */
public record Trial(Scenario scenario, @Nullable Suspect free) {
    /** A cause with no gain yet, and how to find its gain. */
    public record Lead(Culprit cause, Suspect suspect) {}

    /**
     * What the slowest interaction of a trial came to.
     *
     * @param leads largest first
     * @param steps the work that the run did, which says how costly a rerun is
     * @param error the run's first uncaught error or syntax error, with its place
     */
    public record Answer(
            @Nullable Inp inp,
            @Nullable Interaction interaction,
            List<Lead> leads,
            @Nullable Blocker blocker,
            List<Departure> departures,
            long steps,
            boolean isNode,
            @Nullable String error) {

        /** A sentence about its error, which may have made the interaction look quick; null if it had none. */
        public @Nullable String caveat() {
            return error == null
                    ? null
                    : "The run had an error, so it may have skipped some of its work: " + error + ".";
        }

        /** For a run that the sandbox had to end. */
        public static Answer cutShort(String message) {
            return new Answer(
                    null,
                    null,
                    List.of(),
                    null,
                    List.of(new Departure(Departure.Kind.LIMIT, message, null)),
                    0,
                    false,
                    null);
        }
    }
}
