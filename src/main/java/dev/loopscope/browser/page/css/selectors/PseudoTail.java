package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Element;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pseudo-elements at the end of a selector, which lead from the element that it matches to what it styles. */
public final class PseudoTail {
    static final PseudoTail NONE = new PseudoTail();

    /** Such as "before". It is empty if the selector styles a real element. */
    String name = "";

    /** The argument of {@code ::slotted()}. */
    @Nullable
    SelectorList slotted;

    /** The arguments of {@code ::part()}, and the pseudo-classes after it. */
    List<String> parts = List.of();

    final Selector.Compound ofPart = new Selector.Compound();

    public String name() {
        return name;
    }

    public boolean isSlotted() {
        return slotted != null;
    }

    public boolean isPart() {
        return !parts.isEmpty();
    }

    public boolean takesSlotted(Element element) {
        return slotted != null && slotted.matches(element);
    }

    /** The names are those that the element has, as the selector's tree sees it. */
    public boolean takesPart(Element element, Collection<String> names) {
        return names.containsAll(parts)
                && ofPart.tests.stream().allMatch(test -> test.passes(element, new Matching(element)));
    }
}
