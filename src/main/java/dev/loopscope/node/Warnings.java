package dev.loopscope.node;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Site;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import java.util.HashSet;
import java.util.Set;

/**
 * {@code process.emitWarning}.
 *
 * <p>DEPARTURE: what Node would write to standard error is a {@code node-warning} finding here.
 */
public final class Warnings {
    private static final int LONGEST_MESSAGE = 500;

    private static final String HINT = "";

    /** What is said only once: the codes of deprecations, and the hint that follows the first warning. */
    private static final RealmLocal<Set<String>> SAID = new RealmLocal<>(realm -> new HashSet<>());

    private Warnings() {}

    public static JsValue create(String name, String message) {
        JsValue warning = NodeErrors.plain(message).define("name", name);
        NodeErrors.retitle(warning, "Error", name);
        return warning;
    }

    public static void emit(String name, String message) {
        emit(create(name, message));
    }

    /** Each code warns once. */
    public static void deprecate(String code, String message) {
        if (Realm.current().get(SAID).add(code)) {
            emit(create("DeprecationWarning", message).define("code", code));
        }
    }

    /** Node keeps some warnings back when the caller lies in {@code node_modules}. */
    public static void deprecateOutsidePackages(String code, String message) {
        Location caller = Site.locationOf(Realm.current().meter().site());
        if (caller == null || !caller.file().contains("node_modules/")) {
            deprecate(code, message);
        }
    }

    public static void emit(JsValue warning) {
        NodeScope scope = NodeScope.current();
        boolean deprecates = warning.get("name").toString().equals("DeprecationWarning");
        if (deprecates && scope.process().get("noDeprecation").toBoolean()) {
            return;
        }
        NodeScope.tick("warning", () -> {
            if (deprecates && scope.process().get("throwDeprecation").toBoolean()) {
                throw NodeErrors.raise(warning);
            }
            writeIfRedirected(scope, warning);
            String text = warning.get("name") + ": "
                    + warning.get("message").toString().replace('\n', ' ');
            scope.recorder()
                    .report(new Finding(
                            FindingRule.NODE_WARNING,
                            Severity.INFO,
                            "Node writes this warning to standard error: "
                                    + text.substring(0, Math.min(text.length(), LONGEST_MESSAGE)),
                            "Remove its cause, or listen for it with process.on(\"warning\").",
                            Site.locationOf(scope.meter().site())));
            scope.emitOnProcess("warning", warning);
        });
    }

    /** A parent may read what its child writes. */
    private static void writeIfRedirected(NodeScope scope, JsValue warning) {
        if (scope.osProcess().stdio(2) instanceof Stdio.Console
                || scope.process()
                        .get("execArgv")
                        .invoke("includes", "--no-warnings")
                        .toBoolean()) {
            return;
        }
        String code = warning.get("code").toBoolean() ? "[" + warning.get("code") + "] " : "";
        String detail = warning.get("detail").isString() ? warning.get("detail") + "\n" : "";
        String flag = warning.get("name").toString().equals("DeprecationWarning") ? "deprecation" : "warnings";
        String hint = scope.realm().get(SAID).add(HINT)
                ? "(Use `node --trace-" + flag + " ...` to show where the warning was created)\n"
                : "";
        scope.write(
                2,
                "(node:" + scope.osProcess().pid() + ") " + code + warning.get("name") + ": " + warning.get("message")
                        + "\n" + detail + hint);
    }

    public static void emitWarning(Call call) {
        if (call.arg(0).isError()) {
            emit(call.arg(0));
            return;
        }
        if (!call.arg(0).isString()) {
            throw NodeErrors.invalidType("warning", "of type string or an instance of Error", call.arg(0));
        }
        JsValue options = call.arg(1).isObject() ? call.arg(1) : JsValue.UNDEFINED;
        JsValue type = options.isUndefined() ? call.arg(1) : options.get("type");
        JsValue code = options.isUndefined() ? call.arg(2) : options.get("code");
        JsValue warning = create(type.isString() ? type.toText() : "Warning", call.text(0));
        if (code.isString()) {
            warning.define("code", code);
        }
        if (options.get("detail").isString()) {
            warning.define("detail", options.get("detail"));
        }
        emit(warning);
    }
}
