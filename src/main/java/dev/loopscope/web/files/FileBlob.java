package dev.loopscope.web.files;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Time;
import dev.loopscope.web.idl.Dictionary;
import dev.loopscope.web.text.Utf8;
import java.util.function.Supplier;

/** File: a Blob with a name. */
public final class FileBlob extends Blob {
    public static final HostClass<FileBlob> CLASS =
            HostClass.of("File", FileBlob.class, Blob.CLASS, members -> members.constructor(2, FileBlob::construct)
                    .getter("name", FileBlob::name)
                    .getter("lastModified", file -> file.modifiedMs)
                    .getter("webkitRelativePath", file -> ""));

    private final String name;
    private final long modifiedMs;

    /** A file of that content. Unless that is a file already, it was changed now. */
    public FileBlob(Blob content, String name) {
        this(content.bytes(), content.type(), name, content instanceof FileBlob file ? file.modifiedMs : nowMs());
    }

    private FileBlob(byte[] bytes, String type, String name, long modifiedMs) {
        super(bytes, type);
        this.name = name;
        this.modifiedMs = modifiedMs;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    public String name() {
        return name;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return () -> new FileBlob(bytes(), type(), name, modifiedMs);
    }

    private static FileBlob construct(Call call) {
        Dictionary options = new Dictionary(call, call.arg(2), "FilePropertyBag");
        Blob content = of(call, options);
        long modifiedMs = (long) options.number("lastModified", (double) nowMs());
        return new FileBlob(content.bytes(), content.type(), Utf8.wellFormed(call.text(1)), modifiedMs);
    }

    private static long nowMs() {
        return Time.EPOCH_MS + Realm.current().meter().readClock(Time.MS) / Time.MS;
    }
}
