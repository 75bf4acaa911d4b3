package dev.loopscope.js.builtins;

import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import dev.loopscope.js.Blueprint;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.wording.ValueText;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The classes of explicit resource management, which V8 has and GraalJS lacks. A realm makes each on first use. */
final class DisposalClasses {
    static final RealmLocal<JsValue> SUPPRESSED_ERROR = new RealmLocal<>(DisposalClasses::suppressedErrorClass);
    static final RealmLocal<JsValue> STACK = new RealmLocal<>(realm -> new StackClass(realm, false).constructor);
    static final RealmLocal<JsValue> ASYNC_STACK = new RealmLocal<>(realm -> new StackClass(realm, true).constructor);

    private static final OrdinaryObjects.Slot<Stack> STACKS = new OrdinaryObjects.Slot<>(Stack.class);

    private DisposalClasses() {}

    static JsValue suppressing(JsValue error, JsValue suppressed) {
        return Realm.current()
                .get(SUPPRESSED_ERROR)
                .construct(error, suppressed, "An error was suppressed during disposal");
    }

    private static JsValue suppressedErrorClass(Realm realm) {
        JsValue prototype = OrdinaryObjects.create(new JsValue(realm.graal().getErrorPrototype(JSErrorType.Error)));
        JsValue constructor = constructor(
                realm,
                "SuppressedError",
                prototype,
                call -> suppressedError(call, JsValue.UNDEFINED),
                call -> suppressedError(call, call.self().get("prototype")));
        OrdinaryObjects.defineFixed(constructor, "length", 3);
        constructor.setPrototype(errorClass(realm));
        prototype.defineHidden("name", "SuppressedError").defineHidden("message", "");
        return constructor;
    }

    private static JsValue suppressedError(Call call, JsValue prototype) {
        JsValue error = errorClass(call.realm()).construct(call.arg(2));
        error.setPrototype(orElseOwn(prototype, call));
        return error.defineHidden("error", call.arg(0)).defineHidden("suppressed", call.arg(1));
    }

    private static JsValue errorClass(Realm realm) {
        return new JsValue(realm.graal().getErrorConstructor(JSErrorType.Error));
    }

    private static JsValue orElseOwn(JsValue prototype, Call call) {
        return prototype.isObject() ? prototype : new JsValue(call.callee()).get("prototype");
    }

    /** The engine keeps the bodies for all realms, so they must hold nothing of this one. */
    private static JsValue constructor(
            Realm realm, String name, JsValue prototype, HostFunction.Body called, HostFunction.Body constructed) {
        JSDynamicObject function = JSFunction.create(
                realm.graal(),
                realm.engine()
                        .constructorCode(
                                name,
                                () -> Blueprint.constructorData(
                                        realm.context(),
                                        name,
                                        new HostFunction(name, "", 0, Effect.CHANGES, called),
                                        new HostFunction(name, "", 0, Effect.CHANGES, constructed))));
        JSObjectUtil.defineDataProperty(
                function, JSObject.PROTOTYPE, prototype.raw(), JSAttributes.notConfigurableNotEnumerableNotWritable());
        prototype.defineHidden("constructor", new JsValue(function));
        return new JsValue(function);
    }

    private static final class Stack {
        final boolean async;

        /** Null once it is disposed. */
        @Nullable
        DisposeCapability pending;

        Stack(boolean async, DisposeCapability pending) {
            this.async = async;
            this.pending = pending;
        }

        static JsValue create(JsValue prototype, boolean async, DisposeCapability pending) {
            JsValue stack = OrdinaryObjects.create(prototype);
            STACKS.put(stack, new Stack(async, pending));
            return stack;
        }

        DisposeCapability take() {
            DisposeCapability taken = pending;
            pending = null;
            return taken == null ? new DisposeCapability() : taken;
        }
    }

    /** DisposableStack or AsyncDisposableStack. */
    private static final class StackClass {
        final JsValue constructor;
        private final boolean async;
        private final String name;
        private final JsValue prototype;

        StackClass(Realm realm, boolean async) {
            String name = async ? "AsyncDisposableStack" : "DisposableStack";
            this.async = async;
            this.name = name;
            prototype = realm.newObject();
            constructor = constructor(
                    realm,
                    name,
                    prototype,
                    call -> {
                        throw JsError.typeError("Constructor " + name + " requires 'new'");
                    },
                    call -> Stack.create(
                            orElseOwn(call.self().get("prototype"), call), async, new DisposeCapability()));
            declareMembers();
        }

        private void declareMembers() {
            whilePending("use", 1, (pending, call) -> {
                pending.use(call.arg(0), async);
                return call.arg(0);
            });
            String disposeName = async ? "disposeAsync" : "dispose";
            JsValue dispose = OrdinaryObjects.function(disposeName, async ? this::disposeAsync : this::dispose);
            prototype.defineHidden(disposeName, dispose);
            whilePending("adopt", 2, (pending, call) -> {
                JsValue value = call.arg(0);
                JsValue release = callable(call.arg(1));
                pending.defer(() -> release.call(JsValue.UNDEFINED, value), async);
                return value;
            });
            whilePending("defer", 1, (pending, call) -> {
                JsValue release = callable(call.arg(0));
                pending.defer(() -> release.call(JsValue.UNDEFINED), async);
                return JsValue.UNDEFINED;
            });
            whilePending(
                    "move",
                    0,
                    (pending, call) -> Stack.create(
                            prototype, async, STACKS.of(call.self()).take()));
            JsValue disposed =
                    OrdinaryObjects.query("get disposed", call -> receiver(call, "get ", "disposed").pending == null);
            OrdinaryObjects.defineAccessor(prototype, "disposed", disposed, JsValue.UNDEFINED, false);
            prototype.defineHidden(async ? Symbols.ASYNC_DISPOSE : Symbols.DISPOSE, dispose);
            OrdinaryObjects.defineFixed(prototype, Symbols.TO_STRING_TAG, name);
        }

        private void whilePending(String method, int length, BiFunction<DisposeCapability, Call, JsValue> body) {
            JsValue function = OrdinaryObjects.function(method, call -> {
                DisposeCapability pending = receiver(call, "", method).pending;
                if (pending == null) {
                    throw Errors.createReferenceError(
                            "Cannot call " + name + ".prototype." + method + " on an already-disposed DisposableStack");
                }
                return body.apply(pending, call);
            });
            OrdinaryObjects.defineFixed(function, "length", length);
            prototype.defineHidden(method, function);
        }

        private JsValue dispose(Call call) {
            receiver(call, "", "dispose").take().finish();
            return JsValue.UNDEFINED;
        }

        private JsValue disposeAsync(Call call) {
            Deferred done = call.realm().newDeferred();
            Stack stack = STACKS.find(call.self());
            if (stack == null || !stack.async) {
                return done.reject(JsError.valueOf(JsError.typeError("Receiver is not an AsyncDisposableStack")));
            }
            goOn(stack.take(), done);
            return done.promise();
        }

        private static void goOn(DisposeCapability pending, Deferred done) {
            JsValue awaited = pending.disposeUntilAwait();
            if (awaited == null) {
                done.settleWith(() -> {
                    pending.finish();
                    return JsValue.UNDEFINED;
                });
                return;
            }
            JsPromise.resolve(awaited).whenSettled(value -> goOn(pending, done), reason -> {
                pending.fail(reason);
                goOn(pending, done);
            });
        }

        private Stack receiver(Call call, String prefix, String member) {
            Stack stack = STACKS.find(call.self());
            if (stack == null || stack.async != async) {
                throw JsError.typeError(
                        "Method " + prefix + name + ".prototype." + member + " called on incompatible receiver "
                                + ValueText.plain(call.self().raw()));
            }
            return stack;
        }

        private static JsValue callable(JsValue value) {
            if (!value.isCallable()) {
                throw JsError.typeError(ValueText.plain(value.raw()) + " is not a function");
            }
            return value;
        }
    }
}
