package dev.loopscope.web.fetch;

import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.resources.Admission;
import dev.loopscope.web.resources.Cors;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes what script gets out of what a server or a service worker answered, by the request's options. */
final class Responses {
    private static final Map<Integer, String> REASONS = Pattern.compile(",")
            .splitAsStream(
                    "200 OK,201 Created,202 Accepted,203 Non-Authoritative Information,204 No Content,205 Reset Content,"
                            + "206 Partial Content,207 Multi-Status,300 Multiple Choices,301 Moved Permanently,302 Found,303 See Other,"
                            + "304 Not Modified,307 Temporary Redirect,308 Permanent Redirect,400 Bad Request,401 Unauthorized,"
                            + "402 Payment Required,403 Forbidden,404 Not Found,405 Method Not Allowed,406 Not Acceptable,"
                            + "407 Proxy Authentication Required,408 Request Timeout,409 Conflict,410 Gone,411 Length Required,"
                            + "412 Precondition Failed,413 Payload Too Large,414 URI Too Long,415 Unsupported Media Type,"
                            + "416 Range Not Satisfiable,417 Expectation Failed,418 I'm a Teapot,421 Misdirected Request,"
                            + "422 Unprocessable Entity,423 Locked,424 Failed Dependency,425 Too Early,426 Upgrade Required,"
                            + "428 Precondition Required,429 Too Many Requests,431 Request Header Fields Too Large,"
                            + "451 Unavailable For Legal Reasons,500 Internal Server Error,501 Not Implemented,502 Bad Gateway,"
                            + "503 Service Unavailable,504 Gateway Timeout,505 HTTP Version Not Supported,507 Insufficient Storage,"
                            + "508 Loop Detected,511 Network Authentication Required")
            .collect(Collectors.toUnmodifiableMap(
                    line -> Integer.valueOf(line.substring(0, 3)), line -> line.substring(4)));

    private Responses() {}

    static HttpResponse of(GlobalScope scope, HttpRequest request, Resource resource, @Nullable Cors cors) {
        Url base = scope.ownUrl();
        boolean foreign =
                base != null && resource.url().isHttp() && !resource.url().isSameOrigin(base);
        String mode = RequestOption.MODE.in(request.options());
        if (resource.failed()
                || (foreign && mode.equals("same-origin"))
                || (resource.url().scheme().equals("blob") && !request.method().equals("GET"))) {
            return HttpResponse.ERROR;
        } else if (foreign && mode.equals("no-cors")) {
            return HttpResponse.hidden("opaque", "");
        }
        if (resource.url().scheme().equals("blob")
                && request.headers().stream().anyMatch(header -> header.getKey().equals("range"))) {
            Unsupported.note(scope, "a Range header for a blob URL");
        }
        List<Map.Entry<String, String>> headers = resource.headers().entrySet().stream()
                .map(header -> Map.entry(header.getKey().toLowerCase(Locale.ROOT), header.getValue()))
                .filter(header -> !scope.has(Quirk.HEADERS_ARE_GUARDED) || !HeaderGuard.isCookie(header.getKey()))
                .filter(header -> cors == null || cors.exposes(header.getKey()))
                .toList();
        boolean empty = request.method().equals("HEAD") || !Response.mayHaveBody(resource.status());
        return new HttpResponse(
                foreign ? "cors" : "basic",
                resource.url().href(),
                !resource.url().equals(request.url().withFragment(null)),
                resource.status(),
                REASONS.getOrDefault(resource.status(), ""),
                headers,
                empty ? null : new Blob(resource.bytes(), ""));
    }

    /** Applies {@code redirect} to a redirect that was not followed, and {@code integrity} to the body. */
    static HttpResponse checked(
            GlobalScope scope, HttpRequest request, HttpResponse response, @Nullable Location place) {
        boolean redirect = response.redirectsTo() != null;
        if (redirect && !RequestOption.REDIRECT.in(request.options()).equals("manual")) {
            return HttpResponse.ERROR;
        } else if (redirect && scope.has(Quirk.REDIRECTS_ARE_OPAQUE)) {
            return HttpResponse.hidden("opaqueredirect", response.url());
        }
        Blob body = response.body();
        if (Admission.isIntact(
                () -> body == null ? null : body.bytes(), RequestOption.INTEGRITY.in(request.options()))) {
            return response;
        } else if (body != null) {
            Admission.ALTERED.report(scope, request.url(), place);
        }
        return HttpResponse.ERROR;
    }
}
