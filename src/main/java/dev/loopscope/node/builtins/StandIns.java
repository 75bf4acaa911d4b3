package dev.loopscope.node.builtins;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.node.support.Api;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The prototype of a built-in module. It has a stand-in for each function and object that the module lacks, made only
 * when it is read, so that one is reported even after script has taken it out of the module.
 */
public final class StandIns extends HostObject implements HostObject.Named {
    private static final HostClass<StandIns> CLASS = HostClass.of("StandIns", StandIns.class, null, members -> {});

    private final String module;

    private StandIns(String module) {
        this.module = module;
    }

    static void putBehind(JsValue exports, String module) {
        if (exports.isCallable()) {
            // Subclasses inherit from such a module, and it lacks little.
            NodeApis.exportsOf(module)
                    .filter(member -> !exports.has(member))
                    .forEach(member -> exports.defineHidden(member, of(module, member)));
        } else {
            JsValue standIns = new StandIns(module).toJs();
            standIns.setPrototype(exports.prototype());
            exports.setPrototype(standIns);
        }
    }

    /** Calling it, or reading a member of it, is reported. Anything but a function or an object of Node's is undefined. */
    public static JsValue of(String module, String member) {
        if (NodeApis.exportsObject(module, member)) {
            return Api.builtin("Proxy").construct(Map.of(), Map.of("get", Api.refusal(module, member)));
        }
        return NodeApis.exportsFunction(module, member) ? Api.refusal(module, member) : JsValue.UNDEFINED;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public List<String> names() {
        return List.of();
    }

    @Override
    public @Nullable Object named(String name) {
        JsValue standIn = of(module, name);
        return standIn.isUndefined() ? null : standIn;
    }
}
