package dev.loopscope.js.meter;

import com.oracle.truffle.api.source.SourceSection;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** A place in posted code. It finds its line only when asked, since most sites are never reported. */
public final class Site {
    private final Script script;
    private final SourceSection section;
    private final String function;
    private final @Nullable Site loopTest;
    private @Nullable Location location;

    Site(Script script, SourceSection section, String function, @Nullable Site loopTest) {
        this.script = script;
        this.section = section;
        this.function = function;
        this.loopTest = loopTest;
    }

    public Location location() {
        if (location == null) {
            location = script.locate(section.getStartLine(), section.getStartColumn());
        }
        return location;
    }

    public static @Nullable Location locationOf(@Nullable Site site) {
        return site == null ? null : site.location();
    }

    /** The name of the enclosing function; empty at the top level and in an anonymous one. */
    public String function() {
        return function;
    }

    /** The condition of the innermost loop around this site, in the same function. */
    public @Nullable Site loopTest() {
        return loopTest;
    }

    /** True if the other site is a part of this one, in the same function. */
    public boolean encloses(Site other) {
        return this != other
                && section.getCharIndex() <= other.section.getCharIndex()
                && other.section.getCharEndIndex() <= section.getCharEndIndex();
    }

    /** The code at this site, on one short line. */
    public String text() {
        CharSequence code = section.getCharacters();
        String line =
                code.subSequence(0, Math.min(code.length(), 200)).toString().replaceAll("\\s+", " ");
        return Captions.shortened(line, 60);
    }
}
