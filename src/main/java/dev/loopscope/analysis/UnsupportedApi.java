package dev.loopscope.analysis;

import dev.loopscope.browser.Window;
import dev.loopscope.browser.dom.html.HtmlElement;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Mistake;
import dev.loopscope.js.Reflection;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.modules.NodeApis;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.Disabled;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The program used a real API that Loopscope lacks. Feature detection raises no error, so it is never seen here. */
final class UnsupportedApi implements Rule {
    UnsupportedApi(World world) {
        Recorder recorder = world.recorder();
        recorder.on(
                Unsupported.class,
                use -> recorder.report(new Finding(
                        FindingRule.UNSUPPORTED_API,
                        Severity.WARNING,
                        "The program uses " + use.api() + Words.at(use.location())
                                + ", which Loopscope does not simulate. From there on, the run may differ from a real one.",
                        "Define a stand-in for it in setup, test for it before use, or model its cost with loopscope.work(ms).",
                        use.location())));
        recorder.on(Mistake.class, mistake -> {
            String api = missingApi(mistake);
            if (api != null) {
                recorder.emit(new Unsupported(api, mistake.location()));
            }
        });
    }

    /** The real API whose absence caused the running script's mistake; null if the real runtime would have failed too. */
    static @Nullable String missingApi(Mistake mistake) {
        GlobalScope scope = GlobalScope.current();
        JsValue owner =
                mistake.kind() == Mistake.Kind.UNDEFINED_NAME ? scope.realm().global() : mistake.owner();
        if (owner == null && mistake.kind() == Mistake.Kind.BAD_MEMBER && scope instanceof Window) {
            return missingOfElements(scope, mistake.name());
        }
        if (owner == null || !owner.isObject() || isDisabled(scope, mistake.name())) {
            return null;
        }
        for (String type : typesOf(owner, scope)) {
            String declarer = BrowserApis.declarer(type, mistake.name());
            if (declarer != null && !owner.has(mistake.name())) {
                return owner.equals(scope.realm().global())
                        ? mistake.name()
                        : declarer.replace(".", "") + "." + mistake.name();
            }
        }
        return scope.isBrowser() ? null : NodeApis.missing(owner, mistake.name());
    }

    /** What a call returned is not known, as in {@code querySelector("p").animate()}. The name has to tell. */
    private static @Nullable String missingOfElements(GlobalScope scope, String name) {
        String declarer = BrowserApis.declarer("HTMLElement", name);
        boolean present =
                scope.realm().constructorOf(HtmlElement.CLASS).get("prototype").has(name);
        return declarer == null || present || isDisabled(scope, name) ? null : declarer + "." + name;
    }

    static List<String> typesOf(JsValue owner, GlobalScope scope) {
        HostObject peer = owner.peer(HostObject.class);
        if (peer == scope) {
            return !scope.isBrowser() ? List.of() : List.of(scope instanceof Window ? "Window" : "WorkerGlobalScope");
        } else if (peer == null) {
            return owner.isCallable() && Reflection.isNative(owner) ? List.of(owner.functionName() + ".") : List.of();
        }
        String name = peer.hostClass().name();
        if (!scope.isBrowser() && (name.equals("Navigator") || name.equals("Performance") || name.equals("Worker"))) {
            return List.of();
        }
        // An element may stand in for a more special kind, such as a canvas.
        return name.startsWith("HTML") ? List.of(name, "<" + owner.get("localName") + ">") : List.of(name);
    }

    static boolean isDisabled(GlobalScope scope, String name) {
        return scope.world().scenario().disable().stream()
                .map(Disabled::path)
                .anyMatch(path -> path.get(path.size() - 1).equals(name));
    }
}
