package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.idl.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A <a href="https://w3c.github.io/IndexedDB/#key-path-construct">key path</a>: where in a value its key is. */
final class KeyPath {
    private static final Pattern IDENTIFIER =
            Pattern.compile("[\\p{L}\\p{Nl}$_][\\p{L}\\p{Nl}\\p{Mn}\\p{Mc}\\p{Nd}\\p{Pc}$\\u200c\\u200d]*");

    private final List<String> paths;
    private final List<List<String>> steps;
    private final boolean compound;

    private KeyPath(List<String> paths, boolean compound) {
        this.paths = paths;
        this.compound = compound;
        this.steps = paths.stream()
                .map(path -> path.isEmpty() ? List.<String>of() : List.of(path.split("\\.", -1)))
                .toList();
    }

    /** It may not be valid: that is checked later than the argument is read. */
    static KeyPath of(JsValue value) {
        Texts paths = Texts.of(value);
        return new KeyPath(paths.all(), paths.isSequence());
    }

    boolean isValid() {
        return !paths.isEmpty() && steps.stream().flatMap(List::stream).allMatch(IDENTIFIER.asMatchPredicate());
    }

    boolean isCompound() {
        return compound;
    }

    boolean canTakeGeneratedKey() {
        return !compound && !paths.get(0).isEmpty();
    }

    JsValue toJs() {
        return JsValue.of(compound ? paths : paths.get(0));
    }

    /** Null if the value has nothing there. DEPARTURE: in Chromium, a property that is undefined counts as something. */
    @Nullable
    JsValue evaluate(JsValue value) {
        List<JsValue> found = new ArrayList<>(steps.size());
        for (List<String> path : steps) {
            JsValue part = value;
            for (String name : path) {
                part = step(part, name);
                if (part == null) {
                    return null;
                }
            }
            found.add(part);
        }
        return compound ? JsValue.of(found) : found.get(0);
    }

    /** Puts the key there, making objects on the way. Returns false if a primitive is in the way. */
    boolean inject(JsValue value, JsValue key) {
        List<String> path = steps.get(0);
        JsValue holder = value;
        for (int i = 0; i < path.size() - 1 && holder.isObject(); i++) {
            if (!holder.hasOwn(path.get(i))) {
                holder.define(path.get(i), Realm.current().newObject());
            }
            holder = holder.get(path.get(i));
        }
        if (holder.isObject()) {
            holder.define(path.get(path.size() - 1), key);
        }
        return holder.isObject();
    }

    private static @Nullable JsValue step(JsValue value, String name) {
        boolean builtIn =
                switch (name) {
                    case "length" -> value.isString();
                    case "size", "type" -> value.peer(Blob.class) != null;
                    case "name", "lastModified" -> value.peer(FileBlob.class) != null;
                    default -> false;
                };
        return builtIn || (value.isObject() && value.hasOwn(name)) ? value.get(name) : null;
    }
}
