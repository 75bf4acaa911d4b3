package dev.loopscope.browser.page.input;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.FileList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#the-datatransfer-interface">What a paste or a drag carries</a>: texts by their types. */
public final class DataTransfer extends HostObject {
    static final HostClass<DataTransfer> CLASS = HostClass.of(
            "DataTransfer", DataTransfer.class, null, members -> members.constructor(0, call -> new DataTransfer())
                    .getter("types", DataTransfer::types)
                    .getter("files", DataTransfer::files)
                    .getter("items", DataTransfer::items)
                    .property(
                            "dropEffect",
                            DataTransfer::dropEffect,
                            (transfer, value) -> transfer.setDropEffect(value.toText()))
                    .property(
                            "effectAllowed",
                            DataTransfer::effectAllowed,
                            (transfer, value) -> transfer.setEffectAllowed(value.toText()))
                    .action("setDragImage", 3, (transfer, call) -> call.peer(0, Element.CLASS))
                    .query("getData", 1, (transfer, call) -> transfer.read(call))
                    .action("setData", 2, (transfer, call) -> transfer.put(formatOf(call), call.text(1)))
                    .action("clearData", 0, (transfer, call) -> transfer.data
                            .keySet()
                            .removeIf(format -> transfer.access == Access.WRITE
                                    && (call.count() == 0 || format.equals(formatOf(call))))));

    /** What script may do with the data. While a drag is under way, it sees only the types. */
    public enum Access {
        WRITE,
        READ,
        TYPES
    }

    private static final String PLAIN_TEXT = "text/plain";

    final Map<String, String> data = new LinkedHashMap<>();
    private @Nullable Element image;
    private Access access = Access.WRITE;
    private String dropEffect = "none";
    private String effectAllowed = "none";

    public static DataTransfer of(String text) {
        DataTransfer transfer = new DataTransfer();
        transfer.data.put(PLAIN_TEXT, text);
        return transfer;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public String plainText() {
        return data.getOrDefault(PLAIN_TEXT, "");
    }

    /** A dragged image is also a file, whose bytes we do not have. */
    public void addImageFile(Element dragged) {
        image = dragged;
    }

    /** For script that asks for the files or the items. */
    private void noteMissingFile() {
        if (image != null) {
            Unsupported.note(image.scope(), "the file of a dragged image");
        }
    }

    private List<String> types() {
        return Stream.concat(data.keySet().stream(), Stream.ofNullable(image == null ? null : "Files"))
                .toList();
    }

    private FileList files() {
        noteMissingFile();
        return new FileList();
    }

    private DataTransferItems items() {
        noteMissingFile();
        return new DataTransferItems(this);
    }

    public void setAccess(Access access) {
        this.access = access;
    }

    public void put(String format, String text) {
        if (access == Access.WRITE) {
            data.put(format, text);
        }
    }

    /** "url" asks for only the first address of the list. */
    private String read(Call call) {
        String text = get(formatOf(call));
        return call.text(0).equalsIgnoreCase("url")
                ? text.lines().filter(line -> !line.startsWith("#")).findFirst().orElse("")
                : text;
    }

    String get(String format) {
        return access == Access.TYPES ? "" : data.getOrDefault(format, "");
    }

    public String dropEffect() {
        return dropEffect;
    }

    public void setDropEffect(String effect) {
        dropEffect = Names.hasWord("none copy link move", effect) ? effect : dropEffect;
    }

    public String effectAllowed() {
        return effectAllowed;
    }

    public void setEffectAllowed(String effects) {
        if (access == Access.WRITE
                && Names.hasWord("none copy copyLink copyMove link linkMove move all uninitialized", effects)) {
            effectAllowed = effects;
        }
    }

    private static String formatOf(Call call) {
        String format = call.text(0).toLowerCase(Locale.ROOT);
        return format.equals("text") || format.startsWith(PLAIN_TEXT + ";")
                ? PLAIN_TEXT
                : format.equals("url") ? "text/uri-list" : format;
    }
}
