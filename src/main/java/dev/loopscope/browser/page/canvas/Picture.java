package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a canvas's pixels at one moment. It never changes, so a snapshot is free.
 *
 * <p>Nothing is drawn. A picture is a stack of marks, each over a box of whole pixels: a plain colour, given pixels, a copy
 * of another picture, or "something unknown". Only a read looks through them, from the top. A mark that hides all others
 * replaces them, unknown ones merge, and too tall a stack becomes one unknown mark, so animation needs no more memory.
 *
 * <p>A colour is RGBA in an int, with alpha multiplied in, as Chromium keeps it.
 */
final class Picture {
    static final long UNKNOWN = -1;
    static final Picture BLANK = new Picture(null, Bounds.NONE, (x, y) -> 0, true, 0, 0);

    private static final Ink UNKNOWN_INK = (x, y) -> UNKNOWN;
    private static final int MOST_DEPTH = 4_096;

    /** Reading a copy recurses, and this keeps that shallow. */
    private static final int COPY_DEPTH = 16;

    private static final long MOST_BYTES = 1 << 26;

    private interface Ink {
        long at(int x, int y);
    }

    private final @Nullable Picture below;
    private final Bounds box;
    private final Ink ink;
    private final boolean replaces;
    private final int depth;
    private final long bytesHeld;

    private Picture(@Nullable Picture below, Bounds box, Ink ink, boolean replaces, int depth, long bytesHeld) {
        this.below = below;
        this.box = box;
        this.ink = ink;
        this.replaces = replaces;
        this.depth = depth;
        this.bytesHeld = bytesHeld;
    }

    static Picture unknown() {
        return BLANK.withUnknown(Bounds.EVERYWHERE);
    }

    /** The bytes are rows of plain RGBA, which it keeps. */
    static Picture ofPixels(byte[] bytes, int width, int height) {
        Ink ink = (x, y) -> {
            int at = 4 * (y * width + x);
            return premultiplied(bytes[at] & 0xFF, bytes[at + 1] & 0xFF, bytes[at + 2] & 0xFF, bytes[at + 3] & 0xFF);
        };
        return BLANK.with(Bounds.of(0, 0, width, height), ink, true, 1, bytes.length);
    }

    static long premultiplied(int red, int green, int blue, int alpha) {
        return scaled(red, alpha) << 24 | scaled(green, alpha) << 16 | scaled(blue, alpha) << 8 | alpha;
    }

    /** As ImageData has it. */
    static int plain(long colour) {
        int alpha = (int) colour & 0xFF;
        int plain = alpha;
        for (int shift = 8; shift < 32 && alpha > 0; shift += 8) {
            plain |= (int) Math.rint((colour >> shift & 0xFF) * 255.0 / alpha) << shift;
        }
        return plain;
    }

    boolean isBlank() {
        return depth == 0;
    }

    /** How many marks the read of one pixel may pass. */
    int depth() {
        return depth;
    }

    Picture withUnknown(Bounds area) {
        return ink == UNKNOWN_INK && below != null
                ? new Picture(below, box.union(area), ink, true, depth, bytesHeld)
                : with(area, UNKNOWN_INK, true, 1, 0);
    }

    Picture withColour(Bounds area, long colour, boolean replacing) {
        return colour == 0 && isBlank() ? this : with(area, (x, y) -> colour, replacing, 1, 0);
    }

    /** The source is moved by that many pixels. */
    Picture withCopy(Bounds area, Picture source, int right, int down, boolean replacing) {
        return with(
                area, (x, y) -> source.at(x - right, y - down), replacing, source.depth + COPY_DEPTH, source.bytesHeld);
    }

    /** Translucent paint over other paint is unknown, since the rounding depends on how Chromium draws. */
    long at(int x, int y) {
        long translucent = 0;
        for (Picture mark = this; mark != null; mark = mark.below) {
            Bounds area = mark.box;
            if (x >= area.left() && x < area.right() && y >= area.top() && y < area.bottom()) {
                long colour = mark.ink.at(x, y);
                if (colour != 0 && translucent != 0) {
                    return UNKNOWN;
                }
                translucent |= colour;
                if (mark.replaces || (colour & 0xFF) == 0xFF) {
                    break;
                }
            }
        }
        return translucent;
    }

    private Picture with(Bounds area, Ink top, boolean replacing, int ownDepth, long ownBytes) {
        return depth + ownDepth > MOST_DEPTH || bytesHeld + ownBytes > MOST_BYTES
                ? unknown()
                : new Picture(this, area, top, replacing, depth + ownDepth, bytesHeld + ownBytes);
    }

    private static long scaled(int channel, int alpha) {
        return ((long) channel * alpha + 127) / 255;
    }
}
