package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.loading.Links;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Event;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-a-element">a</a>, and an image map's area. */
@Touches(Touch.PAGE)
public final class AnchorElement extends HtmlElement {
    static final HostClass<AnchorElement> CLASS =
            Elements.type("Anchor", AnchorElement.class, members -> members.with(AnchorElement::declareLink)
                    .with(Reflect.texts("hreflang type name"))
                    .with(Elements::declareText));
    static final HostClass<AnchorElement> AREA_CLASS =
            Elements.type("Area", AnchorElement.class, AnchorElement::declareLink);

    AnchorElement(Document document, Name name) {
        super(document, name, name.local().equals("a") ? CLASS : AREA_CLASS);
    }

    private static void declareLink(Members<AnchorElement> members) {
        members.with(Reflect.urls("href"))
                .with(Reflect.texts("target download rel"))
                .with(Reflect.tokens("relList", "rel"))
                .getter("origin", anchor -> anchor.url().map(Url::origin).orElse(""))
                .query("toString", 0, (anchor, call) -> Reflect.url(anchor, "href"));
        for (UrlPart part : UrlPart.values()) {
            if (!part.key().equals("href")) {
                members.property(
                        part.key(),
                        anchor -> anchor.url().map(part::read).orElse(part.key().equals("protocol") ? ":" : ""),
                        (anchor, value) -> anchor.url()
                                .ifPresent(url -> anchor.setAttribute(
                                        "href", part.write(url, value.toText()).href())));
            }
        }
    }

    @Override
    public boolean isIn(ElementState state) {
        return state == ElementState.ANY_LINK ? hasAttribute("href") : super.isIn(state);
    }

    @Override
    protected @Nullable Activation activationFor(Event event) {
        return hasAttribute("href") ? this::follow : null;
    }

    /** Follows the link that the element is in, if it is in one. */
    public static void followAround(Element inner) {
        for (Element above = inner; above != null; above = Box.containerOf(above)) {
            if (above instanceof AnchorElement link && link.hasAttribute("href")) {
                link.follow();
                return;
            }
        }
    }

    private void follow() {
        url().ifPresent(url -> Links.follow(this, url));
    }

    private Optional<Url> url() {
        return Optional.ofNullable(Url.parse(Reflect.url(this, "href")));
    }
}
