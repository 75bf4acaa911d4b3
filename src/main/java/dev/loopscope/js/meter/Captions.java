package dev.loopscope.js.meter;

import com.oracle.truffle.api.strings.TruffleString;

/** Names and text from script, as traces and messages show them. */
public final class Captions {
    private Captions() {}

    /** Empty for an anonymous function and for a top level, whose names in GraalJS start with a colon. */
    public static String ofFunction(TruffleString given) {
        String name = given.toJavaStringUncached();
        return name.startsWith(":") ? "" : name;
    }

    /** At most that long, with an ellipsis for what is left out. */
    public static String shortened(String text, int length) {
        return text.length() <= length ? text : start(text, length - 1) + "…";
    }

    /** At most that long, and never with half of a surrogate pair at its end. */
    public static String start(String text, int length) {
        return text.length() <= length
                ? text
                : text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }
}
