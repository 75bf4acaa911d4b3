package dev.loopscope.js.source;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's JSX calls. A comment such as {@code @jsx h} decides. Otherwise a module imports the framework's own
 * function, and a classic script uses the global that a script tag gave it.
 *
 * @param declaration the import that the file needs, or empty
 * @param global the framework's global that the text seems to use, or empty
 */
record JsxFactory(String create, String fragment, String declaration, boolean isVue, String global) {
    private static final Pattern CREATE = Pattern.compile("[/*] *@jsx +([\\w$.]+)");
    private static final Pattern FRAGMENT = Pattern.compile("[/*] *@jsxFrag +([\\w$.]+)");
    private static final Pattern SOURCE = Pattern.compile("[/*] *@jsxImportSource +([\\w@/:.-]+)");
    private static final Pattern MODULE = Pattern.compile("(?m)(?:^|;)[ \\t]*+(?:import[ {*'\"]|export[ {*])");
    private static final Pattern IMPORTED =
            Pattern.compile("\\bfrom *['\"](?:[^'\"\\n]{0,100}/)?(react|preact|vue)(?:-dom)?['\"@/?]");
    private static final Pattern GLOBAL = Pattern.compile("(?:= *|\\b(?=\\w+\\.))(React(?:DOM)?|preact|Vue)\\b");

    /** @param isUsed whether an expression uses a name, which may otherwise be in a type, a comment or some text */
    static JsxFactory of(String code, Predicate<String> isUsed) {
        String imported = first(IMPORTED, code, "");
        String global = imported.isEmpty()
                ? GLOBAL.matcher(code)
                        .results()
                        .map(match -> match.group(1))
                        .filter(isUsed)
                        .findFirst()
                        .orElse("")
                : "";
        boolean isVue = imported.equals("vue") || global.equals("Vue");
        String function = isVue ? "h" : "createElement";
        String owner = global.isEmpty() || global.equals("ReactDOM") ? "React" : global;
        String named = first(CREATE, code, "");
        if (!named.isEmpty() || !global.isEmpty() || !MODULE.matcher(code).find()) {
            return new JsxFactory(
                    named.isEmpty() ? owner + "." + function : named,
                    first(FRAGMENT, code, owner + ".Fragment"),
                    "",
                    isVue,
                    named.isEmpty() ? global : "");
        }
        String declaration = "\nimport{" + function + " as $jsx,Fragment as $Fragment}from\""
                + first(SOURCE, code, Jsx.FRAMEWORK) + "\";";
        return new JsxFactory("$jsx", "$Fragment", declaration, isVue, "");
    }

    private static String first(Pattern pattern, String code, String absent) {
        Matcher match = pattern.matcher(code);
        return match.find() ? match.group(1) : absent;
    }
}
