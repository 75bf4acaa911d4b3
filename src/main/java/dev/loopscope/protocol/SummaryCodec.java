package dev.loopscope.protocol;

import dev.loopscope.result.Inp;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.RunSummary;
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

/** A run's summary as it crosses the pipe. Reading it as JSON took a twentieth of the service's time for a small run. */
public final class SummaryCodec {
    private SummaryCodec() {}

    public static byte[] encode(RunSummary summary) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeByte(summary.runtime().ordinal());
            out.writeByte(summary.status().ordinal());
            out.writeBoolean(summary.hadErrors());
            out.writeInt(summary.longTasksMs().size());
            for (double ms : summary.longTasksMs()) {
                out.writeDouble(ms);
            }
            out.writeUTF(summary.inp() == null ? "" : Json.MAPPER.writeValueAsString(summary.inp()));
            out.writeInt(summary.findingRules().size());
            for (String rule : summary.findingRules()) {
                out.writeUTF(rule);
            }
            out.writeInt(summary.queueDelays().size());
            for (QueueDelays.Sample delay : summary.queueDelays()) {
                out.writeUTF(delay.priority());
                out.writeDouble(delay.delayMs());
            }
            out.writeUTF(summary.serving() == null ? "" : Json.MAPPER.writeValueAsString(summary.serving()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static RunSummary decode(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return new RunSummary(
                    RuntimeKind.values()[in.readByte()],
                    Status.values()[in.readByte()],
                    in.readBoolean(),
                    readList(in, in::readDouble),
                    parse(in.readUTF(), Inp.class),
                    readList(in, in::readUTF),
                    readList(in, () -> new QueueDelays.Sample(in.readUTF(), in.readDouble())),
                    parse(in.readUTF(), RunSummary.Serving.class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> @Nullable T parse(String json, Class<T> type) {
        return json.isEmpty() ? null : Json.MAPPER.readValue(json, type);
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
