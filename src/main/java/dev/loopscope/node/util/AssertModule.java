package dev.loopscope.node.util;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.InspectOptions;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code assert} and {@code assert/strict}. */
public final class AssertModule {
    private static final RealmLocal<JsValue> ERROR_TYPE = new RealmLocal<>(realm -> errorType());

    private AssertModule() {}

    public static JsValue module(boolean strict) {
        Api module = Api.on(
                        Realm.current().newFunction(strict ? "strict" : "ok", Api.returningNothing(AssertModule::ok)))
                .action("ok", AssertModule::ok)
                .value("AssertionError", Realm.current().get(ERROR_TYPE))
                .action("fail", call -> fail("fail", JsValue.UNDEFINED, JsValue.UNDEFINED, call.arg(0), () -> "Failed"))
                .action("ifError", AssertModule::ifError)
                .action("match", call -> match(call, true))
                .action("doesNotMatch", call -> match(call, false))
                .action("throws", call -> expectError(call, "throws", errorOf(call)))
                .action("doesNotThrow", call -> expectNone(call, "doesNotThrow", errorOf(call)))
                .promising("rejects", call -> afterSettling(call, error -> expectError(call, "rejects", error)))
                .promising(
                        "doesNotReject",
                        call -> afterSettling(call, error -> expectNone(call, "doesNotReject", error)));
        pair(module, "strictEqual", "notStrictEqual", JsValue::equals);
        pair(module, "deepStrictEqual", "notDeepStrictEqual", deep(DeepEqual.Mode.STRICT));
        compare(module, "partialDeepStrictEqual", "partialDeepStrictEqual", deep(DeepEqual.Mode.PARTIAL));
        if (strict) {
            module.alias("equal", "strictEqual").alias("notEqual", "notStrictEqual");
            module.alias("deepEqual", "deepStrictEqual").alias("notDeepEqual", "notDeepStrictEqual");
        } else {
            compare(module, "equal", "==", DeepEqual::loosely);
            compare(module, "notEqual", "!=", (actual, expected) -> !DeepEqual.loosely(actual, expected));
            pair(module, "deepEqual", "notDeepEqual", deep(DeepEqual.Mode.LOOSE));
        }
        return module.lazy("strict", () -> BuiltinModules.get("assert/strict")).done();
    }

    private static BiPredicate<JsValue, JsValue> deep(DeepEqual.Mode mode) {
        return (actual, expected) -> DeepEqual.test(mode, actual, expected);
    }

    private static void pair(Api module, String name, String opposite, BiPredicate<JsValue, JsValue> holds) {
        compare(module, name, name, holds);
        compare(module, opposite, opposite, holds.negate());
    }

    private static void compare(Api module, String name, String operator, BiPredicate<JsValue, JsValue> holds) {
        module.action(name, call -> {
            if (call.count() < 2) {
                throw NodeErrors.raise(NodeErrors.typeError(
                        "ERR_MISSING_ARGS", "The \"actual\" and \"expected\" arguments must be specified"));
            } else if (!holds.test(call.arg(0), call.arg(1))) {
                fail(operator, call.arg(0), call.arg(1), call.arg(2), null);
            }
        });
    }

    private static void ok(Call call) {
        if (!call.arg(0).toBoolean()) {
            Site site = call.realm().meter().site();
            String code = site == null ? "" : site.text().replaceFirst(";$", "");
            fail(
                    "==",
                    call.arg(0),
                    JsValue.of(true),
                    call.arg(1),
                    () -> call.count() == 0
                            ? "No value argument passed to `assert.ok()`"
                            : "The expression evaluated to a falsy value:\n\n  " + code + "\n");
        }
    }

    private static void ifError(Call call) {
        JsValue error = call.arg(0);
        if (!error.isNullish()) {
            String text = error.get("message").isString() ? error.get("message").toText() : Inspect.inspect(error);
            fail("ifError", error, JsValue.NULL, JsValue.of("ifError got unwanted exception: " + text), null);
        }
    }

    private static void match(Call call, boolean wanted) {
        if (ObjectKind.of(call.arg(1)) != ObjectKind.REGEXP) {
            throw NodeErrors.invalidType("regexp", "an instance of RegExp", call.arg(1));
        } else if (!call.arg(0).isString()
                || call.arg(1).invoke("test", call.arg(0)).toBoolean() != wanted) {
            fail(
                    wanted ? "match" : "doesNotMatch",
                    call.arg(0),
                    call.arg(1),
                    call.arg(2),
                    () -> mismatch(wanted, call.arg(1), call.arg(0)));
        }
    }

    private static String mismatch(boolean wanted, JsValue pattern, JsValue input) {
        if (!input.isString()) {
            return "The \"string\" argument must be of type string. Received type " + input.typeOf() + " ("
                    + Inspect.inspect(input) + ")";
        }
        return "The input " + (wanted ? "did not" : "was expected to not") + " match the regular expression "
                + Inspect.inspect(pattern) + ". Input:\n\n" + Inspect.inspect(input) + "\n";
    }

    private static @Nullable JsValue errorOf(Call call) {
        JsValue function = Check.function(call.arg(0), "fn");
        Thrown thrown = Thrown.by(() -> function.call(JsValue.UNDEFINED));
        return thrown == null ? null : thrown.value();
    }

    private static JsValue afterSettling(Call call, Consumer<@Nullable JsValue> check) {
        JsValue promise = call.arg(0).isCallable() ? call.arg(0).call(JsValue.UNDEFINED) : call.arg(0);
        if (!promise.get("then").isCallable()) {
            throw NodeErrors.invalidType("promiseFn", "of type function or an instance of Promise", promise);
        }
        Deferred result = call.realm().newDeferred();
        Consumer<@Nullable JsValue> judge = error -> Async.await(
                JsValue.UNDEFINED,
                unused -> {
                    check.accept(error);
                    result.resolve(JsValue.UNDEFINED);
                },
                result::reject);
        Async.await(promise, value -> judge.accept(null), judge);
        return result.promise();
    }

    private static void expectError(Call call, String operator, @Nullable JsValue error) {
        JsValue expected = call.arg(1).isString() ? JsValue.UNDEFINED : call.arg(1);
        JsValue message = call.arg(call.arg(1).isString() ? 1 : 2);
        if (error == null) {
            String text = "Missing expected " + (operator.equals("throws") ? "exception" : "rejection")
                    + (expected.get("name").toBoolean() ? " (" + expected.get("name") + ")" : "")
                    + (message.toBoolean() ? ": " + message : ".");
            fail(operator, JsValue.UNDEFINED, expected, JsValue.of(text), null);
            return;
        }
        String problem = expected.isNullish() ? null : problemWith(error, expected);
        if (problem != null) {
            fail(operator, error, expected, message, () -> problem);
        }
    }

    private static void expectNone(Call call, String operator, @Nullable JsValue error) {
        if (error == null) {
            return;
        } else if (call.arg(1).isObject() && problemWith(error, call.arg(1)) != null) {
            throw NodeErrors.raise(error);
        }
        JsValue message = call.arg(call.arg(1).isString() ? 1 : 2);
        String text = "Got unwanted " + (operator.equals("doesNotThrow") ? "exception" : "rejection")
                + (message.toBoolean() ? ": " + message : ".") + "\nActual message: \"" + error.get("message") + "\"";
        fail(operator, error, call.arg(1), JsValue.of(text), null);
    }

    /** The expectation is a pattern, a class, a validating function or an object of fields. */
    private static @Nullable String problemWith(JsValue error, JsValue expected) {
        if (ObjectKind.of(expected) == ObjectKind.REGEXP) {
            return expected.invoke("test", error.toText()).toBoolean()
                    ? null
                    : mismatch(true, expected, JsValue.of(error.toText()));
        } else if (!expected.isCallable()) {
            return problemWithFields(error, expected);
        } else if (OrdinaryObjects.inherits(error, expected)) {
            return null;
        } else if (expected.equals(Api.builtin("Error"))
                || OrdinaryObjects.inherits(expected.get("prototype"), Api.builtin("Error"))) {
            return "The error is expected to be an instance of \"" + expected.get("name") + "\". Received \""
                    + error.get("constructor").get("name") + "\"\n\nError message:\n\n" + error.get("message");
        }
        JsValue verdict = expected.call(Map.of(), error);
        return verdict.equals(JsValue.of(true))
                ? null
                : "The " + (expected.get("name").toBoolean() ? "\"" + expected.get("name") + "\" " : "")
                        + "validation function is expected to return \"true\". Received " + Inspect.inspect(verdict)
                        + "\n\nCaught error:\n\n" + error.toText();
    }

    private static @Nullable String problemWithFields(JsValue error, JsValue expected) {
        JsValue comparison = OrdinaryObjects.constructor("Comparison", Call::self);
        JsValue got = comparison.construct();
        JsValue wanted = comparison.construct();
        for (String key : Stream.concat(
                        expected.keys().stream(), expected.isError() ? Stream.of("name", "message") : Stream.empty())
                .toList()) {
            JsValue field = error.get(key);
            boolean matched = field.isString()
                    && ObjectKind.of(expected.get(key)) == ObjectKind.REGEXP
                    && expected.get(key).invoke("test", field).toBoolean();
            wanted.define(key, matched ? field : expected.get(key));
            if (error.isObject() && error.has(key)) {
                got.define(key, field);
            }
        }
        return DeepEqual.test(DeepEqual.Mode.STRICT, got, wanted)
                ? null
                : AssertionText.of("deepStrictEqual", got, wanted, null);
    }

    private static void fail(
            String operator, JsValue actual, JsValue expected, JsValue message, @Nullable Supplier<String> usual) {
        if (message.isError()) {
            throw NodeErrors.raise(message);
        }
        JsValue prototype = Realm.current().get(ERROR_TYPE).get("prototype");
        JsValue text = message.isNullish() && usual != null ? JsValue.of(usual.get()) : message;
        throw NodeErrors.raise(
                newError(prototype, operator, actual, expected, text).define("generatedMessage", message.isNullish()));
    }

    private static JsValue errorType() {
        JsValue type = Api.subclass("AssertionError", Api.builtin("Error"), call -> {
            JsValue options = Check.options(call.arg(0));
            return newError(
                    call.self().prototype(),
                    options.get("operator").toText(),
                    options.get("actual"),
                    options.get("expected"),
                    options.get("message"));
        });
        Api.prototypeOf(type)
                .function(
                        "toString",
                        call -> call.self().get("name") + " [ERR_ASSERTION]: "
                                + call.self().get("message"));
        // The message already shows the values.
        type.get("prototype")
                .defineHidden(
                        JsValue.symbolFor("nodejs.util.inspect.custom"),
                        OrdinaryObjects.function(
                                "",
                                call -> Inspect.inspect(
                                        call.self(),
                                        InspectOptions.defaults()
                                                .with(call.arg(1))
                                                .customInspect(false)
                                                .depth(0))));
        return type;
    }

    private static JsValue newError(
            JsValue prototype, String operator, JsValue actual, JsValue expected, JsValue message) {
        JsValue error = NodeErrors.plain(
                AssertionText.of(operator, actual, expected, message.isNullish() ? null : message.toText()));
        NodeErrors.retitle(error, "Error", "AssertionError [ERR_ASSERTION]");
        error.setPrototype(prototype);
        return error.defineHidden("name", "AssertionError")
                .define("generatedMessage", message.isNullish())
                .define("code", "ERR_ASSERTION")
                .define("actual", actual)
                .define("expected", expected)
                .define("operator", operator)
                .define("diff", "simple");
    }
}
