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
import org.junit.jupiter.api.Test;

class QueuesTest {
    private final SandboxSettings settings = new SandboxSettings();

    @Test
    void clientsTakeTurns() {
        FairQueue queue = new FairQueue(10);
        Stream.of("a1", "a2", "a3", "b1", "c1", "b2").forEach(name -> queue.add(job(name)));

        assertThat(Stream.generate(queue::take).limit(6))
                .map(job -> job.request.text())
                .containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
    }

    @Test
    void freeWorkersShareThoseThatWaitAndARoundCanBeHandedBack() {
        SmallJobs small = new SmallJobs(settings);
        Stream.of("a1", "a2", "a3", "a4", "a5", "a6").forEach(name -> small.queue.add(job(name)));

        List<Job> followers = small.followersOf(small.queue.take(), 2);
        assertThat(followers).map(job -> job.request.text()).containsExactly("a2", "a3");

        small.putBack(new ArrayDeque<>(followers));
        assertThat(small.followersOf(small.queue.take(), 1))
                .map(job -> job.request.text())
                .containsExactly("a3", "a4", "a5", "a6");
    }

    @Test
    void aFullQueueShedsFromWhoeverFilledIt() {
        FairQueue queue = new FairQueue(3);
        Stream.of("a1", "a2", "a3").forEach(name -> queue.add(job(name)));

        assertThat(queue.add(job("b1"))).map(job -> job.request.text()).containsExactly("a3");
        assertThat(queue.add(job("a4"))).map(job -> job.request.text()).containsExactly("a4");
    }

    @Test
    void onlyAPersonIsHeldBackForAnEarlierRun() {
        Memory memory = new Memory(settings);
        Job slow = job("a1");
        slow.level = 3;
        memory.markSlow(slow);
        memory.markSlow(new Job(ByteBuffer.allocate(0), Frame.ready(), Client.ANYONE));

        assertThat(memory.firstLevel(job("a1"))).isEqualTo(3);
        assertThat(memory.firstLevel(job("a2"))).isEqualTo(1);
        assertThat(memory.firstLevel(job("b1"))).isZero();
        assertThat(memory.firstLevel(new Job(ByteBuffer.allocate(1), Frame.ready(), Client.ANYONE)))
                .isZero();
    }

    @Test
    void aFullCacheTakesACheapAnswerAtItsSecondAsking() {
        settings.setCacheMb(1);
        Memory memory = new Memory(settings);
        Stream.of("a-big-one", "b-big-one")
                .forEach(name -> memory.keep(job(name), new Reply(new byte[600_000], new byte[0])));
        Job cheap = job("a-cheap-one");
        cheap.sinceNanos = System.nanoTime() + Duration.ofHours(1).toNanos();
        Reply reply = new Reply(new byte[1], new byte[0]);

        memory.keep(cheap, reply);
        assertThat(memory.answerTo(cheap.key)).isNull();
        memory.keep(cheap, reply);
        assertThat(memory.answerTo(cheap.key)).isSameAs(reply);
    }

    /** The name's first letter is the client. */
    static Job job(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return new Job(
                ByteBuffer.wrap(bytes), Frame.request(RequestKind.RUN, bytes), Client.person(name.substring(0, 1)));
    }
}
