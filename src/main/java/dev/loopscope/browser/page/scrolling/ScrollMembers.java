package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.Optional;

/** The properties and methods through which script scrolls. */
public final class ScrollMembers {
    private ScrollMembers() {}

    public static void declareOnWindow(Members<Window> members) {
        for (String name : List.of("scrollX", "pageXOffset", "scrollY", "pageYOffset")) {
            members.property(name, window -> ofPage(window, name, name.contains("X")), (window, value) -> window.realm()
                            .global()
                            .define(name, value))
                    .touching(Touch.PAGE, name);
        }
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            members.promising(name, 0, (window, call) -> root(window)
                            .map(root -> scroll(root, name, call))
                            .orElse(JsValue.UNDEFINED))
                    .touching(Touch.PAGE, name);
        }
        members.exposes(SnapEvent.CLASS);
    }

    public static void declareOnElement(Members<Element> members) {
        for (String name : List.of("scrollLeft", "scrollTop")) {
            boolean across = name.equals("scrollLeft");
            members.property(name, element -> position(element, name).start(across), (element, value) -> {
                double wanted = value.toNumber();
                Rect now = position(element, name);
                if (wanted != 0 && hasHiddenScroller(element, across)) {
                    Unsupported.note(element.scope(), "scrolling inside an <input> or a list box");
                }
                Scrolling.goTo(
                        element,
                        new Rect(across ? wanted : now.x(), across ? now.y() : wanted, 0, 0),
                        false,
                        "auto",
                        null);
            });
        }
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            members.promising(name, 0, (element, call) -> scroll(element, name, call));
        }
        members.promising("scrollIntoView", 0, ScrollMembers::intoView)
                .action("scrollIntoViewIfNeeded", 0, (element, call) -> {
                    String where = call.arg(0).isUndefined() || call.arg(0).toBoolean()
                            ? IntoView.CENTER_IF_NEEDED
                            : "nearest";
                    new IntoView(where, where, "auto", false)
                            .scroll(Measurements.laidOut(element, "scrollIntoViewIfNeeded"), null);
                });
    }

    /** How far the page is scrolled, as script reads it through that API. */
    public static double ofPage(Window window, String api, boolean across) {
        return root(window).map(root -> position(root, api).start(across)).orElse(0.0);
    }

    private static boolean hasHiddenScroller(Element element, boolean across) {
        return across
                ? element instanceof InputElement
                        && Geometry.scrollArea(element).width()
                                > Geometry.visibleArea(element).width()
                : element instanceof SelectElement select && !select.isDropDown();
    }

    private static Optional<Element> root(Window window) {
        return Optional.ofNullable(window.document().documentElement());
    }

    private static Rect position(Element element, String api) {
        return Geometry.scrollPosition(Measurements.laidOut(element, api));
    }

    private static JsValue scroll(Element element, String api, Call call) {
        boolean numbers = call.count() > 1;
        Dictionary options = new Dictionary(call, numbers ? call.arg(call.count()) : call.arg(0), "ScrollToOptions");
        String behavior = behaviorIn(options);
        JsValue left = numbers ? call.arg(0) : options.value().get("left");
        JsValue top = numbers ? call.arg(1) : options.value().get("top");
        double x = finite(left.toNumber());
        double y = finite(top.toNumber());
        Rect now = position(element, api);
        boolean relative = api.equals("scrollBy");
        Rect wanted = relative
                ? now.moved(x, y)
                : new Rect(
                        left.isUndefined() && !numbers ? now.x() : x,
                        top.isUndefined() && !numbers ? now.y() : y,
                        0,
                        0);
        ScrollPromise promise = new ScrollPromise(element.scope());
        Scrolling.goTo(element, wanted, relative, behavior, promise);
        return promise.returned();
    }

    private static JsValue intoView(Element element, Call call) {
        JsValue how = call.arg(0);
        IntoView scroll = new IntoView(how.isNullish() || how.toBoolean() ? "start" : "end", "nearest", "auto", false);
        if (how.isObject()) {
            Dictionary options = new Dictionary(call, how, "ScrollIntoViewOptions");
            String behavior = behaviorIn(options);
            String block = options.choice("block", "ScrollLogicalPosition", "start", "center", "end", "nearest");
            String container = options.choice("container", "ScrollIntoViewContainer", "all", "nearest");
            String inline = options.choice("inline", "ScrollLogicalPosition", "nearest", "start", "center", "end");
            scroll = new IntoView(block, inline, behavior, container.equals("nearest"));
        }
        ScrollPromise promise = new ScrollPromise(element.scope());
        scroll.scroll(Measurements.laidOut(element, "scrollIntoView"), promise);
        return promise.returned();
    }

    private static String behaviorIn(Dictionary options) {
        return options.choice("behavior", "ScrollBehavior", "auto", "instant", "smooth");
    }

    private static double finite(double number) {
        return Double.isFinite(number) ? number : 0;
    }
}
