package dev.loopscope.js.meter;

import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import dev.loopscope.js.maps.ScriptOrigin;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** A place in posted code. It finds its line only when asked, since most sites are never reported. */
public final class Site {
    private final ScriptFunction function;
    private final SourceSection section;
    private final @Nullable Site loopTest;
    private ScriptOrigin.@Nullable Place place;

    Site(ScriptFunction function, SourceSection section, @Nullable Site loopTest) {
        this.section = section;
        this.function = function;
        this.loopTest = loopTest;
    }

    /** Where the function begins. */
    static Site startOf(ScriptFunction function) {
        Site start = new Site(function, function.section, null);
        start.place = function.place();
        return start;
    }

    /** In the original source, if the script has a map. */
    public Location location() {
        return place().location();
    }

    /** The package that this code belongs to; null if it is the user's own. */
    public @Nullable String library() {
        return place().library();
    }

    public boolean isLibrary() {
        return library() != null;
    }

    private ScriptOrigin.Place place() {
        if (place == null) {
            Script script = function.script;
            place = script.origin().of(script.locate(section.getStartLine(), section.getStartColumn()));
        }
        return place;
    }

    public static @Nullable Location locationOf(@Nullable Site site) {
        return site == null ? null : site.location();
    }

    public Script script() {
        return function.script;
    }

    /** The name of the enclosing function; empty at the top level and in an anonymous one. */
    public String function() {
        return function.name();
    }

    /** An offset into its script's code. */
    public int start() {
        return section.getCharIndex();
    }

    public int end() {
        return section.getCharEndIndex();
    }

    public boolean isInModule() {
        return JavaScriptLanguage.MODULE_MIME_TYPE.equals(section.getSource().getMimeType());
    }

    public ScriptFunction owner() {
        return function;
    }

    /** The function that its original source has around it, which a minifier may have inlined; null if that is unknown. */
    public @Nullable String writtenIn() {
        return function.script.origin().nameAround(location().asRun());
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
        String original = function.script.origin().textAt(location().asRun());
        CharSequence code = original != null ? original : section.getCharacters();
        String line =
                code.subSequence(0, Math.min(code.length(), 200)).toString().replaceAll("\\s+", " ");
        return Captions.shortened(line, 60);
    }
}
