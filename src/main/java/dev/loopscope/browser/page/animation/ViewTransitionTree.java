package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.sheets.KeyframeBlock;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://drafts.csswg.org/css-view-transitions-1/#view-transition-pseudos">pseudo-elements</a> of a view
 * transition. They are never drawn, but their animations decide how long it lasts.
 */
final class ViewTransitionTree {
    private static final String ROOT = "root";
    private static final String PREFIX = "view-transition";
    private static final String BLEND = ", -ua-mix-blend-mode-plus-lighter";
    private static final String INHERITED_TIMING =
            "animation-duration: inherit; animation-fill-mode: inherit; animation-delay: inherit;"
                    + "animation-timing-function: inherit; animation-iteration-count: inherit; animation-direction: inherit;"
                    + "animation-play-state: inherit;";

    private final Document document;
    private final List<CssAnimation> animations = new ArrayList<>();

    /** The {@code view-transition-class} of each {@code view-transition-name}. */
    private Map<String, String> oldNames = Map.of();

    /** The names that {@code match-element} has given. */
    private final Map<Element, String> generated = new HashMap<>(0);

    private boolean coversPage = true;

    ViewTransitionTree(Document document) {
        this.document = document;
    }

    /** False if two elements have the same name. */
    boolean captureOld() {
        Map<String, String> names = names();
        oldNames = names == null ? Map.of() : names;
        return names != null;
    }

    /** False if two elements have the same name. */
    boolean animateToNew() {
        Map<String, String> newNames = names();
        Element root = document.documentElement();
        if (newNames == null || root == null) {
            return false;
        }
        Map<String, String> all = new LinkedHashMap<>(oldNames);
        all.putAll(newNames);
        Style top = style(root, Objects.requireNonNull(Box.styleOf(root)), "", List.of(PREFIX));
        coversPage = newNames.containsKey(ROOT) || !top.get("pointer-events").equals("none");
        all.forEach((name, classes) -> addGroup(root, top, name, classes, newNames.containsKey(name)));
        return true;
    }

    boolean coversPage() {
        return coversPage;
    }

    /** The page's own animations of these pseudo-elements count too. */
    boolean isAnimating() {
        return DocumentAnimations.of(document.scope()).stacks.relevantIn(document, true).stream()
                .anyMatch(animation ->
                        Objects.requireNonNull(animation.target()).pseudo().startsWith("::" + PREFIX)
                                && animation.state() != Animation.State.FINISHED);
    }

    void discard() {
        animations.forEach(CssAnimation::disown);
        animations.clear();
    }

    private void addGroup(Element root, Style top, String name, String classes, boolean isNew) {
        boolean isBoth = isNew && oldNames.containsKey(name);
        String ownName =
                "animation-name: " + (isBoth ? "-ua-view-transition-group-anim-" + Escapes.identifier(name) : "none");
        Style group = add(
                root, top, "group", name, classes, "animation-duration: 0.25s; animation-fill-mode: both;" + ownName);
        Style pair = add(root, group, "image-pair", name, classes, INHERITED_TIMING);
        if (isNew) {
            add(
                    root,
                    pair,
                    "new",
                    name,
                    classes,
                    INHERITED_TIMING + "animation-name: -ua-view-transition-fade-in" + (isBoth ? BLEND : ""));
        }
        if (oldNames.containsKey(name)) {
            add(
                    root,
                    pair,
                    "old",
                    name,
                    classes,
                    INHERITED_TIMING + "animation-name: -ua-view-transition-fade-out" + (isBoth ? BLEND : ""));
        }
    }

    /** Styles one pseudo-element, and starts its animations. */
    private Style add(Element root, Style parent, String part, String name, String classes, String defaults) {
        String kind = PREFIX + "-" + part;
        List<String> arguments = new ArrayList<>(List.of("*"));
        Names.words(classes).forEach(word -> arguments.addAll(List.of("." + word, "*." + word)));
        arguments.add(name);
        Names.words(classes).forEach(word -> arguments.add(name + "." + word));
        Style style = style(
                root,
                parent,
                defaults,
                arguments.stream().map(argument -> kind + "(" + argument + ")").toList());
        DocumentAnimations page = DocumentAnimations.of(document.scope());
        for (ListedAnimation item : ListedAnimation.animationsOf(style)) {
            List<KeyframeBlock> rules =
                    item.name().startsWith("-ua-") ? List.of() : page.styles().keyframes(root, item.name());
            if (rules != null && style.isDisplayed()) {
                CssAnimation animation = new CssAnimation(page, new Target(root, "::" + kind + "(" + name + ")"), item);
                animation.follow(item, animations.size(), rules);
                animations.add(animation);
            }
        }
        return style;
    }

    private Style style(Element root, Style parent, String defaults, List<String> kinds) {
        document.meter().chargeStep(Cost.STYLE_ELEMENT);
        return PageView.of(document.scope()).styles().styleOfPseudo(root, parent, Declarations.parse(defaults), kinds);
    }

    /** Of the elements that are displayed, in tree order; null if one comes twice. */
    private @Nullable Map<String, String> names() {
        PageView.of(document.scope()).update();
        Map<String, String> names = new LinkedHashMap<>();
        for (Node node = document; node != null; node = Tree.followingThroughShadows(node, document)) {
            document.meter().chargeStep(Cost.DOM_VISIT);
            Style style = node instanceof Element element ? Box.styleOf(element) : null;
            String name = style == null || !style.isDisplayed() ? "none" : nameOf((Element) node, style);
            if (style != null && !name.equals("none") && names.put(name, style.get(PREFIX + "-class")) != null) {
                return null;
            }
        }
        return names;
    }

    private String nameOf(Element element, Style style) {
        String name =
                element.parent() == document && !style.declares(PREFIX + "-name") ? ROOT : style.get(PREFIX + "-name");
        return name.equals("match-element")
                ? generated.computeIfAbsent(element, unused -> "-ua-auto-" + generated.size())
                : name;
    }
}
