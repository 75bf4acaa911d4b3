package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.cookies.Cookies;
import dev.loopscope.browser.page.input.WaitingInputs;
import dev.loopscope.browser.page.loading.Page;
import dev.loopscope.browser.page.navigation.NavigationInterceptor;
import dev.loopscope.browser.page.navigation.Tabs;
import dev.loopscope.browser.serviceworkers.ServiceWorkerScope;
import dev.loopscope.browser.serviceworkers.ServiceWorkers;
import dev.loopscope.browser.workers.DedicatedWorkerScope;
import dev.loopscope.browser.workers.SharedWorkerScope;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.web.GlobalClasses;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.resources.SetCookie;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Starts a scenario in the browser. */
public final class Browser {
    private static final Map<Class<? extends GlobalScope>, HostClass<?>> GLOBALS = Map.of(
            Window.class, WindowGlobals.CLASS,
            DedicatedWorkerScope.class, WorkerGlobals.DEDICATED,
            SharedWorkerScope.class, WorkerGlobals.SHARED,
            ServiceWorkerScope.class, WorkerGlobals.SERVICE);

    private Browser() {}

    /** The pages are the scenario's own, and then one for each of its {@code tabs}. */
    public static void start(World world, List<Page> pages) {
        ServiceWorkers serviceWorkers = new ServiceWorkers(world);
        world.provide(GlobalClasses.OF_RUN, kind -> Objects.requireNonNull(GLOBALS.get(kind)));
        world.provide(NavigationInterceptor.OF_RUN, serviceWorkers);

        world.recorder().on(SetCookie.class, cookie -> Cookies.receive(world, cookie));
        Tabs tabs = Tabs.of(world);
        tabs.start(pages);
        // These inputs are for the browser itself. Each page queues its own.
        Consumer<Input> schedule = input -> {
            if (input.type() == InputType.CLOSE) {
                world.at(Time.ofMs(input.atMs()), () -> tabs.close(input.tab()));
            } else if (input.type() == InputType.SYNC) {
                world.at(
                        Time.ofMs(input.atMs()),
                        () -> serviceWorkers.sync(Objects.requireNonNullElse(input.tag(), "")));
            }
        };
        world.scenario().inputs().stream().filter(input -> !input.waits()).forEach(schedule);
        WaitingInputs.start(world, schedule);
    }
}
