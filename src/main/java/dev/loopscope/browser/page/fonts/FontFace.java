package dev.loopscope.browser.page.fonts;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.FontShorthand;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.resources.Destination;
import dev.loopscope.web.resources.Download;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.ResourceCache;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-font-loading/#fontface-interface">FontFace</a>. A font loads if the scenario has
 * something at one of its addresses. Nothing is decoded, and text is measured as before.
 */
@Touches(Touch.PAGE)
final class FontFace extends HostObject {
    private static final Map<String, String> DESCRIPTORS = descriptors();
    private static final Pattern ADDRESS =
            Pattern.compile("url\\(\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^)\\s]*+))\\s*+\\)");
    private static final Pattern BARE_NAME = Pattern.compile("-?[\\p{L}_][\\p{L}\\d_-]*+");

    static final HostClass<FontFace> CLASS = HostClass.of("FontFace", FontFace.class, null, members -> {
        members.constructor(2, FontFace::new)
                .property("family", FontFace::quotedFamily, (face, value) -> face.family = value.toText())
                .getter("status", face -> face.status)
                .getter("loaded", face -> face.loaded().promise())
                .promising("load", 0, (face, call) -> face.load().loaded().promise());
        DESCRIPTORS.forEach((name, usual) -> members.property(
                name,
                face -> face.described.getOrDefault(name, usual),
                (face, value) -> face.described.put(name, value.toText())));
    });

    String family;
    private String status = "unloaded";
    private final Window window;
    private final Map<String, String> described = new HashMap<>();
    private final Deque<String> addresses = new ArrayDeque<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private @Nullable Deferred loaded;

    private FontFace(Call call) {
        window = Window.of(call.realm());
        family = call.text(0);
        for (String name : DESCRIPTORS.keySet()) {
            JsValue value = call.options(2).get(name);
            if (!value.isUndefined()) {
                described.put(name, value.toText());
            }
        }
        if (Buffers.isBufferSource(call.arg(1))) {
            status = "loaded";
        } else {
            ADDRESS.matcher(call.text(1))
                    .results()
                    .forEach(found -> addresses.add(Stream.of(1, 2, 3)
                            .map(found::group)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse("")));
            if (addresses.isEmpty()) {
                Unsupported.note(window, "a FontFace with no url()");
            }
        }
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    static DomException networkError() {
        return new DomException("NetworkError", "A network error occurred.");
    }

    boolean isLoaded() {
        return status.equals("loaded");
    }

    boolean isLoading() {
        return status.equals("loading");
    }

    /** Ranks it by <a href="https://drafts.csswg.org/css-fonts-4/#font-style-matching">font matching</a>: the style first, and then the weight. */
    int distanceFrom(FontShorthand wanted) {
        List<String> range = Names.words(described.getOrDefault("weight", ""));
        int lightest = range.isEmpty() ? 400 : FontShorthand.weightOf(range.get(0));
        int heaviest = range.size() < 2 ? lightest : FontShorthand.weightOf(range.get(1));
        int weight = wanted.weight();
        int nearest = Math.max(lightest, Math.min(weight, heaviest));
        boolean isPreferredSide = weight > 500
                ? nearest >= weight
                : weight < 400 ? nearest <= weight : nearest >= weight && nearest <= 500;
        int side = isPreferredSide ? 0 : nearest < weight ? 1_000 : 2_000;
        boolean italic = !described.getOrDefault("style", "normal").equals("normal");
        return (italic == wanted.italic() ? 0 : 10_000) + side + Math.abs(nearest - weight);
    }

    FontFace load() {
        if (status.equals("unloaded")) {
            status = "loading";
            FontFaceSet.of(window).started(this);
            tryNextAddress();
        }
        return this;
    }

    /** Runs the step when it has loaded or failed, which may be now. */
    void whenDone(Runnable step) {
        if (isLoading()) {
            waiting.add(step);
        } else {
            step.run();
        }
    }

    private static Map<String, String> descriptors() {
        Map<String, String> usual = new LinkedHashMap<>();
        Names.words(
                        "style weight width stretch variant featureSettings variationSettings ascentOverride descentOverride lineGapOverride")
                .forEach(name -> usual.put(name, "normal"));
        usual.put("unicodeRange", "U+0-10FFFF");
        usual.put("display", "auto");
        usual.put("sizeAdjust", "100%");
        return Collections.unmodifiableMap(usual);
    }

    private String quotedFamily() {
        return BARE_NAME.matcher(family).matches() ? family : '"' + family.replace("\"", "\\\"") + '"';
    }

    private void tryNextAddress() {
        Url url = addresses.isEmpty() ? null : window.baseUrl().resolve(addresses.remove());
        if (url == null) {
            InParallel.run(window, Cost.SCRIPT_FETCH.ps(), JobKind.other("font"), () -> settle(false));
            return;
        }
        Resource answer = Resources.load(window, url, "FontFace");
        Download wanted =
                new Download(url, answer, Destination.FONT, window.agent().now(), Cost.SCRIPT_FETCH.ps());
        Download download =
                ResourceCache.of(window).request(wanted.inCorsMode(true).urgently());
        InParallel.run(
                window,
                Math.max(0, download.arrivalPs() - window.agent().now()),
                JobKind.other("font"),
                () -> settle(answer.isOk()));
    }

    private void settle(boolean arrived) {
        if (!arrived && !addresses.isEmpty()) {
            tryNextAddress();
        } else {
            finish(arrived ? "loaded" : "error");
        }
    }

    private void finish(String outcome) {
        status = outcome;
        window.queueTask(TaskSource.DOM, "font", () -> {
            if (loaded != null) {
                settle(loaded);
            }
            waiting.forEach(Runnable::run);
            waiting.clear();
        });
        FontFaceSet.of(window).ended(this);
    }

    /** Made on first use, so that a failure which nobody asked about is no unhandled rejection. */
    private Deferred loaded() {
        if (loaded == null) {
            loaded = window.realm().newDeferred();
            settle(loaded);
        }
        return loaded;
    }

    private void settle(Deferred promise) {
        if (isLoaded()) {
            promise.resolve(this);
        } else if (status.equals("error")) {
            promise.reject(networkError());
        }
    }
}
