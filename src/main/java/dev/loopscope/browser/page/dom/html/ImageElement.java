package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.loading.Subresource;
import dev.loopscope.browser.page.measuring.NearViewport;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-img-element">img</a>. It loads if the scenario has something at its address; nothing is decoded. */
@Touches(Touch.PAGE)
public final class ImageElement extends HtmlElement {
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
                    .getter("currentSrc", image -> image.pending ? "" : image.currentSrc())
                    .getter("complete", image -> !image.pending));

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

    private @Nullable Subresource request;
    private boolean pending;

    ImageElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        String name = attribute.qualified();
        if (document().isPage() && (Names.hasWord("src srcset", name) || (pending && name.equals("loading")))) {
            update();
        }
    }

    public boolean isBroken() {
        return false;
    }

    public @Nullable ImageHeader sizeForScript() {
        naturalSize();
        return null;
    }

    private void update() {
        if (request != null) {
            request.abandon();
            request = null;
        }
        pending = address() != null;
        if (pending && attribute("loading", "").equalsIgnoreCase("lazy")) {
            NearViewport.await(this, () -> fetch(false));
        } else {
            fetch(true);
        }
    }

    private void fetch(boolean delaysLoad) {
        String address = address();
        if (address != null && request == null) {
            Subresource own = new Subresource(this, address, delaysLoad);
            request = own;
            own.whenReady(() -> {
                pending = false;
                own.announce();
            });
        }
    }

    /** Sizes and densities are not weighed: {@code src} stands for them all, or else the first candidate. */
    private @Nullable String address() {
        List<String> candidates = Names.words(attribute("srcset", ""));
        return hasAttribute("src") || candidates.isEmpty()
                ? attribute("src")
                : candidates.get(0).replaceFirst(",$", "");
    }

    private String currentSrc() {
        String address = address();
        Url url =
                address == null || address.isBlank() ? null : scope().baseUrl().resolve(address);
        return url == null ? "" : url.href();
    }

    private int naturalSize() {
        if (hasAttribute("src")) {
            Unsupported.note(scope(), "the natural size of an image");
        }
        return 0;
    }
}
