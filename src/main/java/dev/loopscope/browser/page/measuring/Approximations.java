package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.fonts.FontFaceSet;
import dev.loopscope.browser.page.fonts.StandInFonts;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.web.Unsupported;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports a measurement that something which layout ignores bears on. Such CSS does no harm until it is measured. */
final class Approximations {
    private Approximations() {}

    static void report(Element element, Extent extent) {
        PageView view = PageView.of(element.scope());
        Box box = Box.of(element);
        String ignored = view.layout().ignoresAnything()
                ? Geometry.ignoredAround(element, extent == Extent.SIZE_AND_PLACE)
                : null;
        if (ignored == null && box.holdsLines()) {
            ignored = ignoredInText(box, view, element, extent);
        }
        if ((element.is("body") || element.is("html")) && element.document().isInQuirksMode()) {
            ignored = "quirks mode";
        }
        if (extent == Extent.CONTENT_HEIGHT && element instanceof SelectElement select && !select.isDropDown()) {
            ignored = "the options of a list box";
        }
        if (element.is("wbr")) {
            ignored = "the box of a <wbr>";
        }
        if (ignored != null) {
            Unsupported.note(element.scope(), "layout with " + ignored);
        }
    }

    private static @Nullable String ignoredInText(Box box, PageView view, Element element, Extent extent) {
        Fragment block = (box.isInline() ? Objects.requireNonNull(box.container()) : box).fragment();
        boolean wraps = block.lastBaseline() > block.firstBaseline();
        if (wraps && box.isInline() && box.style().get("text-wrap-style").equals("balance")) {
            return "text-wrap: balance";
        }
        boolean fitsText = box.css().inlineLevel || block.space().role() != Space.Role.IN_FLOW;
        if (block.texts().isEmpty()
                || !(wraps
                        || extent == Extent.CONTENT_WIDTH
                        || (fitsText && box.css().width.isAuto()))) {
            return null;
        }
        String families = box.style().get("font-family");
        String family = Font.firstOf(families);
        if (view.styles().fontFamilies().contains(family) || FontFaceSet.has(element.scope(), family)) {
            return "a web font";
        }
        if (!families.equals(element.is("button") ? "Arial" : "\"Times New Roman\"")) {
            StandInFonts.report(element.scope(), families);
        }
        return null;
    }
}
