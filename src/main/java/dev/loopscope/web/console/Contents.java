package dev.loopscope.web.console;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Items;
import dev.loopscope.js.values.Reflection.Slot;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** The entries that an object holds besides its properties: elements, a map's pairs, a promise's result. */
final class Contents {
    private final Inspector inspector;
    private final InspectOptions options;
    private final int level;
    private final List<String> entries = new ArrayList<>();

    private Contents(Inspector inspector, int level) {
        this.inspector = inspector;
        this.options = inspector.options;
        this.level = level;
    }

    static List<String> of(Outline outline, Inspector inspector, int level) {
        Contents contents = new Contents(inspector, level);
        if (outline.filled) {
            contents.add(outline.object, outline.kind);
        }
        return contents.entries;
    }

    private void add(JsValue object, ObjectKind kind) {
        switch (kind) {
            case ARRAY, TYPED_ARRAY -> elements(object, Reflection.length(object));
            case HOST ->
                elements(
                        object,
                        Objects.requireNonNull(object.peer(HostObject.Indexed.class))
                                .length());
            case MAP, SET, MAP_ITERATOR, SET_ITERATOR -> items(Reflection.items(object, options.maxArrayLength), kind);
            case ARRAY_BUFFER, SHARED_ARRAY_BUFFER -> bytes(object);
            case PROMISE -> promise(object.asPromise());
            case WEAK_MAP, WEAK_SET -> entries.add(TerminalStyle.SPECIAL.apply("<items unknown>", options));
            default -> {}
        }
    }

    private void elements(JsValue array, long length) {
        long index = 0;
        while (index < length && entries.size() < options.maxArrayLength) {
            Slot slot = Reflection.slot(array, index);
            if (slot != null) {
                entries.add(inspector.slotValue(array, slot, level, 2));
                index++;
            } else {
                long next = ObjectKind.of(array) == ObjectKind.ARRAY ? Reflection.indexAfter(array, index) : length;
                next = Math.max(next, index + 1);
                entries.add(TerminalStyle.ABSENT.apply(
                        "<" + Primitives.counted(next - index, "empty item") + ">", options));
                index = next;
            }
        }
        more(length - index);
    }

    private void items(Items items, ObjectKind kind) {
        for (Iterator<JsValue> values = items.first().iterator(); values.hasNext(); ) {
            if (!items.pairs()) {
                entries.add(inspector.nested(values.next(), level));
            } else if (kind == ObjectKind.MAP) {
                entries.add(inspector.nested(values.next(), level) + " => " + inspector.nested(values.next(), level));
            } else {
                entries.add(inspector.pair("[", values.next(), values.next(), level));
            }
        }
        more(items.count() - entries.size());
    }

    private void bytes(JsValue buffer) {
        byte[] bytes = Reflection.firstBytes(buffer, options.maxArrayLength);
        if (bytes == null) {
            entries.add(TerminalStyle.SPECIAL.apply("(detached)", options));
            return;
        }
        long rest = Reflection.length(buffer) - bytes.length;
        entries.add(TerminalStyle.SPECIAL.apply("[Uint8Contents]", options) + ": <"
                + HexFormat.ofDelimiter(" ").formatHex(bytes)
                + (rest > 0 ? " ... " + Primitives.counted(rest, "more byte") : "") + ">");
    }

    private void promise(JsPromise promise) {
        entries.add(
                switch (promise.state()) {
                    case PENDING -> TerminalStyle.SPECIAL.apply("<pending>", options);
                    case FULFILLED -> inspector.nested(promise.result(), level);
                    case REJECTED ->
                        TerminalStyle.SPECIAL.apply("<rejected>", options) + " "
                                + inspector.nested(promise.result(), level);
                });
    }

    private void more(long count) {
        if (count > 0) {
            entries.add("... " + Primitives.counted(count, "more item"));
        }
    }
}
