package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Text;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The CSS that styles a page, as text. It parses no sheet that the page has not, so the run goes on as it would have. */
public final class SheetTexts {
    private static final int DEEPEST_IMPORT = 8;

    private record Written(int edits, String text) {}

    private final IdentityHashMap<StyleSheet, Written> edited = new IdentityHashMap<>();

    /** That of a style or link element; empty if it has none. */
    public String ownedBy(Element owner) {
        StyleSheet sheet = OwnedSheets.of(owner.scope()).parsedFor(owner);
        if (sheet != null) {
            return textOf(sheet, 0);
        }
        String type = owner.attribute("type", "");
        if (owner.is("link") || !(type.isEmpty() || type.equalsIgnoreCase("text/css"))) {
            return "";
        }
        StringBuilder css = new StringBuilder();
        for (Node child = owner.firstChild(); child != null; child = child.nextSibling()) {
            css.append(child instanceof Text text ? text.data() : "");
        }
        return under(owner.attribute("media", ""), css.toString());
    }

    public List<String> adoptedBy(Node root) {
        return AdoptedSheets.of(root).stream().map(sheet -> textOf(sheet, 0)).toList();
    }

    private String textOf(StyleSheet sheet, int depth) {
        if (sheet.isDisabled() || depth > DEEPEST_IMPORT) {
            return "";
        }
        StringBuilder imports = new StringBuilder();
        for (CssRule rule : sheet.rules()) {
            if (rule instanceof ImportRule link && link.imported() != null && link.isSupported()) {
                String css = under(link.media().text(), textOf(link.imported(), depth + 1));
                imports.append(link.layer() == null ? css : "@layer " + link.layer() + " {" + css + "}");
            } else if (rule instanceof StyleRule) {
                break;
            }
        }
        String own = ownText(sheet);
        return under(sheet.media().text(), imports.isEmpty() ? own : imports + own);
    }

    /** The source keeps what the model does not parse, so it stands until script changes the rules. */
    private String ownText(StyleSheet sheet) {
        if (sheet.edits == 0) {
            return sheet.source;
        }
        Written known = edited.get(sheet);
        if (known == null || known.edits != sheet.edits) {
            known = new Written(
                    sheet.edits, sheet.rules().stream().map(CssRule::text).collect(Collectors.joining("\n")));
            edited.put(sheet, known);
        }
        return known.text;
    }

    private static String under(String media, String css) {
        return media.isBlank() ? css : "@media " + media + " {" + css + "}";
    }
}
