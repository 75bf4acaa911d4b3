package dev.loopscope;

import dev.loopscope.result.Result;
import dev.loopscope.result.RunSummary;
import dev.loopscope.sandbox.Reply;

/** The result of a run, which is parsed only if it is asked for. */
public final class FinishedRun {
    private final Reply reply;

    FinishedRun(Reply reply) {
        this.reply = reply;
    }

    /** Parses the result, anew at each call. */
    public Result result() {
        return reply.as(Result.class);
    }

    /** Its main figures, which take no parsing. */
    public RunSummary summary() {
        return reply.summary();
    }

    /** The result as the HTTP API gives it, in UTF-8. The cache shares these bytes, so do not change them. */
    public byte[] json() {
        return reply.json();
    }
}
