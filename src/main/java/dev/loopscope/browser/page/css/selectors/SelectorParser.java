package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.css.selectors.Selector.Argument;
import dev.loopscope.browser.page.css.selectors.Selector.Argument.Role;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.ShadowRoot;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The <a href="https://drafts.csswg.org/selectors-4/#grammar">grammar of selectors</a>. */
final class SelectorParser {
    /** Matching recurses once for each compound and each level of brackets, so both are bounded. */
    private static final int MOST_COMPOUNDS = 256;

    private static final int DEEPEST = 32;
    private static final Pattern OF = Pattern.compile("\\sof\\b", Pattern.CASE_INSENSITIVE);

    private final CssReader in;
    private int depth;
    private boolean insideHas;

    private SelectorParser(String text) {
        this.in = new CssReader(text);
    }

    static @Nullable SelectorList parse(String text) {
        SelectorParser parser = new SelectorParser(text);
        try {
            SelectorList list = parser.list(false);
            return parser.in.atEnd() ? list : null;
        } catch (CssReader.Invalid invalid) {
            return null;
        }
    }

    private SelectorList list(boolean relative) {
        List<Selector> selectors = new ArrayList<>(1);
        do {
            selectors.add(complex(relative));
        } while (in.take(','));
        return new SelectorList(selectors);
    }

    /** {@code :is()} and {@code :where()} drop the selectors that they cannot read. */
    private SelectorList forgivingList() {
        List<Selector> selectors = new ArrayList<>();
        int ownDepth = depth;
        boolean wasInsideHas = insideHas;
        do {
            int start = in.at;
            try {
                selectors.add(complex(false));
            } catch (CssReader.Invalid invalid) {
                depth = ownDepth;
                insideHas = wasInsideHas;
                in.at = start;
                in.until(",)");
            }
        } while (in.take(','));
        return new SelectorList(selectors);
    }

    private Selector complex(boolean relative) {
        List<Selector.Compound> compounds = new ArrayList<>(2);
        if (relative) {
            compounds.add(new Selector.Compound());
            compounds.get(0).tests.add((element, matching) -> element == matching.anchor);
        }
        boolean spaced = in.skipSpace() || relative;
        do {
            char combinator = in.peek(0);
            boolean written = !compounds.isEmpty() && (in.take('>') || in.take('+') || in.take('~'));
            require(compounds.isEmpty() || written || spaced);
            in.skipSpace();
            Selector.Compound compound = compound();
            compound.combinator = written ? combinator : ' ';
            if (!Selector.isVertical(compound.combinator)) {
                compound.features.add(Dependency.POSITION);
            }
            compounds.add(compound);
            require(compounds.size() <= MOST_COMPOUNDS);
            spaced = in.skipSpace();
        } while (!in.atEnd() && in.peek(0) != ',' && in.peek(0) != ')');
        return new Selector(compounds);
    }

    private Selector.Compound compound() {
        Selector.Compound compound = new Selector.Compound();
        int start = in.at;
        type(compound);
        while (true) {
            if (in.take('#')) {
                String id = in.name();
                compound.id = id;
                compound.features.add(Keys.ofId(id));
                add(compound, Selector.ID, (element, matching) -> id.equals(element.id()));
            } else if (in.take('.')) {
                String className = in.name();
                compound.className = className;
                compound.features.add(Keys.ofClass(className));
                add(compound, Selector.CLASS, (element, matching) -> element.hasClass(className));
            } else if (in.take('[')) {
                AttributeTest test = attribute();
                String key = Keys.ofAttribute(test.name());
                compound.features.add(key);
                compound.attributeKey = Keys.canFileUnder(key) ? key : compound.attributeKey;
                add(compound, Selector.CLASS, test);
            } else if (in.take('&')) {
                add(compound, 0, PseudoClasses.named("scope"));
            } else if (in.take(':')) {
                pseudo(compound);
            } else {
                require(in.at > start);
                return compound;
            }
        }
    }

    private void type(Selector.Compound compound) {
        boolean anyNamespace = takeAnyNamespace();
        if (!in.take('*') && (anyNamespace || in.atName())) {
            String name = in.name();
            String lower = Names.lower(name);
            compound.type = lower;
            add(
                    compound,
                    Selector.TYPE,
                    (element, matching) ->
                            (element.isHtml() || !element.document().isHtml())
                                    ? element.localName().equals(element.foldsCase() ? lower : name)
                                    : element.localName().equalsIgnoreCase(name));
        }
    }

    private boolean takeAnyNamespace() {
        boolean found = in.peek(0) == '*' && in.peek(1) == '|';
        in.at += found ? 2 : 0;
        return found;
    }

    private AttributeTest attribute() {
        in.skipSpace();
        boolean anyNamespace = takeAnyNamespace();
        String name = in.name();
        in.skipSpace();
        char operator = "=~|^$*".indexOf(in.peek(0)) >= 0 ? in.peek(0) : 0;
        String value = "";
        String flag = "";
        if (operator != 0) {
            in.at += operator == '=' ? 0 : 1;
            require(in.take('='));
            in.skipSpace();
            value = in.nameOrString();
            in.skipSpace();
            flag = in.atName() ? Names.lower(in.name()) : "";
            require(flag.isEmpty() || flag.equals("i"));
        }
        in.close(']');
        return new AttributeTest(name, Names.lower(name), anyNamespace, operator, value, !flag.isEmpty());
    }

    private void pseudo(Selector.Compound compound) {
        boolean isElement = in.take(':');
        String name = Names.lower(in.name());
        if (isElement) {
            require(depth == 0 && PseudoClasses.isPseudoElement(name));
            if (in.take('(')) {
                in.until(")");
                in.close(')');
            }
            add(compound, Selector.TYPE, PseudoClasses.NEVER);
        } else if (in.take('(')) {
            require(++depth <= DEEPEST);
            function(compound, name);
            in.close(')');
            depth--;
        } else if (name.equals("host")) {
            host(compound);
        } else {
            add(compound, Selector.CLASS, PseudoClasses.named(name));
            compound.features.addAll(PseudoClasses.featuresOf(name));
        }
    }

    private void function(Selector.Compound compound, String name) {
        switch (name) {
            case "is", "where", "-webkit-any" -> {
                SelectorList any = forgivingList();
                compound.arguments.add(new Argument(Role.REQUIRED, any));
                add(compound, name.equals("is") ? any.highestSpecificity() : 0, any::matches);
            }
            case "not" -> {
                SelectorList none = list(false);
                compound.arguments.add(new Argument(Role.REFUSED, none));
                add(compound, none.highestSpecificity(), (element, matching) -> !none.matches(element, matching));
            }
            case "has" -> has(compound);
            case "host" -> {
                SelectorList own = list(false);
                compound.arguments.add(new Argument(Role.REQUIRED, own));
                host(compound);
                add(compound, own.highestSpecificity(), own::matches);
            }
            case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" -> nth(compound, name);
            case "lang", "dir" -> {
                compound.features.add(Dependency.STATE);
                in.skipSpace();
                add(
                        compound,
                        Selector.CLASS,
                        PseudoClasses.inherited(name, name.equals("dir") ? "ltr" : "", in.nameOrString()));
            }
            default -> throw new CssReader.Invalid();
        }
    }

    private void has(Selector.Compound compound) {
        require(!insideHas);
        insideHas = true;
        SelectorList relatives = list(true);
        insideHas = false;
        compound.features.add(Dependency.HAS);
        compound.arguments.add(new Argument(Role.RELATIVE, relatives));
        add(compound, relatives.highestSpecificity(), (element, matching) -> {
            Matching anchored = new Matching(matching.scope, element);
            return relatives.selectors().stream().anyMatch(selector -> selector.matchesFrom(element, anchored));
        });
    }

    private void nth(Selector.Compound compound, String name) {
        int start = in.at;
        String formula = in.until(")");
        Matcher of = OF.matcher(formula);
        boolean ofType = name.endsWith("type");
        SelectorList among = null;
        if (!ofType && of.find()) {
            formula = formula.substring(0, of.start());
            in.at = start + of.end();
            among = list(false);
            compound.arguments.add(new Argument(Role.COUNTED, among));
        }
        compound.features.add(Dependency.POSITION);
        add(
                compound,
                Selector.CLASS + (among == null ? 0 : among.highestSpecificity()),
                Nth.parse(formula, name.contains("last"), ofType, among));
    }

    private static void host(Selector.Compound compound) {
        compound.host = true;
        add(
                compound,
                Selector.CLASS,
                (element, matching) -> matching.scope.root() instanceof ShadowRoot root && root.host() == element);
    }

    private static void add(Selector.Compound compound, int specificity, Selector.@Nullable Test test) {
        if (test == null) {
            throw new CssReader.Invalid();
        }
        compound.tests.add(test);
        compound.specificity += specificity;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new CssReader.Invalid();
        }
    }
}
