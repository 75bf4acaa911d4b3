package dev.loopscope.simulation;

import dev.loopscope.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page may load the scenario's script by its {@code scriptName}, or as main.js. It then runs there, and not inline. */
final class LoadedScript {
    private static final Pattern LOADS_FILE = Pattern.compile(
            "(?i:<script\\s[^<>]{0,200}?(?<=\\s)src)\\s*=\\s*[\"']?(?:\\.?/)?([^\"'\\s<>]{1,255}+)[\"'\\s>]");
    private static final Pattern MAIN = Pattern.compile("main\\.m?[jt]s");

    private LoadedScript() {}

    static Scenario asFile(Scenario scenario) {
        String html = scenario.html();
        if (html == null || scenario.script() == null || (scenario.scriptName() == null && !html.contains("main."))) {
            return scenario;
        }
        Matcher tag = LOADS_FILE.matcher(html);
        while (tag.find()) {
            String name = tag.group(1);
            if (!name.equals(scenario.scriptName()) && !MAIN.matcher(name).matches()) {
                continue;
            }
            boolean isInComment = html.lastIndexOf("<!--", tag.start()) > html.lastIndexOf("-->", tag.start());
            if (!isInComment) {
                return isAnswered(name, scenario) ? scenario : withScriptAs(name, scenario.script(), scenario);
            }
            int end = html.indexOf("-->", tag.end());
            tag.region(end < 0 ? html.length() : end, html.length());
        }
        return scenario;
    }

    private static boolean isAnswered(String name, Scenario scenario) {
        return Stream.concat(scenario.files().keySet().stream(), scenario.network().keySet().stream())
                .anyMatch(path -> path.equals(name) || path.endsWith("/" + name) || path.endsWith(".har"));
    }

    private static Scenario withScriptAs(String name, String script, Scenario scenario) {
        Map<String, String> files = new LinkedHashMap<>(scenario.files());
        files.put(name, script);
        return scenario.toBuilder().script(null).files(files).build();
    }
}
