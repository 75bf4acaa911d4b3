package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.selectors.Nesting;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A <a href="https://drafts.csswg.org/cssom/#the-cssrule-interface">rule</a> of a style sheet. */
@Touches(Touch.PAGE)
public abstract class CssRule extends HostObject {
    private static final List<String> TYPES = Names.words(
            "- STYLE CHARSET IMPORT MEDIA FONT_FACE PAGE KEYFRAMES KEYFRAME MARGIN NAMESPACE COUNTER_STYLE SUPPORTS - FONT_FEATURE_VALUES");

    static final HostClass<CssRule> CLASS = HostClass.of("CSSRule", CssRule.class, null, members -> {
        members.getter("type", rule -> Math.max(0, TYPES.indexOf(rule.legacyType())))
                .property("cssText", CssRule::chargedText, (rule, ignored) -> {})
                .getter("parentRule", rule -> rule.parent)
                .getter("parentStyleSheet", CssRule::sheet);
        TYPES.stream()
                .filter(type -> !type.equals("-"))
                .forEach(type -> members.constant(type + "_RULE", TYPES.indexOf(type)));
    });

    /** A rule has one of these two, until it is deleted. */
    @Nullable
    CssRule parent;

    @Nullable
    StyleSheet topOf;

    private int version;

    /** Counts the changes to a top-level rule and to all that is in it. */
    public final int version() {
        return version;
    }

    /** Its {@code cssText}. */
    abstract String text();

    /** The name of its {@code type}, such as "MEDIA". Newer kinds have none. */
    String legacyType() {
        return "";
    }

    /** What is around the selectors of the rules in it. */
    Nesting nestingInside() {
        return nestingAround();
    }

    final Nesting nestingAround() {
        return parent == null ? Nesting.NONE : parent.nestingInside();
    }

    final int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    final @Nullable StyleSheet sheet() {
        return parent == null ? topOf : parent.sheet();
    }

    final void changed() {
        version++;
        if (parent != null) {
            parent.changed();
        } else if (topOf != null) {
            topOf.changed();
        }
    }

    private String chargedText() {
        String text = text();
        Realm.current().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        return text;
    }
}
