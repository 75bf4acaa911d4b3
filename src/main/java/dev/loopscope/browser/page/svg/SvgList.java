package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://svgwg.org/svg2-draft/types.html#ListInterfaces">A list</a> that an attribute holds, kept in step with it. */
@Touches(Touch.PAGE)
final class SvgList extends HostObject implements HostObject.Indexed {
    /** A value that can be in a list, or stand for a whole attribute. */
    abstract static class Item extends HostObject {
        Runnable changed = () -> {};

        abstract String text();

        abstract Item copy();
    }

    private final HostClass<SvgList> type;
    private final Element element;
    private final String attribute;
    private final Function<String, List<? extends Item>> parser;
    private final List<Item> items = new ArrayList<>();
    private String text = "";

    SvgList(HostClass<SvgList> type, Element element, String attribute, Function<String, List<? extends Item>> parser) {
        this.type = type;
        this.element = element;
        this.attribute = attribute;
        this.parser = parser;
    }

    static Consumer<Members<SvgList>> members(HostClass<? extends Item> itemType) {
        return members -> members.getter("length", SvgList::length)
                .getter("numberOfItems", SvgList::length)
                .query("getItem", 1, (list, call) -> list.item(list.index(call, 0)))
                .action("clear", 0, (list, call) -> list.splice(0, list.length(), null))
                .method("initialize", 1, (list, call) -> list.initialize(call.peer(0, itemType)))
                .method("appendItem", 1, (list, call) -> list.splice(list.length(), 0, call.peer(0, itemType)))
                .method(
                        "insertItemBefore",
                        2,
                        (list, call) -> list.splice(
                                (int) Math.min(call.arg(1).toUint32(), list.length()), 0, call.peer(0, itemType)))
                .method("replaceItem", 2, (list, call) -> list.splice(list.index(call, 1), 1, call.peer(0, itemType)))
                .method("removeItem", 1, (list, call) -> {
                    int index = list.index(call, 0);
                    Item removed = list.item(index);
                    list.splice(index, 1, null);
                    return removed;
                })
                .arrayMethods();
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    @Override
    public int length() {
        return items().size();
    }

    @Override
    public Item item(int index) {
        return items().get(index);
    }

    List<Item> items() {
        String current = element.attribute(attribute, "");
        if (!current.equals(text)) {
            element.meter().charge(Cost.MARKUP_CHARACTER, current.length());
            text = current;
            items.clear();
            items.addAll(parser.apply(current));
            items.forEach(item -> item.changed = this::write);
        }
        return items;
    }

    @Nullable
    Item initialize(Item only) {
        return splice(0, length(), only);
    }

    private @Nullable Item splice(int index, int removed, @Nullable Item given) {
        items().subList(index, index + removed).clear();
        Item added = given != null && items.contains(given) ? given.copy() : given;
        if (added != null) {
            added.changed = this::write;
            items.add(index, added);
        }
        write();
        return added;
    }

    private void write() {
        text = items().stream().map(Item::text).collect(Collectors.joining(" "));
        element.meter().charge(Cost.CHARACTER, text.length());
        element.setAttribute(attribute, text.isEmpty() ? null : text);
    }

    private int index(Call call, int argument) {
        long index = call.arg(argument).toUint32();
        if (index >= length()) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The index provided (" + index + ") is greater than "
                            + (index == length() ? "or equal to " : "") + "the maximum bound (" + length() + ")."));
        }
        return (int) index;
    }
}
