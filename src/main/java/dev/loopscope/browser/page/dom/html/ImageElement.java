package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.graphics.ImageHeader;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.loading.Subresource;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.measuring.NearViewport;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.loop.JobKind;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-img-element">img</a>. Only the size is read from what it loads. */
@Touches(Touch.PAGE)
public final class ImageElement extends HtmlElement implements Parsed {
    static final HostClass<ImageElement> CLASS =
            Elements.type("Image", ImageElement.class, members -> members.with(Reflect.urls("src"))
                    .with(Reflect.texts("alt srcset sizes name"))
                    .with(Reflect.referrerPolicy())
                    .with(Reflect.keyword("loading", "auto", "lazy eager"))
                    .with(Reflect.keyword("decoding", "auto", "sync async"))
                    .with(Reflect.keyword("fetchPriority", "auto", "high low"))
                    .with(Reflect.crossOrigin())
                    .with(side("width", ImageHeader::width, Rect::width))
                    .with(side("height", ImageHeader::height, Rect::height))
                    .getter("currentSrc", image -> image.currentSrc)
                    .getter("complete", image -> !image.pending)
                    .promising("decode", 0, ImageElement::decode));

    static final HostClass<ImageElement> FACTORY =
            HostClass.of("Image", ImageElement.class, CLASS, members -> members.sharesPrototype()
                    .constructor(0, call -> {
                        ImageElement image = new ImageElement(Document.of(call), Name.of(Names.HTML, "img"));
                        for (int i = 0; i < Math.min(call.count(), 2); i++) {
                            image.setAttribute(
                                    i == 0 ? "width" : "height",
                                    Long.toString(call.arg(i).toUint32()));
                        }
                        return image;
                    }));

    private final List<Deferred> decodes = new ArrayList<>(0);
    private @Nullable ImageSource source;
    private @Nullable Subresource request;
    private @Nullable LoadedImage loaded;
    private String currentSrc = "";
    private boolean asParsed;
    private boolean pending;
    private boolean fetchIsQueued;
    private boolean waitsForViewport;

    ImageElement(Document document, Name name) {
        super(document, name, CLASS);
    }

    @Override
    public void madeByParser(@Nullable Location place) {
        asParsed = place != null;
    }

    @Override
    public boolean isAsParsed() {
        return asParsed;
    }

    public boolean isBroken() {
        return !pending && loaded == null && !currentSrc.isEmpty();
    }

    /** True if the scenario only stands in for it, so that it has loaded and has no size. */
    public boolean isPlaceholder() {
        return loaded != null && loaded.size() == null;
    }

    /** In CSS pixels. Null until it has loaded, and for a placeholder. */
    public @Nullable ImageHeader naturalSize() {
        ImageHeader size = loaded == null ? null : loaded.size();
        double density = source == null ? 1 : source.density();
        return size == null ? null : new ImageHeader((int) (size.width() / density), (int) (size.height() / density));
    }

    /** As {@link #naturalSize}, but a placeholder's is reported. */
    public @Nullable ImageHeader sizeForScript() {
        if (loaded != null && loaded.size() == null) {
            Unsupported.note(scope(), "the natural size of an image that the scenario only stands in for");
        }
        return naturalSize();
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        String name = attribute.qualified();
        if (value != null && Names.hasWord("id name", name)) {
            forest().noteName(value);
        } else if (Names.hasWord("src srcset", name)
                || (name.equals("crossorigin") && !Objects.equals(old, value))
                || (waitsForViewport && name.equals("loading"))) {
            update();
        } else if (name.equals("sizes")) {
            reselect();
        }
    }

    @Override
    protected void connectionChanged() {
        super.connectionChanged();
        if (isConnected()) {
            reselect();
        }
    }

    private static Consumer<Members<ImageElement>> side(
            String name, Function<ImageHeader, Integer> natural, Function<Rect, Double> shown) {
        Function<ImageElement, Integer> own = image -> {
            ImageHeader size = image.sizeForScript();
            return size == null ? 0 : natural.apply(size);
        };
        return members -> members.getter(name.equals("width") ? "naturalWidth" : "naturalHeight", own::apply)
                .property(
                        name,
                        image -> image.isConnected() && Box.isDisplayed(Measurements.laidOut(image, name))
                                ? (int) Math.round(shown.apply(Geometry.contentRect(image)))
                                : image.hasAttribute(name) ? Reflect.integer(image, name, 0) : own.apply(image),
                        (image, value) -> image.setAttribute(name, Integer.toString(Math.max(0, value.toInt32()))));
    }

    /** Its picture or its sizes may have changed, or it may have come from a document that loads nothing. */
    private void reselect() {
        if (!fetchIsQueued && !Objects.equals(source, ImageSource.of(this))) {
            update();
        }
    }

    /** <a href="https://html.spec.whatwg.org/#update-the-image-data">Updates the image data</a>. */
    private void update() {
        if (!document().isPage()) {
            return;
        }
        abandon();
        source = ImageSource.of(this);
        Url url = url();
        Resource available =
                url == null ? null : ResourceCache.of(scope()).availableImage(url, hasAttribute("crossorigin"));
        pending = url != null && available == null;
        if (!pending) {
            show(url, available == null ? null : LoadedImage.of(available));
        }
        if (pending && !fetchIsQueued) {
            // Script may set more attributes first, such as loading.
            fetchIsQueued = true;
            Runnable release = Subresource.holdLoad(scope());
            scope().queueMicrotask("image", () -> {
                fetchIsQueued = false;
                fetchWhenDue();
                asParsed = false;
                release.run();
            });
        } else if (!pending && source != null) {
            asParsed = false;
            fetch(true);
        }
    }

    private void abandon() {
        if (request != null) {
            request.abandon();
            request = null;
        }
        waitsForViewport = false;
        List<Deferred> outdated = List.copyOf(decodes);
        decodes.clear();
        outdated.forEach(ImageElement::refuse);
    }

    private void fetchWhenDue() {
        if (!pending) {
            return;
        }
        source = ImageSource.of(this);
        show(null, null);
        waitsForViewport = attribute("loading", "").equalsIgnoreCase("lazy");
        if (!waitsForViewport) {
            fetch(true);
            return;
        }
        NearViewport.await(this, () -> {
            if (waitsForViewport) {
                waitsForViewport = false;
                fetch(false);
            }
        });
    }

    private void fetch(boolean delaysLoad) {
        Subresource own =
                new Subresource(this, source == null ? "" : source.address(), Destination.IMAGE, delaysLoad, false);
        request = own;
        if (pending && own.readyAtPs() <= scope().agent().now()) {
            receive(own);
        }
        own.whenReady(() -> {
            boolean good = (pending ? receive(own) : loaded) != null;
            scope().agent().runCallback(this::settleDecodes);
            if (request == own) {
                own.announce(good);
            }
        });
    }

    private @Nullable LoadedImage receive(Subresource own) {
        Resource answer = own.answer();
        pending = false;
        show(url(), answer == null ? null : LoadedImage.of(answer));
        if (answer != null && loaded == null) {
            own.refuse(LoadedImage.NO_IMAGE);
        }
        return loaded;
    }

    private void show(@Nullable Url url, @Nullable LoadedImage image) {
        boolean breaks = url != null && image == null;
        currentSrc = url == null ? "" : url.href();
        if (breaks || !Objects.equals(loaded, image)) {
            loaded = image;
            if (isConnected()) {
                PageView.of(scope()).layout().outdate(this);
            }
            stateChanged();
        }
    }

    private @Nullable Url url() {
        return source == null || source.address().isBlank()
                ? null
                : scope().baseUrl().resolve(source.address());
    }

    private JsValue decode(Call call) {
        Deferred decoded = call.realm().newDeferred();
        decodes.add(decoded);
        scope().queueMicrotask("image", () -> {
            if (!pending) {
                settleDecodes();
            }
        });
        return decoded.promise();
    }

    /** DEPARTURE: Chromium has SVG ready at once, and hands any other image to the compositor with the next frame. */
    private void settleDecodes() {
        List<Deferred> due = List.copyOf(decodes);
        decodes.clear();
        for (Deferred decoded : due) {
            if (loaded == null) {
                refuse(decoded);
            } else if (loaded.vector()) {
                decoded.resolve(JsValue.UNDEFINED);
            } else {
                scope().rendering()
                        .queueFrameEvent(() -> InParallel.run(
                                scope(),
                                InParallel.ROUND_TRIP_PS,
                                JobKind.other("decode"),
                                () -> decoded.resolve(JsValue.UNDEFINED)));
            }
        }
        if (request != null && !due.isEmpty()) {
            request.reportIfUnmocked();
        }
    }

    private static void refuse(Deferred decoded) {
        decoded.reject(new DomException("EncodingError", "The source image cannot be decoded."));
    }
}
