package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;

/** The one step between a posted file and the compiler. */
public final class SourceText {
    public static final String FENCE = "```";
    public static final String FENCE_ADVICE =
            "The text has a Markdown code fence (```). Remove the fence lines and all text outside them";

    private SourceText() {}

    /** Clean JavaScript. Throws {@link UnreadableSource}. */
    public static Script runnable(Script posted) {
        Script script = posted.withCode(clean(posted.code()));
        String code = script.code();
        int start = 0;
        while (start < code.length() && code.charAt(start) <= ' ') {
            start++;
        }
        // A fenced block parses, as a call of the empty string, and would fail with a message that helps nobody.
        if (code.startsWith(FENCE, start)) {
            throw new UnreadableSource(FENCE_ADVICE, script.locate(start));
        }
        return script;
    }

    /** Without a byte-order mark, and with the line ends that the language itself reads them as. */
    public static String clean(String text) {
        String code = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return code.indexOf('\r') < 0 ? code : code.replace("\r\n", "\n").replace('\r', '\n');
    }
}
