package dev.loopscope.web.files;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.clone.Serialized;
import java.util.function.Supplier;

/** <a href="https://w3c.github.io/FileAPI/#filelist-section">FileList</a>. No input picks a file, so each is empty. */
public final class FileList extends HostObject implements Serialized.Copyable {
    public static final HostClass<FileList> CLASS =
            HostClass.of("FileList", FileList.class, null, members -> members.getter("length", list -> 0)
                    .query("item", 1, (list, call) -> null)
                    .arrayMethods());

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        return FileList::new;
    }
}
