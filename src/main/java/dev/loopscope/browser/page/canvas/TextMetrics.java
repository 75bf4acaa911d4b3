package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.fonts.StandInFonts;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.browser.page.layout.text.GlyphOutlines;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;

/** <a href="https://html.spec.whatwg.org/#textmetrics">TextMetrics</a>, from the same glyph widths that layout uses. */
@Touches(Touch.NOTHING)
final class TextMetrics extends HostObject {
    static final HostClass<TextMetrics> CLASS = HostClass.of(
            "TextMetrics", TextMetrics.class, null, members -> members.getter("width", metrics -> metrics.width)
                    .getter(
                            "actualBoundingBoxLeft",
                            metrics -> metrics.anchor - metrics.ink().left())
                    .getter("actualBoundingBoxRight", metrics -> metrics.ink().right() - metrics.anchor)
                    .getter("fontBoundingBoxAscent", metrics -> metrics.face.ascent() - metrics.baseline)
                    .getter("fontBoundingBoxDescent", metrics -> metrics.face.descent() + metrics.baseline)
                    .getter(
                            "actualBoundingBoxAscent",
                            metrics -> 0 - metrics.ink().top() - metrics.baseline)
                    .getter("actualBoundingBoxDescent", metrics -> metrics.ink().bottom() + metrics.baseline)
                    .getter("hangingBaseline", metrics ->
                            (float) (metrics.face.ascent() * TextMetrics.HANGING - metrics.baseline))
                    .getter("alphabeticBaseline", metrics -> 0 - metrics.baseline)
                    .getter("ideographicBaseline", metrics -> -metrics.face.descent() - metrics.baseline));

    /** The hanging baseline's share of the ascent, in a typeface that does not give one. */
    private static final double HANGING = 0.8;

    /** The share of the em square that lies above the alphabetic baseline. */
    private static final double EM_ASCENT = 1556.0 / 2048;

    private final Font face;
    private final String text;
    private final double letterSpacing;
    private final double width;

    /** From the text's left edge to the point that it is aligned on. */
    private final double anchor;

    /** How far the context's baseline is above the alphabetic one. */
    private final double baseline;

    private TextMetrics(DrawingState state, String text) {
        CanvasFont font = state.font();
        this.text = text;
        face = font.face();
        letterSpacing = spacing(state, Setting.LETTER_SPACING);
        double glyphs = state.get(Setting.KERNING).equals("none")
                ? text.codePoints()
                        .mapToDouble(point -> font.face().width(Character.toString(point)))
                        .sum()
                : face.width(text);
        width = (float) (glyphs
                + letterSpacing * text.codePointCount(0, text.length())
                + spacing(state, Setting.WORD_SPACING)
                        * text.chars().filter(unit -> unit == ' ').count());
        boolean backwards = state.get(Setting.DIRECTION).equals("rtl");
        anchor = switch (state.get(Setting.TEXT_ALIGN).toString()) {
            case "center" -> width / 2;
            case "right" -> width;
            case "start" -> backwards ? width : 0;
            case "end" -> backwards ? 0 : width;
            default -> 0;
        };
        double top = Math.round(font.size() * EM_ASCENT * 64) / 64.0;
        baseline = switch (state.get(Setting.TEXT_BASELINE).toString()) {
            case "top" -> top;
            case "middle" -> top - font.size() / 2;
            case "bottom" -> top - font.size();
            case "hanging" -> face.ascent() * HANGING;
            case "ideographic" -> -face.descent();
            default -> 0;
        };
    }

    static TextMetrics of(DrawingState state, Call call) {
        String text = call.text(0);
        call.realm().meter().charge(Cost.LAYOUT_BOX);
        call.realm().meter().charge(Cost.LAYOUT_CHARACTER, text.length());
        StandInFonts.report(GlobalScope.current(), state.font().families());
        if (state.font().smallCaps() || !state.isInitial(Setting.VARIANT_CAPS)) {
            Unsupported.note(GlobalScope.current(), "small capitals in measureText");
        }
        return new TextMetrics(state, text.replace('\n', ' ').replace('\t', ' ').replace('\r', ' '));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private static double spacing(DrawingState state, Setting setting) {
        return state.isInitial(setting)
                ? 0
                : Lengths.pixels(state.get(setting).toString(), 0, state.font().size());
    }

    private Bounds ink() {
        if (!GlyphOutlines.knows(text)) {
            Unsupported.note(GlobalScope.current(), "the outline of text outside ASCII in measureText");
        } else {
            Approximated.note(
                    GlobalScope.current(),
                    "The program reads the outline of measured text. Chromium fits glyphs to the pixel grid, so each side may be a pixel off.",
                    "If the exact outline matters, check it in a browser.");
        }
        Realm.current().meter().charge(Cost.CHARACTER, text.length());
        Bounds ink = GlyphOutlines.around(face, text, letterSpacing);
        return ink.isNone() ? Bounds.of(0, 0, 0, 0) : ink;
    }
}
