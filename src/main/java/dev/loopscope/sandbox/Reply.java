package dev.loopscope.sandbox;

import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.SummaryCodec;
import dev.loopscope.result.RunSummary;

/** A worker's answer, still as the JSON that the worker wrote. The cache shares the bytes: do not change them. */
public final class Reply {
    private final byte[] json;
    private final byte[] summary;

    Reply(byte[] json, byte[] summary) {
        this.json = json;
        this.summary = summary;
    }

    /** A reply that is made outside any worker. */
    public static Reply of(Object answer, RunSummary summary) {
        return new Reply(Json.MAPPER.writeValueAsBytes(answer), SummaryCodec.encode(summary));
    }

    public byte[] json() {
        return json;
    }

    public <T> T as(Class<T> type) {
        return Json.MAPPER.readValue(json, type);
    }

    /** Only the reply to a run has one. */
    public RunSummary summary() {
        return SummaryCodec.decode(summary);
    }

    int sizeBytes() {
        return json.length + summary.length;
    }
}
