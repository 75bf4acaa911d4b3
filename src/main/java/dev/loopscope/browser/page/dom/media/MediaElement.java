package dev.loopscope.browser.page.dom.media;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.Elements;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.browser.page.dom.html.Parsed;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://html.spec.whatwg.org/#media-elements">audio and video</a>, up to the moment when data would be decoded:
 * their settings, the choice of a source, and how {@code play()} is refused or interrupted. Going further is reported.
 */
@Touches(Touch.PAGE)
public final class MediaElement extends HtmlElement implements Parsed {
    public static final HostClass<MediaElement> CLASS =
            HostClass.of("HTMLMediaElement", MediaElement.class, HtmlElement.CLASS, MediaElement::declareShared);
    public static final HostClass<MediaElement> AUDIO_CLASS =
            Elements.type("Audio", MediaElement.class, CLASS, members -> {});
    public static final HostClass<MediaElement> VIDEO_CLASS = Elements.type(
            "Video", MediaElement.class, CLASS, members -> members.with(Reflect.counts("width height", 0, 0))
                    .with(Reflect.urls("poster"))
                    .with(Reflect.flags("playsInline disablePictureInPicture"))
                    .getter("videoWidth", video -> 0)
                    .getter("videoHeight", video -> 0));

    /** {@code new Audio(src)}. */
    public static final HostClass<MediaElement> FACTORY =
            HostClass.of("Audio", MediaElement.class, AUDIO_CLASS, members -> members.sharesPrototype()
                    .constructor(0, MediaElement::newAudio));

    private static final double SLOWEST_RATE = 0.0625;
    private static final double FASTEST_RATE = 16;

    private final Playback playback = new Playback(this);
    private double volume = 1;
    private double rate = 1;
    private double defaultRate = 1;
    private double startTime;
    private boolean preservesPitch = true;
    private @Nullable Boolean muted;
    private @Nullable Location placeInPage;

    public MediaElement(Document document, Name name) {
        super(document, name, name.local().equals("audio") ? AUDIO_CLASS : VIDEO_CLASS);
    }

    public static void declare(Members<Window> members) {
        members.exposes(CLASS, MediaError.CLASS, TimeRanges.CLASS);
    }

    @Override
    public void madeByParser(@Nullable Location place) {
        placeInPage = place;
    }

    @Override
    protected void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        super.attributeChanged(attribute, old, value);
        if (value != null && attribute.qualified().equals("src") && document().isPage()) {
            playback.load();
        }
    }

    @Override
    protected void childrenChanged() {
        if (!hasAttribute("src")
                && lastChild() instanceof Element child
                && child.is("source")
                && document().isPage()) {
            playback.sourceAdded();
        }
    }

    boolean isMuted() {
        return muted != null ? muted : hasAttribute("muted");
    }

    /** Where a report about it points. */
    @Nullable
    Location place() {
        return placeInPage != null ? placeInPage : Site.locationOf(meter().site());
    }

    void resetRate() {
        rate = changed(rate, defaultRate, "ratechange");
    }

    private static void declareShared(Members<MediaElement> members) {
        members.with(Reflect.urls("src"))
                .with(Reflect.crossOrigin())
                .with(Reflect.flags("autoplay loop controls defaultMuted=muted disableRemotePlayback"))
                .with(Reflect.tokens("controlsList", "controlslist"))
                .property(
                        "preload",
                        MediaElement::preload,
                        (media, value) -> media.setAttribute("preload", value.toText()))
                .getter("currentSrc", media -> media.playback.source)
                .getter("networkState", media -> media.playback.networkState)
                .getter("error", media -> media.playback.error)
                .getter("paused", media -> media.playback.paused)
                .getter("readyState", media -> 0)
                .getter("duration", media -> Double.NaN)
                .getter("seeking", media -> false)
                .getter("ended", media -> false)
                .property(
                        "currentTime",
                        media -> media.startTime,
                        (media, value) -> media.startTime = finite("currentTime", value))
                .property("volume", media -> media.volume, MediaElement::setVolume)
                .property(
                        "muted",
                        MediaElement::isMuted,
                        (media, value) ->
                                media.muted = media.changed(media.isMuted(), value.toBoolean(), "volumechange"))
                .property("playbackRate", media -> media.rate, MediaElement::setRate)
                .property(
                        "defaultPlaybackRate",
                        media -> media.defaultRate,
                        (media, value) -> media.defaultRate =
                                media.changed(media.defaultRate, finite("defaultPlaybackRate", value), "ratechange"))
                .property(
                        "preservesPitch",
                        media -> media.preservesPitch,
                        (media, value) -> media.preservesPitch = value.toBoolean())
                .property("srcObject", media -> null, MediaElement::setStream)
                .query("canPlayType", 1, (media, call) -> MediaTypes.support(call.text(0)))
                .action("load", 0, (media, call) -> media.playback.load())
                .promising("play", 0, (media, call) -> media.playback.play())
                .action("pause", 0, (media, call) -> media.playback.pause());
        Names.words("buffered played seekable").forEach(name -> members.getter(name, media -> new TimeRanges()));
        number(members, "NETWORK_", "EMPTY IDLE LOADING NO_SOURCE");
        number(members, "HAVE_", "NOTHING METADATA CURRENT_DATA FUTURE_DATA ENOUGH_DATA");
    }

    private static void number(Members<MediaElement> members, String prefix, String names) {
        List<String> all = Names.words(names);
        all.forEach(name -> members.constant(prefix + name, all.indexOf(name)));
    }

    private static MediaElement newAudio(Call call) {
        MediaElement audio = (MediaElement) Document.of(call).createElement("audio");
        audio.setAttribute("preload", "auto");
        if (!call.arg(0).isUndefined()) {
            audio.setAttribute("src", call.text(0));
        }
        return audio;
    }

    String preload() {
        return "".equals(attribute("preload")) ? "auto" : Reflect.keyword(this, "preload", "metadata", "none auto");
    }

    private void setVolume(JsValue value) {
        double wanted = finite("volume", value);
        if (wanted < 0 || wanted > 1) {
            throw DomException.of(
                    "IndexSizeError",
                    failure("volume") + "The volume provided ("
                            + JsValue.of(wanted).toText() + ") is outside the range [0, 1].");
        }
        volume = changed(volume, wanted, "volumechange");
    }

    private void setRate(JsValue value) {
        double wanted = finite("playbackRate", value);
        if (wanted != 0 && (wanted < SLOWEST_RATE || wanted > FASTEST_RATE)) {
            throw DomException.of(
                    "NotSupportedError",
                    failure("playbackRate") + "The provided playback rate ("
                            + JsValue.of(wanted).toText() + ") is not in the supported playback range.");
        }
        rate = changed(rate, wanted, "ratechange");
    }

    private void setStream(JsValue value) {
        if (!value.isNullish()) {
            Unsupported.note(scope(), "HTMLMediaElement.srcObject");
        }
        playback.load();
    }

    private <T> T changed(T old, T value, String event) {
        if (!old.equals(value)) {
            playback.queueEvent(this, event);
        }
        return value;
    }

    private static double finite(String property, JsValue value) {
        double number = value.toNumber();
        if (!Double.isFinite(number)) {
            throw JsError.typeError(failure(property) + "The provided double value is non-finite.");
        }
        return number;
    }

    private static String failure(String property) {
        return "Failed to set the '" + property + "' property on 'HTMLMediaElement': ";
    }
}
