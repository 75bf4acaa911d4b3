package dev.loopscope.web.idl;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the members of a Web IDL dictionary, with Chromium's errors. Read them in alphabetical order. */
public record Dictionary(Call call, JsValue value, String type) {
    public Dictionary {
        if (!value.isObject() && !value.isNullish()) {
            throw call.typeError("The provided value is not of type '" + type + "'.");
        }
    }

    public boolean flag(String name) {
        return value.get(name).toBoolean();
    }

    public String text(String name, String whenAbsent) {
        JsValue member = value.get(name);
        return member.isUndefined() ? whenAbsent : member.toText();
    }

    public double number(String name, double whenAbsent) {
        JsValue member = value.get(name);
        return member.isUndefined() ? whenAbsent : member.toNumber();
    }

    /** One of an enumeration's values. The first is the default. */
    public String choice(String name, String enumeration, String... allowed) {
        return choice(name, enumeration, List.of(allowed), allowed[0]);
    }

    public String choice(String name, String enumeration, List<String> allowed, String whenAbsent) {
        JsValue member = value.get(name);
        if (member.isUndefined()) {
            return whenAbsent;
        }
        String given = member.toText();
        if (!allowed.contains(given)) {
            throw failure(
                    name, "The provided value '" + given + "' is not a valid enum value of type " + enumeration + ".");
        }
        return given;
    }

    /** Null if it is absent. */
    public <T> @Nullable T peer(String name, Class<T> peerType, String interfaceName, boolean nullable) {
        JsValue member = value.get(name);
        T peer = member.peer(peerType);
        if (peer == null && !member.isUndefined() && !(nullable && member.isNull())) {
            throw failure(name, "Failed to convert value to '" + interfaceName + "'.");
        }
        return peer;
    }

    /** The TypeError for a member that cannot be used. */
    public RuntimeException failure(String name, String reason) {
        return call.typeError("Failed to read the '" + name + "' property from '" + type + "': " + reason);
    }
}
