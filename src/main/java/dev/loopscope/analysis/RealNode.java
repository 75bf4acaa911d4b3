package dev.loopscope.analysis;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.builtins.NodeApis;
import dev.loopscope.web.Disabled;
import org.jspecify.annotations.Nullable;

/** Node, as a program or a worker thread sees it. */
final class RealNode implements RealRuntime {
    @Override
    public @Nullable String apiAt(JsValue owner, String builtin, String member) {
        return NodeApis.apiAt(owner, member);
    }

    @Override
    public boolean has(Disabled.Missing missing) {
        // Its web APIs are listed with the browser's.
        return missing.namedOwner()
                        .map(type -> BrowserApis.declarer(type, missing.name()))
                        .isPresent()
                || NodeApis.missing(missing.owner(), missing.name()) != null;
    }

    @Override
    public String adviceForNodeName() {
        return "An ES module has no CommonJS names: use import and import.meta.";
    }

    @Override
    public String adviceForPageName() {
        return "Only a browser has it: set \"runtime\": \"browser\".";
    }

    @Override
    public String loopName() {
        return "the event loop";
    }

    @Override
    public String yieldStatement() {
        return "await new Promise(setImmediate)";
    }

    @Override
    public String adviceForLongCall() {
        return "Use its asynchronous form if it has one, or call it in a worker thread.";
    }
}
