package dev.loopscope.node.globals;

import dev.loopscope.js.meter.Script;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeBindings;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.http.FetchConnection;
import dev.loopscope.node.modules.Loader;
import dev.loopscope.web.GlobalClasses;
import dev.loopscope.web.fetch.OwnServers;

/** Starts a scenario's Node program. */
public final class NodeProgram {
    private NodeProgram() {}

    public static void start(World world, Script script, boolean module) {
        String name = module && world.scenario().scriptName() == null ? "main.mjs" : script.name();
        String path = Disk.HOME + "/" + name;
        world.provide(GlobalClasses.OF_RUN, kind -> NodeGlobals.CLASS);
        world.provide(NodeBindings.OF_RUN, new NodeGlobals());
        world.provide(OwnServers.OF_RUN, FetchConnection::send);
        world.provide(BuiltinModules.TABLE, ModuleTable::factoryOf);
        world.provide(Disk.MAIN_PATH, path);

        OsProcess process = OsProcess.ofProgram(world, Disk.HOME);
        NodeScope scope = NodeScope.start(world, process, "main", 0, (code, error) -> {
            world.recorder().emit(new Recorder.Exit(code, error != null));
            process.end();
        });
        Loader.of(scope)
                .start(new Script(name, Disk.urlOf(path), script.code(), false, script.toPosted()), module, () -> {});
    }
}
