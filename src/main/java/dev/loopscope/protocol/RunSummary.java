package dev.loopscope.protocol;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Inp;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the meters need of a run. It travels beside the result, so that the service never has to parse that. */
public record RunSummary(
        RuntimeKind runtime,
        Status status,
        boolean hadErrors,
        List<Double> longTasksMs,
        @Nullable Inp inp,
        List<String> findingRules,
        List<QueueDelays.Sample> queueDelays) {

    public static RunSummary of(Result result, List<QueueDelays.Sample> queueDelays) {
        return new RunSummary(
                result.runtime(),
                result.outcome().status(),
                !result.errors().isEmpty(),
                result.longTasks().stream().map(LongTask::durationMs).toList(),
                result.inp(),
                result.findings().stream().map(Finding::rule).toList(),
                queueDelays);
    }

    /** Reading it as JSON took a twentieth of the service's time for a small run. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeByte(runtime.ordinal());
            out.writeByte(status.ordinal());
            out.writeBoolean(hadErrors);
            out.writeInt(longTasksMs.size());
            for (double ms : longTasksMs) {
                out.writeDouble(ms);
            }
            out.writeUTF(inp == null ? "" : Json.MAPPER.writeValueAsString(inp));
            out.writeInt(findingRules.size());
            for (String rule : findingRules) {
                out.writeUTF(rule);
            }
            out.writeInt(queueDelays.size());
            for (QueueDelays.Sample delay : queueDelays) {
                out.writeUTF(delay.priority());
                out.writeDouble(delay.delayMs());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static RunSummary fromBytes(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return new RunSummary(
                    RuntimeKind.values()[in.readByte()],
                    Status.values()[in.readByte()],
                    in.readBoolean(),
                    readList(in, in::readDouble),
                    inpOf(in.readUTF()),
                    readList(in, in::readUTF),
                    readList(in, () -> new QueueDelays.Sample(in.readUTF(), in.readDouble())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Inp inpOf(String json) {
        return json.isEmpty() ? null : Json.MAPPER.readValue(json, Inp.class);
    }

    private interface Reader<T> {
        T read() throws IOException;
    }

    private static <T> List<T> readList(DataInputStream in, Reader<T> reader) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(reader.read());
        }
        return list;
    }
}
