package dev.loopscope.explore;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.page.navigation.Tabs;
import dev.loopscope.browser.page.rendering.PageMarkup;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.timing.Interactions;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a solution, with the first tab's page as the run left it. */
final class GradedRun {
    private final Map<String, SelectorList> selectors = new LinkedHashMap<>();
    private final Map<String, String> texts = new HashMap<>();
    private final Result result;
    private String markup = "";
    private double leastInpMs;

    /** @param wanted the selectors whose text is to be kept */
    GradedRun(Runner runner, Scenario scenario, Collection<String> wanted, Consumer<Recorder> listener) {
        wanted.forEach(selector -> selectors.put(selector, parsed(selector)));
        result = runner.run(scenario, Chooser.following(scenario.schedule()), world -> {
            listener.accept(world.recorder());
            world.atEnd(endPs -> leastInpMs = world.get(Interactions.OF_RUN).leastInpMs());
            world.atEnd(endPs -> Tabs.of(world).windows().stream()
                    .filter(window -> window.context().index() == 0)
                    .forEach(window -> window.meter().free(() -> read(window))));
        });
    }

    Result result() {
        return result;
    }

    /** See {@link Interactions#leastInpMs}. */
    double leastInpMs() {
        return leastInpMs;
    }

    /** Empty if there is no page. */
    String markup() {
        return markup;
    }

    /** Null if nothing matches. */
    @Nullable
    String textOf(String selector) {
        return texts.get(selector);
    }

    private void read(Window window) {
        markup = PageMarkup.of(window.document());
        selectors.forEach((selector, parsed) -> {
            Element found = parsed.first(window.document());
            if (found != null) {
                texts.put(selector, Controls.shownProperty(found) == null ? textIn(found) : Controls.shownValue(found));
            }
        });
    }

    private static String textIn(Element element) {
        StringBuilder text = new StringBuilder();
        for (Text part : element.findAll(Text.class, any -> true)) {
            if (!(part.parent() instanceof Element parent && (parent.is("script") || parent.is("style")))) {
                text.append(part.data());
            }
        }
        return text.toString();
    }

    private static SelectorList parsed(String selector) {
        SelectorList parsed = SelectorList.parse(selector);
        if (parsed == null) {
            throw new InvalidScenarioException(Fields.keyed("budget.page", selector), "is not a CSS selector.");
        }
        return parsed;
    }
}
