package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.markup.Markup;
import dev.loopscope.browser.page.dom.ranges.Point;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.browser.page.selection.PageSelection;
import dev.loopscope.browser.page.selection.Stride;
import dev.loopscope.browser.page.selection.TextRole;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.web.Unsupported;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** <a href="https://w3c.github.io/editing/docs/execCommand/">execCommand</a> and its queries. */
public final class Commands {
    private static final String OF_TEXT = "inserttext insertparagraph insertlinebreak inserthtml delete forwarddelete";
    private static final String OF_MARKUP =
            "bold italic underline strikethrough superscript subscript createlink unlink removeformat formatblock"
                    + " insertunorderedlist insertorderedlist insertimage";
    private static final String ANYWHERE = "selectall unselect defaultparagraphseparator stylewithcss usecss";

    /** Chromium has these too. */
    private static final String LACKING =
            "backcolor fontname fontsize forecolor hilitecolor indent inserthorizontalrule justifycenter justifyfull"
                    + " justifyleft justifyright outdent print transpose";

    private final Window window;
    private final Editor editor;
    private final PageSelection selection;
    private final String name;

    private Commands(Document document, Call call) {
        this.window = document.scope();
        this.editor = Editor.of(window);
        this.selection = PageSelection.of(window);
        this.name = document.isPage() ? Names.lower(call.text(0)) : "";
    }

    public static void declare(Members<Document> members) {
        members.method("execCommand", 1, (document, call) -> new Commands(document, call)
                        .execute(call.arg(2).isNullish() ? "" : call.text(2)))
                .method("queryCommandSupported", 1, (document, call) -> new Commands(document, call).isSupported())
                .method("queryCommandEnabled", 1, (document, call) -> new Commands(document, call).isEnabled())
                .method("queryCommandState", 1, (document, call) -> new Commands(document, call).state())
                .method("queryCommandValue", 1, (document, call) -> new Commands(document, call).value())
                .property("designMode", document -> "off", (document, value) -> {
                    if (value.toText().equalsIgnoreCase("on")) {
                        Unsupported.note(document.scope(), "document.designMode");
                    }
                });
    }

    private boolean isSupported() {
        return Stream.of(OF_TEXT, OF_MARKUP, ANYWHERE, LACKING, "copy cut undo redo")
                .anyMatch(this::isAmong);
    }

    private boolean isEnabled() {
        Editable target = editor.editable(null);
        if (isAmong("copy cut")) {
            return UserActivation.isActive(window);
        }
        return isAmong(ANYWHERE)
                || (isAmong(OF_TEXT + " undo redo") ? target != null : isSupported() && Editor.isRich(target));
    }

    private boolean isAmong(String names) {
        return !name.isEmpty() && Names.hasWord(names, name);
    }

    private boolean state() {
        InlineFormat format = InlineFormat.named(name);
        if (!(editor.editable(null) instanceof Content content)) {
            return false;
        } else if (isAmong(LACKING)) {
            Unsupported.note(window, "queryCommandState(\"" + name + "\")");
        }
        return format != null
                ? content.isOn(format)
                : name.endsWith("orderedlist") && !enclosing(listTag()).isEmpty();
    }

    private String value() {
        if (isAmong(LACKING) && isEnabled()) {
            Unsupported.note(window, "queryCommandValue(\"" + name + "\")");
        }
        return switch (name) {
            case "defaultparagraphseparator" -> editor.paragraphTag;
            case "formatblock" -> enclosing(Blocks.FORMATS);
            default ->
                InlineFormat.named(name) != null || name.endsWith("orderedlist") ? Boolean.toString(state()) : "";
        };
    }

    /** The nearest of those tags around the selection, within its editing host; empty if there is none. */
    private String enclosing(String tags) {
        Element host = selection.editingHost();
        for (Element above = TextRole.elementOf(selection.start().node());
                host != null && above != null && above != host;
                above = above.parentElement()) {
            if (Surgery.is(above, tags)) {
                return above.localName();
            }
        }
        return "";
    }

    private String listTag() {
        return name.equals("insertorderedlist") ? "ol" : "ul";
    }

    private boolean execute(String value) {
        if (!isEnabled()) {
            return false;
        }
        switch (name) {
            case "inserttext" -> editor.type(null, value);
            case "insertparagraph", "insertlinebreak" -> editor.breakLine(null, name.equals("insertparagraph"));
            case "delete", "forwarddelete" -> editor.delete(null, Stride.CHARACTER, name.equals("forwarddelete"));
            case "inserthtml" -> editor.edit(null, "", target -> insertHtml(target, value));
            case "selectall" -> editor.selectAll(null);
            case "unselect" -> selection.clear();
            case "copy", "cut" -> Clipboard.of(window).copy(null, name.equals("cut"));
            case "undo", "redo" -> editor.travel(null, name.equals("undo"));
            case "defaultparagraphseparator" ->
                editor.paragraphTag =
                        Names.hasWord("p div", Names.lower(value)) ? Names.lower(value) : editor.paragraphTag;
            case "stylewithcss", "usecss" -> {
                if (value.equalsIgnoreCase("false") == name.equals("usecss")) {
                    Unsupported.note(window, "execCommand(\"styleWithCSS\")");
                }
            }
            default -> {
                return changeMarkup(value);
            }
        }
        return true;
    }

    private static boolean insertHtml(Editable target, String html) {
        if (target instanceof Content content && Editor.isRich(content)) {
            content.insertion().markup(html);
            return true;
        }
        return target.insert(Markup.fragment(target.element().document().createElement("div"), html)
                        .textContent())
                != null;
    }

    private boolean changeMarkup(String value) {
        String tag = Names.lower(value).replaceAll("^<|>$", "");
        if (InlineFormat.named(name) != null) {
            editor.format(null, name);
        } else if (name.equals("formatblock") && Names.hasWord(Blocks.FORMATS, tag)) {
            change("", content -> new Blocks(content.element()).format(tag));
        } else if (name.endsWith("orderedlist")) {
            change(
                    listTag().equals("ol") ? "insertOrderedList" : "insertUnorderedList",
                    content -> new Blocks(content.element()).toggleList(listTag()));
        } else if (name.equals("createlink") && !value.isEmpty()) {
            change("insertLink", content -> link(content, value));
        } else if (name.equals("unlink")) {
            change("", content -> new Formatting(content.element()).remove("a"));
        } else if (name.equals("removeformat")) {
            change("formatRemove", content -> new Formatting(content.element()).clear());
        } else if (name.equals("insertimage")) {
            change("", content -> content.insertion().nodes(List.of(element("img", "src", value))));
        } else {
            if (isAmong(LACKING)) {
                Unsupported.note(window, "execCommand(\"" + name + "\")");
            }
            return false;
        }
        return true;
    }

    private void change(String inputType, Consumer<Content> change) {
        editor.edit(null, inputType, target -> {
            change.accept((Content) target);
            return true;
        });
    }

    private void link(Content content, String address) {
        if (selection.isCollapsed()) {
            Text text = new Text(window.document(), address);
            Element link = element("a", "href", address);
            Tree.append(link, text);
            content.insertion().nodes(List.of(link));
            selection.set(new Point(text, 0), Point.endOf(text));
        } else {
            Formatting formatting = new Formatting(content.element());
            formatting.remove("a");
            formatting.apply(() -> element("a", "href", address));
        }
    }

    private Element element(String tag, String attribute, String value) {
        Element element = window.document().createElement(tag);
        element.setAttribute(attribute, value);
        return element;
    }
}
