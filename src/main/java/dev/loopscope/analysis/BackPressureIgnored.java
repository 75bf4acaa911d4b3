package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.World;
import dev.loopscope.node.stream.Overfilled;
import dev.loopscope.scenario.FindingRule;
import java.util.LinkedHashMap;
import java.util.Map;

/** A Node stream buffers megabytes, because the code that feeds it does not stop when it is full. */
final class BackPressureIgnored implements Rule {
    private static final String WRITING =
            "When `write` returns false, wait with `await once(stream, \"drain\")` before the"
                    + " next one. Or give the data as a stream or a generator to `pipeline`, which waits for you.";
    private static final String PUSHING = "When `push` returns false, stop until `read` is called again, and pause the"
            + " source meanwhile. Or give a generator to `Readable.from`, which asks for a chunk only when there is room.";

    private final Worst worst;
    private final Map<String, Overfilled> fullest = new LinkedHashMap<>(0);

    BackPressureIgnored(World world) {
        worst = new Worst(FindingRule.BACK_PRESSURE_IGNORED, world);
        world.recorder()
                .on(
                        Overfilled.class,
                        stream -> fullest.merge(
                                String.valueOf(Site.locationOf(stream.site())),
                                stream,
                                (known, next) -> next.length() > known.length() ? next : known));
    }

    @Override
    public void finish() {
        for (Overfilled stream : fullest.values()) {
            worst.add(
                    Site.locationOf(stream.site()),
                    stream.length(),
                    () -> message(stream),
                    stream.reading() ? PUSHING : WRITING);
        }
        worst.report();
    }

    private static String message(Overfilled stream) {
        return "A stream buffered " + size(stream, stream.length()) + ", where its high-water mark is "
                + size(stream, stream.highWaterMark()) + ". `" + (stream.reading() ? "push" : "write") + "`"
                + Words.at(Site.locationOf(stream.site())) + " was called " + Words.count(stream.ignored(), "more time")
                + " after it had returned false.";
    }

    private static String size(Overfilled stream, long length) {
        if (stream.objectMode() || length < 1024) {
            return Words.count(length, stream.objectMode() ? "object" : "byte");
        }
        return length < 1 << 20 ? Math.round(length / 1024.0) + " kB" : Math.round(length / 1024.0 / 1024) + " MB";
    }
}
