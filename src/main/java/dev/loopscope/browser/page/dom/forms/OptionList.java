package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.members.NodeMembers;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** <a href="https://html.spec.whatwg.org/#htmloptionscollection">HTMLOptionsCollection</a>. */
public final class OptionList extends HtmlCollection {
    public static final HostClass<OptionList> CLASS =
            HostClass.of("HTMLOptionsCollection", OptionList.class, HtmlCollection.CLASS, editing(list -> list.select));

    private static final int LONGEST = 100_000;

    private final SelectElement select;

    OptionList(SelectElement select) {
        super(select, true, OptionElement.class::isInstance);
        this.select = select;
    }

    /** The members that a select and its list both have. */
    static <T extends HostObject> Consumer<Members<T>> editing(Function<T, SelectElement> selectOf) {
        return members -> members.property(
                        "length",
                        self -> selectOf.apply(self).list().length(),
                        (self, value) -> selectOf.apply(self).list().resize(value.toUint32()))
                .property(
                        "selectedIndex", self -> selectOf.apply(self).selectedIndex(), (self, value) -> selectOf.apply(
                                        self)
                                .chooseOnly(selectOf.apply(self).optionAt(value.toInt32())))
                .action("add", 1, (self, call) -> add(selectOf.apply(self), call))
                .action("remove", 0, (self, call) -> remove(selectOf.apply(self), call));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** Null removes the option. Empty ones fill any gap. */
    @Override
    public boolean setItem(int index, JsValue value) {
        OptionElement option = value.peer(OptionElement.class);
        if (!value.isNullish() && (option == null || option.contains(select))) {
            throw JsError.typeError("Failed to set an indexed property [" + index
                    + "] on 'HTMLOptionsCollection': parameter 2 is not of type 'HTMLOptionElement'.");
        }
        Element old = select.optionAt(index);
        if (old != null && option == null) {
            Tree.remove(old);
        } else if (option != null && old != null && !option.contains(old)) {
            Tree.replace(Objects.requireNonNull(old.parent()), old, option);
        } else if (option != null && old == null && index < LONGEST) {
            resize(index);
            Tree.append(select, option);
        }
        return true;
    }

    private void resize(long wanted) {
        while (length() > wanted) {
            Tree.remove(item(length() - 1));
        }
        while (length() < wanted && wanted <= LONGEST) {
            Tree.append(select, select.document().createElement("option"));
        }
    }

    private static void add(SelectElement select, Call call) {
        Element added = call.peer(0, HtmlElement.CLASS);
        Element before = call.arg(1).isNumber()
                ? select.optionAt(call.arg(1).toInt32())
                : call.arg(1).peer(Element.class);
        Node parent = before != null && before != select && select.contains(before) ? before.parent() : null;
        NodeMembers.insert(call, parent != null ? parent : select, added, before);
    }

    private static void remove(SelectElement select, Call call) {
        Element removed =
                call.count() == 0 ? select : select.optionAt(call.arg(0).toInt32());
        if (removed != null) {
            Tree.remove(removed);
        }
    }
}
