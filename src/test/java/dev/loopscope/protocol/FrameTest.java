package dev.loopscope.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Certainty;
import dev.loopscope.result.Inp;
import dev.loopscope.result.QueueDelays;
import dev.loopscope.result.Rating;
import dev.loopscope.result.RunSummary;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameTest {
    private static final Frame ANSWER = Frame.answer(Frame.Ending.LIMITED, "sum".getBytes(UTF_8), "é".getBytes(UTF_8))
            .asLast();

    @Test
    void aSummaryComesBackWhole() {
        RunSummary summary = new RunSummary(
                RuntimeKind.NODE,
                Status.LIMIT_EXCEEDED,
                true,
                List.of(50.5, 1e7),
                new Inp(208, Rating.POOR, 1, 200, 7, true, new Certainty(4, 200, 4, 206, 210)),
                List.of("long-task"),
                List.of(new QueueDelays.Sample("background", 0.25)),
                new RunSummary.Serving(40, List.of(new RunSummary.Request(1, 2.5, true))));

        assertThat(SummaryCodec.decode(SummaryCodec.encode(summary))).isEqualTo(summary);
    }

    @Test
    void arrivesAsItWasSent() throws IOException {
        Frame frame = read(bytesOf(ANSWER));

        assertThat(frame.type()).isEqualTo(Frame.Type.ANSWER);
        assertThat(frame.ending()).isEqualTo(Frame.Ending.LIMITED);
        assertThat(frame.isLast()).isTrue();
        assertThat(frame.summary()).asString(UTF_8).isEqualTo("sum");
        assertThat(frame.text()).isEqualTo("é");
    }

    @Test
    void damagedBytesAreAFrameOrAProtocolError() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = bytesOf(ANSWER);
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt(8) : random.nextInt());
            try {
                Frame frame = read(Arrays.copyOf(bytes, bytes.length - random.nextInt(2)));
                switch (frame.type()) {
                    case ANSWER -> assertThat(frame.ending()).isNotNull();
                    case REQUEST -> assertThat(frame.kind()).isNotNull();
                    default -> assertThat(frame.spentMs()).isNotNegative();
                }
            } catch (ProtocolException | EOFException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1_000, 19_000);
    }

    @Test
    void numbersHaveTheSameDigitsOnEveryJdk() {
        // JDK 17's Double.toString gives 1.9999999999999998E23.
        assertThat(Json.MAPPER.writeValueAsString(Double.parseDouble("2e23"))).isEqualTo("2.0E23");
    }

    private static byte[] bytesOf(Frame frame) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        frame.writeTo(bytes);
        return bytes.toByteArray();
    }

    private static Frame read(byte[] bytes) throws IOException {
        return Frame.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)), 1 << 16);
    }
}
