package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A program, its page, and all that happens to it from outside. A scenario alone decides a run's result. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Scenario(
        @JsonPropertyDescription("Whose event loop runs it. When absent, a script with Node-only names and no browser-"
                + " only ones runs as node, and any other as browser.")
        @Nullable
        RuntimeKind runtime,

        @JsonPropertyDescription("The program: an inline script at the end of the page, or Node's main file. One of"
                + " script and html is needed.")
        @Nullable
        String script,

        @JsonPropertyDescription(
                "The script's file name in results and in Node, such as src/server.js. Default main.js.")
        @Nullable
        String scriptName,

        @JsonPropertyDescription("True runs the script as an ES module. When absent, a script with import, export or"
                + " top-level await is one.")
        @Nullable
        Boolean module,

        @JsonPropertyDescription("When absent, code that parses only as TypeScript runs as TypeScript.") @Nullable
        Language language,

        @JsonPropertyDescription("A script that runs first in the same global, at no virtual cost: the data and"
                + " helpers that a fragment takes for granted.")
        @Nullable
        String setup,

        @JsonPropertyDescription("The page's address. Default https://app.example/.")
        String url,

        @JsonPropertyDescription(
                "A page or a fragment. Its scripts and onclick attributes run as they do in a browser.")
        @Nullable
        String html,

        @JsonPropertyDescription(
                "Name to text: what Worker, importScripts, import, require, script src, fetch and fs can read."
                        + " A .har file answers requests, and loses its cookies, credentials and request bodies.")
        Map<String, String> files,

        @JsonPropertyDescription("Name to base64: files that are not text, such as pictures and fonts.")
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, String> binaryFiles,

        @JsonPropertyDescription(
                "Path or URL to its mocked answer. Any other address gets a 404. No real request is ever made.")
        Map<String, Route> network,

        @JsonPropertyDescription("What the user does, and when.")
        List<Input> inputs,

        @JsonPropertyDescription("More pages of the same origin.")
        List<Tab> tabs,

        @JsonPropertyDescription("APIs to remove, to try a fallback, such as scheduler.yield.")
        List<String> disable,

        @JsonPropertyDescription("The simulated machine.") Device device,

        @JsonPropertyDescription("Seeds Math.random and crypto, and nothing else. Default 0.")
        long seed,

        @JsonPropertyDescription("Stops a scenario that never goes idle, at this virtual time. Default 60000.")
        double untilMs,

        @JsonPropertyDescription("How much the trace holds. Default jobs: tasks, microtasks and frames.")
        TraceLevel trace,

        @JsonPropertyDescription("True adds what each page held and showed to the trace. Default false.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean screens,

        @JsonPropertyDescription("Starts the steps of a calls or statements trace at this click or key press, counted"
                + " from 0, so that loading does not use them up.")
        @Nullable
        Integer traceFrom,

        @JsonPropertyDescription("How long alert, confirm and prompt block, in milliseconds. Default 1000.")
        double dialogMs,

        @JsonPropertyDescription("Replays one of the orders that an exploration returned.")
        List<Integer> schedule,

        @JsonPropertyDescription("In an exploration, events this many milliseconds apart or less may swap. Default 5.")
        double jitterMs,

        @JsonPropertyDescription("In an exploration, true lets the responses to fetch and XMLHttpRequest come in any"
                + " order, whatever their delays. Default false.")
        // An id is a hash of the JSON, so a new field must stay out of it until it is set.
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean anyResponseOrder,

        @JsonPropertyDescription("The run's budgets. Lower them, or raise them up to the operator's caps.")
        Limits limits,

        @JsonPropertyDescription("A label. It is the meters' lesson tag for built-in lessons and for names that the"
                + " operator lists.")
        @Nullable
        String name,

        @JsonPropertyDescription("A heading for the player and the quiz.") @Nullable
        String title,

        @JsonPropertyDescription("What the quiz asks.") @Nullable
        String question,

        @JsonPropertyDescription("Makes it an exercise. A grading that has no prediction and no budget uses this one.")
        @Nullable
        Budget budget) {

    public Scenario {
        CleanFiles clean = CleanFiles.of(files);
        files = clean;
        binaryFiles = clean.binaries(binaryFiles);
        network = Collections.unmodifiableMap(new LinkedHashMap<>(network));
        inputs = List.copyOf(inputs);
        tabs = List.copyOf(tabs);
        disable = List.copyOf(disable);
        schedule = List.copyOf(schedule);
    }

    public static ScenarioBuilder builder() {
        return new ScenarioBuilder();
    }

    /** A scenario that only runs this script. */
    public static Scenario ofScript(String script) {
        return builder().script(script).build();
    }

    /** Reads the JSON that the HTTP API takes. A fault is an {@link InvalidScenarioException} that names the field. */
    public static Scenario fromJson(String json) {
        return fromTree(JsonText.parse(json));
    }

    /** An application's own Jackson reads a scenario as strictly, and with the same defaults. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Scenario fromTree(JsonNode json) {
        return ScenarioReader.read(json, "");
    }

    /** The name that results give the script. */
    public String scriptFile() {
        return scriptName == null ? "main.js" : scriptName;
    }

    /** The characters of its code, files and mocked answers, which is about the room that a request to run it takes. */
    public long textLength() {
        return Stream.of(
                        Stream.of(script, html, setup).filter(Objects::nonNull),
                        files.values().stream(),
                        binaryFiles.values().stream(),
                        network.values().stream().map(Route::body))
                .flatMap(texts -> texts)
                .mapToLong(String::length)
                .sum();
    }

    public ScenarioBuilder toBuilder() {
        return builder()
                .runtime(runtime)
                .script(script)
                .scriptName(scriptName)
                .module(module)
                .language(language)
                .setup(setup)
                .url(url)
                .html(html)
                .files(files)
                .binaryFiles(binaryFiles)
                .network(network)
                .inputs(inputs)
                .tabs(tabs)
                .disable(disable)
                .device(device)
                .seed(seed)
                .untilMs(untilMs)
                .trace(trace)
                .screens(screens)
                .traceFrom(traceFrom)
                .dialogMs(dialogMs)
                .schedule(schedule)
                .jitterMs(jitterMs)
                .anyResponseOrder(anyResponseOrder)
                .limits(limits)
                .name(name)
                .title(title)
                .question(question)
                .budget(budget);
    }
}
