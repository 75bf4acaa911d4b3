package dev.loopscope.node.zlib;

import dev.loopscope.js.Bundled;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** {@code zlib.constants}, from the list that {@code tools/list-node-apis.mjs} writes. */
final class ZlibConstants {
    private static final List<String> CODES = List.of(
            "Z_OK",
            "Z_STREAM_END",
            "Z_NEED_DICT",
            "Z_ERRNO",
            "Z_STREAM_ERROR",
            "Z_DATA_ERROR",
            "Z_MEM_ERROR",
            "Z_BUF_ERROR",
            "Z_VERSION_ERROR");

    private static final Map<String, Double> ALL = read();

    private ZlibConstants() {}

    static int valueOf(String name) {
        return Objects.requireNonNull(ALL.get(name)).intValue();
    }

    static void addTo(JsValue module) {
        JsValue constants = OrdinaryObjects.create(JsValue.NULL);
        ALL.forEach((name, value) -> {
            constants.define(name, value);
            if (!name.startsWith("BROTLI")) {
                OrdinaryObjects.defineFixed(module, name, value);
            }
        });
        JsValue codes = Realm.current().newObject();
        CODES.forEach(code -> codes.define(code, valueOf(code)));
        CODES.forEach(code -> codes.define(valueOf(code), code));
        Map<String, Object> readOnly = Map.of("writable", false);
        module.define("constants", constants.freeze()).define("codes", codes.freeze());
        Api.builtin("Object").invoke("defineProperties", module, Map.of("constants", readOnly, "codes", readOnly));
    }

    private static Map<String, Double> read() {
        Map<String, Double> all = new LinkedHashMap<>();
        Bundled.text(ZlibConstants.class, "constants.txt")
                .lines()
                .map(line -> line.split(" ", 2))
                .forEach(pair -> all.put(pair[0], Double.valueOf(pair[1])));
        return Collections.unmodifiableMap(all);
    }
}
