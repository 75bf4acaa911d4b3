package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.api.UrlObject;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A run's file system, in memory. It starts as the scenario's files under {@link #HOME}. Paths are absolute. */
public final class Disk {
    public static final String HOME = "/app";

    /** The main script is on the disk too, so that it can read itself or start itself as a worker. */
    public static final World.Shared<String> MAIN_PATH = World.Shared.provided();

    public static final String USER_HOME = "/home/node";

    /** What files and directories are created with, before the umask. */
    static final int FILE_MODE = 0666;

    static final int DIRECTORY_MODE = 0777;
    static final int UMASK = 0022;

    private static final World.Shared<Disk> OF_RUN = new World.Shared<>(Disk::new);
    private static final Pattern AROUND_PATH = Pattern.compile("^file:(//[^/]*)?|[?#].*");
    private static final long MAX_BYTES = 64L << 20;
    private static final int MAX_ENTRIES = 200_000;
    private static final char AFTER_SLASH = '/' + 1;

    /** A file, or a directory. Its bytes have room to spare, so that appending takes linear time. */
    static final class Entry {
        final boolean directory;
        final long inode;
        boolean socket;
        private byte[] bytes = {};
        private int size;

        /** The content of a file that the scenario brought, until something needs it. */
        private @Nullable Supplier<byte[]> unread;

        int permissions;
        double createdMs = Time.EPOCH_MS;
        double modifiedMs = Time.EPOCH_MS;

        Entry(boolean directory, long inode) {
            this.inode = inode;
            this.directory = directory;
            this.permissions = (directory ? DIRECTORY_MODE : FILE_MODE) & ~UMASK;
        }

        byte[] bytes() {
            if (unread != null) {
                bytes = unread.get();
                size = bytes.length;
                unread = null;
            }
            return bytes;
        }

        int size() {
            return unread == null ? size : bytes().length;
        }
    }

    private final TreeMap<String, Entry> entries = new TreeMap<>();

    /** {@code /dev/null}, which lies outside the tree and stays empty. */
    private final Entry nowhere = new Entry(false, 0);

    private final World world;
    private long usedBytes;
    private long lastInode;

    private Disk(World world) {
        this.world = world;
        entries.put("/", new Entry(true, ++lastInode));
        makeDirectories(HOME);
        makeDirectories("/tmp");
        makeDirectories(USER_HOME);
        world.scenario().files().forEach((name, text) -> seed(Paths.resolve(HOME, name), text));
        world.scenario()
                .binaryFiles()
                .forEach((name, base64) -> seed(
                        Paths.resolve(HOME, name), () -> Base64.getDecoder().decode(base64)));
        seed(world.get(MAIN_PATH), Objects.requireNonNullElse(world.scenario().script(), ""));
    }

    public static Disk current() {
        return NodeScope.current().world().get(OF_RUN);
    }

    /** The disk as a synchronous call finds it, after what this thread's calls in the pool have done meanwhile. */
    public static Disk caughtUp() {
        FileSystem fs = NodeScope.current().realm().get(FileSystem.OF_REALM);
        fs.inPool.catchUp();
        return fs.disk;
    }

    public static String urlOf(String path) {
        StringBuilder url = new StringBuilder("file://");
        for (byte unit : path.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = unit > ' ' && unit < 127 && "\"#%<>?[\\]^`{|}~".indexOf(unit) < 0;
            url.append(plain ? Character.toString(unit) : String.format(Locale.ROOT, "%%%02X", unit));
        }
        return url.toString();
    }

    /** A path that script gives as a string, a Buffer or a URL. */
    public static String nameOf(JsValue path, String argument) {
        if (path.peer(UrlObject.class) != null) {
            return pathOf(path.toText());
        } else if (!path.isString() && !Buffers.isView(path)) {
            throw NodeErrors.invalidType(argument, "of type string or an instance of Buffer or URL", path);
        }
        String name = Check.string(JsValue.of(path.toText()), argument);
        if (name.indexOf('\0') >= 0) {
            throw NodeErrors.invalidValue(argument, path, "must be a string, Uint8Array, or URL without null bytes");
        }
        return name;
    }

    public static String pathOf(String url) {
        if (!url.startsWith("file:")) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file"));
        }
        String path = AROUND_PATH.matcher(url).replaceAll("");
        return path.contains("%")
                ? Api.builtin("decodeURIComponent")
                        .call(JsValue.UNDEFINED, path)
                        .toText()
                : path;
    }

    /** Adds a file that the scenario brought, with its directories. */
    private void seed(String path, String text) {
        seed(path, () -> text.getBytes(StandardCharsets.UTF_8));
    }

    private void seed(String path, Supplier<byte[]> content) {
        makeDirectories(Paths.dirname(path));
        Entry file = new Entry(false, ++lastInode);
        file.unread = content;
        entries.putIfAbsent(path, file);
    }

    public boolean isFile(String path) {
        Entry entry = entries.get(path);
        return entry != null && !entry.directory;
    }

    public boolean isDirectory(String path) {
        return entries.containsKey(path) && !isFile(path);
    }

    /** 0 if nothing is there. */
    public long inodeOf(String path) {
        Entry entry = entries.get(path);
        return entry == null ? 0 : entry.inode;
    }

    public void createSocket(String path) {
        create(path, false).socket = true;
    }

    /** The directory that {@code chdir} leads to. */
    public String enter(String from, String name) {
        String path = Paths.resolve(from, name);
        if (!isDirectory(path)) {
            throw (isFile(path) ? Errno.ENOTDIR : Errno.ENOENT).in("chdir", from, name);
        }
        return path;
    }

    /** The text of a file that exists. */
    public String text(String path) {
        Entry file = Objects.requireNonNull(entries.get(path));
        return Utf8.decodeWithMark(file.bytes(), file.size());
    }

    @Nullable
    Entry find(String path) {
        return path.equals("/dev/null") ? nowhere : entries.get(path);
    }

    Entry create(String path, boolean directory) {
        Entry entry = new Entry(directory, ++lastInode);
        entry.createdMs = nowMs();
        entry.modifiedMs = entry.createdMs;
        put(path, entry);
        return entry;
    }

    private void put(String path, Entry entry) {
        use(path.length());
        entries.put(path, entry);
        touchParent(path);
    }

    private void touchParent(String path) {
        Entry parent = entries.get(Paths.dirname(path));
        if (parent != null) {
            parent.modifiedMs = nowMs();
        }
    }

    private double nowMs() {
        return Time.EPOCH_MS + Time.toMs(world.now());
    }

    /** The names in a directory, in order. It steps over all that lies deeper. */
    List<String> namesIn(String path) {
        String prefix = path.equals("/") ? path : path + "/";
        List<String> names = new ArrayList<>();
        String next = entries.higherKey(prefix);
        while (next != null && next.startsWith(prefix)) {
            int slash = next.indexOf('/', prefix.length());
            if (slash < 0) {
                names.add(next.substring(prefix.length()));
            }
            next = slash < 0 ? entries.higherKey(next) : entries.ceilingKey(next.substring(0, slash) + AFTER_SLASH);
        }
        return names;
    }

    /** Returns the first directory that it had to make, if any. */
    @Nullable
    String makeDirectories(String path) {
        String first = null;
        for (String missing = path; !entries.containsKey(missing); missing = Paths.dirname(missing)) {
            create(missing, true);
            first = missing;
        }
        return first;
    }

    /** All that is below a directory, at any depth, by path. Changes write through. */
    Map<String, Entry> below(String path) {
        String prefix = path.equals("/") ? "" : path;
        return entries.subMap(prefix + "/", false, prefix + AFTER_SLASH, false);
    }

    public void remove(String path) {
        Map<String, Entry> inside = below(path);
        inside.forEach((name, entry) -> usedBytes -= name.length() + entry.bytes().length);
        inside.clear();
        Entry removed = path.equals("/") ? null : entries.remove(path);
        usedBytes -= removed == null ? 0 : path.length() + removed.bytes().length;
        touchParent(path);
    }

    void move(String from, String to) {
        Map<String, Entry> moved = new TreeMap<>(below(from));
        moved.put(from, entries.get(from));
        remove(from);
        remove(to);
        moved.forEach((name, entry) -> {
            use(entry.bytes().length);
            put(to + name.substring(from.length()), entry);
        });
    }

    void write(Entry file, long position, byte[] data) {
        if (file == nowhere) {
            return;
        }
        resize(file, Math.max(file.size(), position + data.length));
        System.arraycopy(data, 0, file.bytes(), (int) position, data.length);
    }

    void resize(Entry file, long size) {
        if (size > file.bytes().length) {
            long capacity = Math.max(size, Math.min(file.bytes().length * 3L / 2, MAX_BYTES - usedBytes));
            use(capacity - file.bytes().length);
            file.bytes = Arrays.copyOf(file.bytes(), (int) capacity);
        }
        Arrays.fill(file.bytes(), (int) Math.min(size, file.size()), file.size(), (byte) 0);
        file.size = (int) size;
        file.modifiedMs = nowMs();
    }

    private void use(long bytes) {
        usedBytes += bytes;
        if (usedBytes > MAX_BYTES || entries.size() > MAX_ENTRIES) {
            throw new Halt(
                    Halt.Reason.LIMIT, "The program's files passed the limit of 64 MB or 200,000 entries. Write less.");
        }
    }
}
