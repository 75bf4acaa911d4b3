package dev.loopscope.service.access;

import java.util.Set;
import java.util.regex.Pattern;

/** How far a caller is trusted, from least to most. */
public enum Role {
    /** Has no key where keys are set. May use a saved scenario or a lesson, but change nothing that it runs. */
    VISITOR,
    /** Has no key where public use is allowed. May run and save anything. */
    PUBLIC,
    /** Has a key, or is on the same machine where nothing is set up. */
    TRUSTED;

    private static final String SAVED = "/api/v1/scenarios";
    private static final Pattern OPEN_TO_READ = Pattern.compile("/api/v1/(examples(/[^/]+)?|scenarios/[^/]+(/run)?)");

    /** These take a saved scenario's id. {@link Caller#requireMoreThanAnId} guards everything else in their bodies. */
    private static final Set<String> OPEN_BY_ID = Set.of("/api/v1/runs", "/api/v1/explorations", "/api/v1/gradings");

    /** The least role that may make this request. An endpoint that is not named here needs more than a visitor's. */
    static Role neededFor(String method, String path, String actuatorPath) {
        boolean reads = method.equals("GET") || method.equals("HEAD");
        if (isUnder(path, "/api")) {
            if (reads ? OPEN_TO_READ.matcher(path).matches() : method.equals("POST") && OPEN_BY_ID.contains(path)) {
                return VISITOR;
            }
            return method.equals("POST") || !isUnder(path, SAVED) ? PUBLIC : TRUSTED;
        }
        if (isUnder(path, actuatorPath) && !isUnder(path, actuatorPath + "/health")) {
            return TRUSTED;
        }
        return reads ? VISITOR : TRUSTED;
    }

    static boolean isUnder(String path, String folder) {
        return path.startsWith(folder) && (path.length() == folder.length() || path.charAt(folder.length()) == '/');
    }
}
