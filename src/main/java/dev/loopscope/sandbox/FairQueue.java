package dev.loopscope.sandbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A bounded queue of jobs. Clients take turns, so a flood from one delays another by one job. */
final class FairQueue {
    private static final long MAX_BYTES = 64L << 20;

    private final int capacity;
    private final Map<String, ArrayDeque<Job>> byClient = new LinkedHashMap<>();
    private int size;
    private long bytes;

    FairQueue(int capacity) {
        this.capacity = capacity;
    }

    /** Returns the jobs that no longer fit: the newest of whoever has the most here. */
    List<Job> add(Job job) {
        job.sinceNanos = System.nanoTime();
        byClient.computeIfAbsent(job.client.id(), id -> new ArrayDeque<>()).add(job);
        count(job, 1);
        List<Job> shed = new ArrayList<>(0);
        while (size > capacity || (size > 1 && bytes > MAX_BYTES)) {
            shed.add(takeFromGreediest());
        }
        return shed;
    }

    /** Returns a job that was taken but not begun to the head of its client's line. */
    void putBack(Job job) {
        byClient.computeIfAbsent(job.client.id(), id -> new ArrayDeque<>()).addFirst(job);
        count(job, 1);
    }

    /** What {@link #take} would give. */
    Job peek() {
        return byClient.values().iterator().next().element();
    }

    /** The oldest job of the client whose turn it is. The queue must not be empty. */
    Job take() {
        String client = byClient.keySet().iterator().next();
        ArrayDeque<Job> jobs = byClient.remove(client);
        Job job = jobs.remove();
        if (!jobs.isEmpty()) {
            byClient.put(client, jobs);
        }
        count(job, -1);
        return job;
    }

    private Job takeFromGreediest() {
        ArrayDeque<Job> longest = new ArrayDeque<>();
        for (ArrayDeque<Job> jobs : byClient.values()) {
            if (jobs.size() >= longest.size()) {
                longest = jobs;
            }
        }
        Job job = longest.getLast();
        remove(job);
        return job;
    }

    /** Does nothing if the job is not here. */
    void remove(Job job) {
        ArrayDeque<Job> jobs = byClient.get(job.client.id());
        if (jobs != null && jobs.remove(job)) {
            count(job, -1);
            if (jobs.isEmpty()) {
                byClient.remove(job.client.id());
            }
        }
    }

    /** A copy. */
    List<Job> all() {
        List<Job> all = new ArrayList<>(size);
        byClient.values().forEach(all::addAll);
        return all;
    }

    int size() {
        return size;
    }

    int sizeFor(Client client) {
        ArrayDeque<Job> jobs = byClient.get(client.id());
        return jobs == null ? 0 : jobs.size();
    }

    private void count(Job job, int change) {
        size += change;
        bytes += (long) change * job.request.json().length;
    }
}
