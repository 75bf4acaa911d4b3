package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.canvas.CanvasElement;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Slots;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.custom.CustomElements;
import dev.loopscope.browser.page.dom.custom.CustomState;
import dev.loopscope.browser.page.dom.forms.AutonomousElement;
import dev.loopscope.browser.page.dom.forms.ButtonElement;
import dev.loopscope.browser.page.dom.forms.ControlList;
import dev.loopscope.browser.page.dom.forms.FieldSetElement;
import dev.loopscope.browser.page.dom.forms.FormDataEvent;
import dev.loopscope.browser.page.dom.forms.FormElement;
import dev.loopscope.browser.page.dom.forms.InputElement;
import dev.loopscope.browser.page.dom.forms.LabelElement;
import dev.loopscope.browser.page.dom.forms.OptGroupElement;
import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.OptionList;
import dev.loopscope.browser.page.dom.forms.OutputElement;
import dev.loopscope.browser.page.dom.forms.RadioList;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.dom.forms.SubmitEvent;
import dev.loopscope.browser.page.dom.forms.TextAreaElement;
import dev.loopscope.browser.page.dom.forms.Validity;
import dev.loopscope.browser.page.dom.media.MediaElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.frames.IframeElement;
import dev.loopscope.browser.page.svg.SvgInterfaces;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Members;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which interface each element has, and the one place where elements are made. */
public final class Elements {
    private interface Maker {
        HtmlElement make(Document document, Name name);
    }

    private record Kind(HostClass<?> type, Maker maker) {}

    private static final Kind PLAIN = plain(HtmlElement.CLASS);
    private static final Kind AUTONOMOUS = new Kind(HtmlElement.CLASS, AutonomousElement::new);
    private static final Kind UNKNOWN =
            plain(HostClass.of("HTMLUnknownElement", HtmlElement.class, HtmlElement.CLASS, members -> {}));
    private static final Map<String, Kind> KINDS = kinds();

    private Elements() {}

    /** Puts the elements' interfaces and legacy constructors on the window. */
    public static void declare(Members<Window> members) {
        Stream.concat(Stream.of(UNKNOWN), KINDS.values().stream())
                .map(Kind::type)
                .distinct()
                .forEach(members::exposes);
        members.with(SvgInterfaces::declare)
                .exposes(MathElement.CLASS, Dataset.CLASS, ToggleEvent.CLASS)
                .with(MediaElement::declare)
                .exposes(ImageElement.FACTORY, OptionElement.FACTORY, MediaElement.FACTORY)
                .exposes(
                        FormDataEvent.CLASS,
                        SubmitEvent.CLASS,
                        Validity.CLASS,
                        ControlList.CLASS,
                        RadioList.CLASS,
                        OptionList.CLASS);
    }

    /** A custom element is upgraded when the operation in progress {@linkplain Forest#settle settles}. */
    public static Element create(Document document, Name name, @Nullable String is) {
        if (!Names.HTML.equals(name.namespace())) {
            return Names.SVG.equals(name.namespace())
                    ? new SvgElement(document, name)
                    : MathElement.orPlain(document, name);
        }
        HtmlElement element = bare(document, name);
        if (is != null || Names.isCustom(name.local())) {
            CustomState.attach(element, Names.isCustom(name.local()) ? name.local() : Objects.requireNonNull(is))
                    .upgradeIfDefined();
        }
        return element;
    }

    /** As {@link #create}, but a custom element is constructed at once. */
    public static Element construct(Document document, Name name, @Nullable String is) {
        Element constructed = Names.isCustom(name.local()) && Names.HTML.equals(name.namespace())
                ? CustomElements.construct(document, name)
                : null;
        Element element = constructed != null ? constructed : create(document, name, is);
        document.forest().settle();
        return element;
    }

    /** An HTML element that no custom definition has touched. */
    public static HtmlElement bare(Document document, Name name) {
        return kindOf(name.local()).maker.make(document, name);
    }

    /** The interface of some elements. A custom element may extend it. */
    public static <T extends HtmlElement> HostClass<T> type(
            String name, Class<T> peer, Consumer<Members<T>> declaration) {
        return type(name, peer, HtmlElement.CLASS, declaration);
    }

    /** As above, for one with an interface between it and HTMLElement. */
    public static <T extends HtmlElement> HostClass<T> type(
            String name, Class<T> peer, HostClass<? super T> parent, Consumer<Members<T>> declaration) {
        String full = "HTML" + name + "Element";
        return HostClass.of(full, peer, parent, members -> {
            members.constructor(0, call -> peer.cast(CustomElements.constructAs(full, call)))
                    .with(declaration);
            PlainAttributes.declare(name, members);
        });
    }

    /** The name of the interface that an element with that tag has. */
    public static String interfaceOf(String tag) {
        return kindOf(tag).type.name();
    }

    /** What stands in for a custom element whose constructor failed. */
    public static HtmlElement unknown(Document document, Name name) {
        return UNKNOWN.maker.make(document, name);
    }

    private static Kind kindOf(String tag) {
        Kind kind = KINDS.get(tag);
        return kind != null ? kind : Names.isCustom(tag) ? AUTONOMOUS : UNKNOWN;
    }

    private static Kind plain(HostClass<?> type) {
        return new Kind(type, (document, name) -> new HtmlElement(document, name, type));
    }

    private static Map<String, Kind> kinds() {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        Names.words(
                        "abbr acronym address article aside b bdi bdo big center cite code dd dfn dt em figcaption figure footer header hgroup i kbd main mark nav nobr"
                                + " basefont noembed noframes plaintext rb rtc noscript rp rt ruby s samp search section small strike strong sub summary sup tt u var wbr")
                .forEach(name -> kinds.put(name, PLAIN));
        for (String entry : Names.words(
                "Html Head Div Span BR HR Pre=pre,listing,xmp Menu Picture Font Marquee Source Track Param Directory=dir Paragraph=p UList=ul DList=dl"
                        + " Heading=h1,h2,h3,h4,h5,h6 Quote=q,blockquote Mod=ins,del TableCaption=caption TableCol=col,colgroup")) {
            int equals = entry.indexOf('=');
            reflecting(
                    kinds,
                    equals < 0 ? entry : entry.substring(0, equals),
                    Names.lower(entry.substring(equals + 1)).replace(',', ' '),
                    members -> {});
        }
        reflecting(kinds, "Body", "body", EventHandlers::declareOnBody);
        reflecting(kinds, "FrameSet", "frameset", EventHandlers::declareOnBody);
        reflecting(kinds, "LI", "li", Reflect.integers("value", 0));
        reflecting(kinds, "OList", "ol", members -> members.with(Reflect.integers("start", 1))
                .with(Reflect.flags("reversed"))
                .with(Reflect.texts("type")));
        reflecting(kinds, "Title", "title", Elements::declareText);
        Names.words("Meta Embed Object Frame").forEach(name -> unloaded(kinds, name, members -> {}));
        reflecting(
                kinds,
                "Map",
                "map",
                members -> members.getter("areas", map -> HtmlCollection.of(map, "areas", inner -> inner.is("area"))));
        reflecting(
                kinds,
                "Legend",
                "legend",
                members -> members.getter(
                        "form", legend -> legend.parent() instanceof FieldSetElement set ? set.form() : null));
        reflecting(kinds, "Base", "base", Elements::declareBase);
        kinds.put("style", new Kind(StyleElement.CLASS, StyleElement::new));
        reflecting(kinds, "Time", "time", Reflect.texts("dateTime"));
        reflecting(kinds, "Data", "data", Reflect.texts("value"));
        kinds.put("canvas", new Kind(CanvasElement.CLASS, CanvasElement::new));
        kinds.put("iframe", new Kind(IframeElement.CLASS, IframeElement::new));
        kinds.put("video", new Kind(MediaElement.VIDEO_CLASS, MediaElement::new));
        kinds.put("audio", new Kind(MediaElement.AUDIO_CLASS, MediaElement::new));
        reflecting(
                kinds,
                "DataList",
                "datalist",
                members -> members.getter(
                        "options", list -> HtmlCollection.of(list, "options", OptionElement.class::isInstance)));
        reflecting(kinds, "Slot", "slot", Elements::declareSlot);
        reflecting(kinds, "Progress", "progress", Gauges::declareProgress);
        reflecting(kinds, "Meter", "meter", Gauges::declareMeter);
        reflecting(kinds, "Table", "table", Tables::declareTable);
        reflecting(kinds, "TableSection", "thead tbody tfoot", Tables::declareSection);
        reflecting(kinds, "TableRow", "tr", Tables::declareRow);
        reflecting(kinds, "TableCell", "td th", Tables::declareCell);
        kinds.put("optgroup", new Kind(OptGroupElement.CLASS, OptGroupElement::new));
        kinds.put("a", new Kind(AnchorElement.CLASS, AnchorElement::new));
        kinds.put("area", new Kind(AnchorElement.AREA_CLASS, AnchorElement::new));
        kinds.put("img", new Kind(ImageElement.CLASS, ImageElement::new));
        kinds.put("link", new Kind(LinkElement.CLASS, LinkElement::new));
        kinds.put("script", new Kind(ScriptElement.CLASS, ScriptElement::new));
        kinds.put("template", new Kind(TemplateElement.CLASS, TemplateElement::new));
        kinds.put("details", new Kind(DetailsElement.CLASS, DetailsElement::new));
        kinds.put("dialog", new Kind(DialogElement.CLASS, DialogElement::new));
        kinds.put("form", new Kind(FormElement.CLASS, FormElement::new));
        kinds.put("label", new Kind(LabelElement.CLASS, LabelElement::new));
        kinds.put("input", new Kind(InputElement.CLASS, InputElement::new));
        kinds.put("textarea", new Kind(TextAreaElement.CLASS, TextAreaElement::new));
        kinds.put("button", new Kind(ButtonElement.CLASS, ButtonElement::new));
        kinds.put("select", new Kind(SelectElement.CLASS, SelectElement::new));
        kinds.put("option", new Kind(OptionElement.CLASS, OptionElement::new));
        kinds.put("fieldset", new Kind(FieldSetElement.CLASS, FieldSetElement::new));
        kinds.put("output", new Kind(OutputElement.CLASS, OutputElement::new));
        return kinds;
    }

    private static void reflecting(
            Map<String, Kind> kinds, String name, String tags, Consumer<Members<HtmlElement>> declaration) {
        Kind kind = plain(type(name, HtmlElement.class, declaration));
        Names.words(tags).forEach(tag -> kinds.put(tag, kind));
    }

    private static void unloaded(Map<String, Kind> kinds, String name, Consumer<Members<HtmlElement>> declaration) {
        HostClass<?> type = type(name, HtmlElement.class, declaration);
        kinds.put(Names.lower(name), new Kind(type, (document, tag) -> new UnloadedElement(document, tag, type)));
    }

    static <T extends HtmlElement> void declareText(Members<T> members) {
        members.property(
                "text",
                element -> element.is("a") ? element.textContent() : element.childText(),
                (element, value) -> element.setTextContent(value.toText()));
    }

    private static void declareBase(Members<HtmlElement> members) {
        members.with(Reflect.texts("target"))
                .property(
                        "href",
                        base -> {
                            String given = base.attribute("href", "");
                            return Objects.requireNonNullElse(
                                    Reflect.resolve(given, base.document().url()), given);
                        },
                        (base, value) -> base.setAttribute("href", value.toText()));
    }

    private static void declareSlot(Members<HtmlElement> members) {
        members.with(Reflect.texts("name"))
                .action("assign", 0, Slots::assign)
                .query("assignedNodes", 0, Elements::assigned)
                .query("assignedElements", 0, (slot, call) -> assigned(slot, call).stream()
                        .filter(Element.class::isInstance)
                        .toList());
    }

    private static List<Node> assigned(Element slot, Call call) {
        return call.options(0).get("flatten").toBoolean() ? Slots.flattened(slot) : Slots.assignedTo(slot);
    }
}
