package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface">CSSStyleDeclaration</a>, over any block of declarations. */
@Touches(Touch.PAGE)
public abstract class StyleDeclaration extends HostObject implements HostObject.Indexed, HostObject.Named {
    public static final HostClass<StyleDeclaration> CLASS =
            HostClass.of("CSSStyleDeclaration", StyleDeclaration.class, null, members -> members.getter(
                            "length", StyleDeclaration::length)
                    .query(
                            "item",
                            1,
                            (style, call) -> call.arg(0).toUint32() < style.length()
                                    ? style.item(call.arg(0).toInt32())
                                    : "")
                    .property(
                            "cssText",
                            style -> style.read().text(),
                            (style, value) -> style.setText(Reflect.nullAsEmpty(value)))
                    .getter("parentRule", StyleDeclaration::parentRule)
                    .query("getPropertyValue", 1, (style, call) -> style.valueOf(nameIn(call)))
                    .query(
                            "getPropertyPriority",
                            1,
                            (style, call) -> style.read().isImportant(nameIn(call)) ? "important" : "")
                    .action("setProperty", 2, StyleDeclaration::setProperty)
                    .method("removeProperty", 1, (style, call) -> style.remove(nameIn(call)))
                    .arrayMethods());

    /** An element's {@code style} property. */
    public static <T extends Element> void declareInline(Members<T> members) {
        members.property(
                "style", StyleDeclaration::of, (element, value) -> of(element).setText(Reflect.nullAsEmpty(value)));
    }

    protected abstract Declarations read();

    /** The change returns whether it changed anything. */
    protected abstract void write(Predicate<Declarations> change);

    /** The value of a property, by its dashed name. */
    protected String valueOf(String name) {
        return read().get(name);
    }

    /** Throws if script may not set that property. The message starts with the failure. */
    protected void checkWritable(String failure, String property) {}

    protected @Nullable HostObject parentRule() {
        return null;
    }

    protected List<String> propertyNames() {
        return read().names();
    }

    @Override
    public final HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public final int length() {
        return propertyNames().size();
    }

    @Override
    public final String item(int index) {
        return propertyNames().get(index);
    }

    @Override
    public final @Nullable Object named(String key) {
        String name = propertyFor(key);
        return name == null ? null : valueOf(name);
    }

    @Override
    public final boolean setNamed(String key, JsValue value) {
        String name = propertyFor(key);
        if (name != null) {
            checkWritable("Failed to set a named property '" + key + "' on 'CSSStyleDeclaration': ", name);
            set(name, Reflect.nullAsEmpty(value), false);
        }
        return name != null;
    }

    @Override
    public final List<String> names() {
        return ScriptNames.ALL;
    }

    /** Made only when script lists a style's members. */
    private static final class ScriptNames {
        static final List<String> ALL = Properties.names()
                .map(name -> Pattern.compile("-(.)")
                        .matcher(name.replaceFirst("^-", ""))
                        .replaceAll(dash -> Names.upper(dash.group(1))))
                .filter(key -> propertyFor(key) != null)
                .sorted()
                .toList();

        private ScriptNames() {}
    }

    private static StyleDeclaration of(Element element) {
        return element.companion("style", StyleDeclaration.class, () -> new StyleDeclaration() {
            @Override
            protected Declarations read() {
                return element.inlineStyle();
            }

            @Override
            protected void write(Predicate<Declarations> change) {
                element.changeStyle(change);
            }

            @Override
            protected boolean isInQuirksMode() {
                return element.document().isInQuirksMode();
            }
        });
    }

    private static @Nullable String propertyFor(String key) {
        String name = Properties.canonical(
                key.equals("cssFloat") ? "float" : (key.startsWith("webkit") ? "-" : "") + Names.dashed(key));
        return !name.startsWith("--") && Properties.exists(name) ? name : null;
    }

    private static String nameIn(Call call) {
        return Properties.canonical(call.text(0));
    }

    private void setProperty(Call call) {
        checkWritable(call.failure(""), call.text(0));
        String priority = call.arg(2).isNullish() ? "" : Names.lower(call.text(2));
        if (priority.isEmpty() || priority.equals("important")) {
            set(nameIn(call), Reflect.nullAsEmpty(call.arg(1)), !priority.isEmpty());
        }
    }

    private void set(String name, String value, boolean important) {
        Realm.current().meter().charge(Cost.MARKUP_CHARACTER, value.length());
        String whole = isInQuirksMode() ? QuirkyLengths.withUnits(name, value) : value;
        write(block -> block.set(name, whole, important));
    }

    protected boolean isInQuirksMode() {
        return false;
    }

    protected final void setText(String text) {
        Realm.current().meter().charge(Cost.MARKUP_CHARACTER, text.length());
        write(block -> {
            block.replaceAll(text, isInQuirksMode());
            return true;
        });
    }

    private String remove(String name) {
        String old = valueOf(name);
        write(block -> block.remove(name));
        return old;
    }
}
