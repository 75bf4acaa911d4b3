package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Hierarchy;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.TreeOrder;
import dev.loopscope.browser.page.dom.collections.HtmlCollection;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows and cells of <a href="https://html.spec.whatwg.org/#tables">tables</a>. */
final class Tables {
    private Tables() {}

    static void declareTable(Members<HtmlElement> members) {
        members.getter("rows", Tables::allRows)
                .getter("tBodies", table -> children(table, "tbody"))
                .with(declarePart("caption", "Caption", "HTMLTableCaptionElement"))
                .with(declarePart("tHead", "THead", "HTMLTableSectionElement"))
                .with(declarePart("tFoot", "TFoot", "HTMLTableSectionElement"))
                .method("createTBody", 0, (table, call) -> addBody(table))
                .method("insertRow", 0, Tables::insertRow)
                .action("deleteRow", 1, (table, call) -> delete(allRows(table), call));
    }

    static void declareSection(Members<HtmlElement> members) {
        members.getter("rows", section -> children(section, "tr"))
                .method("insertRow", 0, (section, call) -> add(section, "tr", at(children(section, "tr"), call)))
                .action("deleteRow", 1, (section, call) -> delete(children(section, "tr"), call));
    }

    static void declareRow(Members<HtmlElement> members) {
        members.getter("cells", row -> children(row, "td th"))
                .getter("rowIndex", Tables::rowIndex)
                .getter(
                        "sectionRowIndex",
                        row -> indexIn(
                                row.parentElement(),
                                "table thead tbody tfoot",
                                section -> section.is("table") ? allRows(section) : children(section, "tr"),
                                row))
                .method("insertCell", 0, (row, call) -> add(row, "td", at(children(row, "td th"), call)))
                .action("deleteCell", 1, (row, call) -> delete(children(row, "td th"), call));
    }

    static void declareCell(Members<HtmlElement> members) {
        members.getter("cellIndex", cell -> indexIn(cell.parentElement(), "tr", row -> children(row, "td th"), cell));
    }

    /** The members that read, set, create and delete a part of which a table has only one. */
    private static Consumer<Members<HtmlElement>> declarePart(String property, String suffix, String type) {
        String tag = Names.lower(property);
        return members -> members.property(
                        property, table -> part(table, tag), (table, value) -> setPart(table, property, type, value))
                .method("create" + suffix, 0, (table, call) -> ensure(table, tag, placeFor(table, tag)))
                .action("delete" + suffix, 0, (table, call) -> drop(table, tag));
    }

    private static void setPart(Element table, String property, String type, JsValue value) {
        String tag = Names.lower(property);
        Element part = value.peer(Element.class);
        if (!value.isNullish() && (part == null || !part.hostClass().name().equals(type))) {
            throw JsError.typeError(Reflect.failure(table, property) + "Failed to convert value to '" + type + "'.");
        }
        if (part != null && (!part.is(tag) || Hierarchy.encloses(part, table))) {
            String reason = part.is(tag) ? "The new child element contains the parent." : "Not a " + tag + " element.";
            throw DomException.of("HierarchyRequestError", Reflect.failure(table, property) + reason);
        }
        drop(table, tag);
        if (part != null && !Hierarchy.encloses(part, table)) {
            Tree.insert(table, part, placeFor(table, tag));
        }
    }

    /** The child that a new part goes before; null for the end. */
    private static @Nullable Node placeFor(Element table, String tag) {
        return switch (tag) {
            case "caption" -> table.firstChild();
            case "thead" ->
                table.find(
                        Element.class,
                        child -> child.parent() == table && !child.is("caption") && !child.is("colgroup"));
            default -> null;
        };
    }

    private static HtmlCollection children(Element parent, String tags) {
        return parent.companion(
                tags,
                HtmlCollection.class,
                () -> new HtmlCollection(parent, false, child -> Names.hasWord(tags, child.localName())));
    }

    private static HtmlCollection allRows(Element table) {
        return table.companion("rows", HtmlCollection.class, () -> HtmlCollection.joining(() -> rowsByPart(table)));
    }

    /** The head's rows, the bodies' and the foot's, wherever those stand. */
    private static List<HtmlCollection> rowsByPart(Element table) {
        List<HtmlCollection> parts = new ArrayList<>();
        children(table, "thead").elements().forEach(head -> parts.add(children(head, "tr")));
        parts.addAll(bodyRows(table));
        children(table, "tfoot").elements().forEach(foot -> parts.add(children(foot, "tr")));
        return parts;
    }

    /** Rows that script put straight into the table are listed one by one only if a body follows some of them. */
    private static List<HtmlCollection> bodyRows(Element table) {
        HtmlCollection bodies = children(table, "tbody");
        HtmlCollection loose = children(table, "tr");
        if (bodies.length() > 0
                && loose.length() > 0
                && TreeOrder.isBefore(loose.item(0), bodies.item(bodies.length() - 1))) {
            return children(table, "tbody tr")
                    .elements()
                    .map(part -> part.is("tr") ? new HtmlCollection(() -> List.of(part)) : children(part, "tr"))
                    .toList();
        }
        return Stream.concat(bodies.elements().map(body -> children(body, "tr")), Stream.of(loose))
                .toList();
    }

    private static int rowIndex(Element row) {
        Element parent = row.parentElement();
        Element table = parent == null || parent.is("table") ? parent : parent.parentElement();
        if (table == null || !table.is("table")) {
            return -1;
        }
        int earlier = 0;
        for (HtmlCollection part : rowsByPart(table)) {
            int index = part.indexOf(row);
            if (index >= 0) {
                return earlier + index;
            }
            earlier += part.length();
        }
        return -1;
    }

    private static int indexIn(
            @Nullable Element owner, String ownerTags, Function<Element, HtmlCollection> list, Element member) {
        return owner == null || !Names.hasWord(ownerTags, owner.localName())
                ? -1
                : list.apply(owner).indexOf(member);
    }

    private static @Nullable Element part(Element table, String tag) {
        return children(table, tag).elements().findFirst().orElse(null);
    }

    private static Element ensure(Element table, String tag, @Nullable Node before) {
        Element part = part(table, tag);
        return part != null ? part : add(table, tag, before);
    }

    private static void drop(Element table, String tag) {
        Optional.ofNullable(part(table, tag)).ifPresent(Tree::remove);
    }

    private static Element addBody(Element table) {
        HtmlCollection bodies = children(table, "tbody");
        return add(
                table,
                "tbody",
                bodies.length() == 0 ? null : bodies.item(bodies.length() - 1).nextSibling());
    }

    private static Element add(Node parent, String tag, @Nullable Node before) {
        Element child = parent.document().createElement(tag);
        Tree.insert(parent, child, before);
        return child;
    }

    private static Element insertRow(Element table, Call call) {
        HtmlCollection rows = allRows(table);
        Element before = at(rows, call);
        Element beside = before != null || rows.length() == 0 ? before : rows.item(rows.length() - 1);
        if (beside != null) {
            return add(Objects.requireNonNull(beside.parent()), "tr", before);
        }
        HtmlCollection bodies = children(table, "tbody");
        return add(bodies.length() == 0 ? addBody(table) : bodies.item(bodies.length() - 1), "tr", null);
    }

    /** The member that the call's index names; null for the end. */
    private static @Nullable Element at(HtmlCollection list, Call call) {
        int index = call.arg(0).isUndefined() ? -1 : call.arg(0).toInt32();
        if (index < -1 || index > list.length()) {
            throw outOfRange(call, index, list.length(), false);
        }
        return index == -1 || index == list.length() ? null : list.item(index);
    }

    private static void delete(HtmlCollection list, Call call) {
        int index = call.arg(0).toInt32();
        if (index < -1 || index >= list.length()) {
            throw outOfRange(call, index, list.length(), true);
        }
        if (list.length() > 0) {
            Tree.remove(list.item(index == -1 ? list.length() - 1 : index));
        }
    }

    /** Chromium words it differently for each owner, and leaves a bracket open for a section. */
    private static RuntimeException outOfRange(Call call, int index, int count, boolean deletes) {
        String reason =
                switch (Objects.requireNonNull(call.self().peer(Element.class)).localName()) {
                    case "table" ->
                        "The index provided (" + index + ") is "
                                + (index < 0
                                        ? "less than -1."
                                        : "greater than the number of rows in the table (" + count + ").");
                    case "tr" ->
                        "The value provided (" + index + ") is outside the range "
                                + (deletes ? "[0, " + count + ")." : "[-1, " + count + "].");
                    default -> "The provided index (" + index + " is outside the range [-1, " + count + "].";
                };
        return DomException.of("IndexSizeError", call.failure(reason));
    }
}
