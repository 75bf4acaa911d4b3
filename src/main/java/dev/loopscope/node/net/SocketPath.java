package dev.loopscope.node.net;

import dev.loopscope.node.OsProcess;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.tcp.Address;
import dev.loopscope.node.tcp.SocketError;
import org.jspecify.annotations.Nullable;

/** The file of a Unix socket. A name that starts with a null byte is abstract, and has none. */
final class SocketPath {
    private final Disk disk = Disk.current();
    private final boolean isAbstract;
    private final String path;

    SocketPath(String name) {
        this.isAbstract = name.startsWith("\0");
        this.path = isAbstract ? name : Paths.resolve(OsProcess.current().directory(), name);
    }

    /** Says why it cannot be made; null if it was. libuv turns a missing directory into EACCES. */
    @Nullable
    SocketError create() {
        if (isAbstract) {
            return null;
        } else if (disk.inodeOf(path) != 0) {
            return SocketError.EADDRINUSE;
        } else if (!disk.isDirectory(Paths.dirname(path))) {
            return SocketError.EACCES;
        }
        disk.createSocket(path);
        return null;
    }

    void remove() {
        if (disk.isFile(path)) {
            disk.remove(path);
        }
    }

    /** A socket belongs to its file, by whatever name that is reached, and not to a later file of the same name. */
    Address address() {
        return Address.ofPath(isAbstract ? path : "inode " + disk.inodeOf(path));
    }

    /** What a client hears if nothing listens there. */
    SocketError refusal() {
        return isAbstract || disk.inodeOf(path) != 0 ? SocketError.ECONNREFUSED : SocketError.ENOENT;
    }
}
