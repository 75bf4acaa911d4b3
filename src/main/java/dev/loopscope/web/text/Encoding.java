package dev.loopscope.web.text;

import java.nio.ByteBuffer;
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

    /** Each line has an encoding's name, its charset, and then its other labels. The JDK's own aliases differ. */
    private static final String TABLE = """
            utf-8 UTF-8 utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8
            utf-16le UTF-16LE utf-16 ucs-2 unicode csunicode iso-10646-ucs-2 unicodefeff
            utf-16be UTF-16BE unicodefffe
            windows-874 x-windows-874 tis-620 dos-874 iso-8859-11 iso8859-11 iso885911
            windows-1250 windows-1250 cp1250 x-cp1250
            windows-1251 windows-1251 cp1251 x-cp1251
            windows-1252 windows-1252 cp1252 x-cp1252 ascii us-ascii ansi_x3.4-1968 cp819 ibm819 csisolatin1 \
            iso-8859-1 iso-ir-100 l1 latin1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987
            windows-1253 windows-1253 cp1253 x-cp1253
            windows-1254 windows-1254 cp1254 x-cp1254 csisolatin5 iso-8859-9 iso-ir-148 l5 latin5 iso8859-9 iso88599 \
            iso_8859-9 iso_8859-9:1989
            windows-1255 windows-1255 cp1255 x-cp1255
            windows-1256 windows-1256 cp1256 x-cp1256
            windows-1257 windows-1257 cp1257 x-cp1257
            windows-1258 windows-1258 cp1258 x-cp1258
            iso-8859-2 ISO-8859-2 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 csisolatin2 iso-ir-101 l2 latin2
            iso-8859-3 ISO-8859-3 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 csisolatin3 iso-ir-109 l3 latin3
            iso-8859-4 ISO-8859-4 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 csisolatin4 iso-ir-110 l4 latin4
            iso-8859-5 ISO-8859-5 iso8859-5 iso88595 iso_8859-5 iso_8859-5:1988 csisolatincyrillic cyrillic \
            iso-ir-144
            iso-8859-6 ISO-8859-6 iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987 arabic asmo-708 csiso88596e \
            csiso88596i csisolatinarabic ecma-114 iso-8859-6-e iso-8859-6-i iso-ir-127
            iso-8859-7 ISO-8859-7 iso8859-7 iso88597 iso_8859-7 iso_8859-7:1987 csisolatingreek ecma-118 elot_928 \
            greek greek8 iso-ir-126 sun_eu_greek
            iso-8859-8 ISO-8859-8 iso8859-8 iso88598 iso_8859-8 iso_8859-8:1988 csiso88598e csisolatinhebrew hebrew \
            iso-8859-8-e iso-ir-138 visual
            iso-8859-15 ISO-8859-15 iso8859-15 iso885915 iso_8859-15 csisolatin9 l9
            iso-8859-8-i ISO-8859-8 csiso88598i logical
            iso-8859-10 US-ASCII iso8859-10 iso885910 csisolatin6 iso-ir-157 l6 latin6
            iso-8859-13 ISO-8859-13 iso8859-13 iso885913
            iso-8859-14 US-ASCII iso8859-14 iso885914
            iso-8859-16 ISO-8859-16
            ibm866 IBM866 866 cp866 csibm866
            koi8-r KOI8-R cskoi8r koi koi8 koi8_r
            koi8-u KOI8-U koi8-ru
            macintosh x-MacRoman csmacintosh mac x-mac-roman
            x-mac-cyrillic x-MacCyrillic x-mac-ukrainian
            gbk GB18030 chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 iso-ir-58 x-gbk
            gb18030 GB18030
            big5 Big5-HKSCS big5-hkscs cn-big5 csbig5 x-x-big5
            euc-jp EUC-JP cseucpkdfmtjapanese x-euc-jp
            iso-2022-jp ISO-2022-JP csiso2022jp
            shift_jis windows-31j csshiftjis ms932 ms_kanji shift-jis sjis windows-31j x-sjis
            euc-kr x-windows-949 cseuckr csksc56011987 iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 \
            ksc_5601 windows-949
            x-user-defined US-ASCII""";

    private static final Map<String, Encoding> BY_LABEL = byLabel();

    /** Null if the web has none of that label. */
    public static @Nullable Encoding forLabel(String label) {
        return BY_LABEL.get(label.strip().toLowerCase(Locale.ROOT));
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
