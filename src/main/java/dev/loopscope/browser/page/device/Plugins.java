package dev.loopscope.browser.page.device;

import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The <a href="https://html.spec.whatwg.org/#pdf-viewing-support">fixed lists</a> of a browser that shows PDF files. An instance is one list. */
@Touches(Touch.NOTHING)
final class Plugins extends HostObject implements HostObject.Indexed, HostObject.Named {
    private static final List<String> NAMES = List.of(
            "PDF Viewer",
            "Chrome PDF Viewer",
            "Chromium PDF Viewer",
            "Microsoft Edge PDF Viewer",
            "WebKit built-in PDF");
    private static final List<String> TYPES = List.of("application/pdf", "text/pdf");
    private static final String DESCRIPTION = "Portable Document Format";

    static final HostClass<Plugins> ARRAY =
            list("PluginArray", members -> members.action("refresh", 0, (list, call) -> {}));
    static final HostClass<Plugins> TYPE_ARRAY = list("MimeTypeArray", members -> {});
    static final HostClass<Plugins> PLUGIN = list("Plugin", members -> members.getter("name", plugin -> plugin.name)
            .getter("filename", plugin -> "internal-pdf-viewer")
            .getter("description", plugin -> DESCRIPTION));

    static final RealmLocal<Plugins> OF_TYPES = new RealmLocal<>(realm ->
            new Plugins(TYPE_ARRAY, "", TYPES, TYPES.stream().map(Format::new).toList()));
    static final RealmLocal<Plugins> OF_PLUGINS = new RealmLocal<>(realm -> new Plugins(
            ARRAY,
            "",
            NAMES,
            NAMES.stream()
                    .map(name -> new Plugins(PLUGIN, name, TYPES, realm.get(OF_TYPES).items))
                    .toList()));

    private final HostClass<Plugins> type;
    private final String name;
    private final List<String> keys;
    private final List<? extends HostObject> items;

    private Plugins(HostClass<Plugins> type, String name, List<String> keys, List<? extends HostObject> items) {
        this.type = type;
        this.name = name;
        this.keys = keys;
        this.items = items;
    }

    private static HostClass<Plugins> list(String name, Consumer<Members<Plugins>> more) {
        return HostClass.of(name, Plugins.class, null, members -> members.with(more)
                .with(NodeList::declareIndexed)
                .query("namedItem", 1, (list, call) -> list.named(call.text(0)))
                .arrayMethods());
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    @Override
    public int length() {
        return items.size();
    }

    @Override
    public Object item(int index) {
        return items.get(index);
    }

    @Override
    public @Nullable Object named(String key) {
        return keys.contains(key) ? items.get(keys.indexOf(key)) : null;
    }

    @Touches(Touch.NOTHING)
    static final class Format extends HostObject {
        static final HostClass<Format> CLASS =
                HostClass.of("MimeType", Format.class, null, members -> members.getter("type", format -> format.type)
                        .getter("suffixes", format -> "pdf")
                        .getter("description", format -> DESCRIPTION)
                        .getter(
                                "enabledPlugin",
                                format -> Realm.current().get(OF_PLUGINS).item(0)));

        private final String type;

        private Format(String type) {
            this.type = type;
        }

        @Override
        public HostClass<?> hostClass() {
            return CLASS;
        }
    }
}
