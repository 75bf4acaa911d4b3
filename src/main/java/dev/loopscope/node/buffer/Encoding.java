package dev.loopscope.node.buffer;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Node's ways between text and bytes. None of them ever fails on bad input. */
public enum Encoding {
    UTF8,
    UTF16LE,
    LATIN1,
    ASCII,
    HEX,
    BASE64,
    BASE64URL;

    /** Null for a name that Node does not know. */
    public static @Nullable Encoding named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "utf8", "utf-8" -> UTF8;
            case "utf16le", "utf-16le", "ucs2", "ucs-2" -> UTF16LE;
            case "latin1", "binary" -> LATIN1;
            case "ascii" -> ASCII;
            case "hex" -> HEX;
            case "base64" -> BASE64;
            case "base64url" -> BASE64URL;
            default -> null;
        };
    }

    /** UTF-8 if none is given. */
    public static Encoding of(JsValue name) {
        Encoding encoding = name.toBoolean() ? named(name.toText()) : UTF8;
        if (encoding == null) {
            throw NodeErrors.raise(NodeErrors.typeError("ERR_UNKNOWN_ENCODING", "Unknown encoding: " + name));
        }
        return encoding;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public byte[] encode(String text) {
        Realm.current().meter().charge(Cost.CHARACTER_ENCODED, text.length());
        return switch (this) {
            case UTF8 -> Utf8.encode(text);
            case UTF16LE -> {
                ByteBuffer units = ByteBuffer.allocate(text.length() * 2).order(ByteOrder.LITTLE_ENDIAN);
                units.asCharBuffer().put(text);
                yield units.array();
            }
            case LATIN1, ASCII -> {
                byte[] bytes = new byte[text.length()];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) text.charAt(i);
                }
                yield bytes;
            }
            case HEX -> {
                int digits = (int) text.chars().takeWhile(HexFormat::isHexDigit).count();
                yield HexFormat.of().parseHex(text, 0, digits - digits % 2);
            }
            case BASE64, BASE64URL -> {
                String digits = text.split("=", 2)[0]
                        .replace('-', '+')
                        .replace('_', '/')
                        .replaceAll("[^A-Za-z0-9+/]", "");
                yield Base64.getDecoder()
                        .decode(digits.substring(0, digits.length() - (digits.length() % 4 == 1 ? 1 : 0)));
            }
        };
    }

    public String decode(byte[] bytes) {
        Realm.current().meter().charge(this == UTF8 ? Cost.CHARACTER_DECODED : Cost.CHARACTER_ENCODED, bytes.length);
        return switch (this) {
            case UTF8 -> Utf8.decodeWithMark(bytes, bytes.length);
            case UTF16LE ->
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asCharBuffer()
                        .toString();
            case LATIN1 -> new String(bytes, StandardCharsets.ISO_8859_1);
            case ASCII -> {
                char[] text = new char[bytes.length];
                for (int i = 0; i < text.length; i++) {
                    text[i] = (char) (bytes[i] & 0x7F);
                }
                yield new String(text);
            }
            case HEX -> HexFormat.of().formatHex(bytes);
            case BASE64 -> Base64.getEncoder().encodeToString(bytes);
            case BASE64URL -> Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
        };
    }
}
