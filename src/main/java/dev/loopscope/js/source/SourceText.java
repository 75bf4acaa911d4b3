package dev.loopscope.js.source;

import dev.loopscope.js.meter.Script;
import dev.loopscope.scenario.Language;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one step between a posted file and the compiler. */
public final class SourceText {
    public static final String FENCE = "```";
    public static final String FENCE_ADVICE =
            "The text has a Markdown code fence (```). Remove the fence lines and all text outside them";

    /** Every {@code using} declaration matches: a comment follows, or a name and then a comment or what ends a binding. */
    private static final Pattern USING = Pattern.compile(
            "(?U)\\busing(?:/|[\\s\\uFEFF]++(?:/|[^\\s\\uFEFF=/;]++[\\s\\uFEFF]*+(?:[=/;]|(?:of|in)\\b)))");

    private SourceText() {}

    /** Clean JavaScript. Throws {@link UnreadableSource}. */
    public static Script runnable(Script posted) {
        Script script = unfenced(posted);
        String code = script.code();
        if (isTypeScript(script.name())) {
            return TypeScript.compile(script);
        } else if (script.name().endsWith(".jsx") || script.name().endsWith(".tsx")) {
            return Jsx.compile(script);
        }
        return mayDeclareUsing(code) ? TypeScript.lowerUsing(script) : script;
    }

    /** The {@linkplain #clean clean} text. Throws {@link UnreadableSource} if it starts with a Markdown fence. */
    public static Script unfenced(Script posted) {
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

    /** For code that a scenario holds beside its script. If it does not parse, compiling the result says so. */
    public static Script inLanguage(Script posted, @Nullable Language language) {
        try {
            return language == Language.JAVASCRIPT ? posted : TypeScript.compileIfTyped(unfenced(posted));
        } catch (UnreadableSource fault) {
            return posted;
        }
    }

    /** The TypeScript file that an import names by no extension, or by that of the JavaScript it compiles to. */
    public static String typeScriptFor(String path) {
        return path.matches("(?s).*\\.[cm]?js") ? path.substring(0, path.length() - 2) + "ts" : path + ".ts";
    }

    /** The paths at which an import of this path may find its file: itself, and then the sources that compile to it. */
    public static List<String> sourcesFor(String path) {
        String stem = path.endsWith(".js") ? path.substring(0, path.length() - ".js".length()) : path;
        return List.of(path, typeScriptFor(path), stem + ".tsx", stem + ".jsx");
    }

    /** Trying the pattern at every character of a library would take half as long as parsing it. */
    private static boolean mayDeclareUsing(String code) {
        for (int at = code.indexOf("using"); at >= 0; at = code.indexOf("using", at + 1)) {
            if (USING.matcher(code)
                    .useTransparentBounds(true)
                    .region(at, code.length())
                    .lookingAt()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTypeScript(String file) {
        return file.endsWith(".ts") || file.endsWith(".mts") || file.endsWith(".cts");
    }

    /** Without a byte-order mark, and with the line ends that the language itself reads them as. */
    public static String clean(String text) {
        String code = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return code.indexOf('\r') < 0 ? code : code.replace("\r\n", "\n").replace('\r', '\n');
    }
}
