package dev.loopscope.node.readline;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.StringDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the chunks of a stream into lines. */
final class Lines {
    private static final Pattern ENDING = Pattern.compile("\\r\\n|[\\n\\r\\u2028\\u2029]");

    private final StringDecoder decoder = new StringDecoder(Encoding.UTF8);
    private final StringBuilder unfinished = new StringBuilder();
    private final double crlfDelayMs;
    private double returnAtMs = Double.NaN;

    /** A line feed that follows a carriage return within that time belongs to it, though it comes in another chunk. */
    Lines(double crlfDelayMs) {
        this.crlfDelayMs = crlfDelayMs;
    }

    /** The lines that the chunk completes. */
    List<String> add(JsValue chunk) {
        String text = decoder.write(chunk);
        Realm.current().meter().charge(Cost.CHARACTER, text.length());
        double nowMs = Time.toMs(Realm.current().meter().now());
        int start = text.startsWith("\n") && nowMs - returnAtMs <= crlfDelayMs ? 1 : 0;
        returnAtMs = text.endsWith("\r") ? nowMs : Double.NaN;
        List<String> lines = new ArrayList<>();
        for (Matcher ending = ENDING.matcher(text); ending.find(start); start = ending.end()) {
            lines.add(unfinished.append(text, start, ending.start()).toString());
            unfinished.setLength(0);
        }
        unfinished.append(text, start, text.length());
        return lines;
    }

    String rest() {
        return unfinished.toString();
    }
}
