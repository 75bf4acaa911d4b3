package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.idle.IdleCallbacks;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.Blob;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a canvas exports. Its bytes are only a header with the size, so script that reads them is reported. */
final class ImageFile extends Blob {
    private static final String WEBP = "image/webp";

    private final Still still;

    ImageFile(Still still, String wanted) {
        super(new ImageHeader(still.width(), still.height()).toFile(typeFor(wanted)), typeFor(wanted));
        this.still = still;
    }

    Still still() {
        return still;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return () -> new ImageFile(still, type());
    }

    @Override
    protected void examined() {
        Unsupported.note(GlobalScope.current(), "the bytes of an image that a canvas exports");
    }

    /**
     * Hands it over in a task, once it is encoded.
     *
     * <p>DEPARTURE: the standard encodes in parallel. Chromium does so only for WebP. A page encodes PNG and JPEG when it is
     * idle, so a busy one waits, and a worker encodes at once.
     */
    void encode(BrowserScope scope, Consumer<Blob> receiver) {
        Runnable deliver = () -> receiver.accept(this);
        Runnable encode = () -> {
            scope.meter().charge(Cost.PIXEL_ENCODED, still.pixels());
            scope.queueTask(TaskSource.DOM, "toBlob", deliver);
        };
        if (!(scope instanceof Window window)) {
            encode.run();
        } else if (type().equals(WEBP)) {
            long encodingPs = Math.min(still.pixels(), Integer.MAX_VALUE) * Cost.PIXEL_ENCODED.ps();
            InParallel.run(scope, InParallel.ROUND_TRIP_PS + encodingPs, JobKind.other("toBlob"), deliver);
        } else {
            IdleCallbacks.whenIdle(window, "toBlob", Chromium.IDLE_ENCODING_WAIT_PS, encode);
        }
    }

    private static String typeFor(String wanted) {
        String type = wanted.toLowerCase(Locale.ROOT);
        return type.equals("image/jpeg") || type.equals(WEBP) ? type : "image/png";
    }
}
