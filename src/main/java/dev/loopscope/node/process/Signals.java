package dev.loopscope.node.process;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Signals between the processes of a run. One with a listener is an event in the poll phase; most others kill. */
public final class Signals {
    /** Linux's, in the order of their numbers from 1. */
    private static final List<String> NAMES = List.of("""
            SIGHUP SIGINT SIGQUIT SIGILL SIGTRAP SIGABRT SIGBUS SIGFPE SIGKILL SIGUSR1 SIGSEGV SIGUSR2 SIGPIPE SIGALRM
            SIGTERM SIGSTKFLT SIGCHLD SIGCONT SIGSTOP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGXCPU SIGXFSZ SIGVTALRM SIGPROF
            SIGWINCH SIGIO SIGPWR SIGSYS""".split("\\s+"));

    /** Signal 0, which only asks whether a process is there. */
    private static final String PROBE = "";

    private static final Set<String> IGNORED =
            Set.of(PROBE, "SIGCHLD", "SIGCONT", "SIGURG", "SIGWINCH", "SIGPIPE", "SIGXFSZ");

    /** These stop a process, or start its debugger. */
    private static final Set<String> NOT_SIMULATED = Set.of("SIGSTOP", "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGUSR1");

    private Signals() {}

    /** From a name in any case, or a number. */
    public static String nameOf(JsValue given) {
        int number = given.isNumber() ? given.toInt32() : -1;
        String name = given.isUndefined() ? "SIGTERM" : given.toString().toUpperCase(Locale.ROOT);
        if (number >= 0 && number <= NAMES.size()) {
            return number == 0 ? PROBE : NAMES.get(number - 1);
        } else if (!NAMES.contains(name)) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_UNKNOWN_SIGNAL", "Unknown signal: " + given));
        }
        return name;
    }

    /** The sender must have let the others catch up. */
    public static void send(OsProcess target, String signal) {
        NodeScope scope = target.mainThread();
        if (!signal.matches("SIGKILL|SIGSTOP") && scope.realm().compute(() -> scope.hasListener(signal))) {
            Runnable deliver =
                    () -> scope.runCallback(() -> scope.emitOnProcess(signal, signal, NAMES.indexOf(signal) + 1));
            scope.agent()
                    .poll()
                    .add(
                            scope.world().now(),
                            target,
                            scope.task("signal", deliver).labelled(signal));
        } else if (NOT_SIMULATED.contains(signal) || (target.isProgram() && !IGNORED.contains(signal))) {
            throw NodeErrors.unsupported(signal + " to a process that does not listen for it");
        } else if (!IGNORED.contains(signal)) {
            target.kill(signal);
        }
    }

    /** {@code process.kill}. */
    static boolean kill(NodeScope sender, Call call) {
        String signal = nameOf(call.arg(1));
        sender.agent().synchronize();
        int pid = call.arg(0).toInt32();
        OsProcess target = sender.osProcess().find(pid);
        if (!sender.osProcess().hasSeen(pid)) {
            throw NodeErrors.unsupported("process.kill of a process outside the run");
        } else if (target == null) {
            throw NodeErrors.raise(NodeErrors.plain("kill ESRCH")
                    .define("errno", -3)
                    .define("code", "ESRCH")
                    .define("syscall", "kill"));
        }
        send(target, signal);
        // It may have killed itself.
        sender.agent().synchronize();
        return true;
    }
}
