package dev.loopscope.browser.page.input;

import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.json.JsonMapper;

/** Short ways to write a scenario with inputs. */
public final class Pages {
    public static final String BUSY =
            "const busy = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };\n";

    private Pages() {}

    /** The inputs are JSON objects, with single quotes. */
    public static Scenario page(String html, String script, String... inputs) {
        return Scenario.fromJson(JsonMapper.shared()
                .createObjectNode()
                .put("html", html)
                .put("script", BUSY + script)
                .set(
                        "inputs",
                        JsonMapper.shared().readTree(Arrays.toString(inputs).replace('\'', '"')))
                .toString());
    }

    public static Result run(String html, String script, String... inputs) {
        return Simulations.run(page(html, script, inputs));
    }

    public static String click(int atMs, String target) {
        return "{'type': 'click', 'atMs': %d, 'target': '%s'}".formatted(atMs, target);
    }

    /** What each frame that showed a change listed, as "target property value". */
    public static List<List<String>> painted(Result result) {
        return result.trace().jobs().stream()
                .map(TracedJob::painted)
                .filter(Objects::nonNull)
                .map(frame -> frame.stream()
                        .map(paint -> paint.target() + " " + paint.property() + " " + paint.value())
                        .toList())
                .toList();
    }
}
