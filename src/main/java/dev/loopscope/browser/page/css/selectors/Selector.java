package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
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

    /** The selectors in the brackets of a pseudo-class. */
    record Argument(Role role, SelectorList list) {
        enum Role {
            /** The element matches one of them, as in {@code :is()}. */
            REQUIRED,
            REFUSED,
            /** They pick the siblings that {@code :nth-child()} counts. */
            COUNTED,
            /** They start at the element, in {@code :has()}. */
            RELATIVE,
            /** The host or an ancestor of it matches one, in {@code :host-context()}. */
            CONTEXT
        }
    }

    /** Simple selectors that one element must pass, and the combinator on their left. */
    static final class Compound {
        final List<Test> tests = new ArrayList<>(2);
        final List<Argument> arguments = new ArrayList<>(0);

        /** What its tests look at, apart from their arguments. See {@link Dependency}. */
        final List<String> features = new ArrayList<>(2);

        char combinator = ' ';
        int specificity;
        boolean host;

        @Nullable
        String id;

        @Nullable
        String classKey;

        @Nullable
        String type;

        @Nullable
        String attributeKey;

        private @Nullable String key;

        /** A test that is null does not exist, so the selector is invalid. */
        void add(int weight, @Nullable Test test) {
            if (test == null) {
                throw new SelectorParser.Invalid();
            }
            tests.add(test);
            specificity += weight;
        }

        /** It is asked only once the compound is complete. */
        String key() {
            if (key == null) {
                key = rarestKey();
            }
            return key;
        }

        private String rarestKey() {
            if (id != null) {
                return Keys.ofId(id);
            }
            if (classKey != null) {
                return classKey;
            }
            String found = type != null ? type : Objects.requireNonNullElse(attributeKey, Keys.ANY);
            for (int i = 0; i < arguments.size() && found.equals(Keys.ANY); i++) {
                Selector required = onlyRequired(arguments.get(i));
                found = required == null ? found : required.key();
            }
            return found;
        }
    }

    /** How far a failure reaches. Knowing that keeps backtracking from growing exponentially. */
    enum Verdict {
        MATCH,
        NOT_HERE,
        NO_SIBLING,
        NOWHERE
    }

    final List<Compound> compounds;

    /** How many compounds it has, with those in its arguments. */
    final long size;

    private final Compound subject;
    private final PseudoTail tail;
    private final int specificity;

    Selector(List<Compound> compounds, PseudoTail tail) {
        this.compounds = compounds;
        this.subject = compounds.get(compounds.size() - 1);
        this.tail = tail;
        int sum = tail.ofPart.specificity;
        long count = compounds.size();
        for (Compound compound : compounds) {
            sum += compound.specificity;
            for (Argument argument : compound.arguments) {
                for (Selector inner : argument.list.selectors()) {
                    count += inner.size;
                }
            }
        }
        this.specificity = sum;
        this.size = count;
    }

    public PseudoTail tail() {
        return tail;
    }

    /** True if it can match only the host of its shadow tree. */
    public boolean isOfHost() {
        return subject.host;
    }

    /** A greater number wins in the cascade. */
    public int specificity() {
        return specificity;
    }

    /** One of the {@link Keys} that every match has. */
    public String key() {
        return subject.key();
    }

    /** {@link Keys} that every match has among the ancestors in its own tree, the nearest first. */
    public List<String> ancestorKeys() {
        List<String> keys = new ArrayList<>();
        int last = compounds.size() - 1;
        for (int i = last; i >= 0 && !compounds.get(i).host; i--) {
            Compound compound = compounds.get(i);
            String key = i < last && isVertical(compounds.get(i + 1).combinator) ? compound.key() : Keys.ANY;
            if (!key.equals(Keys.ANY)) {
                keys.add(key);
            }
            for (Argument argument : compound.arguments) {
                Selector required = onlyRequired(argument);
                keys.addAll(required == null ? List.of() : required.ancestorKeys());
            }
        }
        return keys;
    }

    public boolean matches(Element element, Matching matching) {
        return tail == PseudoTail.NONE && matchesUpToTail(element, matching);
    }

    /** Whether all before its pseudo-elements matches. */
    public boolean matchesUpToTail(Element element, Matching matching) {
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

    private static @Nullable Selector onlyRequired(Argument argument) {
        List<Selector> selectors = argument.list().selectors();
        return argument.role() == Argument.Role.REQUIRED && selectors.size() == 1 ? selectors.get(0) : null;
    }

    static boolean isVertical(char combinator) {
        return combinator == ' ' || combinator == '>';
    }
}
