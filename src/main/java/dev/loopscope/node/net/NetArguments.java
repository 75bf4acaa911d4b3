package dev.loopscope.node.net;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.tcp.Address;
import java.util.List;

/**
 * What {@code connect} and {@code listen} were given, in any of their forms.
 *
 * @param callback undefined if there is none
 */
public record NetArguments(JsValue options, JsValue callback) {
    private static final int MAX_PORT = 65_535;

    static NetArguments of(List<JsValue> given) {
        JsValue first = given.isEmpty() ? JsValue.UNDEFINED : given.get(0);
        JsValue last = given.isEmpty() ? JsValue.UNDEFINED : given.get(given.size() - 1);
        boolean isOptions = first.isObject() && !first.isCallable();
        JsValue options = isOptions ? first : Realm.current().newObject();
        if (isPath(first)) {
            options.set("path", first);
        } else if (!isOptions && !given.isEmpty()) {
            options.set("port", first);
            if (given.size() > 1 && given.get(1).isString()) {
                options.set("host", given.get(1));
            }
        }
        return new NetArguments(options, last.isCallable() ? last : JsValue.UNDEFINED);
    }

    static boolean isPath(JsValue value) {
        return value.isString() && !(value.toNumber() >= 0);
    }

    static int port(JsValue value, String name) {
        double number = value.isString() && value.toText().isBlank() ? -1 : value.toNumber();
        if (!(number >= 0 && number <= MAX_PORT && number % 1 == 0)) {
            throw NodeErrors.raise(NodeErrors.rangeError(
                    "ERR_SOCKET_BAD_PORT",
                    name + " should be >= 0 and < 65536. Received " + NodeErrors.describe(value) + "."));
        }
        return (int) number;
    }

    /** A timeout in milliseconds, where 0 is none. */
    public static double duration(JsValue value, String name) {
        double ms = Check.number(value, name);
        if (!(ms >= 0) || Double.isInfinite(ms)) {
            throw NodeErrors.outOfRange(name, "a non-negative finite number", value);
        } else if (ms > Integer.MAX_VALUE) {
            Warnings.emit(
                    "TimeoutOverflowWarning",
                    value.toText() + " does not fit into a 32-bit signed integer.\nTimer duration was truncated to "
                            + Integer.MAX_VALUE + ".");
        }
        return Math.min(ms, Integer.MAX_VALUE);
    }

    public static boolean flag(JsValue value, String name) {
        if (!value.isBoolean()) {
            throw NodeErrors.invalidType(name, "of type boolean", value);
        }
        return value.toBoolean();
    }

    static JsValue show(Address address) {
        return Api.object()
                .value("address", address.host())
                .value("family", address.family())
                .value("port", address.port())
                .done();
    }

    /** Reports the options that are not simulated. */
    static void refuse(JsValue options, String... names) {
        for (String name : names) {
            if (!options.get(name).isNullish() && !Check.isFalse(options.get(name))) {
                throw NodeErrors.unsupported("the " + name + " option of net");
            }
        }
    }
}
