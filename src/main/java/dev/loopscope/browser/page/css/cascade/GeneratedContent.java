package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the <a href="https://drafts.csswg.org/css-content-3/#content-property">content</a> of a pseudo-element comes to. */
final class GeneratedContent {
    static final List<String> KINDS = List.of("before", "after");

    private static final Set<String> CHILDLESS = Set.of("input", "textarea", "select", "br");

    private GeneratedContent() {}

    static boolean canBeIn(Element origin, Style style) {
        return style.isDisplayed()
                && origin.isHtml()
                && !BrowserSheet.isReplaced(origin)
                && !CHILDLESS.contains(origin.localName());
    }

    static boolean hasBox(Style style) {
        return style.isDisplayed()
                && !style.get("content").equals("none")
                && !style.get("content").equals("normal");
    }

    /** The content with each {@code attr()} replaced. The consumer hears of each attribute. Null if it has none. */
    static @Nullable Longhands withAttributes(Style style, Element origin, Consumer<String> onRead) {
        if (!style.get("content").contains("attr(")) {
            return null;
        }
        StringJoiner content = new StringJoiner(" ");
        for (ComponentValue part : style.values("content")) {
            String name =
                    part.isFunction("attr") ? new Cursor(part.children()).next().name() : null;
            if (name != null) {
                onRead.accept(name);
            }
            String fallback = part.arguments().size() == 2
                    ? new Cursor(part.arguments().get(1)).next().value()
                    : "";
            content.add(name == null ? part.text() : Escapes.string(origin.attribute(name, fallback)));
        }
        Declarations block = new Declarations();
        block.set("content", merged(content.toString()), true);
        return Longhands.of(block);
    }

    /** Strings that follow one another become one. */
    private static String merged(String content) {
        List<String> parts = new ArrayList<>();
        StringBuilder run = null;
        for (ComponentValue part : ComponentValue.parse(content)) {
            if (part.kind() == Kind.STRING && run != null) {
                parts.set(
                        parts.size() - 1,
                        Escapes.string(run.append(part.value()).toString()));
            } else {
                run = part.kind() == Kind.STRING ? new StringBuilder(part.value()) : null;
                parts.add(part.text());
            }
        }
        return String.join(" ", parts);
    }

    /** The text that layout measures. Counters are not counted, so each takes the room of one digit. */
    static String textOf(Style style) {
        return style.values("content").stream()
                .takeWhile(part -> !part.is('/'))
                .map(part -> part.kind() == Kind.STRING
                        ? part.value()
                        : part.name().startsWith("counter")
                                ? "0"
                                : part.is("open-quote") ? "“" : part.is("close-quote") ? "”" : "")
                .collect(Collectors.joining());
    }
}
