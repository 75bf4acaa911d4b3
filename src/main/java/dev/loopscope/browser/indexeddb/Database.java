package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One database as the {@link Backend} keeps it, with the requests to open or delete it, which go one at a time. */
final class Database {
    final Backend backend;
    final String name;
    final StoreLocks locks = new StoreLocks();

    private final Set<Connection> connections = new LinkedHashSet<>();
    private final ArrayDeque<IdbOpenRequest> queue = new ArrayDeque<>(2);
    private Map<String, Store> stores = new TreeMap<>();
    private long version;

    /** The request that waits for the connections to close, and what they have said to it. */
    private @Nullable IdbOpenRequest changing;

    private final Set<Connection> unanswered = new HashSet<>();
    private final Set<Connection> refusing = new HashSet<>();
    private boolean toldBlocked;
    private boolean upgrading;

    Database(Backend backend, String name) {
        this.backend = backend;
        this.name = name;
    }

    long version() {
        return version;
    }

    void request(IdbOpenRequest request) {
        queue.add(request);
        advance();
    }

    /** Every transaction of that connection has ended, and it will make no more. */
    void closed(Connection connection) {
        connections.remove(connection);
        unanswered.remove(connection);
        refusing.remove(connection);
        advance();
    }

    /** The upgrade has committed with those stores, or else aborted. Its request has been answered. */
    void upgraded(long newVersion, @Nullable Map<String, Store> newStores) {
        if (newStores != null) {
            version = newVersion;
            stores = newStores;
        }
        upgrading = false;
        advance();
    }

    /** Goes on with the queue as far as it can. */
    void advance() {
        while (!upgrading) {
            IdbOpenRequest request = changing;
            if (request == null && queue.isEmpty()) {
                return;
            } else if (request == null) {
                begin(queue.remove());
            } else if (request.owner.isClosed()) {
                changing = null;
            } else if (connections.isEmpty()) {
                changing = null;
                change(request);
            } else {
                if (!toldBlocked && unanswered.isEmpty() && !refusing.isEmpty()) {
                    toldBlocked = true;
                    request.blocked(version, targetOf(request));
                }
                return;
            }
        }
    }

    void closeSpans(long endPs) {
        connections.forEach(connection -> connection.closeSpans(endPs));
    }

    private void begin(IdbOpenRequest request) {
        if (request.owner.isClosed()) {
            return;
        }
        Long target = targetOf(request);
        if (target == null || target > version) {
            askToClose(request, target);
        } else if (target == version) {
            request.opened(connect(request));
        } else {
            request.failed(new DomException(
                    "VersionError",
                    "The requested version (" + target + ") is less than the existing version (" + version + ")."));
        }
    }

    private void askToClose(IdbOpenRequest request, @Nullable Long target) {
        changing = request;
        toldBlocked = false;
        refusing.clear();
        unanswered.addAll(connections);
        for (Connection connection : connections) {
            connection.tellVersionChange(version, target, refused -> {
                if (changing == request && unanswered.remove(connection)) {
                    if (refused) {
                        refusing.add(connection);
                    }
                    advance();
                }
            });
        }
    }

    private void change(IdbOpenRequest request) {
        Long target = targetOf(request);
        if (target == null) {
            backend.spend(Cost.DATABASE_COMMIT, 1);
            request.deleted(version);
            version = 0;
            stores = new TreeMap<>();
        } else {
            backend.spend(version == 0 ? Cost.DATABASE_CREATE : Cost.DATABASE_OPEN, 1);
            upgrading = true;
            request.upgrade(connect(request), version, target);
        }
    }

    private IdbDatabase connect(IdbOpenRequest request) {
        Connection connection = new Connection(this, request.client, version, stores);
        connections.add(connection);
        return connection.face;
    }

    /** Null for a deletion. */
    private @Nullable Long targetOf(IdbOpenRequest request) {
        if (request.version == IdbOpenRequest.DELETE) {
            return null;
        }
        return request.version == IdbOpenRequest.CURRENT ? Math.max(version, 1) : request.version;
    }
}
