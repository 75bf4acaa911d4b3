package dev.loopscope.browser.page.fonts;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.FontShorthand;
import dev.loopscope.browser.page.css.sheets.DeclaredFont;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.text.Font;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.TaskSource;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** <a href="https://drafts.csswg.org/css-font-loading/#FontFaceSet-interface">document.fonts</a>: the faces that script has added. */
@Touches(Touch.PAGE)
public final class FontFaceSet extends EventTarget {
    private static final HostClass<FontFaceSet> CLASS =
            HostClass.of("FontFaceSet", FontFaceSet.class, EventTarget.CLASS, members -> members.getter(
                            "status", set -> set.busy ? "loading" : "loaded")
                    .getter("ready", FontFaceSet::ready)
                    .getter("size", set -> set.all().size())
                    .method("add", 1, FontFaceSet::add)
                    .query("has", 1, (set, call) -> set.faces.contains(call.peer(0, FontFace.CLASS)))
                    .method("delete", 1, (set, call) -> set.remove(List.of(call.peer(0, FontFace.CLASS))))
                    .action("clear", 0, (set, call) -> set.remove(List.copyOf(set.faces)))
                    .method("check", 1, (set, call) -> set.matching(call, call.failure("")).stream()
                            .allMatch(FontFace::isLoaded))
                    .promising("load", 1, FontFaceSet::load)
                    .action("forEach", 1, (set, call) -> set.all()
                            .forEach(face -> call.callback(0).call(call.arg(1), face, face, set)))
                    .method("keys", 0, (set, call) -> iterator(set.all()))
                    .method("values", 0, (set, call) -> iterator(set.all()))
                    .method(
                            "entries",
                            0,
                            (set, call) -> iterator(set.all().stream()
                                    .map(face -> List.of(face, face))
                                    .toList()))
                    .alias(JsValue.ITERATOR, "values")
                    .with(handlers("loading", "loadingdone", "loadingerror")));

    private static final RealmLocal<FontFaceSet> OF_REALM =
            new RealmLocal<>(realm -> new FontFaceSet(Window.of(realm)));

    private final Window window;
    private final Set<FontFace> faces = new LinkedHashSet<>();
    private final Set<FontFace> loading = new HashSet<>();
    private final List<FontFace> ended = new ArrayList<>();
    private boolean busy;
    private Deferred ready;

    private FontFaceSet(Window window) {
        super(window);
        this.window = window;
        ready = window.realm().newDeferred();
        ready.resolve(this);
    }

    public static void declare(Members<Window> members) {
        members.exposes(CLASS, FontFace.CLASS, LoadEvent.TYPE);
    }

    public static void declareOnDocument(Members<Document> members) {
        members.getter("fonts", document -> of(document.scope()));
    }

    /** True if script has added a face of that family, as {@link Font#firstOf} writes it. */
    public static boolean has(Window window, String family) {
        FontFaceSet set = window.realm().peek(OF_REALM);
        return set != null
                && set.faces.stream().anyMatch(face -> Font.firstOf(face.family).equals(family));
    }

    static FontFaceSet of(Window window) {
        return window.realm().get(OF_REALM);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    void started(FontFace face) {
        if (faces.contains(face) && loading.add(face) && !busy) {
            busy = true;
            ready = window.realm().newDeferred();
            window.queueTask(TaskSource.DOM, "font", () -> fire(new LoadEvent("loading", List.of())));
        }
    }

    void ended(FontFace face) {
        if (loading.remove(face)) {
            ended.add(face);
            window.queueTask(TaskSource.DOM, "font", this::announceIfDone);
        }
    }

    private static JsValue iterator(List<?> items) {
        return JsValue.of(items).invoke(JsValue.ITERATOR);
    }

    private JsValue ready() {
        noteIfDeclared(this::isSlow);
        return ready.promise();
    }

    private List<FontFace> all() {
        noteIfDeclared(font -> true);
        return List.copyOf(faces);
    }

    private FontFaceSet add(Call call) {
        FontFace face = call.peer(0, FontFace.CLASS);
        if (faces.add(face) && face.isLoading()) {
            started(face);
        }
        return this;
    }

    private boolean remove(List<FontFace> gone) {
        boolean had = gone.stream().anyMatch(faces::contains);
        gone.forEach(faces::remove);
        if (loading.removeAll(Set.copyOf(gone))) {
            window.queueTask(TaskSource.DOM, "font", this::announceIfDone);
        }
        return had;
    }

    private void announceIfDone() {
        if (!busy || !loading.isEmpty()) {
            return;
        }
        busy = false;
        Deferred promised = ready;
        Map<Boolean, List<FontFace>> byOutcome = ended.stream().collect(Collectors.partitioningBy(FontFace::isLoaded));
        ended.clear();
        fire(new LoadEvent("loadingdone", byOutcome.getOrDefault(true, List.of())));
        List<FontFace> failed = byOutcome.getOrDefault(false, List.of());
        if (!failed.isEmpty()) {
            fire(new LoadEvent("loadingerror", failed));
        }
        promised.resolve(this);
    }

    /** The faces of each family in the call's font that come nearest to its style and weight. */
    private List<FontFace> matching(Call call, String failure) {
        FontShorthand font = FontShorthand.parse(call.text(0));
        if (font == null) {
            throw DomException.of("SyntaxError", failure + "Could not resolve '" + call.text(0) + "' as a font.");
        }
        List<String> names = CssText.split(font.families(), ",").stream()
                .map(FontFaceSet::bare)
                .distinct()
                .toList();
        noteIfDeclared(declared -> names.contains(bare(declared.family())));
        window.meter().charge(Cost.ELEMENT_SCANNED, faces.size());
        List<FontFace> nearest = new ArrayList<>();
        for (String name : names) {
            List<FontFace> family = faces.stream()
                    .filter(face -> bare(face.family).equals(name))
                    .toList();
            int least = family.stream()
                    .mapToInt(face -> face.distanceFrom(font))
                    .min()
                    .orElse(0);
            family.stream().filter(face -> face.distanceFrom(font) == least).forEach(nearest::add);
        }
        return nearest;
    }

    private JsValue load(Call call) {
        List<FontFace> wanted = matching(call, "");
        Deferred promise = window.realm().newDeferred();
        Set<FontFace> left = new HashSet<>(wanted);
        for (FontFace face : wanted) {
            face.load().whenDone(() -> {
                if (!face.isLoaded()) {
                    promise.reject(FontFace.networkError());
                } else if (left.remove(face) && left.isEmpty()) {
                    promise.resolve(wanted);
                }
            });
        }
        return wanted.isEmpty() ? promise.resolve(wanted) : promise.promise();
    }

    /** The fonts of style sheets are never fetched, and are not in the set. */
    private void noteIfDeclared(Predicate<DeclaredFont> matters) {
        if (DeclaredFont.in(window.document()).stream().anyMatch(matters)) {
            Unsupported.note(window, "a font from @font-face");
        }
    }

    /** True if the scenario gives a delay for a file of that name. */
    private boolean isSlow(DeclaredFont font) {
        return window.world().scenario().network().entrySet().stream().anyMatch(mock -> {
            String file = mock.getKey().substring(mock.getKey().lastIndexOf('/') + 1);
            return mock.getValue().delayMs() > 0
                    && !file.isEmpty()
                    && font.source().contains(file);
        });
    }

    private static String bare(String family) {
        return Names.lower(family.replace("\"", "").replace("'", "").strip());
    }

    @Touches(Touch.NOTHING)
    private static final class LoadEvent extends Event {
        static final HostClass<LoadEvent> TYPE = HostClass.of(
                "FontFaceSetLoadEvent",
                LoadEvent.class,
                Event.CLASS,
                members -> members.getter("fontfaces", event -> event.faces));

        private final JsValue faces;

        LoadEvent(String type, List<FontFace> faces) {
            super(type);
            this.faces = JsValue.of(faces).freeze();
        }

        @Override
        public HostClass<?> hostClass() {
            return TYPE;
        }
    }
}
