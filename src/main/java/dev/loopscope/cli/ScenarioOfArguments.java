package dev.loopscope.cli;

import dev.loopscope.intake.DiskFolder;
import dev.loopscope.intake.Envelope;
import dev.loopscope.intake.Folder;
import dev.loopscope.intake.FolderSize;
import dev.loopscope.intake.QueryFields;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.scenario.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Reads the path that was given, and lays the options over the scenario that it holds. */
final class ScenarioOfArguments {
    private static final double DEFAULT_MAX_MB = 20;
    private static final double MOST_MB = 100;

    private ScenarioOfArguments() {}

    static Scenario read(Arguments arguments) throws IOException {
        Folder folder = folder(arguments);
        for (Arguments.Given given : arguments.all()) {
            if (given.option() == Option.NODE) {
                folder.expect("runtime", "node");
            } else if (given.option() == Option.SET) {
                folder.expect(assignment(given).getKey(), assignment(given).getValue());
            }
        }
        ObjectNode scenario = Envelope.scenarioOf(folder);
        arguments.all().forEach(given -> apply(given, scenario));
        Scenario read = ScenarioReader.read(scenario, "");
        return arguments
                .last(Option.QUERY)
                .map(query -> read.toBuilder()
                        .url(withQuery(read.url(), query.value()))
                        .build())
                .orElse(read);
    }

    private static Folder folder(Arguments arguments) throws IOException {
        Map<String, Path> additions = new LinkedHashMap<>();
        for (Arguments.Given given : arguments.all()) {
            if (given.option() == Option.HAR) {
                additions.put("recording-" + (additions.size() + 1) + ".har", Path.of(given.value()));
            } else if (given.option() == Option.SCENARIO) {
                additions.put(Folder.SETTINGS, Path.of(given.value()));
            }
        }
        double maxMb =
                arguments.last(Option.MAX_SIZE).map(Arguments.Given::number).orElse(DEFAULT_MAX_MB);
        if (maxMb > MOST_MB) {
            throw new UsageException(Option.MAX_SIZE.flag() + " can be at most " + (int) MOST_MB + ".");
        }
        return DiskFolder.read(
                arguments.path(), additions, new FolderSize((int) (maxMb * (1 << 20)), Option.MAX_SIZE.flag()));
    }

    private static void apply(Arguments.Given given, ObjectNode scenario) {
        switch (given.option()) {
            case CLICK, TAP, HOVER -> input(given, scenario).put("target", given.value());
            case TYPE ->
                input(given, scenario)
                        .put("target", given.value())
                        .put("text", given.values().get(1));
            case KEY -> input(given, scenario).put("key", given.value());
            case DEVICE -> set("device.preset", given.value(), scenario);
            case NODE -> set("runtime", "node", scenario);
            case MAX_INP -> budget(scenario).put("inpMs", given.number());
            case MAX_TASK -> budget(scenario).put("longestTaskMs", given.number());
            case FORBID -> QueryFields.array(budget(scenario), "forbid").add(given.value());
            case SET -> set(assignment(given).getKey(), assignment(given).getValue(), scenario);
            default -> {}
        }
    }

    private static Map.Entry<String, String> assignment(Arguments.Given set) {
        String[] parts = set.value().split("=", 2);
        if (parts.length < 2) {
            throw new UsageException("Write " + Option.SET.synopsis() + ".");
        }
        return Map.entry(parts[0], parts[1]);
    }

    /** It has no time, so it waits for the page. */
    private static ObjectNode input(Arguments.Given given, ObjectNode scenario) {
        return QueryFields.array(scenario, "inputs")
                .addObject()
                .put("type", given.option().name().toLowerCase(Locale.ROOT));
    }

    private static ObjectNode budget(ObjectNode scenario) {
        return QueryFields.object(scenario, "budget");
    }

    private static void set(String name, String value, ObjectNode scenario) {
        Map<String, String[]> field = Map.of(name, new String[] {value});
        QueryFields.apply(
                name.startsWith("budget.") ? Envelope.takeFrom(field, scenario, Submission.class) : field,
                List.of(name),
                scenario);
    }

    private static String withQuery(String url, String query) {
        int hash = url.contains("#") && !query.contains("#") ? url.indexOf('#') : url.length();
        return url.replaceFirst("(?s)[?#].*", "")
                + (query.matches("(?s)[?#].*") ? "" : "?")
                + query
                + url.substring(hash);
    }
}
