package dev.loopscope.browser.dom.html;

import dev.loopscope.browser.dom.Document;
import dev.loopscope.browser.dom.Name;
import dev.loopscope.browser.dom.Names;
import dev.loopscope.browser.dom.Reflect;
import dev.loopscope.browser.loading.Subresources;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.Unsupported;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-img-element">img</a>. It loads if the scenario has something at its address; nothing is decoded. */
final class ImageElement extends HtmlElement {
    static final HostClass<ImageElement> CLASS =
            Elements.type("Image", ImageElement.class, members -> members.with(Reflect.urls("src"))
                    .with(Reflect.texts("alt srcset sizes name referrerPolicy"))
                    .with(Reflect.keyword("loading", "auto", "lazy eager"))
                    .with(Reflect.keyword("decoding", "auto", "sync async"))
                    .with(Reflect.keyword("fetchPriority", "auto", "high low"))
                    .with(Reflect.optionalTexts("crossOrigin"))
                    .with(Reflect.integers("width height", 0))
                    .getter("naturalWidth", ImageElement::naturalSize)
                    .getter("naturalHeight", ImageElement::naturalSize)
                    .getter("currentSrc", image -> image.request == null ? Reflect.url(image, "src") : "")
                    .getter("complete", image -> image.request == null));

    static final HostClass<ImageElement> FACTORY = HostClass.of(
            "Image",
            ImageElement.class,
            CLASS,
            members -> members.constructor(0, call -> {
                ImageElement image = new ImageElement(Document.of(call), Name.of(Names.HTML, "img"));
                for (int i = 0; i < Math.min(call.count(), 2); i++) {
                    image.setAttribute(
                            i == 0 ? "width" : "height",
                            Long.toString(call.arg(i).toUint32()));
                }
                return image;
            }));

    private @Nullable Object request;

    ImageElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("src") && document().isPage()) {
            Object own = value == null ? null : new Object();
            request = own;
            if (own != null) {
                Subresources.load(this, "src", () -> {
                    boolean wanted = request == own;
                    request = wanted ? null : request;
                    return wanted;
                });
            }
        }
    }

    private int naturalSize() {
        if (hasAttribute("src")) {
            Unsupported.note(scope(), "the natural size of an image");
        }
        return 0;
    }
}
