package dev.loopscope.browser.page.editing;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.selection.TextRole;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inline styles that commands turn on and off. */
enum InlineFormat {
    BOLD("bold", "formatBold", "b strong"),
    ITALIC("italic", "formatItalic", "i em"),
    UNDERLINE("underline", "formatUnderline", "u"),
    STRIKE_THROUGH("strikethrough", "formatStrikeThrough", "strike s del"),
    SUPERSCRIPT("superscript", "formatSuperscript", "sup"),
    SUBSCRIPT("subscript", "formatSubscript", "sub");

    final String command;
    final String inputType;

    /** The elements that give it. A command makes the first. */
    final String tags;

    InlineFormat(String command, String inputType, String tags) {
        this.command = command;
        this.inputType = inputType;
        this.tags = tags;
    }

    static @Nullable InlineFormat named(String command) {
        return Stream.of(values())
                .filter(format -> format.command.equals(command))
                .findFirst()
                .orElse(null);
    }

    boolean isLine() {
        return this == UNDERLINE || this == STRIKE_THROUGH;
    }

    boolean isRaisedOrLowered() {
        return this == SUPERSCRIPT || this == SUBSCRIPT;
    }

    boolean isOn(Node node) {
        return isByTag(node) || isByStyle(node);
    }

    boolean isByTag(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::parent).anyMatch(above -> Surgery.is(above, tags));
    }

    private boolean isByStyle(Node node) {
        Element element = TextRole.elementOf(node);
        return this == BOLD
                ? TextRole.valueOf(element, "font-weight").matches("bold|bolder|[6-9]00")
                : this == ITALIC && TextRole.valueOf(element, "font-style").equals("italic");
    }
}
