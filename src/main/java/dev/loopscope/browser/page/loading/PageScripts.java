package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.ImportMap;
import dev.loopscope.browser.ModuleArrivals;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.InertScript;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.js.Scripts;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.result.Location;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.Event;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#prepare-the-script-element">Fetches and runs</a> a page's script elements, each in its turn. */
public final class PageScripts {
    /** A script that has been asked for. It has a source or is inline. */
    private record Fetched(
            ScriptState state,
            boolean module,
            @Nullable Resource source,
            @Nullable Script inline,
            long readyAtPs) {}

    final BabelScripts babel;
    private final Window window;
    private final PageLoader loader;
    private final Deque<Fetched> deferred = new ArrayDeque<>(0);
    private @Nullable ScriptState current;
    private boolean runningOwn;

    /** When the last inserted script that is not async will run. The next such one waits for it. */
    private long inOrderUntilPs;

    PageScripts(Window window, PageLoader loader) {
        this.window = window;
        this.loader = loader;
        this.babel = new BabelScripts(window, loader);
    }

    /** Starts a script that another script inserted. */
    public void startInserted(ScriptState state) {
        Fetched script = fetch(state, window.agent().now());
        if (script == null) {
            return;
        }
        if (script.source == null && !script.module) {
            run(script);
        } else {
            inOrderUntilPs = state.isAsync() ? inOrderUntilPs : Math.max(inOrderUntilPs, script.readyAtPs);
            runLater(script, state.isAsync() ? script.readyAtPs : inOrderUntilPs, () -> {});
        }
    }

    @Nullable
    Element currentElement() {
        ScriptState running = current();
        return running == null ? null : running.element();
    }

    @Nullable
    ScriptState current() {
        return current == null && runningOwn ? loader.parser().ownElement() : current;
    }

    /** Returns false if the parser must wait, in which case it is resumed after the script has run. */
    boolean startParsed(ScriptState state, Runnable resume) {
        // Browsers scan ahead of the parser, so all of a page's requests start together, but for those that script
        // wrote.
        Fetched script = fetch(
                state,
                state.place() != null ? window.timeOriginPs() : window.agent().now());
        if (script == null) {
            return true;
        }
        boolean inline = script.source == null && !script.module;
        if (!inline && state.isAsync()) {
            runLater(script, script.readyAtPs, () -> {});
            return true;
        }
        if (script.module || (!inline && state.element().hasAttribute("defer"))) {
            deferred.add(script);
            return true;
        }
        if (!inline) {
            loader.parser().holdFramesInHead(script.readyAtPs);
        }
        long sheetsPs = loader.parser().takeSheetsReadyAtPs();
        if (sheetsPs > 0) {
            runLater(script, Math.max(script.readyAtPs, sheetsPs), () -> loader.parser()
                    .queueStep(resume));
        } else if (inline) {
            run(script);
            return true;
        } else {
            runLater(script, script.readyAtPs, resume);
        }
        return false;
    }

    void runOwn(Script script) {
        runningOwn = true;
        EntryPoint.runScript(window, false, window.url(), () -> window.runClassicScript(script));
        runningOwn = false;
        loader.parser().scriptEnded(loader.parser().ownElement());
    }

    boolean hasDeferred() {
        return !deferred.isEmpty();
    }

    void runDeferred(Runnable then) {
        for (Fetched next = deferred.poll(); next != null; next = deferred.poll()) {
            long sheetsPs = loader.parser().takeSheetsReadyAtPs();
            if (next.readyAtPs > window.agent().now() || sheetsPs > 0) {
                runLater(next, Math.max(next.readyAtPs, sheetsPs), () -> runDeferred(then));
                return;
            }
            run(next);
        }
        then.run();
    }

    /** Null if there is nothing to run. */
    private @Nullable Fetched fetch(ScriptState state, long askedAtPs) {
        Element element = state.element();
        String language = element.attribute("language", "");
        String type = Names.lower(element.attribute("type", language.isEmpty() ? "" : "text/" + language));
        boolean module = type.equals("module");
        boolean classic =
                (type.isBlank() || MimeType.isJavaScriptEssence(type.strip())) && !element.hasAttribute("nomodule");
        InertScript.Cause slip = InertScript.slipIn(element, type);
        if (slip != null) {
            window.recorder().emit(new InertScript(slip, state.place()));
        }
        if (window.allows(SandboxFlags.Permission.SCRIPTS)) {
            babel.offer(state, type);
        }
        if (!(classic || module || type.equals("importmap"))
                || window.isClosed()
                || !state.start()
                || !window.allows(SandboxFlags.Permission.SCRIPTS)) {
            return null;
        }
        if (!classic && !module) {
            window.runReporting(
                    () -> ImportMap.of(window).add(element.textContent(), Url.of(Reflect.baseUrl(element.document()))));
            return null;
        }
        String address = state.address();
        if (address == null) {
            Script inline = inline(state);
            return new Fetched(
                    state,
                    module,
                    null,
                    inline,
                    module
                            ? ModuleArrivals.of(window)
                                    .completePs(inline, window.agent().now())
                            : askedAtPs);
        }
        Url url = address.isBlank() ? null : window.baseUrl().resolve(address);
        if (url == null) {
            window.queueTask(TaskSource.DOM, "error", () -> element.fire(new Event("error")));
            return null;
        }
        Location place = state.place() != null
                ? state.place()
                : Site.locationOf(window.meter().site());
        Resource source = Resources.of(window.world()).load(url, "script", place);
        long latencyPs = Cost.SCRIPT_FETCH.ps();
        long readyAtPs = module
                ? ModuleArrivals.of(window).completePs(url.href(), askedAtPs, latencyPs)
                : ResourceCache.of(window)
                        .request(new Download(url, source, Destination.SCRIPT, askedAtPs, latencyPs)
                                .inCorsMode(element.hasAttribute("crossorigin"))
                                .by("script"))
                        .arrivalPs();
        return new Fetched(state, module, source, null, readyAtPs);
    }

    private void runLater(Fetched script, long readyAtPs, Runnable then) {
        Location place = script.source == null ? script.state.place() : new Location(script.source.name(), 1, 1);
        Job task = loader.afterFetching(readyAtPs, JobKind.SCRIPT, () -> {
            run(script);
            then.run();
        });
        if (place != null) {
            task.labelled(place.file()).at(place);
        }
    }

    private void run(Fetched script) {
        ScriptState state = script.state;
        Element element = state.element();
        Resource source = script.source;
        if (source != null
                && !Subresource.admits(
                        element, source, script.module ? Destination.MODULE : Destination.SCRIPT, state.place())) {
            element.fire(new Event("error"));
            return;
        }
        Script code = source != null ? source.script() : Objects.requireNonNull(script.inline);
        if (source != null
                && !script.module
                && !element.hasAttribute("crossorigin")
                && source.url().isHttp()
                && !source.url().origin().equals(window.origin())) {
            window.muteErrorsOf(code.name());
        }
        ScriptState outer = current;
        current = script.module ? null : state;
        List<Boolean> outcome = new ArrayList<>(1);
        try {
            EntryPoint.runScript(window, script.module, code.url(), () -> outcome.add(execute(script, code)));
        } finally {
            current = outer;
        }
        boolean loaded = outcome.get(0);
        loader.parser().scriptEnded(state);
        if (source != null || !loaded) {
            element.fire(new Event(loaded ? "load" : "error"));
        }
    }

    /** False if a module's import could not be had. */
    private boolean execute(Fetched script, Script code) {
        if (script.module) {
            return script.source != null ? window.runModuleScript(code.url()) : window.runModuleScript(code);
        } else if (script.state.place() != null) {
            window.runClassicScript(code);
        } else {
            Scripts scripts = window.realm().scripts();
            window.runCallback(
                    () -> scripts.blamingHostCall(() -> scripts.compile(code)).run());
        }
        return true;
    }

    Script inline(ScriptState state) {
        Element element = state.element();
        Location place = state.place();
        String url = Reflect.baseUrl(element.document());
        return place != null
                ? Script.at(place, url, element.textContent())
                : Script.of("inserted script", url, element.textContent()).asHidden();
    }
}
