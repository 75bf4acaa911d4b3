package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;

/** The <a href="https://drafts.csswg.org/cssom/#namespacedef-css">CSS namespace</a>. */
public final class CssNamespace extends HostObject {
    private static final HostClass<CssNamespace> CLASS =
            HostClass.namespace("CSS", CssNamespace.class, members -> members.tagged()
                    .query("escape", 1, (css, call) -> Escapes.identifier(call.text(0)))
                    .query("supports", 1, (css, call) -> {
                        call.realm()
                                .meter()
                                .charge(Cost.MARKUP_CHARACTER, call.text(0).length());
                        return call.count() > 1
                                ? Declarations.takes(call.text(0), call.text(1))
                                : Supports.holds(call.text(0));
                    }));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
