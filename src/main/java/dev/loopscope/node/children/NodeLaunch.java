package dev.loopscope.node.children;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command line of {@code node}: its own flags, the script, and the script's arguments. */
final class NodeLaunch {
    /** These change nothing that is simulated. */
    private static final Pattern HARMLESS_FLAG = Pattern.compile(
            "--(no-warnings|no-deprecation|trace-warnings|enable-source-maps|input-type=(module|commonjs)|max[-_]old[-_]space[-_]size=\\d+)");

    private final String directory;
    private final Map<String, String> environment;
    private final List<String> flags = new ArrayList<>();
    private final List<String> arguments = new ArrayList<>();
    private @Nullable String code;

    private NodeLaunch(String directory, Map<String, String> environment, List<String> words) {
        this.directory = directory;
        this.environment = environment;
        ArrayDeque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()
                && rest.element().startsWith("-")
                && !rest.element().equals("--")) {
            readFlag(rest.remove(), rest);
        }
        if ("--".equals(rest.peek())) {
            rest.remove();
        }
        if (code == null && rest.isEmpty()) {
            throw NodeErrors.unsupported("node with a script on standard input");
        } else if (code == null) {
            arguments.add(Paths.resolve(directory, rest.remove()));
        }
        arguments.addAll(rest);
    }

    /** Null if Linux would not find the program or its directory. Any program but Node is reported. */
    static @Nullable NodeLaunch of(Command command) {
        Disk disk = Disk.caughtUp();
        String file = command.file();
        Map<String, String> environment = new LinkedHashMap<>(command.environment());
        List<String> words = new ArrayList<>(command.arguments());
        words.set(0, file);
        String path = Paths.resolve(command.directory(), file);
        boolean isAbsent = file.contains("/") && path.matches("/(app|tmp)/.*") && !disk.isFile(path);
        if (isAbsent || !disk.isDirectory(command.directory())) {
            return null;
        }
        if (file.matches("(/usr)?(/bin/)?(ba)?sh")
                && words.size() == 3
                && words.get(1).equals("-c")) {
            words = ShellLine.parse(words.get(2), environment);
            if (words == null) {
                throw NodeErrors.unsupported("a shell line that is more than one plain command");
            }
        }
        if (!Paths.basename(words.get(0)).equals("node")) {
            throw NodeErrors.unsupported("the command " + Captions.start(words.get(0), 40));
        } else if (environment.containsKey("NODE_OPTIONS")) {
            Unsupported.note(NodeScope.current(), "NODE_OPTIONS");
        }
        return new NodeLaunch(command.directory(), environment, words.subList(1, words.size()));
    }

    String directory() {
        return directory;
    }

    /** Gives the child's loop its first task. The parent's realm is still the running one. */
    void start(NodeScope child, Runnable prepare) {
        Loader loader = Loader.of(NodeScope.current());
        Script script = code == null
                ? loader.entry(arguments.get(0))
                : Script.of("[eval]", Disk.urlOf(Paths.resolve(directory, "[eval]")), code);
        Loader.of(child).start(script, flags.contains("--input-type=module") || loader.isModule(script), () -> {
            furnish(child.process());
            prepare.run();
        });
    }

    private void readFlag(String flag, ArrayDeque<String> rest) {
        flags.add(flag);
        if (flag.matches("-v|--version")) {
            code = "console.log(process.version)";
        } else if (flag.matches("-e|--eval|-p|-pe|--print") && !rest.isEmpty()) {
            flags.add(rest.element());
            code = flag.contains("p")
                    ? "console.log(eval("
                            + Reflection.toJson(JsValue.of(rest.remove())).toText() + "))"
                    : rest.remove();
        } else if (!HARMLESS_FLAG.matcher(flag).matches()) {
            throw NodeErrors.unsupported("the flag " + Captions.start(flag, 40) + " of node");
        }
    }

    private void furnish(JsValue process) {
        environment.forEach((name, value) -> process.get("env").set(name, value));
        List<Object> all = new ArrayList<>(List.of(process.get("execPath")));
        all.addAll(arguments);
        process.set("argv", all);
        process.set("execArgv", flags);
        if (flags.contains("--no-deprecation")) {
            process.set("noDeprecation", true);
        }
        if (code != null) {
            // Code that is given on the command line has the built-in modules as globals.
            JsValue global = Realm.current().global();
            process.defineHidden("_eval", code);
            BuiltinModules.names().stream()
                    .filter(name -> name.matches("\\w+") && !global.has(name))
                    .forEach(name -> Api.on(global).lazy(name, () -> BuiltinModules.get(name)));
        }
    }
}
