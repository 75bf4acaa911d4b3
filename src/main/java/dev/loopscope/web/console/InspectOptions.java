package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;

/** The options of {@code util.inspect}. Each setter changes this instance and returns it. */
public final class InspectOptions {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** {@code compact: true}, the layout of old versions of Node. */
    static final int PACKED = -1;

    int depth = 2;
    int maxArrayLength = 100;
    int maxStringLength = 10_000;
    int breakLength = 80;
    int compact = 3;
    boolean showHidden;
    boolean showProxy;
    boolean colors;
    boolean customInspect = true;
    boolean numericSeparator;
    JsValue sorted = JsValue.of(false);
    JsValue getters = JsValue.of(false);

    /** What script passed, whose unknown options reach its own inspect functions. */
    private JsValue given = JsValue.UNDEFINED;

    /** The running realm's {@code util.inspect.defaultOptions}. */
    public static InspectOptions defaults() {
        JsValue changed = Realm.current().peek(Inspect.DEFAULT_OPTIONS);
        return changed == null ? new InspectOptions() : new InspectOptions().with(changed);
    }

    /** Takes over what an options object sets. */
    public InspectOptions with(JsValue options) {
        if (!options.isObject()) {
            return this;
        }
        given = options;
        for (String name : options.keys()) {
            JsValue value = options.get(name);
            switch (name) {
                case "depth" -> depth = count(value);
                case "maxArrayLength" -> maxArrayLength = Math.max(0, count(value));
                case "maxStringLength" -> maxStringLength = Math.max(0, count(value));
                case "breakLength" -> breakLength = count(value);
                case "compact" ->
                    compact = value.isNumber() ? Math.max(0, count(value)) : value.toBoolean() ? PACKED : 0;
                case "showHidden" -> showHidden = value.toBoolean();
                case "showProxy" -> showProxy = value.toBoolean();
                case "colors" -> colors = value.toBoolean();
                case "customInspect" -> customInspect = value.toBoolean();
                case "numericSeparator" -> numericSeparator = value.toBoolean();
                case "sorted" -> sorted = value;
                case "getters" -> getters = value;
                default -> {}
            }
        }
        return this;
    }

    public InspectOptions depth(int levels) {
        depth = levels;
        return this;
    }

    public InspectOptions maxArrayLength(int items) {
        maxArrayLength = items;
        return this;
    }

    public InspectOptions breakLength(int columns) {
        breakLength = columns;
        return this;
    }

    /** How many inner levels may share a line; 0 gives each entry its own. */
    public InspectOptions compact(int levels) {
        compact = levels;
        return this;
    }

    public InspectOptions customInspect(boolean called) {
        customInspect = called;
        return this;
    }

    public InspectOptions sorted() {
        sorted = JsValue.of(true);
        return this;
    }

    public InspectOptions getters() {
        getters = JsValue.of(true);
        return this;
    }

    JsValue toJs() {
        JsValue object = Realm.current().newObject();
        if (given.isObject()) {
            given.keys().forEach(name -> object.define(name, given.get(name)));
        }
        return object.define("showHidden", showHidden)
                .define("depth", number(depth))
                .define("colors", colors)
                .define("customInspect", customInspect)
                .define("showProxy", showProxy)
                .define("maxArrayLength", number(maxArrayLength))
                .define("maxStringLength", number(maxStringLength))
                .define("breakLength", number(breakLength))
                .define("compact", compact <= 0 ? JsValue.of(compact == PACKED) : number(compact))
                .define("sorted", sorted)
                .define("getters", getters)
                .define("numericSeparator", numericSeparator);
    }

    static JsValue number(int count) {
        return JsValue.of(count == UNLIMITED ? Double.POSITIVE_INFINITY : count);
    }

    private static int count(JsValue value) {
        return value.isNullish() ? UNLIMITED : (int) value.toNumber();
    }
}
