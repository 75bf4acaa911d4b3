package dev.loopscope.analysis;

import dev.loopscope.js.JsValue;
import dev.loopscope.web.Disabled;
import dev.loopscope.web.GlobalScope;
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
        return isDisabled(scope, member) ? null : RealRuntime.of(scope).apiAt(owner, builtin, member);
    }

    static boolean isDisabled(GlobalScope scope, String name) {
        return scope.world().scenario().disable().stream()
                .map(Disabled::path)
                .anyMatch(path -> path.get(path.size() - 1).equals(name));
    }
}
