package dev.loopscope.web.text;

import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text a piece at a time, with the JDK's decoder and the web's treatment of what that refuses. */
public final class Decoder {
    /** The characters from byte 0xA1 on, for the encodings that the JDK lacks. */
    private static final Map<String, String> UPPER_HALVES = Map.of(
            "iso-8859-10",
            "ĄĒĢĪĨĶ§ĻĐŠŦŽ\u00ADŪŊ°ąēģīĩķ·ļđšŧž―ūŋĀÁÂÃÄÅÆĮČÉĘËĖÍÎÏÐŅŌ" + "ÓÔÕÖŨØŲÚÛÜÝÞßāáâãäåæįčéęëėíîïðņōóôõöũøųúûüýþĸ",
            "iso-8859-14",
            "Ḃḃ£ĊċḊ§Ẁ©ẂḋỲ\u00AD®ŸḞḟĠġṀṁ¶ṖẁṗẃṠỳẄẅṡÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏŴÑÒ"
                    + "ÓÔÕÖṪØÙÚÛÜÝŶßàáâãäåæçèéêëìíîïŵñòóôõöṫøùúûüýŷÿ");

    final Encoding encoding;
    final boolean fatal;
    final boolean keepsMark;
    private final CharsetDecoder charset;

    /** The start of a character whose other bytes are still to come. */
    private byte[] held = {};

    private boolean started;

    public Decoder(Encoding encoding, boolean fatal, boolean keepsMark) {
        this.encoding = encoding;
        this.fatal = fatal;
        this.keepsMark = keepsMark;
        this.charset = Charset.forName(encoding.charsetName()).newDecoder();
    }

    /** Null if it is fatal and the bytes are not valid. */
    @Nullable
    public String decode(ByteBuffer fresh, boolean more) {
        ByteBuffer in = ByteBuffer.allocate(held.length + fresh.remaining())
                .put(held)
                .put(fresh)
                .flip();
        Realm.current().meter().charge(Cost.CHARACTER_DECODED, in.remaining());
        CharBuffer out = CharBuffer.allocate(in.remaining() + 1);
        CoderResult result = charset.decode(in, out, !more);
        while (result.isError() && recover(in, out, result.length())) {
            result = charset.decode(in, out, !more);
        }
        String text = out.flip().toString();
        boolean dropsMark = !started && !keepsMark && text.startsWith("\uFEFF");
        boolean goesOn = more && !result.isError();
        started = goesOn && (started || !text.isEmpty());
        held = new byte[goesOn ? in.remaining() : 0];
        in.get(held);
        if (!goesOn) {
            charset.reset();
        }
        return result.isError() ? null : text.substring(dropsMark ? 1 : 0);
    }

    /** Steps over that many refused bytes, or fewer. Returns false if they end the decoding. */
    private boolean recover(ByteBuffer in, CharBuffer out, int refused) {
        String name = encoding.name();
        int first = in.get() & 0xFF;
        String upperHalf = UPPER_HALVES.get(name);
        if (upperHalf != null) {
            out.put(first < 0xA1 ? (char) first : upperHalf.charAt(first - 0xA1));
        } else if (name.equals("x-user-defined")) {
            out.put((char) (0xF700 + first));
        } else if (name.startsWith("windows-") && first < 0xA0) {
            out.put((char) first);
        } else if (fatal) {
            return false;
        } else {
            // The JDK takes the unit after a lone surrogate with it, and an encoded surrogate as one fault.
            int most = name.startsWith("utf-16")
                    ? 2
                    : name.equals("utf-8") && first == 0xED ? surrogateLength(in) : refused;
            in.position(in.position() + Math.min(refused, most) - 1);
            out.put('\uFFFD');
        }
        return true;
    }

    private static int surrogateLength(ByteBuffer afterFirst) {
        return afterFirst.hasRemaining() && (afterFirst.get(afterFirst.position()) & 0xFF) >= 0xA0 ? 1 : 2;
    }

    public boolean keepsMark() {
        return keepsMark;
    }

    public boolean fatal() {
        return fatal;
    }

    public Encoding encoding() {
        return encoding;
    }
}
