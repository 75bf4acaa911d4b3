package dev.loopscope.node.fs;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import java.util.List;

/** {@code Stats} and {@code Dirent}. */
final class FileFacts {
    static final RealmLocal<JsValue> STATS = new RealmLocal<>(realm -> type("Stats"));
    static final RealmLocal<JsValue> DIRENT = new RealmLocal<>(realm -> type("Dirent"));

    private static final RealmLocal<JsValue> KIND = new RealmLocal<>(realm -> OrdinaryObjects.symbol("type"));
    private static final OrdinaryObjects.Slot<Disk.Entry> ENTRY = new OrdinaryObjects.Slot<>(Disk.Entry.class);
    private static final List<String> TIMES = List.of("atime", "mtime", "ctime", "birthtime");
    private static final int BLOCK = 4096;
    private static final int SECTOR = 512;

    private FileFacts() {}

    static JsValue stats(Disk.Entry entry, JsValue options) {
        if (options.get("bigint").toBoolean()) {
            throw NodeErrors.unsupported("the bigint option of fs.stat");
        }
        int size = entry.directory ? BLOCK : entry.size();
        JsValue stats = create(STATS, entry)
                .define("dev", 1)
                .define("mode", entry.socket ? 0140755 : (entry.directory ? 0040000 : 0100000) | entry.permissions)
                .define("nlink", 1)
                .define("uid", 1000)
                .define("gid", 1000)
                .define("rdev", 0)
                .define("blksize", BLOCK)
                .define("ino", entry.inode)
                .define("size", size)
                .define("blocks", (size + BLOCK - 1) / BLOCK * (BLOCK / SECTOR));
        for (String time : TIMES) {
            // Reading does not move the time of access, as on a disk that is mounted with noatime.
            double ms = time.equals("mtime") || time.equals("ctime") ? entry.modifiedMs : entry.createdMs;
            stats.define(time + "Ms", ms).defineHidden(time, Api.builtin("Date").construct(Math.floor(ms + 0.5)));
        }
        return stats;
    }

    static JsValue dirent(String listed, String child, Disk.Entry entry) {
        String parent = child.contains("/") ? Paths.normalize(listed + "/" + Paths.dirname(child)) : listed;
        return create(DIRENT, entry)
                .define("name", Paths.basename(child))
                .define("parentPath", parent)
                .define(Realm.current().get(KIND), entry.directory ? 2 : entry.socket ? 5 : 1);
    }

    private static JsValue create(RealmLocal<JsValue> type, Disk.Entry entry) {
        JsValue facts = Realm.current().get(type).construct();
        ENTRY.put(facts, entry);
        return facts;
    }

    private static JsValue type(String name) {
        JsValue type = OrdinaryObjects.constructor(name, Call::self);
        Api prototype = Api.prototypeOf(type)
                .function("isFile", call -> !ENTRY.of(call.self()).directory && !ENTRY.of(call.self()).socket)
                .function("isSocket", call -> ENTRY.of(call.self()).socket)
                .function("isDirectory", call -> ENTRY.of(call.self()).directory);
        for (String kind : List.of("SymbolicLink", "BlockDevice", "CharacterDevice", "FIFO")) {
            prototype.function("is" + kind, call -> false);
        }
        return type;
    }
}
