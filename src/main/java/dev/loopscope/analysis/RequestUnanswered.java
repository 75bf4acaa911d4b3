package dev.loopscope.analysis;

import dev.loopscope.loop.World;
import dev.loopscope.node.load.Traffic;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request input got no answer, or found no server. Or a server listened, and nothing ever called it. */
final class RequestUnanswered implements Rule {
    private final World world;
    private Loopback.@Nullable Listening first;
    private boolean hasInputs;

    RequestUnanswered(World world) {
        this.world = world;
        world.recorder().on(Loopback.Listening.class, listening -> first = first == null ? listening : first);
        world.recorder().on(Traffic.class, this::judge);
    }

    @Override
    public void finish() {
        if (first != null && !hasInputs && !first.acceptor().wasCalled() && world.reachedUntil()) {
            report(
                    FindingRule.NOTHING_TRIGGERED,
                    Severity.INFO,
                    "The server" + Words.at(first.location()) + " listened until the run ended, and got no request.",
                    "Add an input to the scenario: \"inputs\": [{\"atMs\": 100, \"type\": \"request\", \"path\": \"/\"}].");
        }
    }

    private void judge(Traffic traffic) {
        hasInputs = true;
        List<ServedRequest> failed = traffic.unanswered();
        if (!traffic.listened()) {
            report(
                    FindingRule.INPUT_TARGET_MISSING,
                    Severity.WARNING,
                    "The request inputs did nothing: the program never listened.",
                    "Call listen() on the server, with any port.");
        } else if (!failed.isEmpty()) {
            ServedRequest request = failed.get(0);
            String others =
                    failed.size() == 1 ? "" : " In all " + Words.count(failed.size(), "request") + " had no answer.";
            Trouble trouble = troubleOf(request);
            report(
                    FindingRule.REQUEST_UNANSWERED,
                    Severity.WARNING,
                    RequestWaits.quote(request.route()) + ", sent at " + RequestWaits.describe(request.startMs()) + ", "
                            + trouble.what + "." + others,
                    trouble.fix);
        }
    }

    private record Trouble(String what, String fix) {}

    private static Trouble troubleOf(ServedRequest request) {
        return switch (String.valueOf(request.error())) {
            case "refused" ->
                new Trouble(
                        "was refused, since the server had closed",
                        "Keep the server open until the last request, or lower its atMs.");
            case "not-http" ->
                new Trouble(
                        "got bytes that are not HTTP",
                        "Requests go to the first server that listens. Start the HTTP server first.");
            case "connection-closed" ->
                new Trouble(
                        "lost its connection before the answer was whole",
                        "Catch errors in the handler and answer 500, rather than let the socket or the process end.");
            default ->
                request.job() == null
                        ? new Trouble(
                                "was still waiting for the loop when the run ended", "Free the loop, or raise untilMs.")
                        : new Trouble(
                                "was read, but its answer had not ended when the run did",
                                "Call res.end() on every path through the handler, or raise untilMs.");
        };
    }

    private void report(FindingRule rule, Severity severity, String message, String fix) {
        Location place = first == null ? null : first.location();
        world.recorder()
                .report(new Finding(
                        rule, severity, message, fix, place != null ? place : PostedText.start(world.scenario())));
    }
}
