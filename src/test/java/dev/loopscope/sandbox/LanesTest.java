package dev.loopscope.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.RequestKind;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LanesTest {
    private static final int WORKERS = 3;

    private final SandboxSettings settings = new SandboxSettings();
    private final Lanes lanes = new Lanes(settings);

    @BeforeEach
    void oneWorkerInEachLane() {
        settings.setQuickWorkers(1);
        settings.setMediumWorkers(1);
        settings.setSlowWorkers(1);
    }

    @Test
    void clientsTakeTurns() {
        Stream.of("a1", "a2", "a3", "b1", "c1", "b2").forEach(name -> lanes.add(job(name, Lane.QUICK)));

        List<String> order = Stream.generate(() -> lanes.start(WORKERS))
                .limit(6)
                .peek(lanes::end)
                .map(job -> job.request.text())
                .toList();

        assertThat(order).containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
    }

    @Test
    void freePlacesShareThoseThatWaitAndARoundCanBeHandedBack() {
        settings.setQuickWorkers(2);
        Stream.of("a1", "a2", "a3", "a4", "a5", "a6").forEach(name -> lanes.add(job(name, Lane.QUICK)));

        List<Job> followers = lanes.followersOf(lanes.start(WORKERS));
        assertThat(followers).map(job -> job.request.text()).containsExactly("a2", "a3");

        lanes.putBack(new ArrayDeque<>(followers));
        assertThat(lanes.followersOf(lanes.start(WORKERS)))
                .map(job -> job.request.text())
                .containsExactly("a3", "a4", "a5", "a6");
    }

    @Test
    void aFullQueueShedsFromWhoeverFilledIt() {
        settings.setQueueCapacity(3);
        Stream.of("a1", "a2", "a3").forEach(name -> lanes.add(job(name, Lane.QUICK)));

        assertThat(lanes.add(job("b1", Lane.QUICK)))
                .map(job -> job.request.text())
                .containsExactly("a3");
        assertThat(lanes.add(job("a4", Lane.QUICK)))
                .map(job -> job.request.text())
                .containsExactly("a4");
        assertThat(lanes.add(job("a5", Lane.SLOW))).isEmpty();
    }

    @Test
    void mediumJobsMayBorrowSlowPlacesButNotTheOtherWayRound() {
        Stream.of("a1", "a2", "a3").forEach(name -> lanes.add(job(name, Lane.MEDIUM)));
        Job first = lanes.start(WORKERS);
        Job second = lanes.start(WORKERS);

        assertThat(lanes.start(WORKERS)).isNull();
        assertThat(lanes.moveOn(first, WORKERS)).isTrue();
        assertThat(lanes.moveOn(second, WORKERS)).isFalse();
    }

    @Test
    void heavyJobsLeaveAWorkerFreeWhileOneIsBeingReplaced() {
        lanes.add(job("b1", Lane.SLOW));
        Stream.of("a1", "a2").forEach(name -> lanes.add(job(name, Lane.MEDIUM)));

        assertThat(lanes.start(WORKERS - 1).lane).isEqualTo(Lane.MEDIUM);
        assertThat(lanes.start(WORKERS - 1)).isNull();
    }

    @Test
    void onlyAPersonIsHeldBackForAnEarlierRun() {
        Memory memory = new Memory(settings);
        memory.markSlow(job("a1", Lane.SLOW));
        memory.markSlow(new Job(ByteBuffer.allocate(0), Frame.ready(), Client.ANYONE));

        assertThat(memory.firstLane(job("a1", Lane.QUICK))).isEqualTo(Lane.SLOW);
        assertThat(memory.firstLane(job("a2", Lane.QUICK))).isEqualTo(Lane.MEDIUM);
        assertThat(memory.firstLane(job("b1", Lane.QUICK))).isEqualTo(Lane.QUICK);
        assertThat(memory.firstLane(new Job(ByteBuffer.allocate(1), Frame.ready(), Client.ANYONE)))
                .isEqualTo(Lane.QUICK);
    }

    @Test
    void aFullCacheTakesACheapAnswerAtItsSecondAsking() {
        settings.setCacheMb(1);
        Memory memory = new Memory(settings);
        Stream.of("a-big-one", "b-big-one")
                .forEach(name -> memory.keep(job(name, Lane.QUICK), new Reply(new byte[600_000], new byte[0])));
        Job cheap = job("a-cheap-one", Lane.QUICK);
        cheap.sinceNanos = System.nanoTime() + Duration.ofHours(1).toNanos();
        Reply reply = new Reply(new byte[1], new byte[0]);

        memory.keep(cheap, reply);
        assertThat(memory.answerTo(cheap.key)).isNull();
        memory.keep(cheap, reply);
        assertThat(memory.answerTo(cheap.key)).isSameAs(reply);
    }

    /** The name's first letter is the client. */
    private static Job job(String name, Lane lane) {
        byte[] bytes = name.getBytes(UTF_8);
        Job job = new Job(
                ByteBuffer.wrap(bytes), Frame.request(RequestKind.RUN, bytes), Client.person(name.substring(0, 1)));
        job.lane = lane;
        return job;
    }
}
