package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.animation.ViewTransition;
import dev.loopscope.browser.page.css.selectors.Selector.Argument;
import dev.loopscope.browser.page.css.selectors.Selector.Argument.Role;
import dev.loopscope.browser.page.css.selectors.Selector.Compound;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.custom.CustomStateSet;
import dev.loopscope.browser.page.dom.html.Directionality;
import dev.loopscope.browser.page.layout.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The <a href="https://drafts.csswg.org/selectors-4/#grammar">grammar of selectors</a>. */
final class SelectorParser {
    /** The text is no valid selector. */
    static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Invalid() {
            super(null, null, false, false);
        }
    }

    /** Matching recurses once for each compound and each level of brackets, so both are bounded. */
    private static final int MOST_COMPOUNDS = 256;

    private static final int DEEPEST = 32;

    /** Each level of nested rules can multiply a selector's size. */
    private static final int LARGEST = 10_000;

    private static final Set<String> WITH_ONE_COLON = Set.of("before", "after", "first-line", "first-letter");

    private final Nesting nesting;
    private final int depth;
    private final boolean insideHas;
    private PseudoTail tail = PseudoTail.NONE;

    private SelectorParser(Nesting nesting, int depth, boolean insideHas) {
        this.nesting = nesting;
        this.depth = depth;
        this.insideHas = insideHas;
        require(depth <= DEEPEST);
    }

    static @Nullable SelectorList parse(String text, Nesting nesting) {
        try {
            return new SelectorParser(nesting, 0, false).list(ComponentValue.parse(text), false);
        } catch (Invalid invalid) {
            return null;
        }
    }

    static boolean isCombinator(ComponentValue value) {
        return value.is('>') || value.is('+') || value.is('~');
    }

    static boolean hasOneColonForm(String pseudoElement) {
        return WITH_ONE_COLON.contains(pseudoElement);
    }

    /** True if a nested selector does not itself say how it relates to what is around it. */
    static boolean isRelative(List<ComponentValue> selector, Nesting nesting) {
        return nesting.relative()
                && (isCombinator(new Cursor(selector).peek())
                        || !ComponentValue.anyIn(
                                selector, value -> value.is('&') || (nesting.parent() == null && value.is("scope"))));
    }

    private SelectorList list(List<ComponentValue> values, boolean fromAnchor) {
        List<Selector> selectors = new ArrayList<>(1);
        ComponentValue.split(values, ',').forEach(one -> selectors.add(complex(one, fromAnchor)));
        return new SelectorList(selectors);
    }

    private SelectorList inner(List<ComponentValue> values) {
        return new SelectorParser(nesting, depth + 1, insideHas).list(values, false);
    }

    /** {@code :is()} and {@code :where()} drop the selectors that they cannot read. */
    private SelectorList forgivingList(ComponentValue function) {
        SelectorParser parser = new SelectorParser(nesting, depth + 1, insideHas);
        return new SelectorList(function.arguments().stream()
                .flatMap(one -> parser.ifValid(one).stream())
                .toList());
    }

    private Optional<Selector> ifValid(List<ComponentValue> values) {
        try {
            return Optional.of(complex(values, false));
        } catch (Invalid invalid) {
            return Optional.empty();
        }
    }

    private Selector complex(List<ComponentValue> values, boolean fromAnchor) {
        List<Compound> compounds = new ArrayList<>(2);
        tail = PseudoTail.NONE;
        if (fromAnchor) {
            compounds.add(new Compound());
            compounds.get(0).tests.add((element, matching) -> element == matching.anchor);
        } else if (depth == 0 && isRelative(values, nesting)) {
            compounds.add(new Compound());
            parent(compounds.get(0));
        }
        Cursor in = new Cursor(values);
        do {
            boolean written = !compounds.isEmpty() && isCombinator(in.peek());
            require(tail == PseudoTail.NONE
                    && (written || in.position() == 0 || in.peek().isAfterSpace()));
            char combinator = written ? in.next().value().charAt(0) : ' ';
            Compound compound = compound(in);
            compound.combinator = combinator;
            if (!Selector.isVertical(combinator)) {
                compound.features.add(Dependency.POSITION);
            }
            compounds.add(compound);
            require(compounds.size() <= MOST_COMPOUNDS);
        } while (!in.atEnd());
        Selector selector = new Selector(compounds, tail);
        require(selector.size <= LARGEST);
        return selector;
    }

    private Compound compound(Cursor in) {
        Compound compound = new Compound();
        int start = in.position();
        SimpleSelectors.type(compound, in);
        while (!in.atEnd()
                && !isCombinator(in.peek())
                && (in.position() == start || !in.peek().isAfterSpace())) {
            if (in.take(':')) {
                pseudo(compound, in);
            } else if (tail == PseudoTail.NONE && in.take('&')) {
                parent(compound);
            } else {
                require(tail == PseudoTail.NONE);
                SimpleSelectors.subclass(compound, in);
            }
        }
        require(in.position() > start);
        return compound;
    }

    private void parent(Compound compound) {
        SelectorList parent = nesting.parent();
        if (parent == null) {
            compound.add(0, PseudoClasses.named("scope"));
        } else {
            required(compound, parent, parent.highestSpecificity());
        }
    }

    private void pseudo(Compound compound, Cursor in) {
        require(!in.peek().isAfterSpace());
        boolean isElement = in.take(':') || hasOneColonForm(in.peek().keyword());
        ComponentValue next = in.next();
        require(!next.isAfterSpace() && (next.kind() == Kind.IDENT || next.kind() == Kind.FUNCTION));
        if (isElement) {
            pseudoElement(compound, next);
        } else if (tail == PseudoTail.NONE) {
            pseudoClass(compound, next);
        } else if (tail.isPart() && tail.name.isEmpty()) {
            pseudoClass(tail.ofPart, next);
        } else {
            // A state of a control's inner part, which is never drawn.
            require(!tail.name.isEmpty() && !hasOneColonForm(tail.name));
            tail.name += ":" + next.name();
        }
    }

    private void pseudoElement(Compound compound, ComponentValue given) {
        String name = given.name();
        require(depth == 0 && PseudoClasses.isPseudoElement(name));
        require(tail.name.isEmpty() || name.equals("marker"));
        tail = tail == PseudoTail.NONE ? new PseudoTail() : tail;
        compound.specificity += Selector.TYPE;
        if (name.equals("slotted")) {
            SelectorList slotted = inner(given.children());
            require(slotted.selectors().size() == 1
                    && slotted.selectors().get(0).compounds.size() == 1);
            tail.slotted = slotted;
            compound.specificity += slotted.highestSpecificity();
        } else if (name.equals("part")) {
            tail.parts =
                    given.children().stream().map(SimpleSelectors::identifier).toList();
            require(tail.isPart());
        } else {
            tail.name += name.startsWith("view-transition-")
                    ? name + "(" + ComponentValue.textOf(given.children()) + ")"
                    : name;
        }
    }

    private void pseudoClass(Compound compound, ComponentValue given) {
        String name = given.name();
        if (given.kind() == Kind.FUNCTION) {
            function(compound, name, given);
        } else if (name.equals("host")) {
            host(compound);
        } else {
            compound.add(Selector.CLASS, PseudoClasses.named(name));
            compound.features.addAll(PseudoClasses.featuresOf(name));
        }
    }

    private void function(Compound compound, String name, ComponentValue function) {
        List<ComponentValue> given = function.children();
        switch (name) {
            case "is", "where", "-webkit-any" -> {
                SelectorList any = forgivingList(function);
                required(compound, any, name.equals("is") ? any.highestSpecificity() : 0);
            }
            case "not" -> {
                SelectorList none = inner(given);
                compound.arguments.add(new Argument(Role.REFUSED, none));
                compound.add(none.highestSpecificity(), (element, matching) -> !none.matches(element, matching));
            }
            case "has" -> has(compound, given);
            case "host" -> {
                SelectorList own = inner(given);
                host(compound);
                required(compound, own, own.highestSpecificity());
            }
            case "host-context" -> hostContext(compound, inner(given));
            case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" -> nth(compound, name, given);
            case "active-view-transition-type" -> {
                List<String> types = given.stream()
                        .filter(part -> !part.is(','))
                        .map(SimpleSelectors::identifier)
                        .toList();
                require(!types.isEmpty());
                compound.features.add(Dependency.STATE);
                compound.add(Selector.CLASS, (element, matching) -> ViewTransition.isActiveOn(element, types));
            }
            case "state" -> {
                require(given.size() == 1);
                String state = SimpleSelectors.identifierOrString(given.get(0));
                compound.features.add(Dependency.STATE);
                compound.add(Selector.CLASS, (element, matching) -> CustomStateSet.has(element, state));
            }
            case "lang", "dir" -> {
                require(given.size() == 1);
                compound.features.add(Dependency.STATE);
                String wanted = SimpleSelectors.identifierOrString(given.get(0));
                compound.add(
                        Selector.CLASS,
                        name.equals("dir")
                                ? (element, matching) ->
                                        Directionality.of(element).equalsIgnoreCase(wanted)
                                : PseudoClasses.inherited(name, "", wanted));
            }
            default -> throw new Invalid();
        }
    }

    private static void required(Compound compound, SelectorList any, int specificity) {
        compound.arguments.add(new Argument(Role.REQUIRED, any));
        compound.host |= !any.selectors().isEmpty() && any.selectors().stream().allMatch(Selector::isOfHost);
        compound.add(specificity, any::matches);
    }

    private void has(Compound compound, List<ComponentValue> given) {
        require(!insideHas);
        SelectorList relatives = new SelectorParser(nesting, depth + 1, true).list(given, true);
        compound.features.add(Dependency.HAS);
        compound.arguments.add(new Argument(Role.RELATIVE, relatives));
        compound.add(relatives.highestSpecificity(), (element, matching) -> {
            Matching anchored = new Matching(matching.scope, element);
            return relatives.selectors().stream().anyMatch(selector -> selector.matchesFrom(element, anchored));
        });
    }

    private void nth(Compound compound, String name, List<ComponentValue> given) {
        boolean ofType = name.endsWith("type");
        List<ComponentValue> formula =
                given.stream().takeWhile(value -> ofType || !value.is("of")).toList();
        SelectorList among =
                formula.size() < given.size() ? inner(given.subList(formula.size() + 1, given.size())) : null;
        if (among != null) {
            compound.arguments.add(new Argument(Role.COUNTED, among));
        }
        compound.features.add(Dependency.POSITION);
        compound.add(
                Selector.CLASS + (among == null ? 0 : among.highestSpecificity()),
                Nth.parse(ComponentValue.textOf(formula), name.contains("last"), ofType, among));
    }

    private static void host(Compound compound) {
        compound.host = true;
        compound.add(
                Selector.CLASS,
                (element, matching) -> matching.scope.root() instanceof ShadowRoot root && root.host() == element);
    }

    private static void hostContext(Compound compound, SelectorList context) {
        host(compound);
        compound.arguments.add(new Argument(Role.CONTEXT, context));
        compound.add(context.highestSpecificity(), (element, matching) -> {
            Element above = element;
            while (above != null && !context.matches(above)) {
                above = Box.containerOf(above);
            }
            return above != null;
        });
    }

    static void require(boolean condition) {
        if (!condition) {
            throw new Invalid();
        }
    }
}
