package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.animation.DocumentAnimations;
import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.StyleDeclaration;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Longhands;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Transforms;
import dev.loopscope.web.DomException;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code getComputedStyle} gives. It is live: reading a property is what forces style, or layout. */
public final class ComputedStyle extends StyleDeclaration {
    private static final String API = "getComputedStyle";

    private final Element element;

    public ComputedStyle(Element element) {
        this.element = element;
    }

    @Override
    protected Declarations read() {
        Declarations all = new Declarations();
        Style style = style(false);
        if (style != null) {
            style.names().forEach(name -> all.set(name, style.computed(name), false));
        }
        return all;
    }

    @Override
    protected void write(Predicate<Declarations> change) {
        throw DomException.of("NoModificationAllowedError", "These styles are computed, and therefore read-only.");
    }

    @Override
    protected String valueOf(String name) {
        boolean isSize = name.equals("width") || name.equals("height");
        Style style = style(isSize);
        if (style == null) {
            return "";
        }
        DocumentAnimations.reportApproximation(element);
        if (name.equals("transform")) {
            return Transforms.matrixOf(style.get(name), Geometry.pageRect(element), style.fontSize());
        }
        if (isSize && Geometry.hasSize(element)) {
            Rect box = style.get("box-sizing").equals("border-box")
                    ? Geometry.pageRect(element)
                    : Geometry.contentRect(element);
            return Values.format(name.equals("width") ? box.width() : box.height()) + "px";
        }
        if (name.equals("margin") || name.equals("padding")) {
            Declarations sides = new Declarations();
            (name.equals("margin") ? Longhands.MARGINS : Longhands.PADDINGS)
                    .forEach(side -> sides.set(side, valueOf(side), false));
            return sides.get(name);
        }
        if (name.equals("transition")) {
            return Motion.listedIn(style, name).stream()
                    .map(Motion::asTransition)
                    .collect(Collectors.joining(", "));
        }
        String value = style.computed(name);
        boolean isEdge = Longhands.MARGINS.contains(name) || Longhands.PADDINGS.contains(name);
        if (isEdge && (value.equals("auto") || value.contains("%")) && Geometry.hasSize(element)) {
            style(true);
            return Values.format(Geometry.usedEdge(element, name)) + "px";
        }
        return !value.isEmpty() || name.startsWith("--")
                ? value
                : Motion.longhand(style, name).orElseGet(() -> read().get(name));
    }

    private @Nullable Style style(boolean withLayout) {
        if (!element.isConnected() || !element.document().isPage()) {
            return null;
        }
        PageView.of(element.scope()).force(API, withLayout);
        return Box.styleOf(element);
    }
}
