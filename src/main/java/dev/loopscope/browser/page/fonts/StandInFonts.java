package dev.loopscope.browser.page.fonts;

import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.GlobalScope;

/** Reports text that is measured in a font which a user's machine may have and the simulated one lacks. */
public final class StandInFonts {
    private StandInFonts() {}

    /** The families are as {@code font-family} lists them. */
    public static void report(GlobalScope scope, String families) {
        if (!Font.isInstalled(families)) {
            Approximated.note(
                    scope,
                    "The program measures text in the font \"" + Font.firstOf(families)
                            + "\", for which DejaVu stands in."
                            + " Where that font is installed, the text has another width and may wrap elsewhere.",
                    "If the exact size matters, check it in a browser that has the font.");
        }
    }
}
