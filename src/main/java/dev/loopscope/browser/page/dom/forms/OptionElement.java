package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.ElementState;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.html.ScriptElement;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-option-element">option</a>. */
@Touches(Touch.PAGE)
public final class OptionElement extends HtmlElement {
    public static final HostClass<OptionElement> CLASS = Elements.type(
            "Option", OptionElement.class, members -> members.with(Reflect.flags("disabled defaultSelected=selected"))
                    .property(
                            "value",
                            OptionElement::value,
                            (option, value) -> option.setAttribute("value", value.toText()))
                    .property(
                            "label",
                            option -> option.attribute("label", option.text()),
                            (option, value) -> option.setAttribute("label", value.toText()))
                    .property("text", OptionElement::text, (option, value) -> option.setTextContent(value.toText()))
                    .property(
                            "selected", OptionElement::isSelected, (option, value) -> option.choose(value.toBoolean()))
                    .getter("index", option -> option.select()
                            .map(select -> select.options().indexOf(option))
                            .orElse(0))
                    .getter(
                            "form",
                            option -> option.select().map(SelectElement::form).orElse(null)));

    public static final HostClass<OptionElement> FACTORY =
            HostClass.of("Option", OptionElement.class, CLASS, members -> members.sharesPrototype()
                    .constructor(0, call -> {
                        OptionElement option = new OptionElement(Document.of(call), Name.of(Names.HTML, "option"));
                        option.setTextContent(call.text(0, ""));
                        option.setAttribute("value", call.arg(1).isUndefined() ? null : call.text(1));
                        option.setFlag("selected", call.arg(2).toBoolean());
                        option.selected = call.arg(3).toBoolean();
                        return option;
                    }));

    boolean selected;

    /** True once script or the user has set it, after which the {@code selected} attribute no longer does. */
    boolean chosen;

    public OptionElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    public String value() {
        String value = attribute("value");
        return value != null ? value : text();
    }

    public String text() {
        String text = firstElementChild() == null
                ? textContent()
                : findAll(Text.class, part -> !(part.parent() instanceof ScriptElement)).stream()
                        .map(Text::data)
                        .collect(Collectors.joining());
        return String.join(" ", Names.words(text));
    }

    public boolean isSelected() {
        select().filter(select -> !select.hasAttribute("multiple")).ifPresent(SelectElement::options);
        return selected;
    }

    /** As script or the user sets it. The caller fires any events. */
    public void choose(boolean on) {
        chosen = true;
        setSelected(on);
    }

    @Override
    public boolean isDisabled() {
        return hasAttribute("disabled")
                || (parent() instanceof Element group && group.is("optgroup") && group.hasAttribute("disabled"));
    }

    @Override
    public boolean isIn(ElementState state) {
        return switch (state) {
            case CHECKED -> isSelected();
            case DEFAULT -> hasAttribute("selected");
            case DISABLED ->
                isDisabled() || select().filter(SelectElement::isDisabled).isPresent();
            case ENABLED -> !isIn(ElementState.DISABLED);
            default -> super.isIn(state);
        };
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (attribute.qualified().equals("selected") && !chosen) {
            setSelected(value != null);
        }
    }

    /** The select lists its options again only where they matter, so that adding and setting each in turn is linear. */
    private void setSelected(boolean on) {
        SelectElement select = on || selected ? ancestor(SelectElement.class) : null;
        if (select == null || select.hasAttribute("multiple")) {
            selected = on;
            Optional.ofNullable(select).ifPresentOrElse(SelectElement::selectionChanged, this::pseudoClassChanged);
        } else if (isSelected() != on) {
            selected = on;
            select.optionChanged(this);
        }
    }

    private Optional<SelectElement> select() {
        return Optional.ofNullable(ancestor(SelectElement.class));
    }
}
