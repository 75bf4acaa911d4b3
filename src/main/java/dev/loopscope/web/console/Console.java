package dev.loopscope.web.console;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.web.GlobalScope;
import java.util.List;

/** The {@code console} object. */
public final class Console extends HostObject {
    private static final HostClass<Console> CLASS = HostClass.namespace("console", Console.class, members -> {
        for (String level : List.of("log", "info", "warn", "error", "debug")) {
            members.action(level, 0, Effect.EMITS, (console, call) -> console.print(level, call.from(0)));
        }
    });

    private final GlobalScope scope;

    public Console(GlobalScope scope) {
        this.scope = scope;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private void print(String level, List<JsValue> values) {
        String text = Format.format(values);
        scope.meter().charge(Cost.CONSOLE_CALL);
        scope.meter().charge(Cost.CHARACTER, text.length() + 256L);
        scope.recorder().print(scope.agent(), level, text);
    }
}
