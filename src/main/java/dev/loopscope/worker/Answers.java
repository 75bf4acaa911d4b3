package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Frame.Ending;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.SummaryCodec;
import dev.loopscope.result.RunSummary;
import java.io.ByteArrayOutputStream;

/** Turns what a piece of work returned into a frame of bounded size. */
final class Answers {
    private final int maxMb;

    Answers(int maxMb) {
        this.maxMb = maxMb;
    }

    Frame of(Work work, Object answer, Ending ending) {
        BoundedBuffer json = new BoundedBuffer();
        try {
            Json.MAPPER.writeValue(json, answer);
        } catch (RuntimeException e) {
            if (!json.overflowed) {
                throw e;
            }
            String message = "The output passed " + maxMb + " MB. Log less or lower trace, "
                    + "or ask the operator to raise loopscope.sandbox.max-result-mb.";
            return soFar(work, message, Ending.LIMITED);
        }
        return Frame.answer(ending, summary(work, answer), json.toByteArray());
    }

    Frame soFar(Work work, String message, Ending ending) {
        Object answer = work.answerSoFar(message);
        return Frame.answer(ending, summary(work, answer), Json.MAPPER.writeValueAsBytes(answer));
    }

    private static byte[] summary(Work work, Object answer) {
        RunSummary summary = work.summarise(answer);
        return summary == null ? new byte[0] : SummaryCodec.encode(summary);
    }

    private final class BoundedBuffer extends ByteArrayOutputStream {
        boolean overflowed;

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if ((long) count + length > (long) maxMb << 20) {
                overflowed = true;
                throw new IllegalStateException("The answer is too big");
            }
            super.write(bytes, offset, length);
        }
    }
}
