package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Option;
import dev.loopscope.scenario.RuntimeKind;
import java.util.List;

/** Says why an order is allowed, from the choices at which its run departed from the usual one. */
final class Reasons {

    private static final int MAX_TOLD = 3;

    private Reasons() {}

    static String forOrder(Replay replay, RuntimeKind runtime) {
        List<String> reasons = replay.choices().stream()
                .filter(choice -> choice.taken() != 0)
                .map(Reasons::forChoice)
                .distinct()
                .toList();
        if (reasons.isEmpty()) {
            return "This is the order that " + (runtime == RuntimeKind.NODE ? "Node" : "Chromium") + " usually gives.";
        }
        String told = String.join(" ", reasons.subList(0, Math.min(reasons.size(), MAX_TOLD)));
        int untold = reasons.size() - MAX_TOLD;
        return untold <= 0
                ? told
                : told + " It takes " + untold + (untold == 1 ? " more such choice." : " more such choices.");
    }

    private static String forChoice(Choice choice) {
        Option chosen = choice.chosen();
        String job = capitalised(chosen.job().describe());
        String overtakes = job + " runs before " + choice.usual().job().describe();
        return switch (chosen.kind()) {
            case USUAL, OTHER_QUEUE ->
                overtakes + ": they wait in different task queues, and a browser may pick from any queue.";
            case JITTER -> overtakes + ": they are due at nearly the same time (jitterMs), and no rule orders them.";
            case EARLY_FRAME -> overtakes + ": a frame may fall anywhere in one refresh interval.";
            case FRAME_TIME ->
                job + " falls " + Time.describe(chosen.atPs() - choice.atPs())
                        + " after it was asked for: a frame may fall anywhere in one refresh interval.";
            case LATE_THREAD ->
                job + " starts " + Time.describe(chosen.atPs() - choice.atPs())
                        + " late (jitterMs): threads do not keep in step.";
            case BREAK, QUIET_BREAK ->
                "Other tasks run while the page is still loading: each script, DOMContentLoaded and load may be a task of its own.";
            case SLOW_RESPONSE ->
                job + " is slower than its mock says, and waits for another response (anyResponseOrder).";
            case NEXT_RESPONSE ->
                capitalised(choice.usual().job().describe()) + " waits for one more response (anyResponseOrder).";
            case RACE -> overtakes + ": which of them makes this turn of the loop depends on the clock (jitterMs).";
        };
    }

    static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
