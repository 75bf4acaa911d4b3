package dev.loopscope.sandbox;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ways to start a worker, best first. One that keeps failing gives way to the next. The pool's lock guards it. */
final class Launches {
    private static final System.Logger LOG = System.getLogger(Launches.class.getName());

    /** A single failure may be a kill from outside. */
    private static final int FAILURES_TO_GIVE_UP = 2;

    private final Deque<Launch> untried = new ArrayDeque<>();
    private @Nullable String whyInterpreted;
    private int failures;

    /** @param own the service's JDK, which is the last resort unless the settings name another */
    Launches(SandboxSettings settings, Jdk own, boolean wantsCompiler) {
        String home = settings.javaHome();
        Jdk lastResort = home.isEmpty() ? own : Jdk.at(Path.of(home)).orElseThrow();
        Jdk best = home.isEmpty() ? own.orOneBesideThatFitsTheCompiler().orElse(own) : lastResort;
        if (!wantsCompiler) {
            whyInterpreted = "loopscope.sandbox.compile is false, as it is by default with under 1.4 GB of memory.";
        } else if (best.fitsTheCompiler()) {
            untried.add(new Launch(best, true));
        } else {
            whyInterpreted = "The compiler needs JDK " + Jdk.FOR_THE_COMPILER + ". "
                    + (home.isEmpty() ? "Install it beside this one, or name" : "Name")
                    + " its folder in loopscope.sandbox.java-home.";
        }
        untried.add(new Launch(best, false));
        if (!best.equals(lastResort)) {
            untried.add(new Launch(lastResort, false));
        }
    }

    Launch current() {
        return untried.element();
    }

    void succeeded() {
        failures = 0;
    }

    /** Returns true if there is now another way to try. */
    boolean failed(Launch launch, String why) {
        if (!launch.equals(current()) || ++failures < FAILURES_TO_GIVE_UP || untried.size() == 1) {
            return false;
        }
        failures = 0;
        untried.remove();
        if (launch.compiles()) {
            whyInterpreted = "A worker with the compiler did not start: " + why;
            LOG.log(Level.WARNING, "Heavy code will be interpreted. {0}", whyInterpreted);
        } else {
            LOG.log(
                    Level.WARNING,
                    "Workers do not start on {0}, and will use {1}",
                    launch.jdk(),
                    current().jdk());
        }
        return true;
    }

    WorkerRuntime runtime() {
        Jdk jdk = current().jdk();
        return new WorkerRuntime(jdk.version().toString(), jdk.home().toString(), whyInterpreted);
    }

    String describe() {
        return "Workers run on " + current().jdk() + ". Heavy code is "
                + (current().compiles() ? "compiled." : "interpreted. " + Objects.requireNonNull(whyInterpreted));
    }
}
