package dev.loopscope.js.meter;

import dev.loopscope.js.maps.ScriptOrigin;
import dev.loopscope.result.Location;
import java.util.function.UnaryOperator;

/**
 * Code to run, and where it stands in what was posted.
 *
 * @param name the file that locations and stacks name
 * @param url what its imports are resolved against
 * @param hidden true for code that the user does not see, whose work is put down to its caller
 * @param toPosted maps a place in {@code code} to the posted text that it was compiled from
 * @param origin maps a place in the posted text to the source that it was built from
 */
public record Script(
        String name, String url, String code, boolean hidden, UnaryOperator<Location> toPosted, ScriptOrigin origin) {
    public Script(String name, String url, String code, boolean hidden, UnaryOperator<Location> toPosted) {
        this(name, url, code, hidden, toPosted, ScriptOrigin.NONE);
    }

    public static Script of(String name, String url, String code) {
        return new Script(name, url, code, false, UnaryOperator.identity());
    }

    /** Code that starts in the middle of a file. Padding it makes the engine's own lines right, in stacks too. */
    public static Script at(Location start, String url, String code) {
        return of(start.file(), url, "\n".repeat(start.line() - 1) + " ".repeat(start.column() - 1) + code)
                .from(ScriptOrigin.startingAt(start));
    }

    public Script asHidden() {
        return new Script(name, url, code, true, toPosted, origin);
    }

    public Script from(ScriptOrigin source) {
        return new Script(name, url, code, hidden, toPosted, source);
    }

    public Script withCode(String changed) {
        return changed.equals(code) ? this : new Script(name, url, changed, hidden, toPosted, origin);
    }

    /** The place of a character of the code. It counts lines, so it is for the odd error only. */
    public Location locate(int offset) {
        String before = code.substring(0, Math.min(offset, code.length()));
        return locate((int) (before + " ").lines().count(), before.length() - before.lastIndexOf('\n'));
    }

    public Location locate(int line, int column) {
        return toPosted.apply(new Location(name, line, column));
    }
}
