package dev.loopscope.js;

import java.util.Arrays;
import java.util.List;

/** One call from script into Java: its arguments, and the conversions that Web IDL gives them. */
public final class Call {
    private final Realm realm;
    private final HostFunction function;
    private final Object[] raw;
    private final int selfIndex;
    private final int first;

    Call(Realm realm, HostFunction function, Object[] raw, int selfIndex) {
        this.realm = realm;
        this.function = function;
        this.raw = raw;
        this.selfIndex = selfIndex;
        this.first = selfIndex == HostFunction.NEW_TARGET ? 3 : 2;
    }

    /** The function's own realm, which is the running one. */
    public Realm realm() {
        return realm;
    }

    /** {@code this}, or in a constructor {@code new.target}. */
    public JsValue self() {
        return new JsValue(raw[selfIndex]);
    }

    public int count() {
        return raw.length - first;
    }

    /** Undefined past the last one. */
    public JsValue arg(int index) {
        return index < count() ? new JsValue(raw[first + index]) : JsValue.UNDEFINED;
    }

    public List<JsValue> from(int index) {
        if (index >= count()) {
            return List.of();
        }
        JsValue[] rest = new JsValue[count() - index];
        Arrays.setAll(rest, i -> arg(index + i));
        return Arrays.asList(rest);
    }

    public String text(int index) {
        return arg(index).toText();
    }

    public String text(int index, String whenUndefined) {
        return arg(index).isUndefined() ? whenUndefined : text(index);
    }

    public double number(int index) {
        return arg(index).toNumber();
    }

    public JsValue callback(int index) {
        if (!arg(index).isCallable()) {
            throw notOfType(index, "Function");
        }
        return arg(index);
    }

    /** A dictionary argument: an object, or absent. */
    public JsValue options(int index) {
        if (!arg(index).isObject() && !arg(index).isNullish()) {
            throw notOfType(index, "Object");
        }
        return arg(index);
    }

    /** A Web IDL sequence, which a string is not. */
    public List<JsValue> sequence(JsValue value) {
        if (!value.isObject()) {
            throw typeError("The provided value cannot be converted to a sequence.");
        } else if (!value.get(JsValue.ITERATOR).isCallable()) {
            throw typeError("The object must have a callable @@iterator property.");
        }
        return value.toList();
    }

    /** A Web IDL {@code double}, which is finite. */
    public double finite(JsValue value) {
        double number = value.toNumber();
        if (!Double.isFinite(number)) {
            throw typeError("The provided double value is non-finite.");
        }
        return number;
    }

    public <T extends HostObject> T peer(int index, HostClass<T> type) {
        T peer = arg(index).peer(type.peerType);
        if (peer == null) {
            throw notOfType(index, type.name());
        }
        return peer;
    }

    /** The reason, led as Chromium leads it: "Failed to execute 'name' on 'Class': ". */
    public String failure(String reason) {
        return function.failure() + reason;
    }

    public RuntimeException typeError(String reason) {
        return JsError.typeError(failure(reason));
    }

    public Object callee() {
        return raw[HostFunction.CALLEE];
    }

    private RuntimeException notOfType(int index, String type) {
        return typeError("parameter " + (index + 1) + " is not of type '" + type + "'.");
    }
}
