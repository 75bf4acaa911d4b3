package dev.loopscope.browser.page.layout.values;

import dev.loopscope.browser.page.layout.Sides;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The four lengths of a margin, a padding or the insets. */
public final class Edges {
    private static final Edges ZERO = new Edges(Length.ZERO, Length.ZERO, Length.ZERO, Length.ZERO);
    private static final Edges AUTO = new Edges(Length.AUTO, Length.AUTO, Length.AUTO, Length.AUTO);

    public final Length top;
    public final Length right;
    public final Length bottom;
    public final Length left;

    /** Null if one is a percentage. */
    private final @Nullable Sides fixed;

    private Edges(Length top, Length right, Length bottom, Length left) {
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        this.left = left;
        boolean relative = top.isRelative() || right.isRelative() || bottom.isRelative() || left.isRelative();
        this.fixed = relative ? null : resolve(0);
    }

    /** The names go clockwise from the top. */
    public static Edges of(List<String> names, Function<String, Length> read) {
        Length top = read.apply(names.get(0));
        Length right = read.apply(names.get(1));
        Length bottom = read.apply(names.get(2));
        Length left = read.apply(names.get(3));
        boolean alike = top == right && top == bottom && top == left;
        return alike && top == Length.ZERO
                ? ZERO
                : alike && top == Length.AUTO ? AUTO : new Edges(top, right, bottom, left);
    }

    /** Percentages are all of that width, and {@code auto} is zero. */
    public Sides of(double width) {
        return fixed != null ? fixed : resolve(width);
    }

    public boolean isRelative() {
        return fixed == null;
    }

    public Length start(boolean across) {
        return across ? left : top;
    }

    public Length end(boolean across) {
        return across ? right : bottom;
    }

    public boolean hasAuto(boolean across) {
        return start(across).isAuto() || end(across).isAuto();
    }

    private Sides resolve(double width) {
        return new Sides(top.orZero(width), right.orZero(width), bottom.orZero(width), left.orZero(width));
    }
}
