package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Slot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an object is called when it prints.
 *
 * @param constructor null for an object without a prototype
 * @param tag its {@code Symbol.toStringTag}, unless that prints as a property anyway
 */
record TypeName(@Nullable String constructor, String tag) {
    /** A proxy can make a chain of prototypes endless. */
    static final int LONGEST_CHAIN = 1000;

    static TypeName of(JsValue object, boolean showHidden) {
        JsValue tag = Inspector.quietly(() -> object.get(Symbols.TO_STRING_TAG));
        Slot own = tag.isString() ? Reflection.slot(object, Symbols.TO_STRING_TAG) : null;
        boolean listed = own != null && (showHidden || own.enumerable());
        return new TypeName(constructorOf(object, 0), tag.isString() && !listed ? tag.toText() : "");
    }

    boolean is(String name) {
        return name.equals(constructor);
    }

    /** Such as "Map(2)", "Foo [Bar]" or "[Array(1): null prototype]". */
    String label(String kind, String size) {
        if (constructor == null) {
            return "[" + kind + size + ": null prototype]" + (tag.equals(kind) ? "" : bracketedTag());
        }
        int end = constructor.indexOf(tag) + tag.length();
        boolean spelledOut = constructor.contains(tag)
                && (end == constructor.length() || Character.isUpperCase(constructor.charAt(end)));
        return constructor + size + (spelledOut ? "" : bracketedTag());
    }

    String label(JsValue object) {
        String kind = constructor == null ? Reflection.className(object) : "";
        return label(kind.equals(tag) && !kind.equals("Module") ? "Object" : kind, "");
    }

    String function(JsValue function) {
        String kind = Reflection.functionKind(function);
        JsValue name = function.get("name");
        String extraTag = is(tag) ? "" : bracketedTag();
        if (kind.equals("class")) {
            JsValue parent = constructor == null
                    ? JsValue.of("[null prototype]")
                    : function.prototype().get("name");
            return "[class " + (function.hasOwn("name") && name.toBoolean() ? name : "(anonymous)")
                    + (constructor == null || is("Function") ? "" : " [" + constructor + "]")
                    + extraTag
                    + (parent.toBoolean() ? " extends " + parent : "") + "]";
        }
        return "[" + kind + (constructor == null ? " (null prototype)" : "")
                + (name.toString().isEmpty() ? " (anonymous)" : ": " + name) + "]"
                + (constructor == null || is(kind) ? "" : " " + constructor) + extraTag;
    }

    String boxed(JsValue object, String primitive) {
        String kind = Reflection.className(object);
        String origin = is(kind) ? "" : " (" + Objects.requireNonNullElse(constructor, "null prototype") + ")";
        return "[" + kind + origin + ": " + primitive + "]" + (is(tag) ? "" : bracketedTag());
    }

    private String bracketedTag() {
        return tag.isEmpty() ? "" : " [" + tag + "]";
    }

    /** The nearest named constructor that the object is an instance of. */
    private static @Nullable String constructorOf(JsValue object, int nesting) {
        JsValue link = object;
        for (int i = 0; link.isObject() && i < LONGEST_CHAIN; i++, link = link.prototype()) {
            Slot slot = Reflection.slot(link, "constructor");
            if (slot != null && slot.value().isCallable()) {
                String name = slot.value().get("name").toString();
                if (!name.isEmpty() && inherits(object, slot.value().get("prototype"))) {
                    return name;
                }
            }
        }
        JsValue prototype = object.prototype();
        if (prototype.isNull()) {
            return null;
        }
        String inner = nesting > 2 ? "Complex prototype" : constructorOf(prototype, nesting + 1);
        return Reflection.className(object) + " <"
                + (inner != null
                        ? inner
                        : Inspect.inspect(
                                prototype, new InspectOptions().depth(-1).customInspect(false)))
                + ">";
    }

    static boolean inherits(JsValue object, JsValue prototype) {
        JsValue link = object.prototype();
        for (int i = 0; link.isObject() && i < LONGEST_CHAIN; i++, link = link.prototype()) {
            if (link.equals(prototype)) {
                return true;
            }
        }
        return false;
    }
}
