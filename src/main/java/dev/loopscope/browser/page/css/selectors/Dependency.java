package dev.loopscope.browser.page.css.selectors;

import java.util.function.Consumer;

/**
 * One way in which a change can alter what a selector matches. In {@code .menu:hover a}, a change of {@link #ATTENTION}
 * on an element with the guard {@code .menu} reaches its descendants with the key {@code a}.
 *
 * @param feature one of the {@link Keys}, or of the constants here
 * @param guard a key without which the changed element does not matter. Losing that key is a dependency of its own.
 * @param subject a key that every match has
 */
public record Dependency(String feature, String guard, Extent extent, String subject) {
    /** Focus, or the pointer, on the element or inside it. */
    public static final String ATTENTION = ":attention";

    /** What follows from the element's attributes and value, or from those of an ancestor. */
    public static final String STATE = ":state";

    /** What follows from other controls: the validity of a form, its default button, a group of radio buttons. */
    public static final String FORM = ":form";

    public static final String TARGET = ":target";
    public static final String EMPTY = ":empty";

    /** Being the first or the last child. */
    public static final String EDGE = ":edge";

    /** Which siblings come before or after it. */
    public static final String POSITION = ":position";

    /** Which elements are its children. */
    public static final String CHILDREN = ":children";

    /** Whatever its {@code :has()} looks at. */
    public static final String HAS = ":has";

    /** Stands before a feature of a shadow tree's host. */
    public static final String OF_HOST = ":host ";

    /** Stands before a feature of an element that one of the tree's slots shows. */
    public static final String OF_SLOTTED = "::slotted ";

    /** Stands before a feature of the host or any ancestor of it. */
    public static final String OF_CONTEXT = ":host-context ";

    /** Where the matches are, seen from the changed element. */
    public enum Extent {
        SELF,
        CHILDREN,
        DESCENDANTS,
        /** All of its parent's children. */
        SIBLINGS,
        /** All of its parent's descendants. */
        NEIGHBOURHOOD,
        /** Wherever {@link #HAS} reaches from it and its ancestors. */
        ANCHORS,
        /** The same, and from the children of each. */
        SIDEWAYS_ANCHORS,
        EVERYWHERE;

        /** The extent of the compound on the left of that combinator, if this is the extent of the one on its right. */
        Extent across(char combinator) {
            boolean sameLevel = this == SELF || this == SIBLINGS;
            if (this == ANCHORS || this == SIDEWAYS_ANCHORS || this == EVERYWHERE) {
                return EVERYWHERE;
            }
            return switch (combinator) {
                case ' ' -> DESCENDANTS;
                case '>' -> sameLevel ? CHILDREN : DESCENDANTS;
                default -> sameLevel ? SIBLINGS : NEIGHBOURHOOD;
            };
        }
    }

    public static void forEachOf(Selector selector, Consumer<Dependency> action) {
        new Finder(selector.key(), "", action).inComplex(selector, Extent.SELF, Keys.ANY);
        SelectorList slotted = selector.tail().slotted;
        if (slotted != null) {
            new Finder(Keys.ANY, OF_SLOTTED, action)
                    .inComplex(slotted.selectors().get(0), Extent.SELF, Keys.ANY);
        }
    }

    /** For a selector that starts or ends a scope, in which the rules' subjects have that key. */
    public static void forEachOfBoundary(Selector boundary, String subject, Consumer<Dependency> action) {
        new Finder(subject, "", action).inComplex(boundary, Extent.DESCENDANTS, Keys.ANY);
    }

    private record Finder(String subject, String prefix, Consumer<Dependency> action) {
        /** @param guard a key that the selector's own subject must have for it to matter */
        void inComplex(Selector selector, Extent ofSubject, String guard) {
            Extent extent = ofSubject;
            int last = selector.compounds.size() - 1;
            for (int i = last; i >= 0; i--) {
                Selector.Compound compound = selector.compounds.get(i);
                Finder finder = compound.host ? new Finder(subject, OF_HOST, action) : this;
                finder.inCompound(compound, extent, i == last ? guard : Keys.ANY);
                extent = extent.across(compound.combinator);
            }
        }

        void inCompound(Selector.Compound compound, Extent extent, String outerGuard) {
            String key = compound.key();
            String guard = key.equals(Keys.ANY) ? outerGuard : key;
            for (String feature : compound.features) {
                String other = !feature.equals(guard) ? guard : !feature.equals(outerGuard) ? outerGuard : Keys.ANY;
                action.accept(new Dependency(prefix + feature, other, extent, subject));
            }
            for (Selector.Argument argument : compound.arguments) {
                for (Selector inner : argument.list().selectors()) {
                    switch (argument.role()) {
                        case REQUIRED, REFUSED -> inComplex(inner, extent, guard);
                        case COUNTED -> inComplex(inner, extent.across('~'), Keys.ANY);
                        case RELATIVE -> inRelative(inner);
                        case CONTEXT -> new Finder(subject, OF_CONTEXT, action).inComplex(inner, extent, Keys.ANY);
                    }
                }
            }
        }

        private void inRelative(Selector relative) {
            Extent extent = Selector.isVertical(relative.compounds.get(1).combinator)
                    ? Extent.ANCHORS
                    : Extent.SIDEWAYS_ANCHORS;
            action.accept(new Dependency(prefix + CHILDREN, Keys.ANY, extent, subject));
            relative.compounds.forEach(compound -> inCompound(compound, extent, Keys.ANY));
        }
    }
}
