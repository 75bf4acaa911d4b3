package dev.loopscope.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.intake.FileText;
import dev.loopscope.intake.Folder;
import dev.loopscope.intake.FolderSize;
import dev.loopscope.intake.Zip;
import dev.loopscope.scenario.JsonText;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * Reads request bodies as they were sent. Spring's {@code @RequestBody} would rebuild a body with curl's default Content-Type
 * from its form fields, and so change every +, % and &amp; in it.
 */
@Component
public class Bodies {
    private static final int PIECE_BYTES = HeapShare.FREE_BYTES;
    private static final int DEFAULT_MAX_MB = 20;

    private final int maxBytes;
    private final Duration timeout;

    Bodies(
            @Value("${loopscope.max-body-size:#{null}}") @Nullable DataSize maxSize,
            @Value("${loopscope.upload-timeout:60s}") Duration timeout) {
        this.timeout = timeout;
        this.maxBytes = Math.toIntExact(
                (maxSize != null ? maxSize : defaultMaxSize(Runtime.getRuntime().maxMemory())).toBytes());
    }

    /** A small heap gets a lower limit, since parsing one body must not exhaust it. */
    static DataSize defaultMaxSize(long heapBytes) {
        return DataSize.ofMegabytes(Math.max(1, Math.min(DEFAULT_MAX_MB, (heapBytes / HeapBudget.GROWTH) >> 20)));
    }

    /** The folder in a zip, which may unpack to as much as a body may be. */
    public Folder folder(byte[] bytes, HttpServletRequest request) {
        FolderSize size = new FolderSize(maxBytes, "loopscope.max-body-size");
        Zip zip = new Zip(bytes, size);
        HeapShare.of(request).awaitRoomForBody(size.bytes());
        return zip.unpack();
    }

    /** As in a browser, a byte-order mark wins over the charset in Content-Type. */
    public static String text(byte[] bytes, HttpServletRequest request) {
        Charset labelled = Objects.requireNonNullElse(label(request).getCharset(), UTF_8);
        Charset charset = Objects.requireNonNullElse(FileText.markedCharset(bytes), labelled);
        ByteBuffer unread = ByteBuffer.wrap(bytes);
        try {
            return JsonText.withoutByteOrderMark(
                    charset.newDecoder().decode(unread).toString());
        } catch (CharacterCodingException e) {
            if (request.getHeader(HttpHeaders.CONTENT_ENCODING) != null) {
                throw new Problem(
                        HttpStatus.UNSUPPORTED_MEDIA_TYPE, "Send the body uncompressed, with no Content-Encoding.");
            }
            if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
                throw new Problem(
                        HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                        "The body is compressed with gzip. Send a folder as a zip, and a single file uncompressed.");
            }
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "The body is not " + charset + " at byte " + (unread.position() + 1) + ". Save the file as UTF-8,"
                            + " or name its encoding, as in Content-Type: text/javascript; charset=windows-1252.");
        }
    }

    /** The Content-Type. A body without one is taken as plain text. */
    public static MediaType label(HttpServletRequest request) {
        String label = request.getContentType();
        if (label == null || label.isBlank()) {
            return MediaType.TEXT_PLAIN;
        }
        try {
            return label.equals(MediaType.APPLICATION_JSON_VALUE)
                    ? MediaType.APPLICATION_JSON
                    : MediaType.parseMediaType(label);
        } catch (InvalidMediaTypeException e) {
            throw new Problem(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "Content-Type is not valid. " + e.getMessage());
        }
    }

    public static void write(HttpServletResponse response, String mediaType, byte[] body) throws IOException {
        response.setContentType(mediaType);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }

    /** Call this before reading any query parameter, which would make Tomcat consume a body labelled as a form. */
    public byte[] bytes(HttpServletRequest request) throws IOException {
        long declared = request.getContentLengthLong();
        if (declared > maxBytes) {
            throw tooLarge();
        }
        long deadline = System.nanoTime() + timeout.toNanos();
        int most = declared < 0 ? maxBytes + 1 : (int) declared;
        byte[] bytes = piece(request, most, deadline);
        if (bytes.length == PIECE_BYTES && most > PIECE_BYTES) {
            bytes = upload(request, bytes, most, deadline);
        }
        if (bytes.length > maxBytes) {
            throw tooLarge();
        }
        return bytes;
    }

    /** Reads the rest of a large body, and waits for room to parse it. */
    private byte[] upload(HttpServletRequest request, byte[] first, int most, long deadline) throws IOException {
        HeapShare share = HeapShare.of(request);
        try (UploadRoom.Upload upload = share.openUpload()) {
            List<byte[]> pieces = new ArrayList<>();
            int size = 0;
            for (byte[] piece = first;
                    piece.length > 0;
                    piece = piece(request, most - size, deadline + upload.waitedNanos())) {
                upload.take(piece.length);
                pieces.add(piece);
                size += piece.length;
            }
            if (size > maxBytes) {
                throw tooLarge();
            }
            share.awaitRoomForBody(size);
            ByteBuffer whole = ByteBuffer.allocate(size);
            pieces.forEach(whole::put);
            return whole.array();
        }
    }

    /** The next piece of the body. Only the last piece is shorter than the others. */
    private byte[] piece(HttpServletRequest request, int most, long deadline) throws IOException {
        InputStream in = request.getInputStream();
        byte[] piece = new byte[Math.min(most, PIECE_BYTES)];
        int size = 0;
        while (size < piece.length) {
            if (System.nanoTime() - deadline > 0) {
                HangUps.leaveBodyUnread(request);
                throw new Problem(
                        HttpStatus.REQUEST_TIMEOUT,
                        "The body took over " + timeout.toSeconds() + " s to arrive (loopscope.upload-timeout).");
            }
            int read = in.read(piece, size, piece.length - size);
            if (read < 0) {
                return Arrays.copyOf(piece, size);
            }
            size += read;
        }
        return piece;
    }

    private Problem tooLarge() {
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE, "The body is over " + maxBytes + " bytes (loopscope.max-body-size).");
    }
}
