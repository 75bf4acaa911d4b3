package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.loading.Subresource;
import dev.loopscope.browser.page.svg.SvgInterfaces;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Resource;
import org.jspecify.annotations.Nullable;

/** <a href="https://svgwg.org/svg2-draft/types.html#InterfaceSVGElement">SVGElement</a>. {@link SvgInterfaces} has the members of each kind. */
@Touches(Touch.PAGE)
public final class SvgElement extends Element {
    public static final HostClass<SvgElement> CLASS = HostClass.of(
            "SVGElement", SvgElement.class, Element.CLASS, members -> members.with(SvgInterfaces::declareOnElement)
                    .with(HtmlElement::declareShared));

    /** Null unless it is a script. */
    final @Nullable ScriptState script;

    private @Nullable Subresource image;

    SvgElement(Document document, Name name) {
        super(document, name);
        script = name.local().equals("script") ? new ScriptState(this) : null;
    }

    @Override
    public HostClass<?> hostClass() {
        return SvgInterfaces.of(localName());
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        EventHandlers.setFromAttribute(this, attribute.qualified(), value, null);
        if (attribute.local().equals("href")) {
            startScript();
            loadImage(value);
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        startScript();
    }

    @Override
    protected void childrenChanged() {
        startScript();
    }

    @Override
    protected void copyStateTo(Element copy) {
        if (script != null) {
            script.copyTo(copy);
        }
    }

    private void loadImage(@Nullable String address) {
        if (image != null) {
            image.abandon();
        }
        if (localName().equals("image") && address != null && document().isPage()) {
            Subresource own = new Subresource(this, address, Destination.IMAGE, true, false);
            image = own;
            own.whenReady(() -> {
                Resource answer = own.answer();
                own.announce(answer != null && LoadedImage.of(answer) != null);
            });
        }
    }

    private void startScript() {
        if (script != null) {
            script.startSoon();
        }
    }
}
