package dev.loopscope.browser.dom.selectors;

import dev.loopscope.browser.dom.Element;
import dev.loopscope.browser.dom.Node;
import dev.loopscope.browser.dom.ShadowRoot;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One complex selector, matched from right to left. */
public final class Selector {
    static final int ID = 1_000_000;
    static final int CLASS = 1_000;
    static final int TYPE = 1;

    /** What a walk over this many ancestors finds is worth remembering. */
    private static final int LONG_CLIMB = 32;

    /** A simple selector. */
    interface Test {
        boolean passes(Element element, Matching matching);
    }

    /** Simple selectors that one element must pass, and the combinator on their left. */
    static final class Compound {
        final List<Test> tests = new ArrayList<>(2);
        char combinator = ' ';
        int specificity;
        boolean host;

        @Nullable
        String id;

        @Nullable
        String className;

        @Nullable
        String type;
    }

    /** How far a failure reaches. Knowing that keeps backtracking from growing exponentially. */
    enum Verdict {
        MATCH,
        NOT_HERE,
        NO_SIBLING,
        NOWHERE
    }

    private final List<Compound> compounds;
    private final Compound subject;
    private final int specificity;

    Selector(List<Compound> compounds) {
        this.compounds = compounds;
        this.subject = compounds.get(compounds.size() - 1);
        this.specificity =
                compounds.stream().mapToInt(compound -> compound.specificity).sum();
    }

    /** A greater number wins in the cascade. */
    public int specificity() {
        return specificity;
    }

    /** What every match must have, for indexing rules: "#id", ".class", a lower-case tag name, or else "*". */
    public String key() {
        if (subject.id != null) {
            return "#" + subject.id;
        }
        return subject.className != null ? "." + subject.className : Objects.requireNonNullElse(subject.type, "*");
    }

    public boolean matches(Element element, Matching matching) {
        return match(element, compounds.size() - 1, matching) == Verdict.MATCH;
    }

    /** An id that each match, or an ancestor of it, has. */
    @Nullable
    String enclosingId() {
        for (int i = compounds.size() - 1; i >= 0; i--) {
            if (compounds.get(i).id != null
                    && (i == compounds.size() - 1 || isVertical(compounds.get(i + 1).combinator))) {
                return compounds.get(i).id;
            }
        }
        return null;
    }

    /** For an argument of {@code :has()}, whose first compound stands for the anchor. */
    boolean matchesFrom(Element anchor, Matching matching) {
        char lead = compounds.get(1).combinator;
        boolean descends = compounds.stream().skip(2).anyMatch(compound -> isVertical(compound.combinator));
        if (lead == ' ') {
            return anchor.find(Element.class, element -> matches(element, matching)) != null;
        }
        Element candidate = lead == '>' ? anchor.firstElementChild() : anchor.nextElementSibling();
        for (;
                candidate != null;
                candidate = lead == '+' && compounds.size() == 2 ? null : candidate.nextElementSibling()) {
            if (matches(candidate, matching)
                    || (descends && candidate.find(Element.class, element -> matches(element, matching)) != null)) {
                return true;
            }
        }
        return false;
    }

    private Verdict match(Element element, int index, Matching matching) {
        Compound compound = compounds.get(index);
        element.meter().chargeStep(Cost.DOM_VISIT);
        for (int i = 0; i < compound.tests.size(); i++) {
            if (!compound.tests.get(i).passes(element, matching)) {
                return Verdict.NOT_HERE;
            }
        }
        if (index == 0) {
            return Verdict.MATCH;
        }
        return isVertical(compound.combinator)
                ? matchAbove(element, index - 1, compound.combinator == '>', matching)
                : matchBefore(element, index - 1, compound.combinator == '+', matching);
    }

    private Verdict matchAbove(Element element, int index, boolean parentOnly, Matching matching) {
        Compound compound = compounds.get(index);
        Verdict verdict = Verdict.NOT_HERE;
        int climbed = 0;
        for (Node above = element.parent(); verdict != Verdict.MATCH && verdict != Verdict.NOWHERE; climbed++) {
            Element candidate = above instanceof ShadowRoot root && compound.host
                    ? root.host()
                    : above instanceof Element ancestor ? ancestor : null;
            if (candidate == null) {
                verdict = Verdict.NOWHERE;
                break;
            }
            verdict = match(candidate, index, matching);
            if (parentOnly) {
                return verdict == Verdict.NOT_HERE ? Verdict.NO_SIBLING : verdict;
            }
            Verdict earlier = verdict != Verdict.MATCH && matching.hasVerdicts()
                    ? matching.verdicts(compound).get(candidate)
                    : null;
            if (earlier != null) {
                verdict = earlier;
                climbed = LONG_CLIMB;
            }
            above = candidate == above ? candidate.parent() : null;
        }
        if (climbed >= LONG_CLIMB) {
            matching.verdicts(compound).put(element, verdict);
        }
        return verdict;
    }

    private Verdict matchBefore(Element element, int index, boolean adjacentOnly, Matching matching) {
        Compound compound = compounds.get(index);
        Map<Element, Verdict> known = adjacentOnly ? null : matching.verdicts(compound);
        Verdict verdict = Verdict.NO_SIBLING;
        for (Element sibling = element.previousElementSibling();
                sibling != null;
                sibling = sibling.previousElementSibling()) {
            verdict = match(sibling, index, matching);
            if (known == null || verdict != Verdict.NOT_HERE) {
                break;
            }
            Verdict earlier = known.get(sibling);
            verdict = earlier == null ? Verdict.NO_SIBLING : earlier;
            if (earlier != null) {
                break;
            }
        }
        if (known != null) {
            known.put(element, verdict);
        }
        return verdict;
    }

    private static boolean isVertical(char combinator) {
        return combinator == ' ' || combinator == '>';
    }
}
