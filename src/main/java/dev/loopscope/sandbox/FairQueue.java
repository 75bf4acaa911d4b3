package dev.loopscope.sandbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A bounded queue of requests. Clients take turns, so a flood from one delays another by one request.
 *
 * <p>It is round robin over one line for each client: the map's order is the order of turns, and a client that is
 * served goes to the back. When it is full, the longest line loses its newest, so a flood sheds only its own requests.
 */
final class FairQueue {
    private static final long MAX_BYTES = 64L << 20;

    private final int capacity;
    private final Map<String, ArrayDeque<PooledRequest>> byClient = new LinkedHashMap<>();
    private int size;
    private long bytes;

    FairQueue(int capacity) {
        this.capacity = capacity;
    }

    /** Returns the requests that no longer fit: the newest of whoever has the most here. */
    List<PooledRequest> add(PooledRequest request) {
        request.sinceNanos = System.nanoTime();
        byClient.computeIfAbsent(request.client.id(), id -> new ArrayDeque<>()).add(request);
        count(request, 1);
        List<PooledRequest> shed = new ArrayList<>(0);
        while (size > capacity || (size > 1 && bytes > MAX_BYTES)) {
            shed.add(takeFromGreediest());
        }
        return shed;
    }

    /** Returns a request that was taken but not begun to the head of its client's line. */
    void putBack(PooledRequest request) {
        byClient.computeIfAbsent(request.client.id(), id -> new ArrayDeque<>()).addFirst(request);
        count(request, 1);
    }

    /** What {@link #take} would give. */
    PooledRequest peek() {
        return byClient.values().iterator().next().element();
    }

    /** The oldest request of the client whose turn it is. The queue must not be empty. */
    PooledRequest take() {
        String client = byClient.keySet().iterator().next();
        ArrayDeque<PooledRequest> requests = byClient.remove(client);
        PooledRequest request = requests.remove();
        if (!requests.isEmpty()) {
            byClient.put(client, requests);
        }
        count(request, -1);
        return request;
    }

    private PooledRequest takeFromGreediest() {
        ArrayDeque<PooledRequest> longest = new ArrayDeque<>();
        for (ArrayDeque<PooledRequest> requests : byClient.values()) {
            if (requests.size() >= longest.size()) {
                longest = requests;
            }
        }
        PooledRequest request = longest.getLast();
        remove(request);
        return request;
    }

    /** Does nothing if the request is not here. */
    void remove(PooledRequest request) {
        ArrayDeque<PooledRequest> requests = byClient.get(request.client.id());
        if (requests != null && requests.remove(request)) {
            count(request, -1);
            if (requests.isEmpty()) {
                byClient.remove(request.client.id());
            }
        }
    }

    /** A copy. */
    List<PooledRequest> all() {
        List<PooledRequest> all = new ArrayList<>(size);
        byClient.values().forEach(all::addAll);
        return all;
    }

    int size() {
        return size;
    }

    int sizeFor(Client client) {
        ArrayDeque<PooledRequest> requests = byClient.get(client.id());
        return requests == null ? 0 : requests.size();
    }

    private void count(PooledRequest request, int change) {
        size += change;
        bytes += (long) change * request.frame.json().length;
    }
}
