package dev.loopscope.web.console;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Slot;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One walk over a value and all that it holds. A level is how many objects enclose a value. */
final class Inspector {
    /** Keeps the walk off the end of the Java stack, and its indentation from growing with the square of the depth. */
    private static final int DEEPEST = 1000;

    private static final int LONGEST_TEXT = 1 << 26;
    private static final int FEWEST_IN_COLUMNS = 7;

    final InspectOptions options;
    private final Meter meter = Realm.current().meter();
    private final Set<JsValue> enclosing = new HashSet<>();
    private final Map<JsValue, Integer> cycles = new HashMap<>();
    private @Nullable JsValue customSymbol;
    private int indent;

    /** The level of the entries of the object that was opened last. */
    private int lastLevel;

    Inspector(InspectOptions options) {
        this.options = options;
    }

    /** Undefined if the read throws. */
    static JsValue quietly(Supplier<JsValue> read) {
        JsValue[] result = {JsValue.UNDEFINED};
        Thrown.by(() -> result[0] = read.get());
        return result[0];
    }

    String show(JsValue value, int level) {
        String text = value.isObject() ? object(value, level) : Primitives.show(value, options, indent);
        meter.chargeStep(Cost.VALUE_PRINTED);
        meter.charge(Cost.CHARACTER, text.length());
        return text;
    }

    String nested(JsValue value, int level) {
        indent += 2;
        try {
            return show(value, level);
        } finally {
            indent -= 2;
        }
    }

    String pair(String open, JsValue first, JsValue second, int level) {
        List<String> both = List.of(nested(first, level), nested(second, level));
        return new EntryLayout(options, indent).join("", open, both, "]", isShallow(level));
    }

    String slotValue(JsValue owner, Slot slot, int level, int step) {
        if (slot.getter().isUndefined() && slot.setter().isUndefined()) {
            indent += step - 2;
            String text = nested(slot.value(), level);
            indent -= step - 2;
            return text;
        }
        boolean writable = !slot.setter().isUndefined();
        String label = slot.getter().isUndefined() ? "[Setter" : writable ? "[Getter/Setter" : "[Getter";
        boolean wanted = options.getters.isString()
                ? options.getters.toText().equals(writable ? "set" : "get")
                : options.getters.toBoolean();
        if (!wanted || slot.getter().isUndefined()) {
            return TerminalStyle.SPECIAL.apply(label + "]", options);
        }
        JsValue[] result = {JsValue.UNDEFINED};
        Thrown thrown = Thrown.by(() -> result[0] = slot.getter().call(owner));
        if (thrown != null) {
            return label + ": <Inspection threw (" + nested(thrown.value(), level) + ")>]";
        }
        return result[0].isObject()
                ? label + "] " + nested(result[0], level)
                : label + ": " + nested(result[0], level) + "]";
    }

    private String object(JsValue seen, int level) {
        JsValue object = seen;
        while (ObjectKind.of(object) == ObjectKind.PROXY) {
            List<JsValue> parts = Reflection.proxyParts(object);
            if (parts.isEmpty()) {
                return TerminalStyle.SPECIAL.apply("<Revoked Proxy>", options);
            } else if (options.showProxy) {
                return level > Math.min(options.depth, DEEPEST)
                        ? TerminalStyle.SPECIAL.apply("Proxy [Array]", options)
                        : pair("Proxy [", parts.get(0), parts.get(1), level + 1);
            }
            object = parts.get(0);
        }
        Object view = options.customInspect && object.peer(HostObject.Restricted.class) == null
                ? customView(object, seen, level)
                : seen;
        ObjectKind kind = ObjectKind.of(object);
        if (view.equals(seen) && (kind == ObjectKind.HOST || kind == ObjectKind.GLOBAL)) {
            view = HostViews.of(object, Objects.requireNonNull(object.peer(HostObject.class)));
        }
        if (view instanceof String text) {
            return text.replace("\n", "\n" + " ".repeat(indent));
        } else if (enclosing.contains(object)) {
            int number = cycles.computeIfAbsent(object, unused -> cycles.size() + 1);
            return TerminalStyle.SPECIAL.apply("[Circular *" + number + "]", options);
        } else if (!view.equals(seen) && !(view instanceof Map)) {
            return replaced(object, JsValue.of(view), level);
        }
        return outlined(
                new Outline(object, kind, view instanceof Map<?, ?> map ? map : Map.of(), options, indent), level);
    }

    private String replaced(JsValue object, JsValue view, int level) {
        if (enclosing.size() >= DEEPEST) {
            throw JsError.rangeError("Maximum call stack size exceeded");
        }
        enclosing.add(object);
        String text = show(view, level);
        enclosing.remove(object);
        return text;
    }

    /** What the object's own inspect function wants printed: text or a value. The receiver, if it has none. */
    private Object customView(JsValue object, JsValue receiver, int level) {
        if (customSymbol == null) {
            customSymbol = Inspect.customSymbol();
        }
        JsValue custom = object.get(customSymbol);
        if (!custom.isCallable()) {
            return receiver;
        }
        JsValue inspect = Realm.current().get(Inspect.FUNCTION);
        Slot constructor = Reflection.slot(object, "constructor");
        if (custom.equals(inspect)
                || (constructor != null && constructor.value().get("prototype").equals(object))) {
            return receiver;
        }
        JsValue stylize = Realm.current()
                .newFunction("stylize", call -> TerminalStyle.stylize(call.text(0), call.text(1), options));
        JsValue depth = InspectOptions.number(
                options.depth == InspectOptions.UNLIMITED ? options.depth : options.depth - level);
        JsValue view = custom.call(receiver, depth, options.toJs().define("stylize", stylize), inspect);
        return view.isString() ? view.toText() : view;
    }

    private String outlined(Outline outline, int level) {
        String empty = outline.whenEmpty(options);
        if (empty != null) {
            return empty;
        } else if (level > options.depth) {
            return outline.kind == ObjectKind.REGEXP ? outline.base : outline.abbreviation(options);
        } else if (level >= DEEPEST) {
            return "[" + outline.type.label(outline.object)
                    + ": Inspection interrupted prematurely. Maximum call stack size exceeded.]";
        }
        enclosing.add(outline.object);
        lastLevel = level + 1;
        List<String> entries = entries(outline, level + 1);
        enclosing.remove(outline.object);
        Integer cycle = cycles.get(outline.object);
        String mark = cycle == null ? "" : TerminalStyle.SPECIAL.apply("<ref *" + cycle + ">", options);
        String base = mark.isEmpty() || outline.base.isEmpty() ? mark + outline.base : mark + " " + outline.base;
        EntryLayout layout = new EntryLayout(options, indent);
        List<String> rows = outline.list && options.compact > 0 && entries.size() >= FEWEST_IN_COLUMNS
                ? layout.inColumns(entries, isNumeric(outline.object, entries.size()))
                : entries;
        String text = layout.join(
                base, outline.open, rows, outline.close(), rows.size() == entries.size() && isShallow(level + 1));
        if (text.length() > LONGEST_TEXT) {
            throw JsError.rangeError("Invalid string length");
        }
        return text;
    }

    private List<String> entries(Outline outline, int level) {
        List<String> entries = Contents.of(outline, this, level);
        outline.fields.forEach((name, slot) -> entries.add(property(outline, JsValue.of(name), slot, level)));
        int firstProperty = entries.size();
        for (JsValue key : outline.keys) {
            if (outline.kind == ObjectKind.MODULE && Thrown.by(() -> outline.object.get(key)) != null) {
                entries.add(Primitives.key(key, options) + ": <uninitialized>");
                continue;
            }
            Slot slot = Reflection.slot(outline.object, key);
            entries.add(property(outline, key, slot != null ? slot : Slot.of(JsValue.UNDEFINED, true), level));
        }
        if (options.sorted.toBoolean()) {
            sort(entries.subList(outline.list ? firstProperty : 0, entries.size()));
        }
        return entries;
    }

    private String property(Outline outline, JsValue key, Slot slot, int level) {
        boolean packed = options.compact == InspectOptions.PACKED && !outline.list;
        String value = slotValue(outline.object, slot, level, packed ? 3 : 2);
        String name = Primitives.key(key, options);
        String gap = packed && TextWidth.of(value) > options.breakLength ? "\n" + " ".repeat(indent + 3) : " ";
        return (slot.enumerable() ? name : "[" + name + "]") + ":" + gap + value;
    }

    /** Script's comparator may be inconsistent, which Java's sort refuses and the language's own allows. */
    private void sort(List<String> entries) {
        if (options.sorted.isCallable()) {
            JsValue sorted = JsValue.of(entries).invoke("sort", options.sorted);
            for (int i = 0; i < entries.size(); i++) {
                entries.set(i, sorted.get(i).toText());
            }
        } else {
            Collections.sort(entries);
        }
    }

    /** Only the innermost few levels may share a line. */
    private boolean isShallow(int level) {
        return options.compact > 0 && lastLevel - level < options.compact;
    }

    private static boolean isNumeric(JsValue list, int count) {
        for (int i = 0; i < count; i++) {
            JsValue item = list.get(i);
            if (!item.isNumber() && !item.isBigInt()) {
                return false;
            }
        }
        return true;
    }
}
