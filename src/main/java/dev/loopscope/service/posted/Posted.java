package dev.loopscope.service.posted;

import dev.loopscope.FinishedRun;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A scenario as it arrived. */
public final class Posted {
    private final Scenario scenario;
    private final JsonNode json;
    private final @Nullable StrippedNewlines oneLine;

    Posted(Scenario scenario, JsonNode json, @Nullable StrippedNewlines oneLine) {
        this.scenario = scenario;
        this.json = json;
        this.oneLine = oneLine;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** Only the fields that the body, the query and any saved scenario gave, without the secrets of HAR files. */
    public JsonNode jsonToSave() {
        return HarFiles.cleaned(json, scenario);
    }

    /** About the way it was sent, which no run could know. */
    public @Nullable Finding warning() {
        return oneLine == null ? null : oneLine.hiddenCode();
    }

    /** As {@link #warning()}, and also what only a syntax error shows. */
    public @Nullable Finding warning(FinishedRun run) {
        Finding hidden = warning();
        return hidden == null && oneLine != null && run.summary().status() == Status.SYNTAX_ERROR
                ? oneLine.joinedStatements(run.result().outcome())
                : hidden;
    }

    /** For an answer that has no findings: its message, followed by the warning if there is one. */
    public String withWarning(String message) {
        Finding warning = warning();
        return warning == null ? message : message + " " + warning.message();
    }
}
