package dev.loopscope.browser.xhr;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.markup.DomParser;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.fetch.HeaderGuard;
import dev.loopscope.web.fetch.Headers;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.text.Encoding;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a request has received so far, in the forms that script reads it in. */
final class XhrResponse {
    final HttpResponse head;
    final Headers headers;
    private byte[] bytes = {};
    private String type = "";
    private Encoding encoding = Encoding.UTF_8;
    private @Nullable String text;
    private @Nullable JsValue object;

    XhrResponse(HttpResponse head) {
        this.head = head;
        this.headers = Headers.of(head.headers(), HeaderGuard.IMMUTABLE);
    }

    /** The type, if there is one, takes the place of the one that the server gave. */
    void receiveBody(@Nullable String forcedType) {
        String given = Objects.requireNonNullElse(headers.get("content-type"), "text/xml");
        type = Objects.requireNonNullElse(forcedType, given);
        encoding = Encoding.ofMediaType(type, Encoding.ofMediaType(given, Encoding.UTF_8));
        bytes = head.body() == null ? bytes : head.body().bytes();
        text = null;
        Realm.current().meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
    }

    int loaded() {
        return bytes.length;
    }

    int total() {
        return headers.get("content-length") == null ? 0 : bytes.length;
    }

    String allHeaders() {
        return headers.pairs().stream()
                .map(pair -> pair.getKey() + ": " + pair.getValue() + "\r\n")
                .collect(Collectors.joining());
    }

    String text() {
        if (text == null) {
            text = encoding.decode(bytes);
        }
        return text;
    }

    /** The whole body as that {@code responseType}: the same object each time, or null if it does not parse. */
    JsValue as(String responseType) {
        if (object == null) {
            object = JsValue.NULL;
            switch (responseType) {
                case "arraybuffer" -> object = Buffers.newArrayBuffer(bytes.clone());
                case "blob" -> object = new Blob(bytes, type).toJs();
                case "json" -> Thrown.by(() -> object = Intrinsics.parseJson(Utf8.decode(bytes)));
                default -> object = JsValue.of(document(responseType.equals("document")));
            }
        }
        return object;
    }

    /** HTML is parsed only for a request that asked for a document. */
    private @Nullable Document document(boolean asked) {
        MimeType given = MimeType.parse(type);
        if (given == null
                || !(given.isXml() || (asked && given.isHtml()))
                || !(GlobalScope.current() instanceof Window window)) {
            return null;
        }
        Document document = new Document(window, given.essence(), false);
        document.setUrl(head.url());
        return DomParser.fill(document, text()) ? document : null;
    }
}
