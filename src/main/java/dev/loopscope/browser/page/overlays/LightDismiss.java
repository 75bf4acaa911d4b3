package dev.loopscope.browser.page.overlays;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.html.DialogElement;
import org.jspecify.annotations.Nullable;

/** A click outside closes popovers, and dialogs that allow it. Its press and its release must both be outside. */
public final class LightDismiss {
    private final @Nullable Popover popover;
    private final @Nullable DialogElement dialog;

    /** Call it at the press. A modal dialog is the target of what lands on its backdrop. */
    public LightDismiss(Element target, boolean onBackdrop) {
        popover = Popover.clickedAt(target);
        DialogElement top = CloseRequests.of(target.scope()).topDialog();
        boolean isInside = !onBackdrop && top != null && Slots.shows(top, target);
        dialog = top != null && top.closedBy().equals("any") && !isInside ? top : null;
    }

    public void release(Element target, boolean onBackdrop) {
        LightDismiss now = new LightDismiss(target, onBackdrop);
        if (now.popover == popover) {
            Popover.hideAllBut(target, popover, any -> true);
        }
        if (dialog != null && now.dialog == dialog) {
            dialog.requestClose(null, true, null);
        }
    }
}
