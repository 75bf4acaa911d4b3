package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Cached;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-select-element">select</a>. Its selection is put right when it is next read, so adding options is linear. */
@Touches(Touch.PAGE)
public final class SelectElement extends FormControl implements HostObject.Indexed {
    public static final HostClass<SelectElement> CLASS =
            Elements.type("Select", SelectElement.class, members -> members.with(FormControl::declare)
                    .with(Reflect.flags("multiple required"))
                    .with(Reflect.counts("size", 0, 0))
                    .with(Autofill::declare)
                    .with(FormControl.picker("showPicker()"))
                    .arrayMethods()
                    .with(OptionList.editing(select -> select))
                    .getter("type", select -> select.hasAttribute("multiple") ? "select-multiple" : "select-one")
                    .getter("options", SelectElement::list)
                    .getter(
                            "selectedOptions",
                            select -> select.companion(
                                    "selectedOptions", HtmlCollection.class, () -> new HtmlCollection(select.selected)))
                    .query(
                            "item",
                            1,
                            (select, call) -> select.optionAt(call.arg(0).toInt32()))
                    .query("namedItem", 1, (select, call) -> select.list().named(call.text(0)))
                    .property(
                            "value",
                            SelectElement::value,
                            (select, value) -> select.chooseValue(Reflect.nullAsEmpty(value))));

    private final Cached<List<OptionElement>> found;
    private final Cached<List<OptionElement>> selected = new Cached<>(forest(), this::selection);
    private List<OptionElement> options = List.of();

    /** The one option that was selected last. */
    private @Nullable OptionElement picked;

    public SelectElement(Document document, Name name) {
        super(document, name, CLASS);
        found = new Cached<>(forest(), () -> findAll(OptionElement.class, any -> true));
    }

    /** Its options, with the selection among them up to date. */
    public List<OptionElement> options() {
        List<OptionElement> current = found.get();
        if (current != options && !current.equals(options)) {
            Set<OptionElement> known = new HashSet<>(options);
            options = current;
            current.stream()
                    .filter(option -> option.selected && !known.contains(option))
                    .reduce((first, second) -> second)
                    .ifPresent(this::keepOnly);
            selectDefault();
        }
        options = current;
        return options;
    }

    public List<OptionElement> selection() {
        meter().charge(Cost.DOM_VISIT, options().size());
        return options.stream().filter(option -> option.selected).toList();
    }

    public String value() {
        return selection().stream().findFirst().map(OptionElement::value).orElse("");
    }

    @Override
    public int length() {
        return list().length();
    }

    @Override
    public Element item(int index) {
        return list().item(index);
    }

    @Override
    public boolean setItem(int index, JsValue value) {
        return list().setItem(index, value);
    }

    @Override
    protected void childrenChanged() {
        contentChanged(this);
    }

    /** The holder is itself or one of its groups. The first option is selected as it comes, and stays so when others are put ahead of it. */
    void contentChanged(Element holder) {
        Node last = holder.lastChild() instanceof OptGroupElement group ? group.lastElementChild() : holder.lastChild();
        if (options.isEmpty() && last instanceof OptionElement) {
            options();
        } else if (picked != null && !contains(picked)) {
            forest().afterChange(this::replacePicked);
        }
    }

    @Override
    protected void childMoved(Node child) {
        if (child.parent() == null) {
            replacePicked();
        } else if (child instanceof OptionElement option && option.selected && !hasAttribute("multiple")) {
            if (picked != null && picked != option && contains(picked)) {
                picked.selected = false;
            }
            picked = option;
        }
    }

    /** It lists no options, so that removing each in turn is linear. One that has come in selected still wins when they are read. */
    private void replacePicked() {
        if (picked != null && !contains(picked) && isDropDown()) {
            picked = find(OptionElement.class, option -> !option.isDisabled());
            options = picked == null ? List.of() : List.of(picked);
            if (picked != null) {
                picked.selected = true;
            }
            selectionChanged();
        }
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if ((value == null && attribute.qualified().equals("multiple"))
                || (attribute.qualified().equals("size") && isDropDown())) {
            options = found.get();
            selection().stream().findFirst().ifPresent(this::keepOnly);
            selectDefault();
            selectionChanged();
        }
    }

    OptionList list() {
        return companion("options", OptionList.class, () -> new OptionList(this));
    }

    @Nullable
    OptionElement optionAt(int index) {
        return index >= 0 && index < list().length() ? (OptionElement) list().item(index) : null;
    }

    int selectedIndex() {
        return selection().stream().findFirst().map(options::indexOf).orElse(-1);
    }

    /** With null, nothing is selected. */
    void chooseOnly(@Nullable OptionElement only) {
        meter().charge(Cost.DOM_VISIT, options().size());
        options.forEach(option -> option.selected = option == only);
        picked = only;
        if (only != null) {
            only.chosen = true;
        }
        selectionChanged();
    }

    void optionChanged(OptionElement option) {
        if (option.selected) {
            keepOnly(option);
        }
        selectDefault();
        selectionChanged();
    }

    @Override
    void findFaults(Map<Validity.Fault, String> faults) {
        if (hasAttribute("required")
                && (selectedIndex() < 0
                        || (isDropDown()
                                && selectedIndex() == 0
                                && value().isEmpty()
                                && options.get(0).parent() == this))) {
            faults.put(Validity.Fault.VALUE_MISSING, "Please select an item in the list.");
        }
    }

    @Override
    List<String> submittedValues() {
        return selection().stream()
                .filter(option -> !option.isDisabled())
                .map(OptionElement::value)
                .toList();
    }

    @Override
    void reset() {
        for (OptionElement option : options()) {
            option.selected = option.hasAttribute("selected");
            option.chosen = false;
        }
        selection().stream().reduce((first, second) -> second).ifPresent(this::keepOnly);
        selectDefault();
        selectionChanged();
    }

    private void chooseValue(String value) {
        chooseOnly(options().stream()
                .filter(option -> option.value().equals(value))
                .findFirst()
                .orElse(null));
    }

    void selectionChanged() {
        selected.forget();
        stateChanged();
    }

    public boolean isDropDown() {
        return !hasAttribute("multiple") && Reflect.integer(this, "size", 0) <= 1;
    }

    private void keepOnly(OptionElement kept) {
        if (!hasAttribute("multiple")) {
            meter().charge(Cost.DOM_VISIT, options.size());
            options.forEach(option -> option.selected = option == kept);
            picked = kept;
        }
    }

    private void selectDefault() {
        if (isDropDown() && options.stream().noneMatch(option -> option.selected)) {
            options.stream().filter(option -> !option.isDisabled()).findFirst().ifPresent(option -> {
                option.selected = true;
                picked = option;
            });
        }
    }
}
