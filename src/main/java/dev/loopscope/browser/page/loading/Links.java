package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.navigation.NavigationRequest;
import dev.loopscope.browser.page.navigation.Opening;
import dev.loopscope.web.fetch.FormData;
import dev.loopscope.web.fetch.FormEncoding;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What following a link, or submitting a form, does. */
public final class Links {
    private Links() {}

    /** The link's {@code target} and {@code rel} say where the address opens. */
    public static void follow(Element link, Url url) {
        send(
                new NavigationRequest(link.scope(), url).by(link),
                link,
                link.hasAttribute("download") ? "_self" : link.attribute("target"));
    }

    /** Sends a form's entries: in the address, or in the body if the method is "post". */
    public static void submit(Element form, @Nullable Element submitter, Url action, String method, FormData entries) {
        NavigationRequest request =
                new NavigationRequest(form.scope(), action).by(submitter == null ? form : submitter);
        if (action.isHttp() && method.equals("post")) {
            request.posting(
                    post(entries, Names.lower(Objects.requireNonNullElse(setting(form, submitter, "enctype"), ""))));
        } else if (action.isHttp()) {
            request.redirect(action.withQuery(query(entries)));
        }
        send(request, form, setting(form, submitter, "target"));
    }

    private static void send(NavigationRequest request, Element source, @Nullable String target) {
        if (source.document().isPage()) {
            Opening.follow(request, target != null ? target : baseTarget(source), source.attribute("rel", ""));
        }
    }

    private static String baseTarget(Element source) {
        Element head = source.document().head();
        Element base = head == null
                ? null
                : head.find(Element.class, found -> found.is("base") && found.hasAttribute("target"));
        return base == null ? "" : base.attribute("target", "");
    }

    /** A submit button's {@code formtarget} and the like win over the form's own. */
    private static @Nullable String setting(Element form, @Nullable Element submitter, String name) {
        String own = submitter == null ? null : submitter.attribute("form" + name);
        return own != null ? own : form.attribute(name);
    }

    private static NavigationRequest.Post post(FormData entries, String encoding) {
        if (encoding.equals("multipart/form-data")) {
            return post(entries, FormEncoding.multipart(entries), encoding + "; boundary=" + FormEncoding.boundary());
        } else if (encoding.equals("text/plain")) {
            String lines = entries.pairs().stream()
                    .map(pair -> text(pair.getKey()) + "=" + text(pair.getValue()) + "\r\n")
                    .collect(Collectors.joining());
            return post(entries, Utf8.encode(lines), encoding);
        }
        return post(entries, Utf8.encode(query(entries)), "application/x-www-form-urlencoded");
    }

    private static NavigationRequest.Post post(FormData entries, byte[] body, String type) {
        return new NavigationRequest.Post(entries, new Blob(body, ""), type);
    }

    private static String query(FormData entries) {
        return entries.pairs().stream()
                .map(pair -> encode(pair.getKey()) + "=" + encode(pair.getValue()))
                .collect(Collectors.joining("&"));
    }

    private static String encode(Object value) {
        return URLEncoder.encode(text(value), StandardCharsets.UTF_8);
    }

    private static String text(Object value) {
        return (value instanceof FileBlob file ? file.name() : value.toString()).replaceAll("\r\n|\r|\n", "\r\n");
    }
}
