package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.cascade.Dependents.Subjects;
import dev.loopscope.browser.page.css.selectors.Keys;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.PseudoElement;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One walk down from the elements that are outdated, as far as their changes can reach. */
final class StylePass {
    /** Works out one element's style again. */
    interface Restyler {
        /** The flag says whether a change was made to this very element. */
        void restyle(Element element, boolean wasChanged);
    }

    /** The descendants that ancestors have outdated: all, or those among some subjects. */
    private record Sought(boolean all, Set<Subjects> subjects) {
        static final Sought NONE = new Sought(false, Set.of());
        static final Sought ALL = new Sought(true, Set.of());

        Sought and(Outdated mark) {
            if (all || mark.allDescendants) {
                return ALL;
            }
            if (subjects.containsAll(mark.descendants)) {
                return this;
            }
            Set<Subjects> both = new LinkedHashSet<>(subjects);
            both.addAll(mark.descendants);
            return new Sought(false, both);
        }

        boolean isEmpty() {
            return !all && subjects.isEmpty();
        }
    }

    /** One that is not stale is only on the way to others. */
    private record Visit(Element element, boolean stale, Sought sought) {}

    private final Map<Element, Outdated> marks;
    private final Sheets sheets;
    private final Containers containers;
    private final Restyler restyler;
    private final BooleanSupplier anyCopiesParent;

    /** A slotted element is reached from its slot and from its parent. Walking all of it twice would double at each level. */
    private final Set<Element> wholeSlotted = new HashSet<>(0);

    private final Deque<Visit> waiting = new ArrayDeque<>();

    StylePass(
            Map<Element, Outdated> marks,
            Sheets sheets,
            Containers containers,
            Restyler restyler,
            BooleanSupplier anyCopiesParent) {
        this.marks = marks;
        this.sheets = sheets;
        this.containers = containers;
        this.restyler = restyler;
        this.anyCopiesParent = anyCopiesParent;
    }

    void run() {
        Set<Element> ancestors = new HashSet<>();
        Deque<Element> topFirst = new ArrayDeque<>(2);
        for (Element element : marks.keySet()) {
            // Ancestors go first, or else an element would be shown a style on the way to its real one, and start a
            // transition.
            topFirst.push(element);
            for (Element above = marks.size() > 1 ? Styles.parentOf(element) : null;
                    above != null && ancestors.add(above);
                    above = Styles.parentOf(above)) {
                if (marks.containsKey(above)) {
                    topFirst.push(above);
                }
            }
            while (!topFirst.isEmpty()) {
                walkFrom(topFirst.pop());
            }
        }
    }

    private void walkFrom(Element top) {
        if (top.isConnected() && !Objects.requireNonNull(marks.get(top)).isTaken) {
            waiting.push(new Visit(top, true, Sought.NONE));
        }
        while (!waiting.isEmpty()) {
            Visit visit = waiting.pop();
            Element parent = Styles.parentOf(visit.element);
            // Under a new element it waits for that element's turn.
            boolean isReady = parent == null || Box.styleOf(parent) != null;
            if (isReady
                    && !(visit.sought.all && parent != null && parent.is("slot") && !wholeSlotted.add(visit.element))) {
                visit(visit);
            }
        }
    }

    private void visit(Visit visit) {
        Element element = visit.element;
        Outdated mark = takeMark(element);
        Style before = Box.styleOf(element);
        boolean stale = visit.stale || mark != null || before == null;
        if (stale) {
            restyler.restyle(element, mark != null && mark.changed);
        } else {
            element.meter().chargeStep(Cost.DOM_VISIT);
        }
        Style after = Box.styleOf(element);
        if (after == null || element instanceof PseudoElement) {
            return;
        }
        boolean passesOnMore = before == null || !before.passesOnSameAs(after);
        boolean mayBeCopied = before != after && anyCopiesParent.getAsBoolean();
        Sought sought = mark == null ? visit.sought : visit.sought.and(mark);
        if (before != null && before != after && containers.answersDifferently(before, after)) {
            sought = Sought.ALL;
        }
        if (stale
                && element.is("slot")
                && (passesOnMore || mayBeCopied || sought.all || isUnderSlottedRules(element))) {
            pushAssigned(element, sought.all ? Sought.ALL : Sought.NONE);
        }
        Set<Subjects> children = mark == null ? Set.of() : mark.children;
        ShadowRoot shadow = element.shadowRoot();
        boolean restylesParts = stale
                && shadow != null
                && (sheets.has(element.root(), RuleIndex.PARTS) || sheets.has(shadow, RuleIndex.PARTS));
        if (passesOnMore || mayBeCopied || !sought.isEmpty() || !children.isEmpty() || restylesParts) {
            pushChildren(element, passesOnMore, mayBeCopied, children, sought);
            // Its shadow tree is taken first, since its own children inherit from the slots there.
            if (shadow != null) {
                pushChildren(shadow, passesOnMore, mayBeCopied, children, restylesParts ? Sought.ALL : sought);
            }
        }
    }

    private @Nullable Outdated takeMark(Element element) {
        Outdated mark = marks.get(element);
        if (mark == null || mark.isTaken) {
            return null;
        }
        mark.isTaken = true;
        return mark;
    }

    /** Whether a {@code ::slotted()} rule can reach what the slot shows, from its own tree or from one that shows the slot. */
    private boolean isUnderSlottedRules(Element slot) {
        return sheets.has(slot.root(), RuleIndex.SLOTTED)
                || RuleMatcher.slotsShowing(slot).stream()
                        .anyMatch(outer -> sheets.has(outer.root(), RuleIndex.SLOTTED));
    }

    private void pushChildren(
            Node parent, boolean allStale, boolean mayBeCopied, Set<Subjects> children, Sought sought) {
        for (Element child = parent.lastElementChild(); child != null; child = child.previousElementSibling()) {
            boolean stale = allStale
                    || sought.all
                    || (mayBeCopied && copiesParent(child))
                    || isAmong(child, children, sought.subjects);
            waiting.push(new Visit(child, stale, sought));
        }
    }

    /** Those that have no style yet get theirs when their host's children are walked, or by their own marks. */
    private void pushAssigned(Element slot, Sought sought) {
        List<Node> assigned = Slots.assignedTo(slot);
        slot.meter().charge(Cost.DOM_VISIT, assigned.size());
        for (int i = assigned.size() - 1; i >= 0; i--) {
            if (assigned.get(i) instanceof Element shown && Box.styleOf(shown) != null) {
                waiting.push(new Visit(shown, true, sought));
            }
        }
    }

    private static boolean copiesParent(Element element) {
        Style style = Box.styleOf(element);
        return style != null && style.copiesParent();
    }

    private static boolean isAmong(Element element, Set<Subjects> some, Set<Subjects> others) {
        if (some.isEmpty() && others.isEmpty()) {
            return false;
        }
        element.meter().charge(Cost.ELEMENT_SCANNED, some.size() + others.size());
        List<String> keys = Keys.of(element);
        return isAmong(keys, some) || isAmong(keys, others);
    }

    private static boolean isAmong(List<String> keys, Set<Subjects> all) {
        for (Subjects subjects : all) {
            if (subjects.includeAnyOf(keys)) {
                return true;
            }
        }
        return false;
    }
}
