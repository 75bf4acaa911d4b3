package dev.loopscope.service.access;

import dev.loopscope.service.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Keeps other sites from using a visitor's browser against the service. */
@Component
class BrowserRules {
    private static final Pattern LOOPBACK_NAME =
            Pattern.compile("(?i)127(\\.\\d{1,3}){3}|(.+\\.)?localhost\\.?|\\[(::1|0:0:0:0:0:0:0:1)]");

    private final List<String> allowedOrigins;
    private final List<String> allowedHosts;
    private final boolean checksHost;

    BrowserRules(AccessProperties access, Exposure exposure) {
        allowedOrigins = access.allowedOrigins();
        allowedHosts = access.allowedHosts();
        checksHost = exposure.isLoopbackOnly();
    }

    void addHeaders(String path, HttpServletResponse response) {
        response.addHeader("X-Content-Type-Options", "nosniff");
        if (!Role.isUnder(path, "/embed")) {
            response.addHeader("X-Frame-Options", "DENY");
        }
    }

    /** A site can point its own name at 127.0.0.1, and so become the same origin as a service there. */
    void checkHost(HttpServletRequest request) {
        String host = request.getServerName();
        if (checksHost
                && !host.equals("127.0.0.1")
                && !LOOPBACK_NAME.matcher(host).matches()
                && allowedHosts.stream().noneMatch(host::equalsIgnoreCase)) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "This service listens on loopback, and the request's Host is not in loopscope.allowed-hosts.");
        }
    }

    /** Refuses other origins unless they are listed. True means that this was a preflight, and it has its answer. */
    boolean checkOrigin(HttpServletRequest request, HttpServletResponse response) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (!allowedOrigins.isEmpty()) {
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        }
        if (origin == null || isOwn(origin, request)) {
            return false;
        }
        if (!allowedOrigins.contains(origin.toLowerCase(Locale.ROOT))) {
            throw new Problem(HttpStatus.FORBIDDEN, "The request's Origin is not in loopscope.allowed-origins.");
        }
        response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        response.setHeader(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Location, Retry-After, Content-Disposition");
        if (!request.getMethod().equals("OPTIONS")) {
            return false;
        }
        response.setHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE");
        response.setHeader(
                HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type, " + Callers.USER_HEADER);
        response.setHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "3600");
        response.setStatus(HttpServletResponse.SC_NO_CONTENT);
        return true;
    }

    /** Either scheme counts, since a proxy in front may be the one that speaks TLS. */
    private static boolean isOwn(String origin, HttpServletRequest request) {
        String host = request.getHeader(HttpHeaders.HOST);
        return origin.equalsIgnoreCase("http://" + host) || origin.equalsIgnoreCase("https://" + host);
    }
}
