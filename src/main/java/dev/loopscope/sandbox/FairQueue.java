package dev.loopscope.sandbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The jobs that wait in one lane. Clients take turns, so a flood from one delays another by one job. */
final class FairQueue {
    private final Map<String, ArrayDeque<Job>> byClient = new LinkedHashMap<>();
    private int size;
    private long bytes;

    void add(Job job) {
        job.sinceNanos = System.nanoTime();
        byClient.computeIfAbsent(job.client.id(), id -> new ArrayDeque<>()).add(job);
        count(job, 1);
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

    /** Takes the newest job of the client that has the most waiting. The queue must not be empty. */
    Job takeFromGreediest() {
        ArrayDeque<Job> longest = new ArrayDeque<>();
        for (ArrayDeque<Job> jobs : byClient.values()) {
            if (jobs.size() >= longest.size()) {
                longest = jobs;
            }
        }
        Job job = longest.removeLast();
        if (longest.isEmpty()) {
            byClient.remove(job.client.id());
        }
        count(job, -1);
        return job;
    }

    List<Job> takeAll(Predicate<Job> condition) {
        List<Job> taken = new ArrayList<>();
        for (ArrayDeque<Job> jobs : byClient.values()) {
            jobs.removeIf(job -> condition.test(job) && taken.add(job));
        }
        byClient.values().removeIf(ArrayDeque::isEmpty);
        taken.forEach(job -> count(job, -1));
        return taken;
    }

    int size() {
        return size;
    }

    long bytes() {
        return bytes;
    }

    private void count(Job job, int change) {
        size += change;
        bytes += (long) change * job.request.json().length;
    }
}
