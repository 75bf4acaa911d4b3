package dev.loopscope.browser.page.measuring;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.cascade.Styles;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.frames.FrameSizes;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.rendering.ComputedStyle;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.page.rendering.DomRectList;
import dev.loopscope.browser.page.rendering.MediaQueryList;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.browser.page.scrolling.ScrollMembers;
import dev.loopscope.browser.page.svg.SvgGeometry;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What script can ask of an element's size and place. Each question forces style and layout first. */
public final class Measurements {
    private Measurements() {}

    public static void declareOnWindow(Members<Window> members) {
        members.method("getComputedStyle", 1, Measurements::computedStyle)
                .touching(Touch.PAGE, "getComputedStyle")
                .method("matchMedia", 1, MediaQueryList::new)
                .replaceable("innerWidth", window -> FrameSizes.current(window).width())
                .replaceable("innerHeight", window -> FrameSizes.current(window).height())
                .value("devicePixelRatio", realm -> 1)
                .with(ScrollMembers::declareOnWindow)
                .exposes(MediaQueryList.CLASS, ContentVisibility.StateChange.CLASS)
                .exposes(ResizeObserver.CLASS, IntersectionObserver.CLASS)
                .exposes(ObserverEntry.RESIZE, ObserverEntry.SIZE, ObserverEntry.INTERSECTION);
    }

    public static void declareOnElement(Members<Element> members) {
        members.query("getBoundingClientRect", 0, (element, call) -> clientRect(element, "getBoundingClientRect"))
                .query(
                        "getClientRects",
                        0,
                        (element, call) -> new DomRectList(
                                Geometry.clientRects(measured(element, "getClientRects", Extent.SIZE_AND_PLACE))))
                .query("checkVisibility", 0, Measurements::isVisible)
                .with(whole(
                        "clientWidth", element -> Geometry.visibleArea(element).width()))
                .with(whole(
                        "clientHeight", element -> Geometry.visibleArea(element).height()))
                .with(whole(
                        "clientLeft", element -> Geometry.visibleArea(element).x()))
                .with(whole(
                        "clientTop", element -> Geometry.visibleArea(element).y()))
                .with(whole("scrollWidth", Extent.CONTENT_WIDTH, element -> Geometry.scrollArea(element)
                        .width()))
                .with(whole("scrollHeight", Extent.CONTENT_HEIGHT, element -> Geometry.scrollArea(element)
                        .height()))
                .with(ScrollMembers::declareOnElement);
    }

    public static void declareOnHtml(Members<HtmlElement> members) {
        members.getter("offsetParent", element -> Offsets.parentOf(laidOut(element, "offsetParent")))
                .with(whole("offsetWidth", element -> Geometry.pageRect(element).width()))
                .with(whole(
                        "offsetHeight", element -> Geometry.pageRect(element).height()))
                .getter(
                        "offsetLeft",
                        element -> Math.round(Offsets.of(measured(element, "offsetLeft", Extent.SIZE_AND_PLACE), true)))
                .getter(
                        "offsetTop",
                        element ->
                                Math.round(Offsets.of(measured(element, "offsetTop", Extent.SIZE_AND_PLACE), false)));
    }

    /** Script is about to read, through that API, what depends on layout. */
    public static Element laidOut(Element element, String api) {
        if (element.isConnected() && element.document().isPage()) {
            PageView view = PageView.of(element.scope());
            view.force(api, true);
            while (view.layout().skipped().uncover(element)) {
                view.force(api, true);
            }
        }
        return element;
    }

    /** As {@link #laidOut}, where the answer is a size or also a place. It is reported if CSS that layout ignores bears on that. */
    public static Element measured(Element element, String api, Extent extent) {
        SvgGeometry.reportIfEmbedded(laidOut(element, api));
        if (Geometry.isLaidOut(element)) {
            Approximations.report(element, extent);
        } else if (isInListBox(element)) {
            Unsupported.note(element.scope(), "measuring the options of a list box");
        } else if (Styles.isFolded(element)) {
            Unsupported.note(element.scope(), "measuring what a closed <details> holds");
        } else if ((element.is("col") || element.is("colgroup")) && Box.isDisplayed(element)) {
            Unsupported.note(element.scope(), "measuring a table's <col> or <colgroup>");
        }
        return element;
    }

    private static boolean isInListBox(Element element) {
        SelectElement select =
                element.is("option") || element.is("optgroup") ? element.ancestor(SelectElement.class) : null;
        return select != null && !select.isDropDown() && Geometry.isLaidOut(select);
    }

    private static <T extends Element> Consumer<Members<T>> whole(String name, Function<Element, Double> measure) {
        return whole(name, Extent.SIZE, measure);
    }

    private static <T extends Element> Consumer<Members<T>> whole(
            String name, Extent extent, Function<Element, Double> measure) {
        return members -> members.getter(name, element -> Math.round(measure.apply(measured(element, name, extent))));
    }

    private static ComputedStyle computedStyle(Window window, Call call) {
        return new ComputedStyle(call.peer(0, Element.CLASS), call.text(1, ""));
    }

    private static boolean isVisible(Element element, Call call) {
        Dictionary options = new Dictionary(call, call.arg(0), "CheckVisibilityOptions");
        boolean byOpacity = options.flag("checkOpacity") || options.flag("opacityProperty");
        boolean byVisibility = options.flag("checkVisibilityCSS") || options.flag("visibilityProperty");
        boolean byAuto = options.flag("contentVisibilityAuto");
        if (!element.isConnected() || !element.document().isPage()) {
            return false;
        }
        PageView view = PageView.of(element.scope());
        view.force("checkVisibility", true);
        Style style = Box.styleOf(element);
        if (style == null
                || !style.isDisplayed()
                || style.get("display").equals("contents")
                || view.layout().skipped().hides(element, byAuto)
                || (byVisibility && !style.get("visibility").equals("visible"))) {
            return false;
        }
        return !byOpacity
                || Stream.iterate(element, Objects::nonNull, Box::containerOf)
                        .map(Box::styleOf)
                        .noneMatch(above -> above != null && above.pixels("opacity", 1) == 0);
    }

    private static DomRect clientRect(Element element, String api) {
        return new DomRect(Geometry.clientRect(measured(element, api, Extent.SIZE_AND_PLACE)), true);
    }
}
