package dev.loopscope.web.files;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.meter.Cost;

/** <a href="https://w3c.github.io/FileAPI/#FileReaderSync">FileReaderSync</a>: a worker waits for the read. */
public final class FileReaderSync extends HostObject {
    public static final HostClass<FileReaderSync> CLASS =
            HostClass.of("FileReaderSync", FileReaderSync.class, null, members -> members.constructor(
                            0, call -> new FileReaderSync())
                    .with(FileReader.reads((reader, call, convert) -> {
                        Blob blob = call.peer(0, Blob.CLASS);
                        call.realm().meter().charge(Cost.KILOBYTE_COPIED, blob.bytes().length / 1024);
                        return convert.apply(blob);
                    })));

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }
}
