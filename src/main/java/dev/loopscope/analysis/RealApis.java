package dev.loopscope.analysis;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Reflection;
import dev.loopscope.node.modules.NodeApis;
import dev.loopscope.web.Disabled;
import dev.loopscope.web.GlobalScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what Chromium or Node has where a running script found nothing. It runs no script. */
final class RealApis {
    private RealApis() {}

    /**
     * The API's name, as in "Element.animate"; null if the real runtime has none either, or the scenario disables it.
     *
     * @param builtin the owner's type, if it is neither a host object nor a constructor
     */
    static @Nullable String at(JsValue owner, String builtin, String member) {
        GlobalScope scope = GlobalScope.current();
        if (isDisabled(scope, member)) {
            return null;
        } else if (!scope.isBrowser()) {
            return NodeApis.apiAt(owner, member);
        }
        List<String> types = typesOf(owner, scope);
        for (String type : types.isEmpty() ? List.of(builtin) : types) {
            String declarer = BrowserApis.declarer(type, member);
            if (declarer != null) {
                return owner.equals(scope.realm().global()) ? member : declarer.replace(".", "") + "." + member;
            }
        }
        return null;
    }

    /** Its types in {@link BrowserApis}. */
    static List<String> typesOf(JsValue owner, GlobalScope scope) {
        HostObject peer = owner.peer(HostObject.class);
        if (!scope.isBrowser()) {
            return List.of();
        } else if (peer == scope) {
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

    static boolean isDisabled(GlobalScope scope, String name) {
        return scope.world().scenario().disable().stream()
                .map(Disabled::path)
                .anyMatch(path -> path.get(path.size() - 1).equals(name));
    }
}
