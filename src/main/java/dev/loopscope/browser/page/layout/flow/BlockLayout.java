package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.sizing.Formatter;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.sizing.LayoutCache;
import dev.loopscope.browser.page.layout.sizing.MarginStrut;
import dev.loopscope.browser.page.layout.sizing.MinMax;
import dev.loopscope.browser.page.layout.sizing.Sizing;
import dev.loopscope.browser.page.layout.sizing.Space;
import dev.loopscope.browser.page.layout.sizing.Spill;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.TextStyle;
import org.jspecify.annotations.Nullable;

/**
 * Stacks the blocks of a block container, or has its lines made. Margins that touch are gathered until something parts
 * them; those that reach the container's edge leave it in its {@link Spill}, and so do its floats.
 */
public final class BlockLayout {
    private final FragmentBuilder builder;
    private final Floats floats;
    private final boolean independent;
    private final @Nullable Box legend;
    private MarginStrut top = MarginStrut.NONE;
    private MarginStrut pending = MarginStrut.NONE;

    /** Nothing has yet parted the container's top margin from its children's. */
    private boolean atTop;

    /** The pending margins are those of an empty box that cleared floats, and so stay inside the container. */
    private boolean endsInClearance;

    private double y;

    public BlockLayout(FragmentBuilder builder) {
        this.builder = builder;
        this.floats = new Floats(builder);
        this.legend = builder.box.legend();
        this.independent = builder.space.role() != Space.Role.IN_FLOW;
        this.atTop = !independent && builder.edges.top() == 0;
    }

    public static MinMax contentWidths(Formatter formatter, Box box) {
        if (box.holdsLines()) {
            return InlineWidths.of(formatter, box);
        }
        double min = 0;
        double max = 0;
        FloatRow floated = new FloatRow();
        for (Box child : box.childBoxes()) {
            if (!child.css().isOutOfFlow()) {
                Sizing sizing = formatter.intrinsicSizing(child, box);
                MinMax own = sizing.contribution();
                floated.clear(child.css());
                double reach = own.max()
                        + (child.css().floats
                                ? floated.width()
                                : sharesFlow(child) ? 0 : floated.widthBeyond(sizing.margin));
                if (child.css().floats) {
                    floated.add(child.css(), own.max());
                } else {
                    floated.clear();
                }
                min = Math.max(min, own.min());
                max = Math.max(max, reach);
            }
        }
        return new MinMax(min, Math.max(min, max));
    }

    /** Returns the height of the content. */
    public double run() {
        if (builder.box.holdsLines()) {
            InlineLayout lines = new InlineLayout(builder, floats);
            y = lines.run();
            atTop &= !lines.hasLines();
        } else {
            builder.box.childBoxes().forEach(this::add);
        }
        if (y == 0 && builder.box.keepsALine()) {
            TextStyle text = builder.css.text();
            builder.addBaselines(text.above(), text.above());
            y = text.lineHeight;
            atTop = false;
        }
        double height = independent ? Math.max(y + pending.size(), floats.bottom()) : spill();
        align(Math.max(0, height));
        return Math.max(0, height);
    }

    /** False if it is the root of a formatting context of its own. */
    private static boolean sharesFlow(Box box) {
        BoxStyle css = box.css();
        return css.display == Display.FLOW
                && !box.isScrollContainer()
                && !box.isReplaced()
                && !box.isRoot()
                && !box.isWidget()
                && !css.containment.isolates()
                && css.item().alignContent.isNormal();
    }

    private void add(Box child) {
        if (child.css().isOutOfFlow()) {
            addPositioned(child, topAfter(pending));
            return;
        }
        if (child == legend || (floats.isEmpty() && placeAgain(child))) {
            return;
        }
        Sizing sizing = builder.sizingOf(child);
        Sides margin = builder.marginOf(sizing);
        if (child.css().floats) {
            floats.place(sizing.shrinkToFit(builder.innerWidth), margin, topAfter(pending));
        } else if (sharesFlow(child)) {
            addInFlow(sizing, margin);
        } else {
            addIndependent(sizing, margin);
        }
    }

    /** One that would have been inline starts where an empty line would. */
    private void addPositioned(Box child, double childTop) {
        if (child.css().style.wasInline()) {
            Floats.Band band = floats.at(childTop, 0);
            double aligned =
                    LayoutUnit.snap(band.width() * InlineLayout.shareOf(builder.css.text().alignment, builder.css));
            builder.addPositioned(
                    child,
                    band.left() + aligned + InlineLayout.indentOf(builder.box, builder.innerWidth),
                    childTop,
                    0,
                    0);
        } else {
            builder.addPositionedIn(child, new Rect(0, childTop, builder.innerWidth, 0));
        }
    }

    /** Most children of a long list are as they were, and need no sizing. Returns false for any other. */
    private boolean placeAgain(Box child) {
        LayoutCache.Stacked last = child.cache().stacked();
        if (last == null
                || last.container() != builder.css
                || last.fragment().space().baseWidth() != builder.innerWidth) {
            return false;
        }
        builder.formatter.costs().kept(child);
        MarginStrut above =
                pending.with(last.margin().top()).with(last.fragment().spill().top());
        place(last.fragment(), last.margin().left(), topAfter(above), last.margin(), above);
        return true;
    }

    private void addInFlow(Sizing sizing, Sides stated) {
        double width = sizing.usedWidth(builder.innerWidth, fills(sizing.box), Double.NaN);
        Sides margin = aligned(sizing.box, stated, builder.innerWidth - width);
        MarginStrut above = pending.with(margin.top());
        double clearance = floats.clearance(sizing.css);
        // Its place among the floats depends on the margins inside it, which only its layout tells.
        double guess = Math.max(clearance, topAfter(above.with(expectedSpill(sizing.box))));
        Fragment fragment = layOutAt(sizing, width, margin.left(), guess);
        above = above.with(fragment.spill().top());
        double childTop = Math.max(clearance, topAfter(above));
        if (childTop != guess && !floats.isEmpty()) {
            fragment = layOutAt(sizing, width, margin.left(), childTop);
        }
        if (!fragment.spill().floats().isEmpty()) {
            floats.replaceAll(fragment.spill().floats(), margin.left(), childTop);
        }
        place(fragment, margin.left(), childTop, margin, above);
    }

    /** A box at its top that avoids floats is tried where its margins would put it, as none may be in its way there. */
    private MarginStrut expectedSpill(Box block) {
        MarginStrut margins = MarginStrut.NONE;
        for (Box box = floats.isEmpty() || atTop ? null : blockAtTopOf(block); box != null; box = blockAtTopOf(box)) {
            margins = margins.with(box.css().margin.top.orZero(builder.innerWidth));
            if (box.css().clears || !sharesFlow(box)) {
                return margins;
            }
        }
        return block.cache().lastSpill();
    }

    /** Its first child, if their top margins touch. */
    private static @Nullable Box blockAtTopOf(Box box) {
        if (box.holdsLines()
                || box.children().isEmpty()
                || !sharesFlow(box)
                || box.css().border.top() + box.css().padding.top.orZero(100) > 0) {
            return null;
        }
        Box first = box.childBoxes().get(0);
        return first.css().floats || first.css().isOutOfFlow() ? null : first;
    }

    private Fragment layOutAt(Sizing sizing, double width, double x, double childTop) {
        return sizing.layOut(width, Double.NaN, Space.Role.IN_FLOW, floats.seenFrom(x, childTop, childTop));
    }

    /** It goes beside the floats, or below them if it does not fit there. */
    private void addIndependent(Sizing sizing, Sides stated) {
        MarginStrut above = pending.with(stated.top());
        double childTop = Math.max(floats.clearance(sizing.css), topAfter(above));
        double height = 0;
        while (true) {
            Floats.Band band = floats.at(childTop, height);
            boolean beside = floats.narrow(band);
            // Margins count from the container's edge, so they may lie under a float. Beside one, none is negative.
            double left = beside ? Math.max(band.left(), stated.left()) : stated.left();
            double right = builder.innerWidth - stated.right();
            double room = (beside ? Math.max(0, Math.min(band.right(), right) - left) : right - left) + stated.across();
            double width = sizing.usedWidth(room, fills(sizing.box), Double.NaN);
            Fragment fragment = sizing.layOut(width, Double.NaN, Space.Role.INDEPENDENT);
            Sides margin = aligned(sizing.box, stated, room - width);
            double x = left + margin.left() - stated.left();
            boolean overlaps = band.closed()
                    || width > band.width()
                    || (band.right() != builder.innerWidth && x + width > band.right());
            if (fragment.height() > height
                    && !floats.at(childTop, fragment.height()).equals(band)) {
                height = fragment.height();
            } else if (beside && overlaps) {
                childTop = floats.nextEnd(childTop);
                height = 0;
            } else {
                place(fragment, x, childTop, margin, above);
                return;
            }
        }
    }

    private void place(Fragment child, double x, double childTop, Sides margin, MarginStrut above) {
        builder.place(child, x, childTop, margin);
        Box box = child.box();
        if (floats.isEmpty() && !box.css().usesBaseHeight()) {
            box.cache().keepStacked(child, margin, builder.css);
        }
        boolean cleared = childTop > topAfter(above);
        if (child.spill().through() && !cleared) {
            pending = above.with(margin.bottom());
            return;
        }
        if (atTop) {
            top = cleared ? pending : above;
            atTop = false;
        }
        endsInClearance = child.spill().through();
        // The margins of an empty box that clears still collapse with each other, from above its edge.
        MarginStrut leaving = endsInClearance
                ? child.spill().top().with(margin.top())
                : child.spill().bottom();
        y = childTop + (endsInClearance ? -leaving.size() : child.height());
        pending = leaving.with(margin.bottom());
        double last = child.box().isScrollContainer() && child.box().css().display == Display.FLOW
                ? child.height() + margin.bottom()
                : child.lastBaseline();
        builder.addBaselines(childTop + child.firstBaseline(), childTop + last);
    }

    private double topAfter(MarginStrut margins) {
        return atTop ? 0 : y + margins.size();
    }

    private boolean fills(Box child) {
        return !child.isReplaced()
                && !child.is("button")
                && child.css().display != Display.TABLE
                && (child.css().isAnonymous()
                        || child.css().selfAlignment(true, builder.css).stretches());
    }

    /** Its margins, once they have taken up the room that it leaves. */
    private Sides aligned(Box child, Sides margin, double unused) {
        double free = unused - margin.across();
        if (free == 0 || child.css().margin.hasAuto(true)) {
            return builder.withAutoMargins(child, margin, true, free);
        }
        String legacy = builder.css.text().alignment;
        double before = legacy.equals("-webkit-center")
                ? Math.max(0, LayoutUnit.snap(free / 2))
                : legacy.equals("-webkit-right")
                        ? Math.max(0, free)
                        : child.css().selfAlignment(true, builder.css).before(free, 1, false);
        return before == 0 ? margin : margin.with(true, margin.left() + before, margin.right());
    }

    /** Returns the height of the content, without the margins that leave. */
    private double spill() {
        boolean open = builder.edges.bottom() == 0 && !endsInClearance;
        double height = atTop || open ? y : y + pending.size();
        boolean fitsContent = builder.innerHeightFor(Math.max(0, height)) == Math.max(0, height);
        builder.setSpill(new Spill(
                atTop ? pending : top,
                !atTop && open && fitsContent && Double.isNaN(builder.innerHeight) ? pending : MarginStrut.NONE,
                atTop && fitsContent && builder.edges.bottom() == 0,
                floats.seenFrom(-builder.edges.left(), -builder.edges.top(), Double.NEGATIVE_INFINITY)));
        return height;
    }

    /** A button centres its content, and a cell or {@code align-content} may. */
    private void align(double contentHeight) {
        if (!independent) {
            return;
        }
        double free = builder.innerHeightFor(contentHeight) - contentHeight;
        Alignment stated = builder.css.item().alignContent;
        double share = stated.share(false);
        if (builder.box.is("button")) {
            share = 0.5;
        } else if (builder.css.display == Display.CELL && stated.isNormal()) {
            String vertical = builder.css.get("vertical-align");
            share = vertical.equals("middle") ? 0.5 : vertical.equals("bottom") ? 1 : 0;
        }
        builder.lowerContent(
                builder.space.baselineShift() + LayoutUnit.snap((stated.unsafe() ? free : Math.max(0, free)) * share));
    }
}
