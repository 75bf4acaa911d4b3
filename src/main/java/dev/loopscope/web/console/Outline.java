package dev.loopscope.web.console;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Slot;
import dev.loopscope.web.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What surrounds an object's entries when it prints, and which properties are among them. */
final class Outline {
    final JsValue object;
    final ObjectKind kind;
    final TypeName type;
    final List<JsValue> keys = new ArrayList<>();

    /** Entries that are no properties: a host object's fields, or a buffer's sizes. */
    final Map<String, Slot> fields = new LinkedHashMap<>();

    String base = "";
    String open = "{";
    boolean list;

    /** Whether it has contents besides its keys and fields. */
    boolean filled;

    private TerminalStyle style = TerminalStyle.SPECIAL;

    Outline(JsValue object, ObjectKind kind, Map<?, ?> hostFields, InspectOptions options, int indent) {
        this.object = object;
        this.kind = kind;
        this.type = TypeName.of(object, options.showHidden);
        listKeys(options.showHidden);
        if (object.peer(Event.class) != null && !options.showHidden) {
            // Every event of a browser has this getter as its own, and it would print as one.
            keys.remove(JsValue.of("isTrusted"));
        }
        switch (kind) {
            case ARRAY, TYPED_ARRAY, MAP, SET -> sized(Reflection.length(object), options);
            case FUNCTION -> base = type.function(object);
            case REGEXP -> literal("RegExp", TerminalStyle.PATTERN);
            case DATE -> literal("Date", TerminalStyle.DATE);
            case BOXED -> boxed(options, indent);
            case MAP_ITERATOR, SET_ITERATOR -> iterator();
            case ARGUMENTS -> open = "[Arguments] {";
            case ARRAY_BUFFER, SHARED_ARRAY_BUFFER -> container("byteLength");
            case DATA_VIEW -> container("byteLength", "byteOffset", "buffer");
            case PROMISE, WEAK_MAP, WEAK_SET -> container();
            default -> ordinary(hostFields, options, indent);
        }
    }

    /** The whole text, if there are no entries to print. */
    @Nullable
    String whenEmpty(InspectOptions options) {
        if (filled || !keys.isEmpty() || !fields.isEmpty()) {
            return null;
        }
        return base.isEmpty() ? open + close() : isError() ? base : style.apply(base, options);
    }

    /** What stands for it below the depth limit. */
    String abbreviation(InspectOptions options) {
        String label = type.label(object);
        return TerminalStyle.SPECIAL.apply(type.constructor() == null ? label : "[" + label + "]", options);
    }

    String close() {
        return list ? "]" : "}";
    }

    private boolean isError() {
        return kind == ObjectKind.ERROR
                || object.peer(Thrown.ErrorLike.class) != null
                || (!type.is("Object")
                        && TypeName.inherits(
                                object, Realm.current().global().get("Error").get("prototype")));
    }

    private void listKeys(boolean showHidden) {
        boolean indexed = kind == ObjectKind.ARRAY || kind == ObjectKind.TYPED_ARRAY || kind == ObjectKind.BOXED;
        boolean hostList = object.peer(HostObject.Indexed.class) != null;
        for (JsValue key :
                indexed ? Reflection.namedKeys(object) : hostList ? List.<JsValue>of() : Reflection.ownKeys(object)) {
            // An export that is not yet initialized throws when it is looked at.
            boolean export = kind == ObjectKind.MODULE && key.isString();
            Slot slot = showHidden || export ? null : Reflection.slot(object, key);
            if (showHidden || export || (slot != null && slot.enumerable())) {
                keys.add(key);
            }
        }
    }

    private void sized(long size, InspectOptions options) {
        list = kind == ObjectKind.ARRAY || kind == ObjectKind.TYPED_ARRAY;
        filled = size > 0;
        boolean plain =
                kind == ObjectKind.ARRAY && type.is("Array") && type.tag().isEmpty();
        open = (plain ? "" : type.label(Reflection.className(object), "(" + size + ")") + " ") + (list ? "[" : "{");
        if (kind == ObjectKind.TYPED_ARRAY && options.showHidden) {
            addHidden("BYTES_PER_ELEMENT", "length", "byteLength", "byteOffset", "buffer");
        }
    }

    private void literal(String className, TerminalStyle literalStyle) {
        String label = type.label(className, "");
        base = (label.equals(className) ? "" : label + " ") + Reflection.literal(object);
        style = literalStyle;
    }

    private void boxed(InspectOptions options, int indent) {
        JsValue primitive = Reflection.unbox(object);
        base = type.boxed(object, TextWidth.withoutColours(Primitives.show(primitive, options, indent)));
        style = TerminalStyle.of(primitive);
    }

    private void iterator() {
        boolean pairs = Reflection.items(object, 0).pairs();
        open = (kind == ObjectKind.MAP_ITERATOR ? "[Map " : "[Set ") + (pairs ? "Entries] {" : "Iterator] {");
        filled = true;
    }

    private void container(String... hidden) {
        open = type.label(Reflection.className(object), "") + " {";
        filled = true;
        addHidden(hidden);
    }

    private void addHidden(String... names) {
        for (String name : names) {
            fields.put(name, Slot.of(Inspector.quietly(() -> object.get(name)), false));
        }
    }

    private void ordinary(Map<?, ?> hostFields, InspectOptions options, int indent) {
        HostObject.Indexed items = object.peer(HostObject.Indexed.class);
        if (isError()) {
            base = ErrorText.of(object, type, keys, options.showHidden).replace("\n", "\n" + " ".repeat(indent));
        } else if (items != null) {
            list = true;
            filled = items.length() > 0;
            open = type.label("", "(" + items.length() + ")") + " [";
        } else if (!type.is("Object") || !type.tag().isEmpty()) {
            // A host class tags its instances with its own name, which a subclass's instances do not print in Node.
            open = (kind == ObjectKind.HOST && type.constructor() != null ? type.constructor() : type.label(object))
                    + " {";
        }
        if (base.isEmpty() && !list) {
            hostFields.forEach((name, value) -> fields.put(name.toString(), Slot.of(JsValue.of(value), true)));
        }
    }
}
