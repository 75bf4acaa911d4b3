package dev.loopscope.web.url;

import dev.loopscope.web.text.Utf8;
import java.io.ByteArrayOutputStream;

/** The standard's percent-encode sets. Each also has the controls and all that is not ASCII. */
public enum Percent {
    CONTROLS(""),
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>"),
    SPECIAL_QUERY(" \"#<>'"),
    PATH(" \"#<>?^`{}"),
    USERINFO(" \"#<>?^`{}/:;=@[\\]|"),
    FORM(" \"#<>?^`{}/:;=@[\\]|$%&+,!'()~");

    private static final String HEX = "0123456789ABCDEF";

    private final String also;

    Percent(String also) {
        this.also = also;
    }

    public String encode(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (byte b : Utf8.encode(text)) {
            if (b == ' ' && this == FORM) {
                out.append('+');
            } else if (b < 0x20 || b == 0x7F || also.indexOf(b) >= 0) {
                out.append('%').append(HEX.charAt(b >> 4 & 15)).append(HEX.charAt(b & 15));
            } else {
                out.append((char) b);
            }
        }
        return out.toString();
    }

    public static byte[] decodeBytes(String text) {
        byte[] in = Utf8.encode(text);
        ByteArrayOutputStream out = new ByteArrayOutputStream(in.length);
        for (int i = 0; i < in.length; i++) {
            if (in[i] == '%' && i + 2 < in.length && digit(in[i + 1]) >= 0 && digit(in[i + 2]) >= 0) {
                out.write(digit(in[i + 1]) << 4 | digit(in[i + 2]));
                i += 2;
            } else {
                out.write(in[i]);
            }
        }
        return out.toByteArray();
    }

    public static String decode(String text) {
        byte[] bytes = decodeBytes(text);
        return Utf8.decodeWithMark(bytes, bytes.length);
    }

    private static int digit(byte b) {
        return b < 0 ? -1 : Character.digit(b, 16);
    }
}
