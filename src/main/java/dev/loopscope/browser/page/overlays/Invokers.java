package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementReference;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.DialogElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Members;
import org.jspecify.annotations.Nullable;

/** Buttons that work another element, by {@code popovertarget} or by {@code commandfor} and {@code command}. */
public final class Invokers {
    private static final String OF_POPOVER = "toggle-popover show-popover hide-popover";
    private static final String OF_DIALOG = "show-modal close request-close";

    private Invokers() {}

    public static <T extends Element> void declarePopoverTarget(Members<T> members) {
        members.with(ElementReference.toOne("popoverTargetElement", "popovertarget"))
                .with(Reflect.keyword("popoverTargetAction", "toggle", "toggle show hide"));
    }

    public static <T extends Element> void declareCommand(Members<T> members) {
        members.with(ElementReference.toOne("commandForElement", "commandfor"))
                .property(
                        "command",
                        Invokers::commandOf,
                        (button, value) -> button.setAttribute("command", value.toText()));
    }

    /** What a click does to a button that neither submits nor resets. */
    public static void activate(Element button) {
        Element commanded = button.is("button") ? ElementReference.target(button, "commandfor") : null;
        if (commanded != null) {
            command(commanded, commandOf(button), button);
        } else if (ElementReference.target(button, "popovertarget") instanceof HtmlElement target) {
            work(target.popover(), Reflect.keyword(button, "popovertargetaction", "toggle", "show hide"), button);
        }
    }

    static @Nullable Popover popoverOf(Element button) {
        Element target = !button.is("button") && !button.is("input")
                ? null
                : ElementReference.target(
                        button, Names.hasWord(OF_POPOVER, commandOf(button)) ? "commandfor" : "popovertarget");
        return target instanceof HtmlElement html && !button.isIn(ElementState.DISABLED) ? html.popover() : null;
    }

    private static void command(Element target, String command, Element button) {
        boolean ofPopover = Names.hasWord(OF_POPOVER, command) && target.isHtml();
        boolean ofDialog = Names.hasWord(OF_DIALOG, command) && target instanceof DialogElement;
        if (!(ofPopover || ofDialog || command.startsWith("--"))
                || !target.fire(new CommandEvent(command, button))
                || !target.isConnected()) {
            return;
        }
        if (ofPopover) {
            work(((HtmlElement) target).popover(), command, button);
        } else if (target instanceof DialogElement dialog && !dialog.isIn(ElementState.POPOVER_OPEN)) {
            switch (command) {
                case "show-modal" -> dialog.open(true, button);
                case "close" -> dialog.close(button.attribute("value"), button);
                case "request-close" -> dialog.requestClose(button.attribute("value"), true, button);
                default -> {}
            }
        }
    }

    private static void work(Popover popover, String action, Element button) {
        if (popover.isOpen() && !action.startsWith("show")) {
            popover.hide(button, true);
        } else if (!action.startsWith("hide")) {
            popover.show(button, null);
        }
    }

    private static String commandOf(Element button) {
        String given = button.attribute("command", "");
        return given.startsWith("--") ? given : Reflect.keyword(button, "command", "", OF_POPOVER + " " + OF_DIALOG);
    }
}
