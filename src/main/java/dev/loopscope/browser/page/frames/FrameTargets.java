package dev.loopscope.browser.page.frames;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.input.hit.Aim;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.navigation.BrowsingContext;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Touch;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.Input;
import dev.loopscope.web.Unsupported;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Input targets such as {@code #checkout >> #pay}, which name an iframe and then an element inside it.
 *
 * <p>The browser routes such an input without asking the outer page, which may be busy. So each page notes which of its
 * iframes the scenario's selectors match, as it makes one and as it renders, and routing only reads those notes.
 */
public final class FrameTargets {
    private static final String INTO = " >> ";

    private static final World.Shared<Map<String, SelectorList>> OF_RUN = new World.Shared<>(FrameTargets::parseAll);

    private FrameTargets() {}

    public static boolean isInFrame(@Nullable String target) {
        return target != null && target.contains(INTO);
    }

    /** The selector that the innermost frame matches for itself. */
    public static String lastStepOf(String target) {
        return isInFrame(target) ? target.substring(target.lastIndexOf(INTO) + INTO.length()) : target;
    }

    /** What stands for the whole page inside the iframe that the target names. */
    public static String rootInside(String target) {
        return target + INTO + ":root";
    }

    /** Null if some step matches no iframe. */
    public static @Nullable BrowsingContext frameOf(BrowsingContext top, String target) {
        BrowsingContext frame = top;
        for (String step : outerStepsOf(target)) {
            frame = frame.children().stream()
                    .filter(child ->
                            Objects.requireNonNull(child.container()).namedBy.contains(step))
                    .findFirst()
                    .orElse(null);
            if (frame == null) {
                return null;
            }
        }
        return frame;
    }

    /** Each page around the frame scrolls it into sight for an input that arrives at that time. */
    public static void reveal(BrowsingContext frame, long atPs) {
        IframeElement container = frame.container();
        if (container != null) {
            Window outer = container.scope();
            outer.agent()
                    .postAt(
                            atPs,
                            TaskSource.INPUT,
                            outer.task("reveal", () -> bringIntoSight(container))
                                    .labelled("iframe"));
            reveal(outer.context(), atPs);
        }
    }

    static void note(IframeElement container) {
        container.namedBy.clear();
        container.scope().world().get(OF_RUN).forEach((text, selectors) -> container
                .meter()
                .free(() -> {
                    if (selectors.matches(container)) {
                        container.namedBy.add(text);
                    }
                }));
    }

    private static void bringIntoSight(IframeElement container) {
        Window outer = container.scope();
        outer.touched(Touch.PAGE);
        if (!container.isConnected()) {
            return;
        }
        PageView.of(outer).update();
        if (!Box.isDisplayed(container) || Aim.at(container).under(outer.document()) != container) {
            Unsupported.note(outer, "an input inside an iframe that is hidden or covered");
        }
    }

    private static List<String> outerStepsOf(String target) {
        List<String> steps = List.of(target.split(INTO, -1));
        return steps.subList(0, steps.size() - 1);
    }

    private static Map<String, SelectorList> parseAll(World world) {
        Map<String, SelectorList> parsed = new LinkedHashMap<>();
        world.scenario().inputs().stream()
                .map(Input::target)
                .filter(Objects::nonNull)
                .flatMap(target -> outerStepsOf(target).stream())
                .forEach(step -> parsed.computeIfAbsent(step, SelectorList::parse));
        return parsed;
    }
}
