package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Plays the schedule of two heavy workers on a clock of its own. A request's first letter is its client. */
class HeavySchedulerTest {
    private static final int WORKERS = 2;
    private static final int STEP_MS = 50;
    private static final int ENDLESS_MS = 20_000;

    private final HeavyScheduler heavy = new HeavyScheduler(oneOfEach());
    private final Map<PooledRequest, Integer> needsMs = new HashMap<>();
    private final Map<PooledRequest, Integer> spentMs = new LinkedHashMap<>();
    private int nowMs;
    private int events;

    @Test
    void aShortRunPassesEndlessLoopsHoweverLongTheyHaveRun() {
        List<PooledRequest> loops = addLoops("a", 4);

        assertThat(msUntilDone(add("a-just-after", 600))).isLessThan(1_800);
        while (loops.stream().anyMatch(needsMs::containsKey)) {
            play(3_000);
            assertThat(msUntilDone(add("a-later", 600))).isLessThan(1_800);
        }
    }

    @Test
    void runsThatFollowABurstOfLoopsWaitForOneOfThem() {
        addLoops("a", 4);
        PooledRequest first = add("a-first", 600);
        add("a-second", 300);

        assertThat(msUntilDone(first)).isLessThan(1_800);
    }

    @Test
    void aStretchedSliceEndsEarlyOnlyForOneThatCameFirstAndKeepsAnotherWaiting() {
        List<PooledRequest> loops = addLoops("a", 2);
        PooledRequest first = loops.get(0);
        PooledRequest patient = loops.get(1);
        patient.hasWaited = true;
        heavy.held(first, 5_000);
        add("a-run", 600);
        heavy.held(first, 1_400);
        heavy.held(patient, 5_000);

        assertThat(loops).noneMatch(heavy::mustYield);
        heavy.held(first, 1_600);
        assertThat(heavy.mustYield(first)).isTrue();
    }

    @Test
    void aRunOfSomeSecondsPassesLoopsThatHaveHadMore() {
        addLoops("a", 4);
        play(13_000);

        assertThat(msUntilDone(add("a-run", 2_500))).isLessThan(2_700);
    }

    @Test
    void aLongRunEndsThoughShorterOnesNeverStopComing() {
        addLoops("a", 1);
        PooledRequest lasting = add("a-long", 10_000);
        for (int i = 0; needsMs.containsKey(lasting); i++) {
            add("a" + i, 500);
            play(500);
            // Before each of the two, the protected place may stay open for as long as the time limit.
            assertThat(nowMs).isLessThan(3 * ENDLESS_MS + 11_000);
        }
    }

    @Test
    void aRunOfTwoSecondsInAStreamOfShorterOnesWaitsForOneLoopAtMost() {
        addLoops("a", 4);
        PooledRequest lasting = add("a-run", 2_000);
        for (int i = 0; needsMs.containsKey(lasting); i++) {
            add("a" + i, 500);
            play(1_000);
            assertThat(nowMs).isLessThan(2 * ENDLESS_MS);
        }
    }

    @Test
    void oneClientsFloodDoesNotHoldBackAnother() {
        addLoops("a", 200);

        assertThat(msUntilDone(add("b-run", 5_000))).isLessThan(6_200);
    }

    @Test
    void runsThatEndWithinTheirSliceGoInOrder() {
        addLoops("a", 1);
        play(4_000);
        List<PooledRequest> runs = List.of(add("a1", 600), add("a2", 600), add("a3", 600));

        assertThat(runs).map(this::msUntilDone).containsExactly(600, 600, 600);
    }

    @Test
    void aRequestThatIgnoredAStopWaitsForAProtectedPlace() {
        addLoops("a", 1);
        play(4_000);
        add("a-short", 100);
        PooledRequest stubborn = add("a-stubborn", 100);
        stubborn.level = PooledRequest.UNSTOPPABLE;

        assertThat(msUntilDone(stubborn)).isEqualTo(ENDLESS_MS - 4_000 + 100);
    }

    @Test
    void anyMixEndsNoLaterThanOneWorkerWouldEndIt() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            int oneWorkerDoneMs = nowMs;
            for (int i = 0; i < 20; i++) {
                int ms = STEP_MS * (1 + random.nextInt(random.nextBoolean() ? 20 : 400));
                add("abc".charAt(random.nextInt(3)) + "-" + i, ms);
                oneWorkerDoneMs = Math.max(oneWorkerDoneMs, nowMs) + ms;
                play(random.nextInt(2_000));
            }
            play(oneWorkerDoneMs - nowMs);
            assertThat(needsMs).isEmpty();
            assertThat(heavy.isEmpty()).isTrue();
        }
    }

    @Test
    void withNoProtectedPlaceARunThatCannotBeStoppedGoesLastAndKeepsItsWorker() {
        SandboxSettings settings = oneOfEach();
        settings.setSlowWorkers(0);
        HeavyScheduler alone = new HeavyScheduler(settings);
        PooledRequest stuck = QueuesTest.request("a-stuck");
        PooledRequest other = QueuesTest.request("b-other");
        stuck.level = PooledRequest.UNSTOPPABLE;
        other.level = 3;
        alone.add(stuck);

        assertThat(alone.next()).isSameAs(stuck);
        alone.add(other);
        assertThat(alone.next()).isSameAs(other);
        stuck.setRunning(true);
        assertThat(alone.mustYield(stuck)).isFalse();
    }

    private static SandboxSettings oneOfEach() {
        SandboxSettings settings = new SandboxSettings();
        settings.setMediumWorkers(1);
        settings.setSlowWorkers(1);
        return settings;
    }

    private List<PooledRequest> addLoops(String client, int count) {
        List<PooledRequest> loops = new ArrayList<>();
        while (loops.size() < count) {
            loops.add(add(client + "-loop", ENDLESS_MS));
        }
        return loops;
    }

    private PooledRequest add(String name, int ms) {
        PooledRequest request = QueuesTest.request(name);
        request.level = 1;
        heavy.add(request);
        request.sinceNanos = ++events;
        needsMs.put(request, ms);
        dispatch();
        return request;
    }

    private int msUntilDone(PooledRequest request) {
        int startMs = nowMs;
        while (needsMs.containsKey(request)) {
            play(STEP_MS);
        }
        return nowMs - startMs;
    }

    private void play(int ms) {
        for (int endMs = nowMs + ms; nowMs < endMs; nowMs += STEP_MS) {
            for (PooledRequest request : List.copyOf(spentMs.keySet())) {
                int spent = spentMs.merge(request, STEP_MS, Integer::sum);
                heavy.served(request, spent);
                if (spent >= needsMs.get(request)) {
                    needsMs.remove(request);
                    spentMs.remove(request);
                    heavy.remove(request);
                } else if (spentMs.size() == WORKERS && heavy.mustYield(request)) {
                    spentMs.remove(request);
                    request.isRunning = false;
                    request.sinceNanos = ++events;
                }
            }
            dispatch();
        }
    }

    private void dispatch() {
        heavy.advanceLine(WORKERS, nowMs * 1_000_000L);
        for (PooledRequest request; spentMs.size() < WORKERS && (request = heavy.next()) != null; ) {
            request.isRunning = true;
            request.sinceNanos = ++events;
            spentMs.put(request, 0);
        }
    }
}
