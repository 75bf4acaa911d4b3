package dev.loopscope.browser.graphics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An image's natural size, as the start of its file gives it. Nothing is decoded. */
public record ImageHeader(int width, int height) {
    private static final String PNG = "\u0089PNG\r\n\u001A\n\0\0\0\rIHDR";
    private static final String JPEG = "\u00FF\u00D8\u00FF";
    private static final Pattern SVG_TAG = Pattern.compile("<svg(\\s[^<>]*+)?>");
    private static final Pattern SVG_LENGTH = Pattern.compile("\\s*+(\\d*+\\.?\\d++|\\d++)(px|pt|in|cm|mm|em|)\\s*+");
    private static final Map<String, Double> UNITS =
            Map.of("pt", 96 / 72.0, "in", 96.0, "cm", 96 / 2.54, "mm", 96 / 25.4, "em", 16.0);

    /** PNG, JPEG, GIF, WebP or BMP. Null for anything else. */
    public static @Nullable ImageHeader ofRaster(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 30), StandardCharsets.ISO_8859_1);
        ByteBuffer big = ByteBuffer.wrap(bytes);
        ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        ImageHeader header = null;
        if (start.startsWith(PNG) && bytes.length >= 24) {
            header = new ImageHeader(big.getInt(16), big.getInt(20));
        } else if (start.startsWith("GIF8") && bytes.length >= 10) {
            header = new ImageHeader(little.getChar(6), little.getChar(8));
        } else if (start.startsWith("BM") && bytes.length >= 26) {
            header = new ImageHeader(little.getInt(18), Math.abs(little.getInt(22)));
        } else if (start.startsWith("RIFF") && start.startsWith("WEBPVP8", 8) && bytes.length >= 30) {
            header = ofWebp(start.charAt(15), little);
        } else if (start.startsWith(JPEG)) {
            header = ofJpeg(big);
        }
        return header != null && header.width > 0 && header.height > 0 ? header : null;
    }

    /** Null if the text has no {@code svg} element. What it leaves open comes from the default of 300 by 150. */
    public static @Nullable ImageHeader ofSvg(String text) {
        Matcher tag = SVG_TAG.matcher(text);
        if (!tag.find() || !tag.group().contains("http://www.w3.org/2000/svg")) {
            return null;
        }
        double width = length(attribute(tag.group(), "width"));
        double height = length(attribute(tag.group(), "height"));
        double[] box = NumberScanner.numbersIn(attribute(tag.group(), "viewBox"));
        double ratio = box.length == 4 && box[2] > 0 && box[3] > 0 ? box[2] / box[3] : 0;
        if (width < 0) {
            width = ratio == 0 ? 300 : height < 0 ? Math.min(300, 150 * ratio) : height * ratio;
        }
        if (height < 0) {
            height = ratio == 0 ? 150 : width / ratio;
        }
        return new ImageHeader((int) Math.round(width), (int) Math.round(height));
    }

    /** A file of that type which has this size and no pixels. The type is that of PNG, JPEG or WebP. */
    public byte[] toFile(String type) {
        ByteBuffer file = ByteBuffer.allocate(64);
        switch (type) {
            case "image/jpeg" ->
                put(file, JPEG + "\u00C0\0\u0011\b").putChar((char) height).putChar((char) width);
            case "image/webp" ->
                put(file, "RIFF8\0\0\0WEBPVP8X\n\0\0\0")
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(24, width - 1)
                        .putInt(27, height - 1);
            default -> put(file, PNG).putInt(width).putInt(height);
        }
        return file.array();
    }

    private static ByteBuffer put(ByteBuffer file, String bytes) {
        return file.put(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static ImageHeader ofWebp(char variant, ByteBuffer file) {
        return switch (variant) {
            case 'X' -> new ImageHeader((file.getInt(24) & 0xFFFFFF) + 1, (file.getInt(26) >>> 8) + 1);
            case 'L' -> new ImageHeader((file.getInt(21) & 0x3FFF) + 1, (file.getInt(21) >> 14 & 0x3FFF) + 1);
            default -> new ImageHeader(file.getChar(26) & 0x3FFF, file.getChar(28) & 0x3FFF);
        };
    }

    private static @Nullable ImageHeader ofJpeg(ByteBuffer file) {
        for (int at = 2; at + 9 <= file.limit(); at += 2 + file.getChar(at + 2)) {
            int marker = file.getChar(at);
            if (marker >= 0xFFC0 && marker <= 0xFFC2) {
                return new ImageHeader(file.getChar(at + 7), file.getChar(at + 5));
            }
        }
        return null;
    }

    private static String attribute(String tag, String name) {
        Matcher value =
                Pattern.compile("\\s" + name + "\\s*+=\\s*+[\"']([^\"']*+)").matcher(tag);
        return value.find() ? value.group(1) : "";
    }

    /** Negative if it is absent or relative. */
    private static double length(String text) {
        Matcher length = SVG_LENGTH.matcher(text);
        return length.matches() ? Double.parseDouble(length.group(1)) * UNITS.getOrDefault(length.group(2), 1.0) : -1;
    }
}
