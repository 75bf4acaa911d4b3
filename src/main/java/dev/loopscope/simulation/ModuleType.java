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
        if (name.endsWith(".cjs")) {
            return scenario.toBuilder().module(false).build();
        }
        boolean isModule = name.endsWith(".mjs")
                || name.endsWith(".mts")
                || (likely == RuntimeKind.NODE && !name.endsWith(".cts") && isInModulePackage(name, scenario.files()));
        return isModule ? scenario.toBuilder().module(true).build() : scenario;
    }

    /** Only the nearest {@code package.json} counts. */
    private static boolean isInModulePackage(String name, Map<String, String> files) {
        int slash = name.length();
        do {
            slash = name.lastIndexOf('/', slash - 1);
            String manifest = files.get(name.substring(0, slash + 1) + "package.json");
            if (manifest != null) {
                return hasTypeModule(manifest);
            }
        } while (slash >= 0);
        return false;
    }

    private static boolean hasTypeModule(String manifest) {
        try {
            return JsonText.parse(manifest).path("type").stringValue("").equals("module");
        } catch (InvalidScenarioException broken) {
            return false;
        }
    }
}
