package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;

/** Makes JavaScript of TypeScript, as the compiler does for the newest target, with every line where it was. */
public final class TypeScript {
    private TypeScript() {}

    /** It checks no types. Throws {@link UnreadableSource} if the code does not parse. */
    public static Script compile(Script script) {
        return compile(script, true);
    }

    /** As {@link #compile}, but it returns the script itself unless it meets syntax that only TypeScript has. */
    public static Script compileIfTyped(Script script) {
        return compile(script, false);
    }

    private static Script compile(Script script, boolean always) {
        Parser parser = new Parser(script, true);
        try {
            parser.statements.program();
        } catch (Parser.Mismatch fault) {
            if (always || parser.typed || parser.disposes) {
                throw fault.in(script);
            }
        }
        return always || parser.typed ? parser.edits.applyTo(script) : script;
    }

    /** Rewrites the {@code using} declarations of plain JavaScript. Any other text is left for the engine to judge. */
    static Script lowerUsing(Script script) {
        Parser parser = new Parser(script, false);
        try {
            parser.statements.program();
        } catch (Parser.Mismatch fault) {
            // The engine would blame the first `using`, which is not at fault.
            if (parser.disposes && !parser.typed) {
                throw fault.in(script);
            }
            return script;
        } catch (UnreadableSource tooDeep) {
            return script;
        }
        return parser.typed || !parser.disposes ? script : parser.edits.applyTo(script);
    }
}
