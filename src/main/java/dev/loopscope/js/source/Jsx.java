package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;
import java.util.List;

/** Makes JavaScript of JSX and TSX, with every line and column mapped to where it was. */
public final class Jsx {
    /** What a module's JSX imports its function from. It stands for the framework that the page uses. */
    public static final String FRAMEWORK = "loopscope:jsx";

    private Jsx() {}

    /** Throws {@link UnreadableSource} if the code does not parse. */
    public static Script compile(Script script) {
        return compile(script, true);
    }

    /** As {@link #compile}, but it returns the script itself unless it meets an element. */
    public static Script compileIfAny(Script script) {
        return mayBeIn(script.code()) ? compile(script, false) : script;
    }

    /** Every element ends in one of these. */
    public static boolean mayBeIn(String code) {
        return code.contains("</") || code.contains("/>");
    }

    private static Script compile(Script script, boolean always) {
        return compile(script, always, JsxFactory.of(script.code(), name -> true));
    }

    private static Script compile(Script script, boolean always, JsxFactory factory) {
        Parser parser = new Parser(script, !script.name().endsWith(".jsx"));
        JsxElements elements = new JsxElements(parser, factory);
        parser.jsx = elements;
        for (String call : List.of(factory.create(), factory.fragment())) {
            String owner = call.replaceFirst("\\..*", "");
            if (!owner.equals(factory.global())) {
                parser.imports.noteUse(owner);
            }
        }
        try {
            parser.statements.program();
        } catch (Parser.Mismatch fault) {
            if (always || elements.found) {
                throw fault.in(script);
            }
        }
        if (elements.found && !factory.global().isEmpty() && !parser.imports.isUsed(factory.global())) {
            return compile(script, always, JsxFactory.of(script.code(), parser.imports::isUsed));
        } else if (elements.found) {
            // Imports are hoisted, so this one can stand where it moves no line.
            parser.edits.insert(script.code().length(), factory.declaration());
        }
        return always || elements.found ? parser.edits.applyTo(script) : script;
    }
}
