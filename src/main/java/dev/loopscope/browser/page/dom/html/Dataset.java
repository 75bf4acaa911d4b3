package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#domstringmap">DOMStringMap</a>: an element's {@code data-} attributes. */
@Touches(Touch.PAGE)
final class Dataset extends HostObject implements HostObject.Named {
    static final HostClass<Dataset> CLASS = HostClass.of("DOMStringMap", Dataset.class, null, members -> {});

    private static final String PREFIX = "data-";

    private final Element element;

    Dataset(Element element) {
        this.element = element;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public List<String> names() {
        return element.attributes().stream()
                .map(attribute -> attribute.name().qualified())
                .filter(name -> name.startsWith(PREFIX))
                .map(name -> Names.camel(name.substring(PREFIX.length())))
                .toList();
    }

    @Override
    public @Nullable Object named(String name) {
        return isCamel(name) ? element.attribute(PREFIX + Names.dashed(name)) : null;
    }

    @Override
    public boolean setNamed(String name, JsValue value) {
        String attribute = PREFIX + Names.dashed(name);
        if (!isCamel(name) || !Names.isAttributeName(attribute)) {
            throw DomException.of(
                    isCamel(name) ? "InvalidCharacterError" : "SyntaxError",
                    "Failed to set a named property '" + name + "' on 'DOMStringMap': '"
                            + (isCamel(name)
                                    ? attribute + "' is not a valid attribute name."
                                    : name + "' is not a valid property name."));
        }
        element.setAttribute(attribute, value.toText());
        return true;
    }

    @Override
    public void deleteNamed(String name) {
        if (isCamel(name)) {
            element.setAttribute(PREFIX + Names.dashed(name), null);
        }
    }

    private static boolean isCamel(String name) {
        return name.indexOf('-') < 0 || Names.camel(name).equals(name);
    }
}
