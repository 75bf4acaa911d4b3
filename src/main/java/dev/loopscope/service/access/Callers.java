package dev.loopscope.service.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.sandbox.Client;
import dev.loopscope.service.http.HangUps;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Works out who made a request. A client is its key and the user that it names, or else its address. */
@Component
class Callers {
    static final String USER_HEADER = "Loopscope-User";

    private static final String BEARER = "Bearer ";
    private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]+");
    private static final int IPV6_NETWORK_BYTES = 8;
    private static final int MAX_USER_LENGTH = 200;

    private final List<byte[]> keys;
    private final Role withoutKey;
    private final RateLimits rateLimits;

    Callers(AccessProperties access, RateLimits rateLimits) {
        this.keys = access.apiKeys().stream().map(key -> key.getBytes(UTF_8)).toList();
        this.withoutKey = access.publicUse() ? Role.PUBLIC : keys.isEmpty() ? Role.TRUSTED : Role.VISITOR;
        this.rateLimits = rateLimits;
    }

    Caller identify(HttpServletRequest request) {
        String key = keys.isEmpty() ? null : bearer(request);
        if (key == null) {
            return caller(withoutKey, networkOf(request.getRemoteAddr()), request);
        }
        byte[] given = key.getBytes(UTF_8);
        for (int i = 0; i < keys.size(); i++) {
            if (MessageDigest.isEqual(given, keys.get(i))) {
                return caller(Role.TRUSTED, "key " + i, request);
            }
        }
        rateLimits.charge(networkOf(request.getRemoteAddr()), 1);
        throw new Problem(HttpStatus.UNAUTHORIZED, "The API key is not one of this service's.");
    }

    /** The refusal of a caller who is not trusted enough. */
    Problem refusal() {
        return keys.isEmpty() ? new Problem(HttpStatus.FORBIDDEN, "Public users may not do this.") : Caller.keyNeeded();
    }

    /** An IPv6 client has a whole /64 to pick addresses from, so that is what counts. */
    static String networkOf(String address) {
        if (!IPV6.matcher(address).matches()) {
            return address;
        }
        try {
            // The brackets make it a literal, which is never looked up.
            InetAddress parsed = InetAddress.getByName("[" + address + "]");
            return parsed instanceof Inet6Address
                    ? HexFormat.of().formatHex(parsed.getAddress(), 0, IPV6_NETWORK_BYTES)
                    : parsed.getHostAddress();
        } catch (UnknownHostException e) {
            return address;
        }
    }

    private static Caller caller(Role role, String source, HttpServletRequest request) {
        // Anyone else could name a new user in each request, and never meet a limit.
        String user = role == Role.TRUSTED ? request.getHeader(USER_HEADER) : null;
        if (user != null && user.length() > MAX_USER_LENGTH) {
            throw new Problem(HttpStatus.BAD_REQUEST, USER_HEADER + " is over " + MAX_USER_LENGTH + " characters.");
        }
        String id = user == null ? source : source + "/" + user;
        return new Caller(
                role, new Client(id, user != null, () -> HangUps.hasHungUp(request), HeapShare.of(request)::tryHold));
    }

    private static @Nullable String bearer(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : null;
    }
}
