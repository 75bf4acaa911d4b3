package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.ImageData;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A context's methods for ImageData. A read of pixels that are not known is reported, and gives transparent black. */
final class PixelAccess {
    /** The most marks that one read may look at. Past it, the pixels count as unknown. */
    private static final long MOST_LOOKS = 1L << 28;

    private PixelAccess() {}

    static void declare(Members<Context2d> members) {
        members.method("createImageData", 1, PixelAccess::create)
                .method("getImageData", 4, PixelAccess::get)
                .action("putImageData", 3, PixelAccess::put);
    }

    private static ImageData create(Context2d context, Call call) {
        if (call.count() == 1) {
            ImageData model = call.peer(0, ImageData.CLASS);
            return ImageData.blank(call, model.width(), model.height(), context.colourSpace());
        }
        return blank(context, call, Bounds.of(0, 0, whole(call, 0), whole(call, 1)), "zero or not a number.");
    }

    private static ImageData get(Context2d context, Call call) {
        Bounds box = box(call, 0);
        ImageData image = blank(context, call, box, "0.");
        call.realm().meter().charge(Cost.CANVAS_TEXT_OR_IMAGE);
        call.realm().meter().charge(Cost.PIXEL_READ, (long) image.width() * image.height());
        Picture picture = context.surface().snapshot().picture();
        if (!picture.isBlank()
                && !(context.colourSpace().equals("srgb")
                        && read(picture, box, context.surface().area(), image))) {
            Unsupported.note(GlobalScope.of(call.realm()), "reading back pixels that a canvas has drawn");
        }
        return image;
    }

    /** Returns false if any pixel is unknown. */
    private static boolean read(Picture picture, Bounds box, Bounds canvas, ImageData image) {
        Bounds area = box.intersection(canvas);
        if (area.width() * area.height() * picture.depth() > MOST_LOOKS) {
            return false;
        }
        ByteBuffer memory = Buffers.memory(image.data()).slice().order(ByteOrder.BIG_ENDIAN);
        boolean known = true;
        for (int y = (int) area.top(); y < area.bottom(); y++) {
            for (int x = (int) area.left(); x < area.right(); x++) {
                long colour = picture.at(x, y);
                known &= colour != Picture.UNKNOWN;
                int index = (int) ((y - box.top()) * image.width() + x - box.left());
                memory.putInt(4 * index, colour == Picture.UNKNOWN ? 0 : Picture.plain(colour));
            }
        }
        return known;
    }

    private static void put(Context2d context, Call call) {
        Still source = Still.of(call, call.peer(0, ImageData.CLASS));
        int right = whole(call, 1);
        int down = whole(call, 2);
        Bounds all = Bounds.of(0, 0, source.width(), source.height());
        Bounds dirty = call.count() < 7 ? all : all.intersection(box(call, 3));
        call.realm().meter().charge(Cost.CANVAS_TEXT_OR_IMAGE);
        context.surface().record(0);
        context.surface()
                .mark(
                        Affine.translation(right, down).map(dirty),
                        true,
                        (below, area) -> below.withCopy(area, source.picture(), right, down, true));
    }

    private static ImageData blank(Context2d context, Call call, Bounds box, String zero) {
        if (!box.hasArea()) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure("The source " + (box.width() == 0 ? "width" : "height") + " is " + zero));
        }
        return ImageData.blank(call, (long) box.width(), (long) box.height(), context.colourSpace());
    }

    private static Bounds box(Call call, int first) {
        return Bounds.of(whole(call, first), whole(call, first + 1), whole(call, first + 2), whole(call, first + 3));
    }

    private static int whole(Call call, int index) {
        double number = call.number(index);
        if (!(Math.abs(number) <= Integer.MAX_VALUE)) {
            throw call.typeError(
                    Double.isNaN(number)
                            ? "Value is not of type 'long'."
                            : Double.isInfinite(number)
                                    ? "Value is infinite and not of type 'long'."
                                    : "Value is outside the 'long' value range.");
        }
        return (int) number;
    }
}
