package dev.loopscope.analysis;

import dev.loopscope.js.meter.AsyncCall;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.syntax.Independence;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.fetch.HttpRequest;
import dev.loopscope.web.fetch.HttpResponse;
import dev.loopscope.web.fetch.Network;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An async function awaits requests one after another, though none needs the answer of one before it.
 *
 * <p>The function's text must show that. An answer can also reach a request through state that a helper keeps, so the
 * request must carry no word that it could have had from an earlier answer.
 */
final class RequestWaterfall implements Rule {
    private static final long WORTH_SAVING_PS = 100 * Time.MS;

    /** A longer pause between an answer and the next request is meant, as for a rate limit. */
    private static final long LONGEST_GAP_PS = 20 * Time.MS;

    private static final int MOST_FOLLOWED = 1_000;
    private static final int LONGEST_CHAIN = 100;

    /** The keys of JSON are no data. */
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++(?!\"\\s*+:)");

    private static final String FIX =
            "Start them all first, and wait once: `const [a, b] = await Promise.all([...])`, or for a list `await Promise.all(items.map(load))`.";

    private static final class Request {
        final HttpRequest sent;
        final long startPs;
        long endPs;
        boolean setsCookie;

        @Nullable
        HttpResponse response;

        @Nullable
        Set<String> answerWords;

        Request(HttpRequest sent, long startPs) {
            this.sent = sent;
            this.startPs = startPs;
        }
    }

    private record Link(AsyncCall by, Request request) {}

    private final World world;
    private final Worst worst;
    private final IdentityHashMap<Network.Exchange, Request> unanswered = new IdentityHashMap<>(0);

    /** For each call of an async function: its latest requests that could all have been made at once. */
    private final IdentityHashMap<Object, List<Link>> latest = new IdentityHashMap<>(0);

    private final List<List<Link>> chains = new ArrayList<>(0);
    private final Map<List<Object>, Boolean> verdicts = new HashMap<>(0);

    RequestWaterfall(World world) {
        this.world = world;
        this.worst = new Worst(FindingRule.REQUEST_WATERFALL, world);
        world.recorder().on(Network.Sent.class, sent -> sent(sent.exchange()));
        world.recorder().on(Network.Answered.class, answered -> {
            Request request = unanswered.remove(answered.exchange());
            if (request != null) {
                request.response = answered.response();
                request.endPs = world.now();
                request.setsCookie = answered.setsCookie();
            }
        });
    }

    @Override
    public void finish() {
        chains.forEach(this::judge);
        worst.report();
    }

    private void sent(Network.Exchange exchange) {
        if (latest.size() >= MOST_FOLLOWED || chains.size() >= MOST_FOLLOWED) {
            return;
        }
        Request request = new Request(exchange.request(), world.now());
        for (AsyncCall call : AsyncCall.onStack()) {
            unanswered.put(exchange, request);
            Link link = new Link(call, request);
            List<Link> chain = latest.getOrDefault(call.activation(), List.of());
            int from = chain.isEmpty() || !followsAtOnce(chain.get(chain.size() - 1).request, request)
                    ? chain.size()
                    : firstIndependent(chain, link);
            if (from > 0 || chain.isEmpty() || chain.size() >= LONGEST_CHAIN) {
                chain = new ArrayList<>(chain.subList(from > 0 ? from : chain.size(), chain.size()));
                latest.put(call.activation(), chain);
                chains.add(chain);
            }
            chain.add(link);
        }
    }

    private static boolean followsAtOnce(Request earlier, Request next) {
        HttpResponse response = earlier.response;
        return response != null
                && response.status() / 100 == 2
                && earlier.sent.method().equals("GET")
                && next.sent.method().equals("GET")
                && next.startPs - earlier.endPs <= LONGEST_GAP_PS;
    }

    /** The index from which on the new link needs none of the chain's. */
    private int firstIndependent(List<Link> chain, Link next) {
        int from = chain.size();
        while (from > 0 && isIndependent(chain.get(from - 1), next)) {
            from--;
        }
        return from;
    }

    private boolean isIndependent(Link earlier, Link next) {
        Site call = next.by.call();
        List<Object> pair = List.of(call.owner(), earlier.by.call().start(), call.start(), earlier.by.isDirect());
        return !call.isLibrary()
                && !earlier.request
                        .sent
                        .url()
                        .href()
                        .equals(next.request.sent.url().href())
                && verdicts.computeIfAbsent(
                        pair, unused -> Independence.holds(world.engine().parses(), earlier.by, call))
                && !mayCarry(earlier.request, next);
    }

    private static boolean mayCarry(Request earlier, Link next) {
        HttpResponse response = earlier.response;
        if (response == null || earlier.setsCookie) {
            return true;
        }
        if (earlier.answerWords == null) {
            String body =
                    response.body() == null ? "" : new String(response.body().bytes(), StandardCharsets.UTF_8);
            earlier.answerWords = wordsOf(body, response.headers());
            earlier.answerWords.removeAll(wordsOf(earlier.sent.url().href(), earlier.sent.headers()));
        }
        Set<String> carried = wordsOf(next.request.sent.url().href(), next.request.sent.headers());
        carried.removeAll(wordsOf(next.by.call().text(), List.of()));
        return carried.stream().anyMatch(earlier.answerWords::contains);
    }

    private static Set<String> wordsOf(String text, List<Map.Entry<String, String>> headers) {
        return Stream.concat(
                        Stream.of(text),
                        headers.stream()
                                .filter(header -> !header.getKey().startsWith("content-"))
                                .map(Map.Entry::getValue))
                .flatMap(part -> WORD.matcher(part).results().map(MatchResult::group))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private void judge(List<Link> chain) {
        List<Request> done = chain.stream()
                .map(Link::request)
                .filter(request -> request.response != null)
                .toList();
        long totalPs = done.stream()
                .mapToLong(request -> request.endPs - request.startPs)
                .sum();
        long longestPs = done.stream()
                .mapToLong(request -> request.endPs - request.startPs)
                .max()
                .orElse(0);
        if (totalPs - longestPs >= WORTH_SAVING_PS) {
            worst.add(
                    chain.get(1).by.call().location(),
                    totalPs - longestPs,
                    () -> Words.count(done.size(), "request") + " were awaited one after another, from `"
                            + done.get(0).sent.url().path() + "` to `"
                            + done.get(done.size() - 1).sent.url().path()
                            + "`, though none uses an earlier one's answer. They took " + Time.describe(totalPs)
                            + ", and the slowest alone " + Time.describe(longestPs) + ".",
                    FIX);
        }
    }
}
