package dev.loopscope.web.fetch;

import dev.loopscope.js.JsError;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.api.SearchParams;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A form as a body, and back. Bytes are handled as Latin-1 text, which keeps each as it is. */
public final class FormEncoding {
    private static final Pattern PARAMETER = Pattern.compile("(?i); *(name|filename)=(?:\"([^\"]*)\"|([^;\\s]*))");
    private static final Pattern TYPE = Pattern.compile("(?i)content-type: *([^\\r]*)");

    private FormEncoding() {}

    public static String boundary() {
        return Quirk.FORMS_HAVE_UNDICIS_BOUNDARY.applies()
                ? "----formdata-undici-073920481165"
                : "----WebKitFormBoundaryLoopscope7MA4YWx";
    }

    public static byte[] multipart(FormData form) {
        StringBuilder out = new StringBuilder();
        for (Map.Entry<String, Object> entry : form.pairs()) {
            out.append("--" + boundary() + "\r\nContent-Disposition: form-data; name=")
                    .append(quoted(withCrLf(entry.getKey())));
            if (entry.getValue() instanceof FileBlob file) {
                out.append("; filename=")
                        .append(quoted(file.name()))
                        .append("\r\nContent-Type: ")
                        .append(file.type().isEmpty() ? "application/octet-stream" : file.type())
                        .append("\r\n\r\n")
                        .append(raw(file.bytes()));
            } else {
                out.append("\r\n\r\n")
                        .append(raw(Utf8.encode(withCrLf(entry.getValue().toString()))));
            }
            out.append("\r\n");
        }
        return bytes(out.append("--" + boundary() + "--\r\n").toString());
    }

    static FormData parse(byte[] body, String type) {
        FormData form = new FormData();
        MimeType parsed = MimeType.ofHeader(type);
        String boundary = parsed != null && parsed.is("multipart/form-data")
                ? parsed.parameters().get("boundary")
                : null;
        if (parsed != null && parsed.is("application/x-www-form-urlencoded")) {
            new SearchParams(Utf8.decode(body)).pairs().forEach(pair -> form.append(pair.getKey(), pair.getValue()));
        } else if (boundary == null) {
            throw unreadable(
                    "Content-Type was not one of \"multipart/form-data\" or \"application/x-www-form-urlencoded\".");
        } else {
            String delimiter = "\r\n--" + boundary;
            String parts = "\r\n" + raw(body);
            if (!parts.contains(delimiter + "--")) {
                throw unreadable("Failed to parse body as FormData.");
            }
            Pattern.compile(Pattern.quote(delimiter)).splitAsStream(parts).forEach(part -> addPart(form, part));
        }
        return form;
    }

    private static RuntimeException unreadable(String inNode) {
        return JsError.typeError(Quirk.BODY_ERRORS_ARE_HIDDEN.applies() ? "Failed to fetch" : inNode);
    }

    private static void addPart(FormData form, String part) {
        String[] halves = part.split("\r\n\r\n", 2);
        String head = Utf8.decode(bytes(halves[0]));
        Map<String, String> names = new HashMap<>();
        PARAMETER
                .matcher(head)
                .results()
                .forEach(found -> names.putIfAbsent(
                        found.group(1).toLowerCase(Locale.ROOT),
                        unescaped(found.group(found.group(2) != null ? 2 : 3))));
        String name = names.get("name");
        String file = names.get("filename");
        Matcher type = TYPE.matcher(head);
        if (halves.length == 2 && name != null) {
            byte[] content = bytes(halves[1]);
            form.append(
                    name,
                    file == null
                            ? Utf8.decode(content)
                            : new FileBlob(new Blob(content, type.find() ? type.group(1) : "text/plain"), file));
        }
    }

    private static String withCrLf(String text) {
        return text.replaceAll("\r\n?|\n", "\r\n");
    }

    private static String quoted(String name) {
        return '"'
                + raw(Utf8.encode(name))
                        .replace("\"", "%22")
                        .replace("\r", "%0D")
                        .replace("\n", "%0A")
                + '"';
    }

    private static String unescaped(String name) {
        return Quirk.FORM_NAMES_ARE_UNESCAPED.applies()
                ? name.replace("%22", "\"").replaceAll("%0[Dd]", "\r").replaceAll("%0[Aa]", "\n")
                : name;
    }

    private static String raw(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytes(String raw) {
        return raw.getBytes(StandardCharsets.ISO_8859_1);
    }
}
