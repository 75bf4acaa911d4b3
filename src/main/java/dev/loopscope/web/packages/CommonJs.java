package dev.loopscope.web.packages;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Wraps React's CommonJS files for a browser, as a bundler would. They are regular enough to be read by pattern. */
final class CommonJs {
    private static final Pattern REQUIRED = Pattern.compile("require\\(\"([\\w-]+)\"\\)");
    private static final Pattern EXPORTED = Pattern.compile("exports\\.(\\w+)\\s*=[^=]");

    private CommonJs() {}

    /** An ES module with the same exports, and their object as its default. Its lines stay where they were. */
    static String asModule(String code, UnaryOperator<String> addressOf) {
        List<String> required = namesIn(code, REQUIRED);
        StringBuilder module = new StringBuilder();
        StringJoiner all = new StringJoiner(",", "const $all={", "},$exports={};");
        for (int i = 0; i < required.size(); i++) {
            module.append("import $" + i + " from \"" + addressOf.apply(required.get(i)) + "\";");
            all.add("\"" + required.get(i) + "\":$" + i);
        }
        return module + all.toString() + call(code, "$exports", "$all") + "export default $exports;export const {"
                + String.join(",", namesIn(code, EXPORTED)) + "}=$exports;";
    }

    /** A classic script that runs these modules in order, and then the ending, which finds their exports in {@code all}. */
    static String asScript(List<String> names, UnaryOperator<String> codeOf, String ending) {
        return names.stream()
                .map(name -> call(codeOf.apply(name), "all[\"" + name + "\"]={}", "all"))
                .collect(Collectors.joining("", "{const all={react:globalThis.React};", ending + "}"));
    }

    private static String call(String code, String exports, String all) {
        return "(function(exports,require){" + code + "\n})(" + exports + ",name=>" + all + "[name]);";
    }

    private static List<String> namesIn(String code, Pattern pattern) {
        return pattern.matcher(code)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
