package dev.loopscope.web.text;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of the <a href="https://encoding.spec.whatwg.org/#names-and-labels">web's encodings</a>, and the JDK's charset for it. */
public record Encoding(String name, String charsetName) {
    public static final Encoding UTF_8 = new Encoding("utf-8", "UTF-8");

    /**
     * Each line has an encoding's name, its charset, and then the labels and charsets that the web reads as it too. The
     * JDK knows the other labels.
     */
    private static final String TABLE = """
            utf-8 UTF-8 unicode11utf8 unicode20utf8 x-unicode20utf8
            utf-16le UTF-16LE utf-16 ucs-2 csunicode iso-10646-ucs-2 unicodefeff
            utf-16be UTF-16BE unicodefffe
            windows-874 x-windows-874 tis-620 dos-874 x-iso-8859-11
            windows-1250 windows-1250
            windows-1251 windows-1251
            windows-1252 windows-1252 us-ascii iso-8859-1
            windows-1253 windows-1253
            windows-1254 windows-1254 iso-8859-9
            windows-1255 windows-1255
            windows-1256 windows-1256
            windows-1257 windows-1257
            windows-1258 windows-1258
            iso-8859-2 ISO-8859-2
            iso-8859-3 ISO-8859-3
            iso-8859-4 ISO-8859-4
            iso-8859-5 ISO-8859-5
            iso-8859-6 ISO-8859-6
            iso-8859-7 ISO-8859-7
            iso-8859-8 ISO-8859-8 visual
            iso-8859-8-i ISO-8859-8 logical
            iso-8859-13 ISO-8859-13
            iso-8859-15 ISO-8859-15
            iso-8859-16 ISO-8859-16
            ibm866 IBM866
            koi8-r KOI8-R
            koi8-u KOI8-U koi8-ru
            macintosh x-MacRoman mac x-mac-roman
            x-mac-cyrillic x-MacCyrillic x-mac-ukrainian
            gbk GB18030 gb2312 chinese x-gbk
            gb18030 GB18030
            big5 Big5-HKSCS big5-hkscs cn-big5
            euc-jp EUC-JP
            iso-2022-jp ISO-2022-JP
            shift_jis windows-31j windows-31j
            euc-kr x-windows-949 x-windows-949 korean
            x-user-defined US-ASCII""";

    private static final Map<String, Encoding> BY_LABEL = byLabel();

    /** Null if the web has none of that label. */
    public static @Nullable Encoding forLabel(String label) {
        String key = label.strip().toLowerCase(Locale.ROOT);
        try {
            return BY_LABEL.get(
                    BY_LABEL.containsKey(key)
                            ? key
                            : Charset.forName(key).name().toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    /** The one that a media type's {@code charset} names, if any. */
    public static Encoding ofMediaType(String type, Encoding otherwise) {
        MimeType parsed = MimeType.ofHeader(type);
        String label = parsed == null ? null : parsed.parameters().get("charset");
        return label == null ? otherwise : Objects.requireNonNullElse(forLabel(label), otherwise);
    }

    /** The standard's <a href="https://encoding.spec.whatwg.org/#decode">decode</a>, in which a byte order mark wins. */
    public String decode(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.ISO_8859_1);
        String marked = start.equals("\u00EF\u00BB\u00BF")
                ? "utf-8"
                : start.startsWith("\u00FF\u00FE") ? "utf-16le" : start.startsWith("\u00FE\u00FF") ? "utf-16be" : name;
        Decoder decoder = new Decoder(Objects.requireNonNull(BY_LABEL.get(marked)), false, false);
        return Objects.requireNonNull(decoder.decode(ByteBuffer.wrap(bytes), false));
    }

    private static Map<String, Encoding> byLabel() {
        Map<String, Encoding> all = new HashMap<>();
        TABLE.lines().map(line -> List.of(line.split(" ", -1))).forEach(words -> {
            Encoding encoding = new Encoding(words.get(0), words.get(1));
            all.put(encoding.name, encoding);
            words.subList(2, words.size()).forEach(label -> all.put(label, encoding));
        });
        return Map.copyOf(all);
    }
}
