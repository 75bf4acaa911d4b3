package dev.loopscope.node.modules;

import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.ModuleSource;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.result.ErrorKind;
import dev.loopscope.result.Location;
import dev.loopscope.web.EntryScripts;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One thread's two module systems, and its main script. */
public final class Loader {
    private static final Pattern MODULE_WORD = Pattern.compile("\\b(import|export|await)\\b");
    private static final RealmLocal<Loader> OF_REALM = new RealmLocal<>(realm -> new Loader(NodeScope.of(realm)));

    private final NodeScope scope;
    private final CommonJs commonJs = new CommonJs(this);
    private final EsModules modules = new EsModules(this);
    private final DynamicImports imports;
    private String mainPath = Disk.HOME + "/main.js";

    private Loader(NodeScope scope) {
        this.scope = scope;
        this.imports = new DynamicImports(scope);
    }

    public static Loader of(NodeScope scope) {
        return scope.realm().get(OF_REALM);
    }

    /** {@code node:module}. */
    public static JsValue module() {
        return of(NodeScope.current()).commonJs.type();
    }

    /** Gives the thread's loop its first task: the main script, after {@code prepare}. */
    public void start(Script script, boolean module, Runnable prepare) {
        mainPath = Disk.pathOf(script.url());
        Job main = scope.task(JobKind.SCRIPT, () -> {
                    prepare.run();
                    if (scope.agent().isMainThread()) {
                        EntryScripts.runSetup(scope, script.url());
                    }
                    scope.runCallback(() -> runMain(script, module));
                    if (module) {
                        scope.agent().checkpoint().performMicrotasksFirst();
                    }
                })
                .labelled(script.name())
                .at(new Location(script.name(), 1, 1));
        scope.begin(main);
    }

    private void runMain(Script script, boolean module) {
        if (!module) {
            scope.asyncContext().runAsMain(() -> commonJs.runMain(script));
            return;
        }

        JsPromise done = compileMain(() -> scope.realm().modules().link(script)).evaluate();
        scope.lifecycle().awaitMain(done);
        if (done.state() != JsPromise.State.FULFILLED) {
            done.whenModuleEnds(value -> {}, error -> scope.lifecycle()
                    .uncaught(Thrown.of(error, scope.meter().site()), ErrorKind.EXCEPTION, "unhandledRejection"));
        }
    }

    public String mainPath() {
        return mainPath;
    }

    /** Undefined if the main script is an ES module. */
    public JsValue mainModule() {
        return commonJs.main();
    }

    public ModuleSource modules() {
        return modules;
    }

    /** The file as a script whose locations name it as the scenario does. */
    public Script read(String path) {
        String name = path.startsWith(Disk.HOME + "/") ? path.substring(Disk.HOME.length() + 1) : path;
        Script script = Script.of(name, Disk.urlOf(path), Disk.current().text(path));
        boolean posted = script.code().equals(scope.world().scenario().script());
        return posted ? SourceText.inLanguage(script, scope.world().scenario().language()) : script;
    }

    /** A worker's main script. If there is no such file, it is a script that fails as {@code require} does. */
    public Script entry(String path) {
        String found = new Resolver(Disk.current()).resolve(path, Disk.HOME, false);
        if (found != null) {
            return read(found);
        }
        return Script.of("worker.cjs", Disk.urlOf(path), "require(" + Reflection.toJson(JsValue.of(path)) + ")")
                .asHidden();
    }

    /** By its extension, then its package's {@code type}, and failing those by which it parses as. */
    public boolean isModule(Script script) {
        String extension = Paths.extname(script.name());
        if (extension.matches("\\.[cm][jt]s")) {
            return extension.startsWith(".m");
        }
        String type = new Resolver(Disk.current()).packageType(Disk.pathOf(script.url()));
        if (!type.isEmpty()) {
            return type.equals("module");
        }
        return MODULE_WORD.matcher(script.code()).find() && Thrown.by(() -> commonJs.compile(script)) != null;
    }

    /** A worker's syntax error is only an error event for its parent; the program's own is the run's outcome. */
    <T> T compileMain(Supplier<T> compile) {
        return scope.agent().isMainThread() ? EntryScripts.compile(scope, compile) : compile.get();
    }

    NodeScope scope() {
        return scope;
    }

    DynamicImports imports() {
        return imports;
    }

    CommonJs commonJs() {
        return commonJs;
    }

    JsValue parseJson(String path) {
        return Async.orElse(
                () -> Intrinsics.parseJson(SourceText.clean(Disk.current().text(path))), error -> {
                    error.set("message", path + ": " + error.get("message"));
                    throw NodeErrors.raise(error);
                });
    }
}
