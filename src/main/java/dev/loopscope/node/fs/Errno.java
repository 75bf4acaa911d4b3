package dev.loopscope.node.fs;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.support.NodeErrors;

/** Linux's errors, worded as libuv words them. */
enum Errno {
    ENOENT(2, "no such file or directory"),
    ENXIO(6, "no such device or address"),
    EBADF(9, "bad file descriptor"),
    EACCES(13, "permission denied"),
    EEXIST(17, "file already exists"),
    ENOTDIR(20, "not a directory"),
    EISDIR(21, "illegal operation on a directory"),
    EINVAL(22, "invalid argument"),
    ENOTEMPTY(39, "directory not empty");

    private final int number;
    private final String text;

    Errno(int number, String text) {
        this.number = number;
        this.text = text;
    }

    RuntimeException in(String call, String... paths) {
        String quoted = paths.length == 0 ? "" : " '" + String.join("' -> '", paths) + "'";
        JsValue error = NodeErrors.plain(name() + ": " + text + ", " + call + quoted)
                .define("errno", -number)
                .define("code", name())
                .define("syscall", call);
        for (int i = 0; i < paths.length; i++) {
            error.define(i == 0 ? "path" : "dest", paths[i]);
        }
        return NodeErrors.raise(error);
    }
}
