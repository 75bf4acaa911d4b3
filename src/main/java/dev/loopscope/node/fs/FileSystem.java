package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.Stdio;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    final Disk disk;
    private final NodeScope scope;
    private final Map<Integer, Open> descriptors = new HashMap<>();
    private int lowestFree = FIRST_DESCRIPTOR;

    private FileSystem(NodeScope scope) {
        this.scope = scope;
        this.disk = Disk.current();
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
        Disk.Entry entry = disk.find(absolute(name));
        boolean creates = flags.contains("w") || flags.contains("a");
        if (creates && name.endsWith("/")) {
            throw Errno.EISDIR.in("open", name);
        } else if (entry == null && creates) {
            checkParent(name, "open");
            entry = disk.create(absolute(name), false);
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
        while (descriptors.containsKey(lowestFree)) {
            lowestFree++;
        }
        descriptors.put(lowestFree, file);
        return lowestFree;
    }

    Open opened(JsValue descriptor, String call) {
        Open file = descriptors.get((int) Check.integer(descriptor, "fd", 0, Integer.MAX_VALUE));
        if (file == null) {
            throw Errno.EBADF.in(call);
        }
        return file;
    }

    /** Null unless that is the descriptor of an open file. */
    Disk.@Nullable Entry entryOf(JsValue descriptor) {
        Open file = descriptor.isNumber() ? descriptors.get(descriptor.toInt32()) : null;
        return file == null ? null : file.entry;
    }

    void close(JsValue descriptor) {
        if (stdio(descriptor) != null) {
            scope.osProcess().close(descriptor.toInt32());
            return;
        }
        opened(descriptor, "close");
        descriptors.remove(descriptor.toInt32());
        lowestFree = Math.min(lowestFree, descriptor.toInt32());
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

    JsValue makeDirectory(String name, boolean recursive) {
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
        if (!recursive || first == null) {
            return JsValue.UNDEFINED;
        }
        // Node names the first new directory as the caller wrote it.
        String below = absolute(name).substring(first.length());
        int end = name.lastIndexOf(below);
        return JsValue.of(end < 0 ? first : name.substring(0, end));
    }

    void access(String name, long mode) {
        if (!existing(name, "access").directory && mode % 2 == 1) {
            throw Errno.EACCES.in("access", name);
        }
    }

    /** The paths inside, relative to it. */
    List<String> list(String name, boolean recursive) {
        if (!existing(name, "scandir").directory) {
            throw Errno.ENOTDIR.in("scandir", name);
        }
        String path = absolute(name);
        Set<String> inside = disk.below(path).keySet();
        scope.meter().charge(Cost.ELEMENT_BUILT, inside.size());
        return inside.stream()
                .map(child -> child.substring(path.equals("/") ? 1 : path.length() + 1))
                .filter(child -> recursive || !child.contains("/"))
                .sorted(Comparator.comparingLong(
                        child -> child.chars().filter(c -> c == '/').count()))
                .toList();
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
        if (disk.find(absolute(from)) == null) {
            throw Errno.ENOENT.in("copyfile", from, to);
        } else if (exclusive && disk.find(absolute(to)) != null) {
            throw Errno.EEXIST.in("copyfile", from, to);
        } else if (!disk.isFile(absolute(from))) {
            throw Errno.EISDIR.in("copyfile", from, to);
        }
        byte[] bytes = read(open(from, "r"), Integer.MAX_VALUE, 0);
        write(open(to, "w"), bytes, 0);
    }

    private void checkParent(String name, String call) {
        Disk.Entry parent = disk.find(Paths.dirname(absolute(name)));
        if (parent == null || !parent.directory) {
            throw whyMissing(name).in(call, name);
        }
    }

    private Errno whyMissing(String name) {
        String known = absolute(name);
        while (!known.isEmpty() && disk.find(known) == null) {
            known = Paths.dirname(known);
        }
        return disk.isFile(known) ? Errno.ENOTDIR : Errno.ENOENT;
    }
}
