package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.forms.TextControl;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.meter.Cost;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-directionality">Which way an element's text runs</a>, by its markup: "ltr" or "rtl". */
public final class Directionality {
    private Directionality() {}

    public static String of(Element element) {
        for (Element holder = element; holder != null; holder = parentOf(holder)) {
            element.meter().chargeStep(Cost.DOM_VISIT);
            String own = ownOf(holder);
            if (!own.isEmpty()) {
                return own;
            }
        }
        return "ltr";
    }

    /** Empty if it follows its parent. */
    public static String ownOf(Element element) {
        String given = element.isHtml()
                ? Reflect.keyword(element, "dir", element.is("bdi") ? "auto" : "", "ltr rtl auto")
                : "";
        if (!given.equals("auto")) {
            return given;
        }
        String found = element instanceof TextControl control ? ofText(control.value(), element) : ofContent(element);
        return found.isEmpty() ? "ltr" : found;
    }

    private static @Nullable Element parentOf(Element element) {
        return element.parent() instanceof ShadowRoot root ? root.host() : element.parentElement();
    }

    /** Parts that have a direction of their own, or are not prose, do not count. */
    private static String ofContent(Element top) {
        Node node = top.firstChild();
        while (node != null) {
            top.meter().chargeStep(Cost.DOM_VISIT);
            String found = node instanceof Text text ? ofText(text.data(), top) : "";
            if (!found.isEmpty()) {
                return found;
            }
            boolean skipped = node instanceof Element inner
                    && (Names.hasWord("bdi script style textarea", inner.localName()) || inner.hasAttribute("dir"));
            node = skipped ? node.followingSubtree(top) : node.following(top);
        }
        return "";
    }

    /** That of its first letter; empty if it has none. */
    private static String ofText(String text, Element owner) {
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            byte kind = Character.getDirectionality(text.codePointAt(i));
            if (kind == Character.DIRECTIONALITY_LEFT_TO_RIGHT) {
                return "ltr";
            } else if (kind == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                    || kind == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC) {
                return "rtl";
            }
        }
        owner.meter().charge(Cost.CHARACTER, text.length());
        return "";
    }
}
