package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.conditions.Supports;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;

/** The <a href="https://drafts.csswg.org/cssom/#namespacedef-css">CSS namespace</a>. */
public final class CssNamespace extends HostObject {
    private static final HostClass<CssNamespace> CLASS =
            HostClass.namespace("CSS", CssNamespace.class, members -> members.tagged()
                    .query("escape", 1, (css, call) -> Escapes.identifier(call.text(0)))
                    .action("registerProperty", 1, (css, call) -> register(call))
                    .query("supports", 1, (css, call) -> supports(call)));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static boolean supports(Call call) {
        call.realm().meter().charge(Cost.MARKUP_CHARACTER, call.text(0).length());
        boolean holds =
                call.count() > 1 ? Declarations.takes(call.text(0), call.text(1)) : Supports.holds(call.text(0));
        if (holds) {
            UncheckedValues.reportIn(
                    GlobalScope.of(call.realm()),
                    ComponentValue.parse(call.text(0) + (call.count() > 1 ? ":" + call.text(1) : "")));
        }
        return holds;
    }

    private static void register(Call call) {
        Dictionary given = new Dictionary(call, call.arg(0), "PropertyDefinition");
        for (String required : List.of("inherits", "name")) {
            if (given.value().get(required).isUndefined()) {
                throw given.failure(required, "Required member is undefined.");
            }
        }
        String name = given.text("name", "");
        String initial = given.value().get("initialValue").isUndefined() ? null : given.text("initialValue", "");
        RegisteredProperty property =
                RegisteredProperty.of(name, given.text("syntax", "*"), given.flag("inherits"), initial);
        if (!Properties.isCustom(name)) {
            throw DomException.of("SyntaxError", call.failure("Custom property names must start with '--'."));
        } else if (property == null) {
            throw DomException.of(
                    "SyntaxError", call.failure("The syntax provided is not a valid custom property syntax."));
        } else if (!property.hasValidInitial()) {
            throw DomException.of(
                    "SyntaxError",
                    call.failure(
                            initial == null
                                    ? "An initial value must be provided if the syntax is not '*'"
                                    : "The initial value provided does not parse for the given syntax."));
        }
        PageView.of(Window.of(call.realm())).restyle(styles -> {
            if (!styles.register(property)) {
                throw DomException.of(
                        "InvalidModificationError", call.failure("The name provided has already been registered."));
            }
        });
    }
}
