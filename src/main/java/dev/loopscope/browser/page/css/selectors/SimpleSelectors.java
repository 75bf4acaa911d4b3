package dev.loopscope.browser.page.css.selectors;

import static dev.loopscope.browser.page.css.selectors.SelectorParser.require;

import dev.loopscope.browser.page.css.selectors.Selector.Compound;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;

/** Reads the selectors of types, ids, classes and attributes into a compound. */
final class SimpleSelectors {
    private SimpleSelectors() {}

    /** It reads nothing if the compound names no type. */
    static void type(Compound compound, Cursor in) {
        boolean anyNamespace = takeAnyNamespace(in);
        if (!in.take('*') && (anyNamespace || in.peek().kind() == Kind.IDENT)) {
            String name = identifier(in.next());
            String lower = Names.lower(name);
            compound.type = lower;
            compound.add(
                    Selector.TYPE,
                    (element, matching) ->
                            (element.isHtml() || !element.document().isHtml())
                                    ? element.localName().equals(element.foldsCase() ? lower : name)
                                    : element.localName().equalsIgnoreCase(name));
        }
    }

    static void subclass(Compound compound, Cursor in) {
        ComponentValue next = in.next();
        if (next.kind() == Kind.HASH) {
            String id = next.value();
            require(Cursor.over(next.text().substring(1)).next().kind() == Kind.IDENT);
            compound.id = id;
            compound.features.add(Keys.ofId(id));
            compound.add(Selector.ID, (element, matching) -> element.hasId(id));
        } else if (next.is('.')) {
            require(!in.peek().isAfterSpace());
            String className = identifier(in.next());
            compound.classKey = Keys.ofClass(className);
            compound.features.add(compound.classKey);
            compound.add(Selector.CLASS, (element, matching) -> element.hasClass(className));
        } else {
            require(next.isBlock('['));
            AttributeTest test = attribute(new Cursor(next.children()));
            String key = Keys.ofAttribute(test.name());
            compound.features.add(key);
            compound.attributeKey = Keys.canFileUnder(key) ? key : compound.attributeKey;
            compound.add(Selector.CLASS, test);
        }
    }

    static String identifier(ComponentValue value) {
        require(value.kind() == Kind.IDENT);
        return value.value();
    }

    static String identifierOrString(ComponentValue value) {
        return value.kind() == Kind.STRING ? value.value() : identifier(value);
    }

    private static AttributeTest attribute(Cursor in) {
        boolean anyNamespace = takeAnyNamespace(in);
        String name = identifier(in.next());
        if (in.atEnd()) {
            return new AttributeTest(name, Names.lower(name), anyNamespace, '\0', "", false);
        }
        ComponentValue operator = in.next();
        require(operator.is('=')
                || (operator.kind() == Kind.DELIMITER
                        && "~|^$*".contains(operator.value())
                        && !in.peek().isAfterSpace()
                        && in.take('=')));
        String value = identifierOrString(in.next());
        boolean ignoreCase = in.take("i");
        require(in.atEnd());
        return new AttributeTest(
                name, Names.lower(name), anyNamespace, operator.value().charAt(0), value, ignoreCase);
    }

    private static boolean takeAnyNamespace(Cursor in) {
        return in.peek(1).is('|') && in.take('*') && in.take('|');
    }
}
