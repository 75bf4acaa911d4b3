package dev.loopscope.node.context;

import dev.loopscope.js.Call;
import dev.loopscope.js.Flow;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.node.AsyncContext;
import dev.loopscope.node.AsyncWork;
import dev.loopscope.node.EnabledHooks;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.List;

/** {@code AsyncResource}: {@linkplain AsyncWork async work} that script makes and runs itself. */
public final class AsyncResources {
    public static final RealmLocal<JsValue> CONSTRUCTOR = new RealmLocal<>(realm -> create());

    private static final OrdinaryObjects.Slot<AsyncWork> WORK = new OrdinaryObjects.Slot<>(AsyncWork.class);

    private AsyncResources() {}

    private static JsValue create() {
        JsValue type = OrdinaryObjects.constructor("AsyncResource", Api.returningNothing(AsyncResources::construct));
        Api.prototypeOf(type)
                .function("runInAsyncScope", AsyncResources::runInAsyncScope)
                .chained("emitDestroy", call -> WORK.of(call.self()).destroy())
                .function("asyncId", call -> WORK.of(call.self()).id())
                .function("triggerAsyncId", call -> WORK.of(call.self()).triggerId())
                .function("bind", call -> bindTo(call.self(), call.arg(0), call.arg(1)));
        return Api.on(type)
                .function("bind", call -> bind(call.arg(0), call.arg(1), call.arg(2)))
                .done();
    }

    /** {@code AsyncResource.bind}. */
    static JsValue bind(JsValue function, JsValue type, JsValue self) {
        if (function.isNullish() && !type.toBoolean()) {
            throw JsError.typeError("Cannot read properties of " + function + " (reading 'name')");
        }
        JsValue name = type.toBoolean() ? type : function.get("name");
        JsValue resource = Realm.current().get(CONSTRUCTOR).construct(name.toBoolean() ? name : "bound-anonymous-fn");
        return bindTo(resource, function, self);
    }

    private static void construct(Call call) {
        AsyncContext context = NodeScope.current().asyncContext();
        String type = Check.string(call.arg(0), "type");
        JsValue given = call.arg(1).isNumber() ? call.arg(1) : call.arg(1).get("triggerAsyncId");
        double triggerId = given.isUndefined() ? context.executionId() : given.isNumber() ? given.toNumber() : -2;
        if (triggerId != Math.rint(triggerId) || triggerId < -1 || triggerId > Check.MAX_SAFE) {
            throw NodeErrors.raise(
                    NodeErrors.rangeError("ERR_INVALID_ASYNC_ID", "Invalid triggerAsyncId value: " + given));
        }
        AsyncWork work = WORK.put(call.self(), context.create((long) triggerId, call.self()));
        if (type.isEmpty() && context.hears(EnabledHooks.Event.INIT)) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_ASYNC_TYPE", "Invalid name for async \"type\": "));
        }
        context.announce(type, work);
    }

    private static JsValue runInAsyncScope(Call call) {
        AsyncContext context = NodeScope.current().asyncContext();
        AsyncWork work = WORK.of(call.self());
        Flow outer = call.realm().flow();
        context.enter(work);
        call.realm().setFlow(work.flow());
        return Thrown.withCleanUp(() -> call.arg(0).apply(call.arg(1), call.from(2)), () -> {
            call.realm().setFlow(outer);
            context.leave(work);
        });
    }

    private static JsValue bindTo(JsValue resource, JsValue function, JsValue self) {
        Check.function(function, "fn");
        JsValue bound = Realm.current().newFunction(self.isUndefined() ? "bound" : "bound runInAsyncScope", call -> {
            List<JsValue> arguments = new ArrayList<>(List.of(function, self.isUndefined() ? call.self() : self));
            arguments.addAll(call.from(0));
            return resource.get("runInAsyncScope").apply(resource, arguments);
        });
        OrdinaryObjects.defineFixed(bound, "length", function.get("length"));
        return Api.on(bound)
                .lazy("asyncResource", () -> {
                    Warnings.deprecate("DEP0172", "The asyncResource property on bound functions is deprecated");
                    return resource;
                })
                .done();
    }
}
