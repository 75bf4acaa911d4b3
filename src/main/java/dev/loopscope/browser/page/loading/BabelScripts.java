package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.ModuleArrivals;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Script;
import dev.loopscope.js.source.Jsx;
import dev.loopscope.js.source.SourceText;
import dev.loopscope.js.source.UnreadableSource;
import dev.loopscope.loop.JobKind;
import dev.loopscope.protocol.Json;
import dev.loopscope.web.EntryPoint;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/**
 * Runs a page's {@code <script type="text/babel">} elements as Babel's standalone build does: in their order, from
 * DOMContentLoaded on. Loopscope compiles them itself, at no virtual cost, as a build would have.
 */
final class BabelScripts {
    private static final Set<String> TYPES = Set.of("text/babel", "text/jsx");

    private final Window window;
    private final PageLoader loader;
    private final Deque<ScriptState> waiting = new ArrayDeque<>(0);

    BabelScripts(Window window, PageLoader loader) {
        this.window = window;
        this.loader = loader;
    }

    /** Keeps the script if it is of such a type. */
    void offer(ScriptState script, String type) {
        if (TYPES.contains(type.strip())) {
            waiting.add(script);
        }
    }

    /** A page that brings the real Babel has had them run by that. */
    void runAll() {
        if (!waiting.isEmpty() && window.realm().global().get("Babel").isUndefined()) {
            runNext();
        }
    }

    private void runNext() {
        for (ScriptState next = waiting.poll(); next != null; next = waiting.poll()) {
            ScriptState state = next;
            String address = state.address();
            Url url = address == null ? null : window.baseUrl().resolve(address);
            Resource source = url == null ? null : Resources.of(window.world()).load(url, "script", state.place());
            if (source != null && !source.isOk()) {
                continue;
            }
            Script code =
                    compiled(source != null ? source.script() : loader.scripts().inline(state));
            boolean module = state.element().attribute("data-type", "").equals("module")
                    || code.code().contains(Jsx.FRAMEWORK);
            long nowPs = window.agent().now();
            long readyAtPs = source == null ? nowPs : nowPs + Cost.SCRIPT_FETCH.ps() + source.delayPs();
            readyAtPs = module ? ModuleArrivals.of(window).completePs(code, readyAtPs) : readyAtPs;
            if (readyAtPs > nowPs) {
                loader.afterFetching(readyAtPs, JobKind.SCRIPT, () -> {
                            run(code, module);
                            runNext();
                        })
                        .labelled(code.name());
                return;
            }
            run(code, module);
        }
    }

    private void run(Script code, boolean module) {
        EntryPoint.runScript(window, module, code.url(), () -> {
            if (module) {
                window.runModuleScript(code);
            } else {
                window.runClassicScript(code);
            }
        });
    }

    /** What does not parse becomes a script that throws Babel's kind of error, from the faulty place. */
    private static Script compiled(Script posted) {
        try {
            return Jsx.compile(SourceText.unfenced(posted));
        } catch (UnreadableSource fault) {
            return Script.at(
                    fault.location(),
                    posted.url(),
                    "throw new SyntaxError(" + Json.MAPPER.writeValueAsString(fault.reason()) + ")");
        }
    }
}
