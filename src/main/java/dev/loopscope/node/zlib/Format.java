package dev.loopscope.node.zlib;

import dev.loopscope.web.deflate.Codec;

/** The kinds of zlib stream. */
enum Format {
    DEFLATE("Deflate", true, Codec.Wrapper.ZLIB),
    INFLATE("Inflate", false, Codec.Wrapper.ZLIB),
    GZIP("Gzip", true, Codec.Wrapper.GZIP),
    GUNZIP("Gunzip", false, Codec.Wrapper.GZIP),
    DEFLATE_RAW("DeflateRaw", true, Codec.Wrapper.NONE),
    INFLATE_RAW("InflateRaw", false, Codec.Wrapper.NONE),
    UNZIP("Unzip", false, Codec.Wrapper.EITHER);

    final String className;
    final boolean compresses;
    final Codec.Wrapper wrapper;

    Format(String className, boolean compresses, Codec.Wrapper wrapper) {
        this.className = className;
        this.compresses = compresses;
        this.wrapper = wrapper;
    }

    /** Of the function that does it all at once. */
    String functionName() {
        return Character.toLowerCase(className.charAt(0)) + className.substring(1);
    }
}
