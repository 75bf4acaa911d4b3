package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.forms.FormControl;
import dev.loopscope.browser.page.input.Screen;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Script;
import dev.loopscope.result.Location;
import dev.loopscope.web.EventTarget;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The <a href="https://html.spec.whatwg.org/#event-handler-attributes">on... properties and attributes</a> of elements, documents and windows. */
public final class EventHandlers {
    private static final List<String> EVERYWHERE =
            Names.words("abort animationend animationiteration animationstart auxclick beforeinput beforetoggle"
                    + " blur cancel change click close contextmenu copy cut dblclick drag dragend dragenter dragleave dragover dragstart drop ended error focus"
                    + " input invalid keydown keypress keyup load mousedown mouseenter mouseleave mousemove mouseout mouseover mouseup paste pause play"
                    + " pointercancel pointerdown pointerenter pointerleave pointermove pointerout pointerover pointerup reset resize scroll scrollend scrollsnapchange scrollsnapchanging contentvisibilityautostatechange select"
                    + " selectionchange selectstart slotchange submit toggle transitionend wheel"
                    + " animationcancel beforematch canplay canplaythrough command contextlost contextrestored cuechange durationchange emptied formdata"
                    + " gotpointercapture loadeddata loadedmetadata loadstart lostpointercapture mousewheel playing progress ratechange"
                    + " securitypolicyviolation seeked seeking stalled suspend timeupdate transitioncancel transitionrun transitionstart volumechange waiting"
                    + " webkitanimationend webkitanimationiteration webkitanimationstart webkittransitionend"
                    + " beforexrselect pointerrawupdate search");
    private static final List<String> WINDOW_ONLY = Names.words(
            "afterprint beforeprint beforeunload hashchange languagechange message messageerror offline online pagehide pageshow popstate"
                    + " rejectionhandled storage unhandledrejection unload");

    private static final List<String> OF_TOUCH = Names.words("touchstart touchmove touchend touchcancel");

    /** Those of a body's handlers that belong to its window. */
    private static final Set<String> FORWARDED = Set.copyOf(
            Stream.concat(WINDOW_ONLY.stream(), Stream.of("blur", "error", "focus", "load", "resize", "scroll"))
                    .toList());

    private static final Set<String> ATTRIBUTES = Set.copyOf(
            Stream.concat(EVERYWHERE.stream(), Stream.concat(OF_TOUCH.stream(), Stream.of("focusin", "focusout")))
                    .toList());

    private EventHandlers() {}

    public static <T extends Node> void declare(Members<T> members) {
        declare(members, EVERYWHERE);
        members.where(Screen::takesTouch, more -> declare(more, OF_TOUCH));
    }

    /** What every element and document has, and a window does not. */
    public static <T extends Node> void declareOnNodes(Members<T> members) {
        declare(
                members,
                Names.words(
                        "beforecopy beforecut beforepaste fullscreenchange fullscreenerror webkitfullscreenchange webkitfullscreenerror"));
    }

    public static void declareOnDocument(Members<Document> members) {
        declareOnNodes(members);
        declare(members, Names.words("freeze resume pointerlockchange pointerlockerror prerenderingchange"));
    }

    /** What a body and a frameset have besides, on their window's behalf. */
    static void declareOnBody(Members<HtmlElement> members) {
        declare(members, WINDOW_ONLY);
    }

    private static <T extends Node> void declare(Members<T> members, List<String> types) {
        for (String type : types) {
            members.property(
                    "on" + type, node -> ownerOf(node, type).handler(type), (node, value) -> ownerOf(node, type)
                            .setHandler(type, value.isObject() ? () -> value : null));
        }
    }

    /** Every global has those for errors and rejections already. */
    public static void declareOnWindow(Members<Window> members) {
        members.with(EventTarget.handlers(Stream.concat(EVERYWHERE.stream(), WINDOW_ONLY.stream())
                        .filter(type -> !Names.hasWord("error copy cut paste", type) && !type.contains("rejection"))
                        .toArray(String[]::new)))
                .where(Screen::takesTouch, EventTarget.handlers(OF_TOUCH.toArray(String[]::new)));
    }

    /** Sets the handler, if the attribute is one. The place is where its code starts in what was posted, if known. */
    public static void setFromAttribute(
            Element element, String attribute, @Nullable String code, @Nullable Location place) {
        if (!attribute.startsWith("on")) {
            return;
        }
        String type = attribute.substring(2);
        EventTarget owner = ownerOf(element, type);
        if (owner != element || ATTRIBUTES.contains(type)) {
            owner.setHandler(
                    type, code == null ? null : new Uncompiled(element, owner != element, attribute, code, place));
        }
    }

    private static EventTarget ownerOf(Node node, String type) {
        return node instanceof Element element
                        && (element.is("body") || element.is("frameset"))
                        && element.document().isPage()
                        && FORWARDED.contains(type)
                ? node.scope()
                : node;
    }

    /** An attribute's code, compiled when first needed. It sees the properties of its element, form and document as variables. */
    private static final class Uncompiled implements Supplier<JsValue> {
        private final Element element;
        private final boolean ofWindow;
        private final String name;
        private final String code;
        private final @Nullable Location place;
        private @Nullable JsValue function;

        Uncompiled(Element element, boolean ofWindow, String name, String code, @Nullable Location place) {
            this.element = element;
            this.ofWindow = ofWindow;
            this.name = name;
            this.code = code;
            this.place = place;
        }

        @Override
        public JsValue get() {
            if (function == null
                    && element.document().isPage()
                    && element.scope().allows(SandboxFlags.Permission.SCRIPTS)) {
                function = JsValue.NULL;
                element.scope()
                        .runReporting(() ->
                                function = element.scope().realm().scripts().blamingHostCall(this::compile));
            }
            return Objects.requireNonNullElse(function, JsValue.NULL);
        }

        private JsValue compile() {
            Window window = element.scope();
            Script body = place == null
                    ? Script.of(name, window.url(), code).asHidden()
                    : Script.at(place, window.url(), code);
            String parameters = ofWindow && name.equals("onerror") ? "event, source, lineno, colno, error" : "event";
            // The body must parse by itself: inside the wrapper, a brace of its own could pair with one of those.
            window.meter().free(() -> window.realm().scripts().compileFunction(body, List.of()));
            String scopes = ofWindow ? "" : "with(this[0])with(this[1])with(this[2])";
            String opening = "(function(){" + scopes + "return function " + name + "(" + parameters
                    + (place == null ? ") {\n" : ") {");
            Script wrapped = new Script(
                    body.name(),
                    body.url(),
                    opening + body.code() + "\n}})",
                    body.hidden(),
                    at -> at.line() == 1
                            ? new Location(at.file(), 1, Math.max(1, at.column() - opening.length()))
                            : at);
            Node form = element instanceof FormControl control ? control.form() : null;
            return window.realm()
                    .scripts()
                    .compile(wrapped)
                    .run()
                    .call(List.of(element.document(), form != null ? form : element, element));
        }
    }
}
