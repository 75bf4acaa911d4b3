package dev.loopscope.node.builtins;

import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.ApiNames;
import dev.loopscope.web.GlobalScope;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Node has and Loopscope lacks, from the list that {@code tools/list-node-apis.mjs} writes. There "node:fs()"
 * holds a module's functions, "node:fs{}" its objects, "node:fs" its other values,
 * and "Name." a constructor's own members.
 */
public final class NodeApis {
    private static final ApiNames NAMES = new ApiNames(NodeApis.class, "node-apis.txt");

    /** Script can have these without asking for the module. */
    private static final Set<String> GLOBAL_MODULES = Set.of("process", "console");

    private static final int LONGEST_CHAIN = 100;

    private NodeApis() {}

    /** The API that Node would have found under that name; null if Node has none, or the owner has it here too. */
    public static @Nullable String missing(JsValue owner, String member) {
        String api = apiAt(owner, member);
        return api == null || owner.has(member) ? null : api;
    }

    /** The API that Node has under that name; null if it has none. This runs no script. */
    public static @Nullable String apiAt(JsValue owner, String member) {
        String type = typeOf(owner);
        if (NAMES.declarer(type, member) == null) {
            return null;
        }
        return type.equals("global") ? member : type.replaceAll("^node:|\\.$", "") + "." + member;
    }

    /** What {@code import} may name. */
    public static Stream<String> exportsOf(String module) {
        return Stream.of("()", "{}", "").flatMap(kind -> NAMES.membersOf("node:" + module + kind));
    }

    static boolean exportsFunction(String module, String member) {
        return NAMES.declarer("node:" + module + "()", member) != null;
    }

    static boolean exportsObject(String module, String member) {
        String objects = "node:" + module + "{}";
        return objects.equals(NAMES.declarer(objects, member));
    }

    private static String typeOf(JsValue owner) {
        HostObject peer = owner.peer(HostObject.class);
        if (peer instanceof GlobalScope) {
            return "global";
        } else if (peer != null && GLOBAL_MODULES.contains(peer.hostClass().name())) {
            return "node:" + peer.hostClass().name();
        } else if (Reflection.isNative(owner)) {
            return owner.functionName() + ".";
        }
        return BuiltinModules.urlOfMade(owner).orElseGet(() -> nativeClassOf(owner));
    }

    private static String nativeClassOf(JsValue object) {
        // A function that has had a prototype mixed into it, as an Express app has, is not of that class.
        JsValue link = object.isCallable() && ObjectKind.of(object) != ObjectKind.PROXY ? object.prototype() : object;
        for (int i = 0;
                link.isObject() && ObjectKind.of(link) != ObjectKind.PROXY && i < LONGEST_CHAIN;
                i++, link = link.prototype()) {
            Reflection.Slot constructor = Reflection.slot(link, "constructor");
            if (constructor != null && Reflection.isNative(constructor.value())) {
                return constructor.value().functionName();
            }
        }
        return "";
    }
}
