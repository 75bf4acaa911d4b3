package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.css.syntax.Parser;
import dev.loopscope.browser.page.css.syntax.Statement;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An at-rule that styles no element, such as {@code @font-face} or {@code @page}. Script can list and read it, but not change it. */
public final class DescriptorRule extends CssRule {
    /** By the rule's name. */
    static final Map<String, HostClass<DescriptorRule>> TYPES = new TreeMap<>(Map.of(
            "font-face", type("FontFace", members -> members.getter("style", DescriptorRule::style)),
            "page",
                    type("Page", members -> members.getter("selectorText", rule -> rule.prelude)
                            .getter("style", DescriptorRule::style)),
            "counter-style", type("CounterStyle", members -> members.getter("name", rule -> rule.prelude)),
            "namespace", type("Namespace", members -> {}),
            "font-feature-values", type("FontFeatureValues", members -> {}),
            "font-palette-values", type("FontPaletteValues", members -> {}),
            "position-try", type("PositionTry", members -> {}),
            "view-transition", type("ViewTransition", members -> {}),
            "function", type("Function", members -> {})));

    private final String name;
    private final String prelude;
    private final @Nullable String body;
    private @Nullable StyleDeclaration style;

    DescriptorRule(String name, String prelude, @Nullable String body) {
        this.name = name;
        this.prelude = prelude;
        this.body = body;
    }

    /** The family that a {@code @font-face} declares, as it is written; empty for any other rule. */
    public String fontFamily() {
        return name.equals("font-face") && body != null ? descriptorsIn(body).getOrDefault("font-family", "") : "";
    }

    static boolean isKnown(String name) {
        return TYPES.containsKey(name);
    }

    static Map<String, String> descriptorsIn(String body) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Statement statement : Parser.contents(body)) {
            if (statement instanceof Statement.Declaration given) {
                values.put(Names.lower(given.name()), given.value());
            }
        }
        return values;
    }

    @Override
    public HostClass<?> hostClass() {
        return Objects.requireNonNull(TYPES.get(name));
    }

    @Override
    String legacyType() {
        return Names.upper(name).replace('-', '_');
    }

    @Override
    String text() {
        return ("@" + name + " " + prelude).strip()
                + (body == null ? ";" : " { " + (descriptors().text() + " }").strip());
    }

    Map<String, String> given() {
        return descriptorsIn(Objects.toString(body, ""));
    }

    private Declarations descriptors() {
        return Declarations.ofDescriptors(given());
    }

    private StyleDeclaration style() {
        if (style == null) {
            Declarations descriptors = descriptors();
            style = new StyleDeclaration() {
                @Override
                protected Declarations read() {
                    return descriptors;
                }

                @Override
                protected void write(Predicate<Declarations> change) {
                    throw Unsupported.use(GlobalScope.current(), "changing the descriptors of @" + name);
                }
            };
        }
        return style;
    }

    private static HostClass<DescriptorRule> type(String kind, Consumer<Members<DescriptorRule>> members) {
        return HostClass.of("CSS" + kind + "Rule", DescriptorRule.class, CssRule.CLASS, members);
    }
}
