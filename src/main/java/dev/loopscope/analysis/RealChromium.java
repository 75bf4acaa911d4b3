package dev.loopscope.analysis;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.web.Disabled;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chromium, as a page or a worker sees it. */
record RealChromium(BrowserScope scope) implements RealRuntime {
    @Override
    public @Nullable String apiAt(JsValue owner, String builtin, String member) {
        List<String> types = typesOf(owner);
        for (String type : types.isEmpty() ? List.of(builtin) : types) {
            String declarer = BrowserApis.declarer(type, member);
            if (declarer != null) {
                return owner.equals(scope.realm().global()) ? member : declarer.replace(".", "") + "." + member;
            }
        }
        return null;
    }

    @Override
    public boolean has(Disabled.Missing missing) {
        List<String> types = new ArrayList<>(typesOf(missing.owner()));
        types.addAll(
                missing.step() == 0
                        ? List.of("WorkerGlobalScope")
                        : missing.namedOwner().stream().toList());
        return types.stream().anyMatch(type -> BrowserApis.declarer(type, missing.name()) != null);
    }

    @Override
    public String adviceForNodeName() {
        return "Only Node has it: set \"runtime\": \"node\".";
    }

    @Override
    public String adviceForPageName() {
        return "A worker has no page: post a message, and use it in the page's handler.";
    }

    @Override
    public String loopName() {
        return "the page";
    }

    @Override
    public String yieldStatement() {
        return scope.agent().isMainThread()
                ? "await scheduler.yield()"
                : "await new Promise((resume) => setTimeout(resume))";
    }

    /** Its types in {@link BrowserApis}. */
    private List<String> typesOf(JsValue owner) {
        HostObject peer = owner.peer(HostObject.class);
        if (peer == scope) {
            return List.of(scope instanceof Window ? "Window" : "WorkerGlobalScope");
        } else if (peer == null) {
            return owner.isCallable() && Reflection.isNative(owner) ? List.of(owner.functionName() + ".") : List.of();
        }
        String name = peer.hostClass().name();
        // An element may stand in for a more special kind, such as a canvas.
        return peer instanceof Element element && name.startsWith("HTML")
                ? List.of(name, "<" + element.localName() + ">")
                : List.of(name);
    }

    @Override
    public String adviceForLongCall() {
        return "To paint first, put `" + yieldStatement() + "` before it.";
    }
}
