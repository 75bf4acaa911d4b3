package dev.loopscope.scenario;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Scenario}, starting from the defaults. */
public final class ScenarioBuilder {
    static final String DEFAULT_URL = "https://app.example/";

    private @Nullable RuntimeKind runtime;
    private @Nullable String script;
    private @Nullable String scriptName;
    private @Nullable Boolean module;
    private @Nullable Language language;
    private @Nullable String setup;
    private String url = DEFAULT_URL;
    private @Nullable String html;
    private Map<String, String> files = Map.of();
    private Map<String, String> binaryFiles = Map.of();
    private Map<String, Route> network = Map.of();
    private List<Input> inputs = List.of();
    private List<Tab> tabs = List.of();
    private List<String> disable = List.of();
    private Device device = Device.DEFAULT;
    private long seed;
    private double untilMs = 60_000;
    private TraceLevel trace = TraceLevel.JOBS;
    private @Nullable Integer traceFrom;
    private double dialogMs = 1_000;
    private List<Integer> schedule = List.of();
    private double jitterMs = 5;
    private boolean screens;
    private boolean anyResponseOrder;
    private Limits limits = Limits.DEFAULT;
    private @Nullable String name;
    private @Nullable String title;
    private @Nullable String question;
    private @Nullable Budget budget;

    ScenarioBuilder() {}

    public ScenarioBuilder runtime(@Nullable RuntimeKind runtime) {
        this.runtime = runtime;
        return this;
    }

    public ScenarioBuilder script(@Nullable String script) {
        this.script = script;
        return this;
    }

    public ScenarioBuilder scriptName(@Nullable String scriptName) {
        this.scriptName = scriptName;
        return this;
    }

    public ScenarioBuilder module(@Nullable Boolean module) {
        this.module = module;
        return this;
    }

    public ScenarioBuilder language(@Nullable Language language) {
        this.language = language;
        return this;
    }

    public ScenarioBuilder setup(@Nullable String setup) {
        this.setup = setup;
        return this;
    }

    public ScenarioBuilder url(String url) {
        this.url = url;
        return this;
    }

    public ScenarioBuilder html(@Nullable String html) {
        this.html = html;
        return this;
    }

    public ScenarioBuilder files(Map<String, String> files) {
        this.files = files;
        return this;
    }

    /** Name to base64. */
    public ScenarioBuilder binaryFiles(Map<String, String> binaryFiles) {
        this.binaryFiles = binaryFiles;
        return this;
    }

    public ScenarioBuilder network(Map<String, Route> network) {
        this.network = network;
        return this;
    }

    public ScenarioBuilder inputs(List<Input> inputs) {
        this.inputs = inputs;
        return this;
    }

    public ScenarioBuilder tabs(List<Tab> tabs) {
        this.tabs = tabs;
        return this;
    }

    public ScenarioBuilder disable(List<String> disable) {
        this.disable = disable;
        return this;
    }

    public ScenarioBuilder device(Device device) {
        this.device = device;
        return this;
    }

    public ScenarioBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    public ScenarioBuilder untilMs(double untilMs) {
        this.untilMs = untilMs;
        return this;
    }

    public ScenarioBuilder trace(TraceLevel trace) {
        this.trace = trace;
        return this;
    }

    public ScenarioBuilder screens(boolean screens) {
        this.screens = screens;
        return this;
    }

    public ScenarioBuilder traceFrom(@Nullable Integer interaction) {
        this.traceFrom = interaction;
        return this;
    }

    public ScenarioBuilder dialogMs(double dialogMs) {
        this.dialogMs = dialogMs;
        return this;
    }

    public ScenarioBuilder schedule(List<Integer> schedule) {
        this.schedule = schedule;
        return this;
    }

    public ScenarioBuilder jitterMs(double jitterMs) {
        this.jitterMs = jitterMs;
        return this;
    }

    public ScenarioBuilder anyResponseOrder(boolean anyResponseOrder) {
        this.anyResponseOrder = anyResponseOrder;
        return this;
    }

    public ScenarioBuilder limits(Limits limits) {
        this.limits = limits;
        return this;
    }

    public ScenarioBuilder name(@Nullable String name) {
        this.name = name;
        return this;
    }

    public ScenarioBuilder title(@Nullable String title) {
        this.title = title;
        return this;
    }

    public ScenarioBuilder question(@Nullable String question) {
        this.question = question;
        return this;
    }

    public ScenarioBuilder budget(@Nullable Budget budget) {
        this.budget = budget;
        return this;
    }

    /** Builds the scenario, or throws an {@link InvalidScenarioException} that names the faulty field. */
    public Scenario build() {
        Scenario scenario = new Scenario(
                runtime,
                script,
                scriptName,
                module,
                language,
                setup,
                url,
                html,
                files,
                binaryFiles,
                network,
                inputs,
                tabs,
                disable,
                device,
                seed,
                untilMs,
                trace,
                screens,
                traceFrom,
                dialogMs,
                schedule,
                jitterMs,
                anyResponseOrder,
                limits,
                name,
                title,
                question,
                budget);
        ScenarioRules.check(scenario);
        return scenario;
    }
}
