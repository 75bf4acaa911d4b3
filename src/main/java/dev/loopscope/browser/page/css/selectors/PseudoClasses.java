package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.animation.ViewTransition;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.input.Focus;
import dev.loopscope.browser.page.navigation.Fragments;
import dev.loopscope.js.meter.Cost;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The pseudo-classes that take no selector as an argument. */
final class PseudoClasses {
    static final Selector.Test NEVER = (element, matching) -> false;

    private static final Set<String> ELEMENTS = Set.copyOf(
            Names.words(
                    "before after first-line first-letter selection placeholder marker backdrop"
                            + " file-selector-button cue details-content spelling-error grammar-error target-text view-transition part slotted highlight"
                            + " picker picker-icon checkmark scroll-marker scroll-marker-group scroll-button column search-text"));

    private static final Map<String, Selector.Test> STATES = Arrays.stream(ElementState.values())
            .collect(Collectors.toUnmodifiableMap(
                    state -> Names.lower(state.name()).replace('_', '-'), state -> of(element -> element.isIn(state))));

    private PseudoClasses() {}

    static boolean isPseudoElement(String name) {
        return ELEMENTS.contains(name) || name.startsWith("-webkit-") || name.startsWith("view-transition-");
    }

    /** Null if there is no such pseudo-class. */
    static Selector.@Nullable Test named(String name) {
        return switch (name) {
            case "scope" ->
                (element, matching) -> element
                        == (matching.scope instanceof Document document ? document.documentElement() : matching.scope);
            case "active-view-transition" -> of(element -> ViewTransition.isActiveOn(element, List.of()));
            case "root" -> of(element -> element.parent() instanceof Document);
            case "empty" ->
                of(element -> element.firstElementChild() == null
                        && element.textContent().isEmpty());
            case "first-child" -> of(element -> element.previousElementSibling() == null);
            case "last-child" -> of(element -> element.nextElementSibling() == null);
            case "only-child" ->
                of(element -> element.previousElementSibling() == null && element.nextElementSibling() == null);
            case "first-of-type" -> new Nth(0, 1, false, true, null);
            case "last-of-type" -> new Nth(0, 1, true, true, null);
            case "only-of-type" -> both(new Nth(0, 1, false, true, null), new Nth(0, 1, true, true, null));
            case "focus" -> of(PseudoClasses::hasFocus);
            case "focus-visible" -> of(element -> hasFocus(element) && Focus.showsRing(element));
            case "focus-within" ->
                of(element -> holds(element, element.document().focusedElement()));
            case "hover" -> of(element -> holds(element, element.document().hoveredElement()));
            case "active" -> of(element -> holds(element, element.document().pressedElement()));
            case "target" -> of(Fragments::isTarget);
            case "link", "-webkit-any-link" -> of(element -> element.isIn(ElementState.ANY_LINK));
            case "read-only" -> of(element -> element.isHtml() && !element.isIn(ElementState.READ_WRITE));
            case "visited",
                    "fullscreen",
                    "-webkit-full-screen",
                    "window-inactive",
                    "target-current",
                    "autofill",
                    "-webkit-autofill",
                    "picture-in-picture",
                    "target-before",
                    "target-after",
                    "current",
                    "past",
                    "future",
                    "xr-overlay",
                    "-webkit-full-screen-ancestor",
                    "-webkit-full-page-media" -> NEVER;
            default -> STATES.get(name);
        };
    }

    /** What must change for that pseudo-class to start or stop matching. See {@link Dependency}. */
    static List<String> featuresOf(String name) {
        return switch (name) {
            case "empty" -> List.of(Dependency.EMPTY);
            case "first-child", "last-child", "only-child" -> List.of(Dependency.EDGE);
            case "first-of-type", "last-of-type", "only-of-type" -> List.of(Dependency.POSITION);
            case "focus", "focus-within", "hover", "active" -> List.of(Dependency.ATTENTION);
            case "focus-visible" -> List.of(Dependency.ATTENTION, Dependency.STATE);
            case "target" -> List.of(Dependency.TARGET, Keys.ofAttribute("id"));
            case "valid", "invalid", "user-valid", "user-invalid", "default", "indeterminate" ->
                List.of(Dependency.STATE, Dependency.FORM);
            case "root", "scope" -> List.of();
            default -> named(name) == NEVER ? List.of() : List.of(Dependency.STATE);
        };
    }

    /** {@code :lang()} and {@code :dir()}: the nearest such attribute has that value, or a variant of it. */
    static Selector.Test inherited(String attribute, String whenAbsent, String wanted) {
        return of(element -> {
            Element holder = element;
            while (holder != null && !holder.hasAttribute(attribute)) {
                element.meter().chargeStep(Cost.DOM_VISIT);
                holder = holder.parentElement();
            }
            return Names.lower((holder == null ? whenAbsent : holder.attribute(attribute, "")) + "-")
                    .startsWith(Names.lower(wanted) + "-");
        });
    }

    private static Selector.Test of(Predicate<Element> test) {
        return (element, matching) -> test.test(element);
    }

    private static Selector.Test both(Selector.Test one, Selector.Test other) {
        return (element, matching) -> one.passes(element, matching) && other.passes(element, matching);
    }

    private static boolean hasFocus(Element element) {
        Element focused = element.document().focusedElement();
        return focused != null && ShadowRoot.retarget(focused, element) == element;
    }

    private static boolean holds(Element element, @Nullable Element inner) {
        return inner != null && element.contains(ShadowRoot.retarget(inner, element));
    }
}
