package dev.loopscope.node.load;

import dev.loopscope.js.Flow;
import dev.loopscope.loop.Job;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Sender;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.ParseError;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection from outside the program. It reads at once all that the server writes, and never closes first. */
final class Client implements Endpoint.Owner, HttpParser.Listener {
    private static final int KEPT_BYTES = 1_000;

    private final Endpoint endpoint;
    private final Sender sender;
    private final Consumer<Visit> onEnd;
    private final HttpParser parser = new HttpParser(false, false, Integer.MAX_VALUE, this);
    private @Nullable Visit visit;
    private @Nullable Head head;
    private @Nullable ByteArrayOutputStream kept;

    Client(Endpoint endpoint, Consumer<Visit> onEnd) {
        this.endpoint = endpoint;
        this.sender = new Sender(endpoint);
        this.onEnd = onEnd;
        endpoint.setOwner(this);
    }

    boolean isOpen() {
        return !endpoint.hasEnded();
    }

    void send(Visit next, byte[] message, boolean keepsBody) {
        visit = next;
        kept = keepsBody ? new ByteArrayOutputStream() : null;
        sender.send(message);
    }

    @Override
    public Flow readBy(Job task, Flow flow) {
        if (visit != null && visit.firstTask == null) {
            visit.firstTask = task;
        }
        return flow.with(Visit.OF_FLOW, visit);
    }

    @Override
    public void changed() {
        sender.flush();
        try {
            if (endpoint.hasBytes()) {
                parser.execute(endpoint.read(Integer.MAX_VALUE));
            } else if (endpoint.hasEnded()) {
                parser.finish();
            }
        } catch (ParseError error) {
            end(endpoint.hasEnded() ? "connection-closed" : "not-http");
        }
        if (endpoint.hasEnded()) {
            end("connection-closed");
            endpoint.close();
        }
    }

    @Override
    public HttpParser.Next head(Head given) {
        head = given;
        if (visit != null) {
            visit.streamsEvents = String.valueOf(given.field("content-type")).startsWith("text/event-stream");
        }
        return visit != null && visit.source.method.equals("HEAD") ? HttpParser.Next.NO_BODY : HttpParser.Next.BODY;
    }

    @Override
    public void body(byte[] bytes) {
        if (kept != null) {
            kept.write(bytes, 0, Math.min(bytes.length, KEPT_BYTES - kept.size()));
        }
    }

    @Override
    public void completed(List<String> trailers) {
        if (visit == null || head == null || head.isInterim()) {
            return;
        }
        visit.status = head.status();
        if (head.keepsAlive() && !head.upgrades() && visit.source.asksKeepAlive()) {
            visit.source.idle.push(this);
        }
        end(null);
    }

    private void end(@Nullable String error) {
        Visit ended = visit;
        visit = null;
        if (ended != null) {
            ended.error = error;
            // A compressed body is no text.
            ended.body = kept == null || error != null || (head != null && head.field("content-encoding") != null)
                    ? null
                    : kept.toString(StandardCharsets.UTF_8);
            onEnd.accept(ended);
        }
    }
}
