package dev.loopscope.simulation;

import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.Map;

/** Node decides by a file's name and package whether it is an ES module, before it looks at the syntax. */
final class ModuleType {
    private ModuleType() {}

    /** The scenario with {@code module} set, if it leaves that out and its {@code scriptName} settles it. */
    static Scenario declared(Scenario scenario, RuntimeKind likely) {
        String name = scenario.scriptName();
        if (name == null || scenario.module() != null) {
            return scenario;
        }
        String type = likely == RuntimeKind.NODE ? packageType(name, scenario.files()) : "";
        // Tools that run TypeScript or JSX take imports in a CommonJS package too.
        if (name.endsWith(".cjs") || (name.endsWith(".js") && type.equals("commonjs"))) {
            return scenario.toBuilder().module(false).build();
        }
        boolean isModule =
                name.endsWith(".mjs") || name.endsWith(".mts") || (!name.endsWith(".cts") && type.equals("module"));
        return isModule ? scenario.toBuilder().module(true).build() : scenario;
    }

    /** Only the nearest {@code package.json} counts. */
    private static String packageType(String name, Map<String, String> files) {
        int slash = name.length();
        do {
            slash = name.lastIndexOf('/', slash - 1);
            String manifest = files.get(name.substring(0, slash + 1) + "package.json");
            if (manifest != null) {
                return typeIn(manifest);
            }
        } while (slash >= 0);
        return "";
    }

    private static String typeIn(String manifest) {
        try {
            return JsonText.parse(manifest).path("type").stringValue("");
        } catch (InvalidScenarioException broken) {
            return "";
        }
    }
}
