package dev.loopscope.js;

import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.meter.Script;
import org.jspecify.annotations.Nullable;

/**
 * Where a function is written.
 *
 * @param offset as V8 counts it: that of its parameters in its script
 */
public record FunctionSource(String url, int offset) {
    /** Null for anything but a function of script's own. */
    public static @Nullable FunctionSource of(Realm realm, JsValue function) {
        Object target = function.raw;
        while (target instanceof JSFunctionObject.Bound bound) {
            target = bound.getBoundTargetFunction();
        }
        RootNode root =
                target instanceof JSFunctionObject own ? own.getFunctionData().getRootNode() : null;
        SourceSection section = root == null ? null : root.getSourceSection();
        Script script = section == null ? null : realm.scripts().scriptOf(section.getSource());
        if (section == null || script == null) {
            return null;
        }
        String text = section.getCharacters().toString();
        int bracket = text.indexOf('(');
        int arrow = text.indexOf("=>");
        return new FunctionSource(
                script.url(), section.getCharIndex() + (arrow >= 0 && arrow < bracket ? 0 : Math.max(0, bracket)));
    }
}
