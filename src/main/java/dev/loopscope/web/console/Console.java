package dev.loopscope.web.console;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/** The {@code console} object. Its counters and timers are nothing that script can read, so using them only emits. */
@Touches(Touch.NOTHING)
public final class Console extends HostObject {
    private static final HostClass<Console> CLASS = HostClass.namespace("console", Console.class, members -> {
        members.tagged();
        for (String level : List.of("log", "info", "warn", "error", "debug")) {
            emits(members, level, (console, call) -> console.print(level, Format.format(call.from(0))));
        }
        emits(members, "dir", Console::dir);
        emits(members, "dirxml", (console, call) -> console.print("log", Format.format(call.from(0))));
        emits(members, "table", Console::table);
        emits(members, "trace", Console::trace);
        emits(members, "assert", Console::check);
        emits(members, "group", Console::group);
        emits(members, "groupCollapsed", Console::group);
        emits(members, "groupEnd", (console, call) -> console.groups = Math.max(0, console.groups - 1));
        emits(members, "count", Console::count);
        emits(members, "countReset", Console::countReset);
        emits(members, "time", Console::time);
        emits(members, "timeLog", (console, call) -> console.printElapsed("timeLog", label(call), call.from(1)));
        emits(members, "timeEnd", Console::timeEnd);
        members.touching(Touch.CLOCK, "time", "timeLog", "timeEnd");
        members.method("createTask", 0, Console::createTask);
        for (String silent : List.of("clear", "profile", "profileEnd", "timeStamp")) {
            members.action(silent, 0, Effect.NONE, (console, call) -> {});
        }
    });

    private final GlobalScope scope;
    private final Map<String, Long> counts = new HashMap<>(0);
    private final Map<String, Long> startsPs = new HashMap<>(0);
    private int groups;

    public Console(GlobalScope scope) {
        this.scope = scope;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static void emits(Members<Console> members, String name, BiConsumer<Console, Call> body) {
        members.action(name, 0, Effect.EMITS, body);
    }

    /** A task only labels stacks for a debugger, so running one just calls the function. */
    private JsValue createTask(Call call) {
        if (!call.arg(0).isString() || call.text(0).isEmpty()) {
            throw JsError.typeError("First argument must be a non-empty string.");
        }
        return call.realm().newObject().define("run", call.realm().newFunction("run", run -> {
            if (!run.arg(0).isCallable()) {
                throw JsError.typeError("First argument must be a function.");
            }
            return run.arg(0).call(JsValue.UNDEFINED);
        }));
    }

    private static String label(Call call) {
        return call.text(0, "default");
    }

    private void print(String level, String text) {
        long margins = groups == 0 ? 0 : 2L * groups * (text.lines().count() + 1);
        scope.meter().charge(Cost.CONSOLE_CALL);
        scope.meter().charge(Cost.CHARACTER, text.length() + margins + 256L);
        String margin = "  ".repeat(groups);
        scope.print(level, groups == 0 ? text : margin + text.replace("\n", "\n" + margin));
    }

    /** In Node the other methods print through {@code log}, {@code warn} or {@code error}, which script may replace. */
    private void printThrough(String method, String level, List<JsValue> values) {
        JsValue function = scope.has(Quirk.CONSOLE_PRINTS_THROUGH_LOG) ? toJs().get(method) : JsValue.UNDEFINED;
        if (function.isCallable() && !Reflection.isNative(function)) {
            function.apply(this, values);
        } else {
            print(level, Format.format(values));
        }
    }

    private void log(List<JsValue> values) {
        printThrough("log", "log", values);
    }

    private void dir(Call call) {
        print(
                "log",
                Inspect.inspect(
                        call.arg(0),
                        InspectOptions.defaults().customInspect(false).with(call.arg(1))));
    }

    private void table(Call call) {
        JsValue data = call.arg(0);
        JsValue wanted = call.arg(1).isArray() ? call.arg(1) : JsValue.UNDEFINED;
        log(List.of(data.isObject() && !data.isCallable() ? JsValue.of(Table.of(data, wanted)) : data));
    }

    private void trace(Call call) {
        JsValue error = JsError.valueOf(JsError.error(Format.format(call.from(0))));
        String text = "Trace" + error.get("stack").toString().replaceFirst("^Error", "");
        printThrough("error", "error", List.of(JsValue.of(text)));
    }

    private void check(Call call) {
        if (!call.arg(0).toBoolean()) {
            List<JsValue> values = new ArrayList<>(call.from(call.arg(1).isString() ? 2 : 1));
            values.add(0, JsValue.of("Assertion failed" + (call.arg(1).isString() ? ": " + call.text(1) : "")));
            printThrough("warn", "error", values);
        }
    }

    private void group(Call call) {
        if (call.count() > 0) {
            log(call.from(0));
        }
        groups++;
    }

    private void count(Call call) {
        String label = label(call);
        log(List.of(JsValue.of(label + ": " + counts.merge(label, 1L, Long::sum))));
    }

    private void countReset(Call call) {
        String label = label(call);
        if (counts.remove(label) == null) {
            scope.warn("Count for '" + label + "' does not exist");
        }
    }

    private void time(Call call) {
        String label = label(call);
        if (startsPs.putIfAbsent(label, scope.meter().now()) != null) {
            complainOfTimer(label, "already exists", "Label '" + label + "' already exists for console.time()");
        }
    }

    private void timeEnd(Call call) {
        String label = label(call);
        printElapsed("timeEnd", label, List.of());
        startsPs.remove(label);
    }

    private void printElapsed(String method, String label, List<JsValue> extras) {
        Long startPs = startsPs.get(label);
        if (startPs == null) {
            complainOfTimer(label, "does not exist", "No such label '" + label + "' for console." + method + "()");
            return;
        }
        List<JsValue> values = new ArrayList<>(List.of(JsValue.of("%s: %s"), JsValue.of(label)));
        values.add(JsValue.of(duration(Time.toMs(scope.meter().now() - startPs))));
        values.addAll(extras);
        log(values);
    }

    private void complainOfTimer(String label, String inBrowser, String inNode) {
        scope.warn(Dialect.choose("Timer '" + label + "' " + inBrowser, inNode));
    }

    private static String duration(double ms) {
        long minutes = (long) (ms / 60_000);
        double seconds = ms % 60_000 / 1000;
        if (minutes >= 60) {
            return String.format(Locale.ROOT, "%d:%02d:%06.3f (h:mm:ss.mmm)", minutes / 60, minutes % 60, seconds);
        } else if (minutes > 0) {
            return String.format(Locale.ROOT, "%d:%06.3f (m:ss.mmm)", minutes, seconds);
        }
        return ms >= 1000
                ? String.format(Locale.ROOT, "%.3fs", seconds)
                : JsValue.of(ms).toText() + "ms";
    }
}
