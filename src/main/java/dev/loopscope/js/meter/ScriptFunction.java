package dev.loopscope.js.meter;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.maps.FunctionNames;
import dev.loopscope.js.maps.ScriptOrigin;
import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/** A function of posted code, or a file's top level, as its author knows it. It consults a source map only when asked. */
public final class ScriptFunction {
    public static final String ANONYMOUS = "(anonymous)";

    final Script script;
    final SourceSection section;

    private final String builtName;
    private ScriptOrigin.@Nullable Place place;
    private @Nullable String name;
    private @Nullable String title;

    private ScriptFunction(Script script, SourceSection section, String builtName) {
        this.script = script;
        this.section = section;
        this.builtName = builtName;
    }

    /** Null for code that the user does not see. */
    static @Nullable ScriptFunction of(@Nullable Script script, SourceSection section, String builtName) {
        return script == null || script.hidden() ? null : new ScriptFunction(script, section, builtName);
    }

    /** Null for a built-in too. Its realm must be the running one, since this may compile it. */
    public static @Nullable ScriptFunction of(JSFunctionObject function) {
        if (function.getFunctionData().isBuiltin() || function instanceof JSFunctionObject.Bound) {
            return null;
        }
        function.getFunctionData().materialize();
        SourceSection section = function.getFunctionData().getRootNode().getSourceSection();
        return section == null || !section.isAvailable()
                ? null
                : of(
                        MeteredRealm.current(null).scriptOf(section.getSource()),
                        section,
                        Captions.ofFunction(function.getFunctionData().getName()));
    }

    /** Empty for a top level and for an anonymous function. */
    public String name() {
        if (name == null) {
            name = script.origin().hasMap() && section.isAvailable() && !isTopLevel()
                    ? script.origin().nameOf(built())
                    : builtName;
        }
        return name;
    }

    /** As a stack or a profile shows it: a top level by its file, and a function with no name by what it is assigned to. */
    public String title() {
        if (title == null) {
            String known = !name().isEmpty()
                    ? name()
                    : isTopLevel()
                            ? script.name()
                            : script.origin().hasMap()
                                    ? null
                                    : FunctionNames.nameAt(script.code(), section.getCharIndex());
            title = known == null ? ANONYMOUS : isTopLevel() ? known : Preview.clip(known);
        }
        return title;
    }

    public Script script() {
        return script;
    }

    public Location location() {
        return place().location();
    }

    /** The package that it belongs to; null if it is the user's own. */
    public @Nullable String library() {
        return place().library();
    }

    /** The same in every run of a scenario. */
    public String key() {
        return section.getCharIndex() + "+" + section.getCharLength() + " " + script.name();
    }

    public boolean isTopLevel() {
        return builtName.isEmpty() && section.getCharLength() >= script.code().length() - blanksAround(script.code());
    }

    /** True if the other is written inside this one. */
    public boolean encloses(ScriptFunction other) {
        return section.getSource().equals(other.section.getSource())
                && section.getCharIndex() <= other.section.getCharIndex()
                && other.section.getCharEndIndex() <= section.getCharEndIndex();
    }

    /** An async function has two bodies, which are one function. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptFunction function
                && section.getCharIndex() == function.section.getCharIndex()
                && section.getCharLength() == function.section.getCharLength()
                && section.getSource().equals(function.section.getSource());
    }

    @Override
    public int hashCode() {
        return section.getCharIndex();
    }

    /** A bundle's top level comes from all of its sources, so it has no original place. */
    ScriptOrigin.Place place() {
        if (place == null) {
            place = !section.isAvailable() || isTopLevel()
                    ? ScriptOrigin.NONE.of(script.locate(section.getStartLine(), section.getStartColumn()))
                    : script.origin().of(built());
        }
        return place;
    }

    private ScriptOrigin.Built built() {
        Source source = section.getSource();
        return new ScriptOrigin.Built(
                source.getCharacters().toString(),
                section.getCharIndex(),
                section.getCharEndIndex() - 1,
                builtName,
                offset -> script.locate(source.getLineNumber(offset), source.getColumnNumber(offset)));
    }

    private static int blanksAround(String code) {
        int start = 0;
        int end = code.length();
        while (start < end && Character.isWhitespace(code.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(code.charAt(end - 1))) {
            end--;
        }
        return code.length() - (end - start);
    }
}
