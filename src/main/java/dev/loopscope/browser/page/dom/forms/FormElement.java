package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Cached;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.DialogElement;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.input.Clicks;
import dev.loopscope.browser.page.loading.Links;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.fetch.FormData;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-form-element">form</a>. Its controls are also its properties, by index and by name. */
@Touches(Touch.PAGE)
public final class FormElement extends HtmlElement implements HostObject.Indexed, HostObject.Named, FormData.Form {
    static final String METHODS = "get post dialog";
    static final String URL_ENCODED = "application/x-www-form-urlencoded";
    static final String OTHER_ENCODINGS = "multipart/form-data text/plain";

    public static final HostClass<FormElement> CLASS = Elements.type("Form", FormElement.class, members -> members.with(
                    Reflect.texts("name target acceptCharset=accept-charset"))
            .with(Reflect.flags("noValidate"))
            .with(Reflect.keyword("method", "get", METHODS))
            .with(Reflect.keyword("autocomplete", "on", "on off"))
            .with(Reflect.keyword("enctype encoding=enctype", URL_ENCODED, OTHER_ENCODINGS))
            .with(Reflect.tokens("relList", "rel"))
            .with(addressProperty("action"))
            .getter("elements", FormElement::list)
            .getter("length", FormElement::length)
            .method("checkValidity", 0, (form, call) -> Validity.check(form.controls(), false))
            .method("reportValidity", 0, (form, call) -> Validity.check(form.controls(), true))
            .action("submit", 0, (form, call) -> form.submit(null))
            .action("requestSubmit", 0, (form, call) -> form.requestSubmit(form.submitterIn(call, 0)))
            .action("reset", 0, (form, call) -> form.reset())
            .arrayMethods());

    private final Cached<List<FormControl>> controls;
    private final Cached<List<FormControl>> listed;
    private final Cached<Map<String, List<Element>>> byName;
    private final Cached<Map<String, List<Element>>> imagesByName;

    /** What script has found by a name goes on answering to it, for as long as it stays in the form. */
    private final Map<String, Element> pastNames = new HashMap<>(0);

    private final List<FormControl> outside = new ArrayList<>(0);
    private boolean submitting;
    private boolean resetting;
    private boolean filling;

    public FormElement(Document document, Name name) {
        super(document, name, CLASS);
        controls = new Cached<>(forest(), this::findControls);
        listed = new Cached<>(forest(), () -> controls().stream()
                .filter(control -> !Entries.isImageButton(control))
                .toList());
        byName = new Cached<>(forest(), () -> indexNames(listed()));
        imagesByName = new Cached<>(forest(), () -> indexNames(findAll(Element.class, inner -> inner.is("img"))));
    }

    public List<FormControl> controls() {
        return controls.get();
    }

    /** The controls that script sees in it, which image buttons are not. */
    List<FormControl> listed() {
        return listed.get();
    }

    /** For the parser, which leaves a form in a table empty but gives it the controls up to its end tag. */
    public void own(FormControl control) {
        control.parserForm = this;
        outside.add(control);
    }

    private List<FormControl> findControls() {
        if (isConnected() && !id().isEmpty() && forest().hasFormAttributes()) {
            return root().findAll(FormControl.class, control -> control.form() == this);
        }
        meter().charge(Cost.DOM_VISIT, outside.size());
        return Stream.concat(findAll(FormControl.class, any -> true).stream(), outside.stream())
                .filter(control -> control.form() == this)
                .distinct()
                .toList();
    }

    /**
     * What Enter in one of its controls does: clicks its first submit button or, if it has none and this is its only
     * text field, submits it. Only a text field is held up by a disabled button.
     */
    public void submitImplicitly(FormControl from) {
        meter().charge(Cost.DOM_VISIT, controls().size());
        FormControl button = controls().stream()
                .filter(control -> control.submits() && (isTextField(from) || !control.isDisabled()))
                .findFirst()
                .orElse(null);
        if (button != null) {
            Clicks.simulate(button, true);
        } else if (isTextField(from)
                && controls().stream().filter(FormElement::isTextField).count() == 1) {
            requestSubmit(null);
        }
    }

    private static boolean isTextField(FormControl control) {
        return control instanceof InputElement input && input.takesText();
    }

    @Override
    public void fill(FormData data, Call construction) {
        fill(data, submitterIn(construction, 1));
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case VALID, INVALID ->
                controls().stream().noneMatch(FormControl::isInvalid) == (state == ElementState.VALID);
            default -> super.isIn(state);
        };
    }

    @Override
    public int length() {
        return listed().size();
    }

    @Override
    public Object item(int index) {
        return listed().get(index);
    }

    /** Its own members are looked up here first, and must not list the controls again after each insertion. */
    @Override
    public @Nullable Object named(String name) {
        if (!forest().hasUsedName(name)) {
            return null;
        }
        Cached<Map<String, List<Element>>> index = byName.get().containsKey(name) ? byName : imagesByName;
        Object found = lookUp(index, name);
        if (found instanceof Element only) {
            pastNames.put(name, only);
        } else if (found != null) {
            return found;
        }
        Element known = pastNames.get(name);
        return (known instanceof FormControl control ? control.form() == this : known != null && contains(known))
                ? known
                : null;
    }

    @Nullable
    Object controlsNamed(String name) {
        return forest().hasUsedName(name) ? lookUp(byName, name) : null;
    }

    private @Nullable Object lookUp(Cached<Map<String, List<Element>>> index, String name) {
        List<Element> called = index.get().getOrDefault(name, List.of());
        if (called.size() <= 1) {
            return called.isEmpty() ? null : called.get(0);
        }
        return rareData()
                .query(
                        (index == byName ? "controls " : "images ") + name,
                        () -> new RadioList(() -> index.get().getOrDefault(name, List.of())));
    }

    @Override
    public boolean overridesMembers() {
        return true;
    }

    /** One that reflects an address, and gives the page's own in place of none. */
    static <T extends Element> Consumer<Members<T>> addressProperty(String name) {
        String attribute = Names.lower(name);
        return members -> members.property(
                name,
                element -> address(element, attribute),
                (element, value) -> element.setAttribute(attribute, value.toText()));
    }

    @Nullable
    FormControl defaultButton() {
        meter().charge(Cost.DOM_VISIT, controls().size());
        return controls().stream().filter(FormControl::submits).findFirst().orElse(null);
    }

    void requestSubmit(@Nullable FormControl submitter) {
        if (submitting || !isConnected() || !scope().allows(SandboxFlags.Permission.FORMS)) {
            return;
        }
        boolean unchecked =
                hasAttribute("novalidate") || (submitter != null && submitter.hasAttribute("formnovalidate"));
        submitting = true;
        controls().forEach(control -> control.setTouched(true));
        boolean proceeds = (unchecked || Validity.check(controls(), true)) && fire(new SubmitEvent(submitter));
        submitting = false;
        if (proceeds) {
            submit(submitter);
        }
    }

    void reset() {
        if (!resetting) {
            resetting = true;
            if (fire(new Event("reset", Event.Flag.BUBBLES, Event.Flag.CANCELABLE))) {
                controls().forEach(FormControl::reset);
                controls().forEach(control -> control.setTouched(false));
                forest().settle();
            }
            resetting = false;
        }
    }

    private static Map<String, List<Element>> indexNames(List<? extends Element> elements) {
        Map<String, List<Element>> index = new HashMap<>();
        for (Element control : elements) {
            Stream.of(control.id(), control.attribute("name", ""))
                    .distinct()
                    .filter(key -> !key.isEmpty())
                    .forEach(key -> index.computeIfAbsent(key, unused -> new ArrayList<>(1))
                            .add(control));
        }
        return index;
    }

    private ControlList list() {
        return companion("elements", ControlList.class, () -> new ControlList(this));
    }

    private void fill(FormData data, @Nullable FormControl submitter) {
        if (filling) {
            throw DomException.of(
                    "InvalidStateError", "Failed to construct 'FormData': The form is constructing entry list.");
        }
        controls().stream()
                .filter(control -> !control.isDisabled() && (!control.submits() || control == submitter))
                .forEach(control -> Entries.add(data, control));
        filling = true;
        fire(new FormDataEvent(data));
        filling = false;
    }

    private void submit(@Nullable FormControl submitter) {
        String own = Reflect.keyword(this, "method", "get", METHODS);
        String method = submitter == null ? own : Reflect.keyword(submitter, "formmethod", own, METHODS);
        Url action = Url.parse(
                submitter != null && submitter.hasAttribute("formaction")
                        ? address(submitter, "formaction")
                        : address(this, "action"));
        DialogElement dialog = ancestor(DialogElement.class);
        if (method.equals("dialog")) {
            if (dialog != null) {
                dialog.close(submitter == null ? null : submitter.attribute("value"));
            }
        } else if (action != null && isConnected() && !filling && scope().allows(SandboxFlags.Permission.FORMS)) {
            FormData data = new FormData();
            fill(data, submitter);
            Links.submit(this, submitter, action, method, data);
        }
    }

    private @Nullable FormControl submitterIn(Call call, int index) {
        if (call.arg(index).isNullish()) {
            return null;
        }
        if (!(call.peer(index, HtmlElement.CLASS) instanceof FormControl button) || !button.submits()) {
            throw call.typeError("The specified element is not a submit button.");
        }
        if (button.form() != this) {
            throw DomException.of(
                    "NotFoundError", call.failure("The specified element is not owned by this form element."));
        }
        return button;
    }

    private static String address(Element element, String attribute) {
        return element.attribute(attribute, "").isEmpty() ? element.scope().url() : Reflect.url(element, attribute);
    }
}
