package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.Stdio;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What each file operation does to the {@link Disk}, whether it was asked for at once, by callback or by promise. */
final class FileSystem {
    static final RealmLocal<FileSystem> OF_REALM = new RealmLocal<>(realm -> new FileSystem(NodeScope.of(realm)));

    /** Node's own start-up has the lower ones. */
    private static final int FIRST_DESCRIPTOR = 17;

    /** A file that is open. */
    static final class Open {
        final Disk.Entry entry;
        final String flags;
        long position;

        private Open(Disk.Entry entry, String flags) {
            this.entry = entry;
            this.flags = flags;
        }
    }

    /** The open files of a process, which its threads share. */
    private static final class Table {
        final Map<Integer, Open> files = new HashMap<>();
        int lowestFree = FIRST_DESCRIPTOR;
    }

    private static final World.Shared<Map<OsProcess, Table>> TABLES = new World.Shared<>(world -> new HashMap<>(2));

    /** A real machine has files of its own there. */
    private static final Pattern SYSTEM_PATH = Pattern.compile("/(bin|dev|etc|lib|proc|sbin|sys|usr|var)(/|$)");

    final Disk disk;
    final PoolCalls inPool;
    private final NodeScope scope;
    private final Table table;

    private FileSystem(NodeScope scope) {
        this.scope = scope;
        this.disk = Disk.current();
        this.inPool = new PoolCalls(scope);
        this.table = scope.world().get(TABLES).computeIfAbsent(scope.osProcess(), process -> new Table());
    }

    /** The path as it was given, which is how errors quote it. */
    static String nameOf(JsValue path) {
        return Disk.nameOf(path, "path");
    }

    static String absolute(String name) {
        return name.isEmpty() ? "" : Paths.resolve(OsProcess.current().directory(), name);
    }

    Disk.Entry existing(String name, String call) {
        Disk.Entry entry = disk.find(absolute(name));
        if (entry == null || (name.endsWith("/") && !entry.directory)) {
            throw whyMissing(name).in(call, name);
        }
        return entry;
    }

    Open open(String name, String flags) {
        return open(name, flags, Disk.FILE_MODE);
    }

    Open open(String name, String flags, int mode) {
        Disk.Entry entry = disk.find(absolute(name));
        boolean creates = flags.contains("w") || flags.contains("a");
        if (creates && name.endsWith("/")) {
            throw Errno.EISDIR.in("open", name);
        } else if (entry == null && creates) {
            checkParent(name, "open");
            entry = disk.create(absolute(name), false);
            permit(entry, mode);
        } else if (entry == null || name.endsWith("/")) {
            entry = existing(name, "open");
        } else if (flags.contains("x")) {
            throw Errno.EEXIST.in("open", name);
        } else if (entry.socket) {
            throw Errno.ENXIO.in("open", name);
        } else if (entry.directory && (creates || flags.contains("+"))) {
            throw Errno.EISDIR.in("open", name);
        } else if (flags.contains("w")) {
            disk.resize(entry, 0);
        }
        return new Open(entry, flags);
    }

    int register(Open file) {
        while (table.files.containsKey(table.lowestFree)) {
            table.lowestFree++;
        }
        table.files.put(table.lowestFree, file);
        scope.osProcess().descriptorOpened();
        return table.lowestFree;
    }

    Open opened(JsValue descriptor, String call) {
        Open file = table.files.get((int) Check.integer(descriptor, "fd", 0, Integer.MAX_VALUE));
        if (file == null) {
            throw Errno.EBADF.in(call);
        }
        return file;
    }

    /** Null unless that is the descriptor of an open file. */
    Disk.@Nullable Entry entryOf(JsValue descriptor) {
        Open file = descriptor.isNumber() ? table.files.get(descriptor.toInt32()) : null;
        return file == null ? null : file.entry;
    }

    void close(JsValue descriptor) {
        if (stdio(descriptor) != null) {
            scope.osProcess().close(descriptor.toInt32());
            return;
        }
        opened(descriptor, "close");
        table.files.remove(descriptor.toInt32());
        table.lowestFree = Math.min(table.lowestFree, descriptor.toInt32());
        scope.osProcess().descriptorClosed();
    }

    /** A negative position means the file's own, which then moves on. */
    byte[] read(Open file, long length, long position) {
        if (file.entry.directory) {
            throw Errno.EISDIR.in("read");
        } else if (!file.flags.contains("r") && !file.flags.contains("+")) {
            throw Errno.EBADF.in("read");
        }
        int start = (int) Math.min(position < 0 ? file.position : position, file.entry.size());
        int end = (int) Math.min(start + length, file.entry.size());
        file.position += position < 0 ? end - start : 0;
        scope.meter().charge(Cost.KILOBYTE_COPIED, (end - start) / 1024);
        return Arrays.copyOfRange(file.entry.bytes(), start, end);
    }

    void write(Open file, byte[] bytes, long position) {
        if (file.flags.contains("r") && !file.flags.contains("+")) {
            throw Errno.EBADF.in("write");
        }
        long start = file.flags.contains("a") ? file.entry.size() : position < 0 ? file.position : position;
        disk.write(file.entry, start, bytes);
        file.position = position < 0 ? start + bytes.length : file.position;
    }

    /** Null unless the process started with that descriptor. */
    @Nullable
    Stdio stdio(JsValue descriptor) {
        return descriptor.isNumber() ? scope.osProcess().stdio(descriptor.toInt32()) : null;
    }

    byte[] read(JsValue descriptor, int length, long position) {
        Stdio source = stdio(descriptor);
        if (source instanceof Stdio.Console) {
            throw NodeErrors.unsupported("process.stdin");
        }
        return source != null ? source.readNow(scope, length) : read(opened(descriptor, "read"), length, position);
    }

    byte[] readToEnd(JsValue descriptor) {
        List<byte[]> parts = new ArrayList<>();
        long length = 0;
        do {
            parts.add(read(descriptor, Integer.MAX_VALUE, -1));
            length += parts.get(parts.size() - 1).length;
            NodeBuffer.checkSize(length);
        } while (parts.get(parts.size() - 1).length > 0);
        return NodeBuffer.join(parts);
    }

    void write(JsValue descriptor, byte[] bytes, long position) {
        Stdio target = stdio(descriptor);
        if (target != null) {
            target.write(scope, bytes, error -> {});
        } else {
            write(opened(descriptor, "write"), bytes, position);
        }
    }

    JsValue makeDirectory(String name, boolean recursive, int mode) {
        Disk.Entry entry = disk.find(absolute(name));
        if (entry != null && !(recursive && entry.directory)) {
            throw Errno.EEXIST.in("mkdir", name);
        }
        if (!recursive || name.isEmpty()) {
            checkParent(name, "mkdir");
        } else if (entry == null && whyMissing(name) == Errno.ENOTDIR) {
            throw Errno.ENOTDIR.in("mkdir", name);
        }
        String first = disk.makeDirectories(absolute(name));
        for (String made = absolute(name);
                first != null && made.length() >= first.length();
                made = Paths.dirname(made)) {
            permit(existing(made, "mkdir"), mode);
        }
        if (!recursive || first == null) {
            return JsValue.UNDEFINED;
        }
        // Node names the first new directory as the caller wrote it.
        String below = absolute(name).substring(first.length());
        int end = name.lastIndexOf(below);
        return JsValue.of(end < 0 ? first : name.substring(0, end));
    }

    void access(String name, long mode) {
        if ((mode & ~(existing(name, "access").permissions >> 6) & 7) != 0) {
            throw Errno.EACCES.in("access", name);
        }
    }

    /** The paths inside, relative to it. */
    List<String> list(String name, boolean recursive) {
        if (!existing(name, "scandir").directory) {
            throw Errno.ENOTDIR.in("scandir", name);
        }
        String path = absolute(name);
        List<String> found = disk.namesIn(path);
        for (int i = 0; recursive && i < found.size(); i++) {
            String child = found.get(i);
            disk.namesIn(Paths.resolve(path, child)).forEach(inner -> found.add(child + "/" + inner));
        }
        scope.meter().charge(Cost.ELEMENT_BUILT, found.size());
        return found;
    }

    void unlink(String name) {
        if (existing(name, "unlink").directory) {
            throw Errno.EISDIR.in("unlink", name);
        }
        disk.remove(absolute(name));
    }

    void removeDirectory(String name, boolean recursive) {
        if (!existing(name, "rmdir").directory) {
            throw Errno.ENOTDIR.in("rmdir", name);
        } else if (!recursive && !disk.below(absolute(name)).isEmpty()) {
            throw Errno.ENOTEMPTY.in("rmdir", name);
        }
        disk.remove(absolute(name));
    }

    void remove(String name, JsValue options) {
        if (options.get("force").toBoolean() && disk.find(absolute(name)) == null) {
            return;
        }
        if (existing(name, "lstat").directory && !options.get("recursive").toBoolean()) {
            throw NodeErrors.raise(NodeErrors.error(
                            "ERR_FS_EISDIR", "Path is a directory: rm returned EISDIR (is a directory) " + name)
                    .defineHidden("name", "SystemError"));
        }
        disk.remove(absolute(name));
    }

    void rename(String from, String to) {
        Disk.Entry source = disk.find(absolute(from));
        Disk.Entry target = disk.find(absolute(to));
        Disk.Entry parent = disk.find(Paths.dirname(absolute(to)));
        if (source == null || parent == null || !parent.directory) {
            throw Errno.ENOENT.in("rename", from, to);
        } else if (target != null && target.directory != source.directory) {
            throw (target.directory ? Errno.EISDIR : Errno.ENOTDIR).in("rename", from, to);
        } else if (target != source
                && (absolute(to) + "/").startsWith(absolute(from).replaceFirst("/?$", "/"))) {
            throw Errno.EINVAL.in("rename", from, to);
        } else if (target != source && !disk.below(absolute(to)).isEmpty()) {
            throw Errno.ENOTEMPTY.in("rename", from, to);
        }
        disk.move(absolute(from), absolute(to));
    }

    void copy(String from, String to, boolean exclusive) {
        if (disk.find(absolute(from)) == null || disk.find(Paths.dirname(absolute(to))) == null) {
            throw Errno.ENOENT.in("copyfile", from, to);
        } else if (exclusive && disk.find(absolute(to)) != null) {
            throw Errno.EEXIST.in("copyfile", from, to);
        } else if (!disk.isFile(absolute(from))) {
            throw Errno.EISDIR.in("copyfile", from, to);
        }
        Open source = open(from, "r");
        byte[] bytes = read(source, Integer.MAX_VALUE, 0);
        Open target = open(to, "w");
        write(target, bytes, 0);
        target.entry.permissions = source.entry.permissions;
    }

    /** Permissions are kept but not enforced, so those that would stop their owner are reported. */
    private void permit(Disk.Entry entry, int mode) {
        int needed = entry.directory ? 0700 : 0600;
        entry.permissions = mode & 07777 & ~Disk.UMASK;
        if ((mode & needed) != needed) {
            Unsupported.note(scope, "a file mode that denies its owner access");
        }
    }

    private void checkParent(String name, String call) {
        Disk.Entry parent = disk.find(Paths.dirname(absolute(name)));
        if (parent == null || !parent.directory) {
            throw whyMissing(name).in(call, name);
        }
    }

    private Errno whyMissing(String name) {
        String known = absolute(name);
        Matcher system = SYSTEM_PATH.matcher(known);
        if (system.lookingAt() && !disk.isDirectory(Paths.dirname(known).equals("/") ? known : Paths.dirname(known))) {
            Unsupported.note(scope, "the machine's files under /" + system.group(1));
        }
        while (!known.isEmpty() && disk.find(known) == null) {
            known = Paths.dirname(known);
        }
        return disk.isFile(known) ? Errno.ENOTDIR : Errno.ENOENT;
    }
}
