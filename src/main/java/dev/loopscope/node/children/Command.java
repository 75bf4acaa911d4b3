package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.Warnings;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.process.Signals;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The arguments of one call of {@code spawn}, checked.
 *
 * @param arguments led by the program's own name
 */
record Command(
        String file, List<String> arguments, JsValue options, String directory, Map<String, String> environment) {
    static final String SHELL = "/bin/sh";

    static Command of(JsValue givenFile, JsValue givenArguments, JsValue givenOptions) {
        String file = text(givenFile, "file");
        if (file.isEmpty()) {
            throw NodeErrors.invalidValue("file", givenFile, "cannot be empty");
        }
        boolean hasList = givenArguments.isArray() || givenArguments.isNullish();
        if (!hasList && (!givenArguments.isObject() || givenArguments.isCallable())) {
            throw NodeErrors.invalidType("args", "of type object", givenArguments);
        }
        List<String> words = new ArrayList<>();
        for (JsValue word : hasList ? OrdinaryObjects.elements(givenArguments) : List.<JsValue>of()) {
            words.add(text(JsValue.of(word.toText()), "args[" + words.size() + "]"));
        }
        JsValue options = checked(hasList ? givenOptions : givenArguments);
        if (options.get("shell").toBoolean()) {
            if (!words.isEmpty()) {
                Warnings.deprecate(
                        "DEP0190",
                        "Passing args to a child process with shell option true can lead to security vulnerabilities, as the arguments are not escaped, only concatenated.");
            }
            words.add(0, file);
            words = new ArrayList<>(List.of("-c", String.join(" ", words)));
            file = options.get("shell").isString() ? options.get("shell").toText() : SHELL;
        }
        words.add(0, options.get("argv0").isString() ? options.get("argv0").toText() : file);
        return new Command(
                file, List.copyOf(words), options, directoryOf(options.get("cwd")), environmentOf(options.get("env")));
    }

    /** In milliseconds; 0 for none. */
    double timeout() {
        return options.get("timeout").isNullish() ? 0 : options.get("timeout").toNumber();
    }

    String killSignal() {
        return Signals.nameOf(options.get("killSignal").isNull() ? JsValue.UNDEFINED : options.get("killSignal"));
    }

    /** "spawn ./tool ENOENT", where the call is "spawn". */
    JsValue error(String call, String code, int number) {
        return NodeErrors.plain(call + " " + file + " " + code)
                .define("errno", -number)
                .define("code", code)
                .define("syscall", call + " " + file)
                .define("path", file)
                .define("spawnargs", arguments.subList(1, arguments.size()));
    }

    /** In bytes, for each of standard output and standard error. */
    static double maxBuffer(JsValue options) {
        JsValue given = options.get("maxBuffer");
        if (!given.isNullish() && !(given.isNumber() && given.toNumber() >= 0)) {
            throw NodeErrors.outOfRange("options.maxBuffer", "a positive number", given);
        }
        return given.isNullish() ? 1 << 20 : given.toNumber();
    }

    static String text(JsValue value, String name) {
        String text = Check.string(value, name);
        if (text.indexOf('\0') >= 0) {
            throw NodeErrors.invalidValue(name, value, "must be a string without null bytes");
        }
        return text;
    }

    private static JsValue checked(JsValue options) {
        if (options.isArray()) {
            throw NodeErrors.invalidType("options", "of type object", options);
        }
        JsValue timeout = Check.options(options).get("timeout");
        if (!timeout.isNullish() && !(timeout.isNumber() && timeout.toNumber() >= 0 && timeout.toNumber() % 1 == 0)) {
            throw NodeErrors.outOfRange("timeout", "an unsigned integer", timeout);
        }
        JsValue signal = options.get("killSignal");
        if (signal.isString() || signal.isNumber()) {
            Signals.nameOf(signal);
        } else if (!signal.isNullish()) {
            throw NodeErrors.invalidType("options.killSignal", "one of type string or number", signal);
        }
        if (!options.get("uid").isNullish() || !options.get("gid").isNullish()) {
            throw NodeErrors.unsupported("the uid and gid of a child process");
        }
        return options;
    }

    private static String directoryOf(JsValue given) {
        String path = given.isNullish() ? "" : Disk.nameOf(given, "options.cwd");
        return Paths.resolve(OsProcess.current().directory(), path);
    }

    private static Map<String, String> environmentOf(JsValue given) {
        JsValue source =
                given.isObject() ? given : NodeScope.current().process().get("env");
        Map<String, String> variables = new LinkedHashMap<>();
        // Inherited keys count, so that Object.create(process.env) works.
        for (JsValue level = source; level.isObject(); level = level.prototype()) {
            for (String name : level.keys()) {
                if (!source.get(name).isUndefined()) {
                    variables.putIfAbsent(name, source.get(name).toText());
                }
            }
            Realm.current().meter().charge(Cost.ELEMENT_VISITED);
        }
        return variables;
    }
}
