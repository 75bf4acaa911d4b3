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
        Stream.of("a1", "a2", "a3", "b1", "c1", "b2").forEach(name -> queue.add(request(name)));

        assertThat(Stream.generate(queue::take).limit(6))
                .map(request -> request.frame.text())
                .containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
    }

    @Test
    void freeWorkersShareThoseThatWaitAndARoundCanBeHandedBack() {
        QuickQueue quick = new QuickQueue(settings);
        Stream.of("a1", "a2", "a3", "a4", "a5", "a6").forEach(name -> quick.queue.add(request(name)));

        List<PooledRequest> followers = quick.followersOf(quick.queue.take(), 2);
        assertThat(followers).map(request -> request.frame.text()).containsExactly("a2", "a3");

        quick.putBack(new ArrayDeque<>(followers));
        assertThat(quick.followersOf(quick.queue.take(), 1))
                .map(request -> request.frame.text())
                .containsExactly("a3", "a4", "a5", "a6");
    }

    @Test
    void aFullQueueShedsFromWhoeverFilledIt() {
        FairQueue queue = new FairQueue(3);
        Stream.of("a1", "a2", "a3").forEach(name -> queue.add(request(name)));

        assertThat(queue.add(request("b1")))
                .map(request -> request.frame.text())
                .containsExactly("a3");
        assertThat(queue.add(request("a4")))
                .map(request -> request.frame.text())
                .containsExactly("a4");
    }

    @Test
    void onlyAPersonIsHeldBackForAnEarlierRun() {
        SlowHistory history = new SlowHistory();
        PooledRequest slow = request("a1");
        slow.level = 3;
        history.markSlow(slow);
        history.markSlow(new PooledRequest(ByteBuffer.allocate(0), Frame.ready(), Client.ANYONE));

        assertThat(history.firstLevel(request("a1"))).isEqualTo(3);
        assertThat(history.firstLevel(request("a2"))).isEqualTo(1);
        assertThat(history.firstLevel(request("b1"))).isZero();
        assertThat(history.firstLevel(new PooledRequest(ByteBuffer.allocate(1), Frame.ready(), Client.ANYONE)))
                .isZero();
    }

    @Test
    void aFullCacheTakesACheapAnswerAtItsSecondAsking() {
        settings.setCacheMb(1);
        AnswerCache cache = new AnswerCache(settings);
        Stream.of("a-big-one", "b-big-one")
                .forEach(name -> cache.keep(request(name), new Reply(new byte[600_000], new byte[0])));
        PooledRequest cheap = request("a-cheap-one");
        cheap.sinceNanos = System.nanoTime() + Duration.ofHours(1).toNanos();
        Reply reply = new Reply(new byte[1], new byte[0]);

        cache.keep(cheap, reply);
        assertThat(cache.answerTo(cheap.key)).isNull();
        cache.keep(cheap, reply);
        assertThat(cache.answerTo(cheap.key)).isSameAs(reply);
    }

    /** The name's first letter is the client. */
    static PooledRequest request(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return new PooledRequest(
                ByteBuffer.wrap(bytes), Frame.request(RequestKind.RUN, bytes), Client.person(name.substring(0, 1)));
    }
}
