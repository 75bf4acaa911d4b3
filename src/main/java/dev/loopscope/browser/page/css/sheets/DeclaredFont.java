package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** What an {@code @font-face} rule says. */
public record DeclaredFont(String family, String source) {
    /** Those at the top level of the document's sheets, and of the sheets that they import. */
    public static List<DeclaredFont> in(Document document) {
        List<DeclaredFont> fonts = new ArrayList<>();
        Deque<StyleSheet> sheets =
                new ArrayDeque<>(OwnedSheets.of(document.scope()).listedIn(document));
        while (!sheets.isEmpty()) {
            List<CssRule> rules = sheets.remove().rules();
            document.meter().charge(Cost.ELEMENT_SCANNED, rules.size());
            for (CssRule rule : rules) {
                if (rule instanceof ImportRule link && link.imported() != null) {
                    sheets.add(link.imported());
                } else if (rule instanceof DescriptorRule face
                        && face.legacyType().equals("FONT_FACE")) {
                    Map<String, String> given = face.given();
                    fonts.add(new DeclaredFont(given.getOrDefault("font-family", ""), given.getOrDefault("src", "")));
                }
            }
        }
        return fonts;
    }
}
