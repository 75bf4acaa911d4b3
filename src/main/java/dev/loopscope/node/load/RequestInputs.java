package dev.loopscope.node.load;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.node.tcp.Acceptor;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Loopback;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.scenario.InputType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Sends the scenario's requests to the program's first server, each at its time, and none before that listens. Every
 * request has a connection of its own, as separate users' would, so none waits for another on the client's side.
 */
public final class RequestInputs {
    private final World world;
    private final List<Source> sources = new ArrayList<>();
    private final PriorityQueue<Source> due =
            new PriorityQueue<>(Comparator.comparingLong(Source::nextPs).thenComparingInt(source -> source.order));
    private final List<Visit> visits = new ArrayList<>();
    private @Nullable Acceptor server;
    private @Nullable Ledger ledger;
    private @Nullable LoopProbe probe;
    private long wakesAtPs = Time.NEVER;
    private int unfinished;
    private long runEndPs;

    private RequestInputs(World world) {
        this.world = world;
        world.scenario().inputs().forEach(input -> sources.add(new Source(input, sources.size())));
        sources.stream()
                .filter(source -> source.order == 0 || !source.input.waits())
                .forEach(due::add);
        unfinished = sources.size();
        world.recorder().on(Loopback.Listening.class, event -> listening(event.acceptor()));
        world.atEnd(ps -> runEndPs = ps);
    }

    /** Null for a scenario that has none. */
    public static @Nullable RequestInputs start(World world) {
        return world.scenario().inputs().stream().anyMatch(input -> input.type() == InputType.REQUEST)
                ? new RequestInputs(world)
                : null;
    }

    /** Call it when the run is over. It tells the rules too. */
    public Traffic finish() {
        for (Visit visit : visits) {
            if (visit.endPs == Time.NEVER) {
                visit.endPs = Math.max(visit.startPs, runEndPs);
                visit.error = "unanswered";
            }
            if (ledger != null && visit.firstTask == null && "unanswered".equals(visit.error)) {
                ledger.closeUnread(visit);
            } else if (visit.firstTask == null) {
                visit.waitPs = visit.endPs - visit.startPs;
            }
        }
        if (probe != null) {
            probe.stopAt(runEndPs);
        }
        refuseUnsent();
        Map<Integer, Traffic.Hold> holds = new HashMap<>();
        for (Visit visit : visits) {
            if (visit.holder != null) {
                holds.put(visit.index, new Traffic.Hold(visit.holder.task(), visit.longestHoldPs));
            }
        }
        List<ServedRequest> requests = visits.stream().map(Visit::toResult).toList();
        List<ServedRequest> unanswered = visits.stream()
                .filter(visit -> visit.status == null && !(visit.streamsEvents && "unanswered".equals(visit.error)))
                .map(Visit::toResult)
                .toList();
        Traffic traffic = new Traffic(requests, Statistics.of(requests, probe), holds, unanswered, server != null);
        world.recorder().emit(traffic);
        return traffic;
    }

    private void listening(Acceptor acceptor) {
        if (server == null) {
            server = acceptor;
            ledger = new Ledger(acceptor.agent());
            schedule();
        }
    }

    private void schedule() {
        long nextPs =
                due.isEmpty() ? Time.NEVER : Math.max(world.now(), due.element().nextPs());
        if (nextPs < wakesAtPs) {
            wakesAtPs = nextPs;
            world.awaitedAt(nextPs, this::sendDue);
        }
    }

    private void sendDue() {
        Acceptor acceptor = Objects.requireNonNull(server);
        probe = probe != null ? probe : new LoopProbe(acceptor.agent(), world.now());
        while (!due.isEmpty() && due.element().nextPs() <= world.now()) {
            Source source = due.remove();
            Visit visit = next(source, world.now());
            if (source.sent < source.count) {
                due.add(source);
            }
            send(visit, acceptor.address());
        }
        wakesAtPs = wakesAtPs <= world.now() ? Time.NEVER : wakesAtPs;
        schedule();
    }

    private Visit next(Source source, long startPs) {
        Visit visit = new Visit(source, visits.size(), startPs);
        visits.add(visit);
        source.sent++;
        return visit;
    }

    private void send(Visit visit, Address address) {
        Client client = visit.source.idle.poll();
        while (client != null && !client.isOpen()) {
            client = visit.source.idle.poll();
        }
        if (client == null) {
            Endpoint endpoint = Loopback.of(world).connect(address, null);
            client = endpoint == null ? null : new Client(endpoint, this::ended);
        }
        if (client != null) {
            client.send(visit, visit.source.message(address), visit.source.sent == 1);
        } else {
            visit.error = "refused";
            ended(visit);
        }
    }

    private void ended(Visit visit) {
        Source source = visit.source;
        visit.endPs = Math.max(visit.startPs, world.now());
        if (++source.ended < source.count) {
            return;
        }
        if (source.order + 1 < sources.size()
                && sources.get(source.order + 1).input.waits()) {
            Source next = sources.get(source.order + 1);
            next.firstPs = world.now();
            due.add(next);
            schedule();
        }
        if (--unfinished == 0) {
            Objects.requireNonNull(probe).stopAt(world.now());
            world.agents().forEach(agent -> ((NodeAgent) agent).noteServed());
        }
    }

    /** Nothing was there to take them: the program never listened, or had ended. */
    private void refuseUnsent() {
        int first = visits.size();
        for (Source source : sources) {
            while (source.sent < source.count) {
                Visit visit = next(source, Math.max(source.nextPs(), first == 0 ? 0 : runEndPs));
                visit.endPs = visit.startPs;
                visit.error = "refused";
            }
        }
    }
}
